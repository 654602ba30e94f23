"""Models the board as one-way streets, on which the autopilot can always stay safe.

Rows run right and left in turn, and columns up and down, so a path circles every 2 × 2
block, and circles the other way wherever four blocks meet. Each such circle is a
roundabout, and so is the rim of the board. A cell lies on two, and has an exit along each.

A body is *sound* if it keeps to the streets and holds one unbroken arc, at most, of every
roundabout. A sound body is always part of a tour of the whole board: docs/autopilot.md has
the proof.

A cell is known here by its *spot*, `y * width + x`, and a set of spots is the bits of an int.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from engine import DIRECTIONS, Cell

Spots = int
Roundabout = tuple[str, int, int]

RIM: Roundabout = "rim", 0, 0


class LoopExit(NamedTuple):
    """A move along one roundabout, which also joins the other one at its destination."""

    to: int
    bit: Spots  # This set holds only the destination.
    # The move joins this roundabout. It is empty if the move follows both, on the rim.
    joins: Spots
    upstream: Spots  # The spot before the destination on that roundabout.

    def is_sound(self, body: Spots) -> bool:
        """Return whether this move keeps the snake able to fill the board.

        It does if `body`, a bit set, stays one unbroken arc on the one-way loop that it enters.
        """
        return not body & self.joins or body & self.upstream != 0


class Streets:
    """The autopilot's map of a board with even sides, in which each row and column is one-way."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.cells = [(x, y) for y in range(height) for x in range(width)]
        self.spots = {cell: spot for spot, cell in enumerate(self.cells)}
        self.bits = [1 << spot for spot in range(width * height)]
        self.depths = [min(x, y, width - 1 - x, height - 1 - y) for x, y in self.cells]
        self.neighbours = [
            self._set_of(direction.beside(cell) for direction in DIRECTIONS) for cell in self.cells
        ]
        self._roundabouts: dict[Roundabout, Spots] = defaultdict(int)
        for cell, bit in zip(self.cells, self.bits, strict=True):
            for roundabout in self._roundabouts_at(cell):
                self._roundabouts[roundabout] |= bit
        self.exits = [self._exits_from(cell) for cell in self.cells]

    def distances_to(self, targets: Iterable[int]) -> list[int]:
        """Return each cell's distance to the nearest target, by cell index, ignoring obstacles."""
        tables = [self._distances_to(*self.cells[target]) for target in targets]
        return tables[0] if len(tables) == 1 else list(map(min, *tables))

    def _distances_to(self, x: int, y: int) -> list[int]:
        across = [abs(column - x) for column in range(self.width)]
        down = [abs(row - y) for row in range(self.height)]
        return [dx + dy for dy in down for dx in across]

    def _set_of(self, cells: Iterable[Cell]) -> Spots:
        return sum(self.bits[self.spots[cell]] for cell in cells if cell in self.spots)

    def _roundabouts_at(self, cell: Cell) -> set[Roundabout]:
        """Return IDs of the cell's two one-way loops: a 2 × 2 block, and another or the edge."""
        x, y = cell
        on_rim = self.depths[self.spots[cell]] == 0
        return {("block", x // 2, y // 2), RIM if on_rim else ("gap", (x + 1) // 2, (y + 1) // 2)}

    def _exits_from(self, cell: Cell) -> list[LoopExit]:
        """Return the autopilot's moves from the cell, as each row and column runs one way only."""
        x, y = cell
        starting_row = self.height // 2
        dx = -1 if (y - starting_row) % 2 else 1
        dy = 1 if (x - starting_row) % 2 else -1
        upstream = self._set_of([(x + dx, y + dy)])  # The diagonal cell has the same two exits.
        exits = []
        for to in (x + dx, y), (x, y + dy):
            if to in self.spots:
                joined = self._roundabouts_at(to) - self._roundabouts_at(cell)
                joins = self._roundabouts[joined.pop()] if joined else 0
                exits.append(LoopExit(self.spots[to], self.bits[self.spots[to]], joins, upstream))
        return exits


@cache
def streets_of(width: int, height: int) -> Streets:
    """Return the autopilot's cached map of this board, in which each row and column is one-way."""
    return Streets(width, height)
