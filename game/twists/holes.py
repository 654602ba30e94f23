"""Every second cell of the body is a gap, which a head may cross.

The gaps stay where they are laid: on one colour of a chessboard. If they moved with the body,
a head would only ever meet gaps, or never, because every loop on a grid has an even length.
"""

from collections.abc import Iterable
from functools import cache

from engine import Cell, Game, all_cells
from game.twists.base import NamedTwist


class CrossedCells(set[Cell]):
    """The cells of a body that can cross itself. One leaves when its last use does."""

    def __init__(self, cells: Iterable[Cell]) -> None:
        super().__init__(cells)
        self.crossings: list[Cell] = []

    def add(self, cell: Cell) -> None:
        if cell in self:
            self.crossings.append(cell)
        super().add(cell)

    def remove(self, cell: Cell) -> None:
        if cell in self.crossings:
            self.crossings.remove(cell)
        else:
            super().remove(cell)


class Holes(NamedTwist):
    name = "holes"
    summary = "Slip through the gaps in your body"
    icon = "M2 9h6v6H2zM16 9h6v6h-6zM12 21V3M9 6l3-3 3 3"
    picture = "...@... / ....... / .#.0.#. / ...^... / ...^<#."
    suits_two = False
    can_fill = True

    def set_up(self, game: Game) -> None:
        game.gaps = _one_colour(game.width, game.height, 1 - sum(game.snakes[0].head) % 2)
        for snake in game.snakes:
            snake.cells = CrossedCells(snake.body)


@cache
def _one_colour(width: int, height: int, colour: int) -> frozenset[Cell]:
    return frozenset(cell for cell in all_cells(width, height) if sum(cell) % 2 == colour)
