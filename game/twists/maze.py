"""Fixed walls, drawn once and stretched to any size of board."""

from bisect import bisect_left, bisect_right

from engine import Cell, Game, dice
from game.twists.base import NamedTwist

# The top left quarter of a 10 x 10 board, mirrored into the other three. Its fifth
# row is where the snakes start, so it is always clear.
DRAWINGS = """
corners  pillars  lanes    gates    cross    court    frame    studs    shelves  hooks
.....    .....    .....    ..#..    .....    .....    ####.    .....    .....    ...#.
.##..    .##..    .....    ..#..    ....#    .###.    #....    .#.#.    .....    ...#.
.#...    .##..    .####    ..#..    ....#    .#...    #....    .....    ###..    ..##.
.....    .....    .....    .....    ..###    .#...    .....    .#.#.    .....    .....
"""
LAYOUTS = {
    name: (*rows, ".....")
    for name, *rows in zip(*map(str.split, DRAWINGS.strip().splitlines()), strict=True)
}
BY_SEED = 10  # Shared links depend on which layouts a seed picks from: this never grows.


class Maze(NamedTwist):
    name = "maze"
    summary = "Fixed walls to find your way round"
    icon = "M9 3h12v18h-6M3 3v18h7v-6M3 9h12v6"

    def __init__(self, layout: str | None = None) -> None:
        self.layout = layout

    def set_up(self, game: Game) -> None:
        layout = self.layout or list(LAYOUTS)[dice(game.seed, self.name, 0)(BY_SEED)]
        for cell in walls_of(layout, game.size):
            game.build_wall(cell)


def walls_of(layout: str, size: int) -> list[Cell]:
    half, last = size // 2, size - 1
    lines = [index * (half - 1) // 4 for index in range(5)]
    # A cell between two lines of the drawing is wall if both of them are.
    spans = [(bisect_right(lines, at) - 1, bisect_left(lines, at)) for at in range(half)]
    return [
        mirrored
        for y, rows in enumerate(spans)
        for x, columns in enumerate(spans)
        if all(LAYOUTS[layout][row][column] == "#" for row in rows for column in columns)
        for mirrored in ((x, y), (last - x, y), (x, last - y), (last - x, last - y))
    ]
