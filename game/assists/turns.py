"""Turns from inputs that name no direction: the snake's own left and right, or a cell."""

from engine import DIRECTIONS, Cell, Direction, Game, Snake
from game.assists.cues import room

QUARTERS = {"left": -1, "ahead": 0, "right": 1}


def turned(snake: Snake, hand: str, *, after_queue: bool) -> Direction:
    """The way to the snake's left or right, or ahead. Two quick turns make a U-turn."""
    heading = snake.turns[-1] if after_queue and snake.turns else snake.heading
    return DIRECTIONS[(DIRECTIONS.index(heading) + QUARTERS[hand]) % 4]


def towards(game: Game, snake: Snake, cell: Cell) -> Direction:
    """Straight on while that leads nearer, and otherwise to the better side."""

    def cost(way: Direction) -> tuple[bool, bool, bool]:
        is_nearer = _gap(way.beside(snake.head), cell) < _gap(snake.head, cell)
        is_open = bool(room(game, snake, way, 1))
        # A way that leads nearer wins even if it is blocked. A detour avoids obstacles.
        return not is_nearer, not is_open, (way == snake.heading) != is_nearer

    return min((way for way in DIRECTIONS if way != snake.backward), key=cost)


def _gap(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])
