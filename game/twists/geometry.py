"""Questions about space that several twists ask."""

from collections.abc import Iterator
from itertools import islice

from engine import DIRECTIONS, Cell, Direction, Game

ATTEMPTS = 24  # Bounds the time of a step on a crowded board.
ENOUGH_ROOM = 16


def candidates(game: Game, stream: str, number: int) -> Iterator[Cell]:
    """A few free cells to try."""
    return islice(game.free_cells(stream, number), ATTEMPTS)


def distance(game: Game, a: Cell, b: Cell) -> int:
    """Cells between two along the longer axis, across the edge if it is open."""
    dx, dy = abs(a[0] - b[0]), abs(a[1] - b[1])
    if game.open_edges:
        return max(min(dx, game.width - dx), min(dy, game.height - dy))
    return max(dx, dy)


def near_a_head(game: Game, cell: Cell, reach: int) -> bool:
    return any(distance(game, snake.head, cell) <= reach for snake in game.remaining)


def is_empty(game: Game, cell: Cell) -> bool:
    return game.is_open(cell) and cell not in game.foods


def has_room(game: Game, head: Cell, backward: Direction) -> bool:
    """Whether a head put down here would have space to carry on in."""
    wanted = max(1, min(ENOUGH_ROOM, game.open_cells // 2))
    seen = {head}
    frontier = [game.neighbour(head, way) for way in DIRECTIONS if way != backward]
    while frontier and len(seen) <= wanted:
        cell = frontier.pop()
        if cell not in seen and game.is_open(cell):
            seen.add(cell)
            frontier += [game.neighbour(cell, way) for way in DIRECTIONS]
    return len(seen) > wanted
