"""Where up to four snakes start: bottom left, bottom right, top right, then top left."""

from collections.abc import Callable

from engine import DIRECTIONS, START_LENGTH, Cell, Level, Shape


def in_corners(level: Level, snakes: int) -> Level:
    """A symmetry of the board and its walls takes each start to each other."""
    right, bottom = level.width - 1, level.height - 1
    is_bare_square = right == bottom and not level.walls
    first = _lane(level)
    across = _moved(first, lambda x, y: (right - x, y))
    turned = _moved(first, lambda x, y: (y, right - x))  # So each follows another, and none meet.
    second = turned if is_bare_square else across
    starts = _shape(first), _shape(second)
    return level._replace(starts=(*starts, *map(level.opposite_shape, starts))[:snakes])


def _lane(level: Level) -> list[Cell]:
    """The first snake, head first, with a clear run to the middle. A maze's middle row is clear."""
    inset = level.width // 5 if level.width == level.height and not level.walls else 1
    rows = sorted(range(level.height // 2), key=lambda row: abs(row - level.height // 5))
    columns = range(inset, level.width // 2 + 1)
    row = next(y for y in rows if level.walls.isdisjoint((x, y) for x in columns))
    return [(inset + ahead, level.height - 1 - row) for ahead in reversed(range(START_LENGTH))]


def _moved(body: list[Cell], move: Callable[[int, int], Cell]) -> list[Cell]:
    return [move(*cell) for cell in body]


def _shape(body: list[Cell]) -> Shape:
    heading = next(way for way in DIRECTIONS if way.beside(body[1]) == body[0])
    return Shape(tuple(body), (heading,) * len(body))
