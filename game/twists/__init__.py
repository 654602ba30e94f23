"""The twists that a player can pick, and which of them mix."""

from game.twists.arcade import Arcade
from game.twists.base import NamedTwist
from game.twists.maze import Maze
from game.twists.peaceful import Peaceful
from game.twists.poison import Poison
from game.twists.portal import Portal
from game.twists.twin import Twin
from game.twists.walls import Walls
from game.twists.wrap import Wrap

# Hooks run in this order, and shared links depend on it: add at the end.
TWISTS: dict[str, type[NamedTwist]] = {
    twist.name: twist for twist in (Wrap, Walls, Maze, Portal, Twin, Poison, Arcade, Peaceful)
}

EXCLUDED = {
    ("portal", "twin"): "the swap would undo every jump",
}
