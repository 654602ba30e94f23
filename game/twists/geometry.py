"""Helpers for distance and free space that several twists share."""

from collections.abc import Iterator
from itertools import islice

from engine import DIRECTIONS, Cell, Direction, Game

ATTEMPTS = 24  # Limiting the attempts keeps a step quick on a crowded board.
ENOUGH_ROOM = 16


def candidates(game: Game, stream: str, number: int) -> Iterator[Cell]:
    """Return up to `ATTEMPTS` random empty cells, in an order seeded by a name and a number."""
    return islice(game.free_cells(stream, number), ATTEMPTS)


def distance(game: Game, a: Cell, b: Cell) -> int:
    """Return the larger of the horizontal and vertical distances, wrapping at open edges."""
    dx, dy = abs(a[0] - b[0]), abs(a[1] - b[1])
    if game.open_edges:
        return max(min(dx, game.width - dx), min(dy, game.height - dy))
    return max(dx, dy)


def near_a_head(game: Game, cell: Cell, reach: int) -> bool:
    return any(distance(game, snake.head, cell) <= reach for snake in game.remaining)


def is_empty(game: Game, cell: Cell) -> bool:
    """Return whether the cell is on the board and has no wall, snake or food."""
    return game.is_open(cell) and cell not in game.foods


def has_room(game: Game, head: Cell, backward: Direction) -> bool:
    """Return whether a head on this cell has room to move on, without first going `backward`.

    It must be able to reach 16 unoccupied cells, or half of all of them if that is fewer.
    """
    wanted = max(1, min(ENOUGH_ROOM, game.open_cells // 2))
    seen = {head}
    frontier = [
        game.neighbour(head, direction) for direction in DIRECTIONS if direction != backward
    ]
    while frontier and len(seen) <= wanted:
        cell = frontier.pop()
        if cell not in seen and game.is_open(cell):
            seen.add(cell)
            frontier += [game.neighbour(cell, direction) for direction in DIRECTIONS]
    return len(seen) > wanted
