"""Flood fills that tell the rival where a snake can go, how soon, and who gets there first.

A set of cells is an int with one bit for each cell, so one step of a fill is a few shifts.
"""

from collections.abc import Iterable
from copy import copy
from typing import NamedTuple

from engine import DIRECTIONS, Cell, Direction, Game, Move, Snake
from game.match.sudden_death import ticks_to_sudden_death

Cells = int


class BitBoard:
    """Converts cells to bit sets, and finds their neighbours, for one size of board."""

    def __init__(self, width: int, height: int, open_edges: bool) -> None:
        self.width, self.height = width, height
        self.open_edges = open_edges
        self.everywhere = (1 << width * height) - 1
        self.top = (1 << width) - 1
        self.left = self.everywhere // self.top
        self.right = self.left << width - 1
        self.not_left = self.everywhere ^ self.left
        self.not_right = self.everywhere ^ self.right

    def cells(self, cells: Iterable[Cell]) -> Cells:
        return sum(1 << y * self.width + x for x, y in set(cells))

    def cell(self, cell: Cell) -> Cells:
        """Return the bit set that contains only this cell."""
        return 1 << cell[1] * self.width + cell[0]

    def around(self, cells: Cells) -> Cells:
        """Return the neighbours of these cells. The result may have bits past the last row."""
        width = self.width
        near = cells << width | cells >> width
        near |= (cells & self.not_right) << 1 | (cells & self.not_left) >> 1
        if self.open_edges:
            across, down = width - 1, width * (self.height - 1)
            near |= (cells & self.left) << across | (cells & self.right) >> across
            near |= (cells & self.top) << down | cells >> down
        return near


class Prospect(NamedTuple):
    """The result of a flood fill from a snake's move."""

    space: int  # The snake can reach this many cells.
    cornered: bool  # Whether the snake runs out of cells before an exit opens.
    apple: int | None  # The nearest reachable apple is this many steps away.


class Territory:
    """A flood fill of the cells that one or more snakes can reach after these moves."""

    def __init__(self, view: "Foresight", moves: list[Move]) -> None:
        self.view = view
        self.length = max(move.length for move in moves)
        self.body = sum({view.bodies[move.snake.index] for move in moves})
        self.cells = self.frontier = view.grid.cells(move.to for move in moves)
        self.apple = 0 if any(map(is_wanted, moves)) else None
        # A snake that grows leaves its tail where it is for a step.
        self.delay = int(any(map(is_meal, moves)))
        self.follows_tail = False
        self.can_wait = False  # Whether it has room to circle until a way opens.

    @property
    def is_cornered(self) -> bool:
        """Whether the flood fill has stopped growing, with no room to wait for an exit to open."""
        return not (self.frontier or self.can_wait)

    def reach(self, step: int, unclaimed: Cells) -> Cells:
        """Return the `unclaimed` cells that this flood fill can spread to on this future step."""
        view = self.view
        start = self.cells if self.can_wait else self.frontier
        return view.grid.around(start) & unclaimed & view.open_on[step - self.delay]

    def expand(self, step: int, cells: Cells) -> None:
        """Add cells to the flood fill, noting any apple and whether the snake has room to wait."""
        self.frontier = cells
        self.cells |= cells
        if self.apple is None and cells & self.view.apples:
            self.apple = step
        if not self.follows_tail:
            self.follows_tail = cells & self.body != 0
            # Waiting for a way to open uses up a cell a step, and strands about as many.
            self.can_wait = self.follows_tail or self.cells.bit_count() > 2 * (step + 1)

    def prospect(self) -> Prospect:
        """Return the flood fill's size, whether it is a trap, and its steps to an apple."""
        return Prospect(self.cells.bit_count(), self.is_cornered, self.apple)


class Foresight:
    """An analysis of one position, which knows the cells that open as the tails move on."""

    def __init__(self, game: Game) -> None:
        self.grid = grid = BitBoard(game.width, game.height, game.open_edges)
        self.horizon = 2 * game.size
        self.apples = grid.cells(cell for cell, food in game.foods.items() if food.growth >= 0)
        toadstools = grid.cells(game.foods) ^ self.apples
        self.floor = grid.everywhere & ~grid.cells(game.walls) & ~toadstools
        self.bodies = [grid.cells(snake.cells) for snake in game.snakes]

        # The open cells for each future step, where 0 is the next step.
        self.open_on: list[Cells] = []
        clear = self.floor & ~grid.cells(cell for snake in game.snakes for cell in snake.cells)
        leaving = [] if ticks_to_sudden_death(game) == 0 else game.remaining
        for step in range(self.horizon):
            for snake in leaving:
                if step < len(snake.body):
                    clear |= grid.cell(snake.body[-1 - step])
            self.open_on.append(clear)

    def exits(self, move: Move) -> int:
        return (self.grid.around(self.grid.cell(move.to)) & self.open_on[1]).bit_count()

    def is_circling(self, snake: Snake) -> bool:
        behind = self.bodies[snake.index] ^ self.grid.cell(snake.head)
        return not self.apples & ~self.grid.around(behind)

    def alone(self, move: Move) -> Prospect:
        """Flood fill from the move with no competitor, and return the space and nearest apple."""
        territory = Territory(self, [move])
        for step in range(1, self.horizon):
            territory.expand(step, territory.reach(step, ~territory.cells))
            if territory.is_cornered or (territory.follows_tail and territory.apple is not None):
                break
        return territory.prospect()

    def race(self, move: Move, replies: list[Move]) -> tuple[Prospect, Prospect]:
        """Flood fill from my move and the opponents' `replies` at once, each claiming cells.

        Return the space and nearest apple that each side reaches first, mine and then theirs.
        """
        mine, theirs = Territory(self, [move]), Territory(self, replies)
        unclaimed = self.floor & ~(mine.cells | theirs.cells)
        for step in range(1, self.horizon):
            my_gain, their_gain = mine.reach(step, unclaimed), theirs.reach(step, unclaimed)
            unclaimed ^= my_gain | their_gain
            # A tied cell goes to the longer snake or to neither, as in a head-on collision.
            tied = my_gain & their_gain
            mine.expand(step, my_gain if mine.length > theirs.length else my_gain ^ tied)
            theirs.expand(step, their_gain if theirs.length > mine.length else their_gain ^ tied)
            if not unclaimed:
                break
        return mine.prospect(), theirs.prospect()


def is_meal(move: Move) -> bool:
    return move.food is not None and move.food.growth > 0


def is_wanted(move: Move) -> bool:
    return move.food is not None and move.food.growth >= 0


def open_moves(game: Game, snake: Snake) -> dict[Direction, Move]:
    """Return the moves that are not a certain crash. A tail that will move counts as gone."""
    moves = {
        direction: _move_towards(game, snake, direction)
        for direction in DIRECTIONS
        if direction != snake.backward
    }
    tails = [] if ticks_to_sudden_death(game) == 0 else [s.body[-1] for s in game.remaining]
    return {
        direction: move
        for direction, move in moves.items()
        if game.is_open(move.to) or move.to in tails
    }


def _move_towards(game: Game, snake: Snake, direction: Direction) -> Move:
    """Return the move that the snake would make in this direction, without turning it."""
    turned = copy(snake)
    turned.heading = direction
    return game.aim(turned)
