"""The Wrap twist: a snake that leaves by one edge comes back at the opposite edge."""

from engine import Game
from game.twists.base import NamedTwist


class Wrap(NamedTwist):
    name = "wrap"
    summary = "Go off one edge, come back on the other"
    icon = "M4 4v4m0 8v4M20 4v4m0 8v4M2 12h7m-3-3 3 3-3 3M15 12h7"
    can_fill = True

    def set_up(self, game: Game) -> None:
        game.open_edges = True
