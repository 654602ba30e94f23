"""The Maze twist: fixed layouts of walls, scaled to any size of board."""

from bisect import bisect_left, bisect_right
from functools import cache
from itertools import product

from engine import Cell, Level, dice
from game.levels.picture import read_level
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
# A seed picks from this many layouts. Shared links depend on the number, so it must never grow.
SEEDED_LAYOUTS = 10


class Maze(NamedTwist):
    name = "maze"
    summary = "Find your way around the walls"
    icon = "M9 3h12v18h-6M3 3v18h7v-6M3 9h12v6"

    def lay_out(self, level: Level, seed: int, layout: str | None) -> Level:
        layout = layout or list(LAYOUTS)[dice(seed, self.name, 0)(SEEDED_LAYOUTS)]
        return level._replace(walls=walls_of(layout, level.width, level.height))


@cache
def walls_of(layout: str, width: int, height: int) -> frozenset[Cell]:
    """Return the wall cells of a layout, scaled and mirrored to fill a board of this size."""
    drawn = read_level("/".join(LAYOUTS[layout])).walls
    right, bottom = width - 1, height - 1
    across = _source_lines((width + 1) // 2)
    return frozenset(
        mirrored
        for y, rows in enumerate(_source_lines((height + 1) // 2))
        for x, columns in enumerate(across)
        if drawn.issuperset(product(columns, rows))
        for mirrored in ((x, y), (right - x, y), (x, bottom - y), (right - x, bottom - y))
    )


def _source_lines(length: int) -> list[tuple[int, int]]:
    """Map each of `length` board rows or columns to the two maze template lines either side of it.

    The template has five lines. A row that falls exactly on one gets that line twice.
    """
    lines = [index * (length - 1) // 4 for index in range(5)]
    return [(bisect_right(lines, at) - 1, bisect_left(lines, at)) for at in range(length)]
