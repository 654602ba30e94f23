"""Every second cell of the body is a gap, which a head may cross.

The gaps stay where they are laid: on one colour of a chessboard. If they moved with the body,
a head would only ever meet gaps, or never, because every loop on a grid has an even length.
"""

from collections.abc import Iterable
from functools import cache

from engine import Cell, Game, Level, Moved, all_cells
from game.twists.base import Look, NamedTwist

HOOP = '<circle cx="50" cy="50" r="66" fill="none" stroke="var(--accent)" stroke-width="12"/>'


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
    picture = "...@... / ....... / #.#0#.# / ...^... / .>>^..."
    suits_two = False
    can_fill = True
    looks = {
        "hoop": Look(
            HOOP,
            hertz=(392, 523, 784),
            wave="sine",
            sprite="##...## #.....# ....... ....... ....... #.....# ##...##",
        )
    }

    def set_up(self, game: Game) -> None:
        head = game.snakes[0].head
        game.gaps = _one_colour(game.width, game.height, 1 - sum(head) % 2)
        if game.snakes[-1].leader and (game.width + game.height) % 2:
            game.gaps = _mirrored(game.gaps, game.level, head)
        for snake in game.snakes:
            snake.cells = CrossedCells(snake.body)

    def end_step(self, game: Game) -> None:
        for move in [event for event in game.events if isinstance(event, Moved)]:
            cells = game.snakes[move.snake].cells
            if isinstance(cells, CrossedCells) and move.head in cells.crossings:
                game.flash(move.head, "hoop")


def _mirrored(gaps: frozenset[Cell], level: Level, head: Cell) -> frozenset[Cell]:
    """Where opposite cells differ in colour, the image's half copies the gaps of the player's."""
    axis, middle = (1, level.height // 2) if level.width % 2 else (0, level.width // 2)
    ours = [cell for cell in gaps if (cell[axis] < middle) == (head[axis] < middle)]
    return frozenset((*ours, *map(level.opposite, ours)))


@cache
def _one_colour(width: int, height: int, colour: int) -> frozenset[Cell]:
    return frozenset(cell for cell in all_cells(width, height) if sum(cell) % 2 == colour)
