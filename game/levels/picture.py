"""Boards as pictures in text.

    . . # . .
    > > 0 . @
    . . # . .

# is a wall, @ an apple, ! a toadstool and * a beetle. 0 is the head of the first snake, and
1 to 3 of others. Each arrow of a body points to the next cell towards its head. Spaces are
ignored, and / starts a new row.
"""

from engine import DOWN, LEFT, OPPOSITE, RIGHT, START_LENGTH, UP, Cell, Food, Level, Shape

WALL, EMPTY, HEADS = "#", ".", "0123"
ARROWS = {UP: "^", RIGHT: ">", DOWN: "v", LEFT: "<"}
FOODS = {
    "@": Food((0, 0)),
    "!": Food((0, 0), "toadstool", points=-3, growth=-3),
    "*": Food((0, 0), "bonus", points=20, growth=0),
}


def plain_level(width: int, height: int, snakes: int = 1, *, is_paired: bool = False) -> Level:
    """An empty board. If `is_paired`, a second snake or an image starts opposite the first."""
    x, y = 3 * width // 10, height // 2
    first = Shape(tuple((x - behind, y) for behind in range(START_LENGTH)), (RIGHT,) * START_LENGTH)
    if is_paired and height % 2:  # They share the middle row, and would meet head on.
        first = Shape(
            tuple((x + behind, y) for behind in range(START_LENGTH)), (LEFT,) * START_LENGTH
        )
    level = Level(width, height, starts=(first,))
    return level._replace(starts=(first, level.opposite_shape(first))[:snakes])


def rows_of(picture: str) -> list[str]:
    return ["".join(row.split()) for row in picture.replace("/", "\n").strip().splitlines()]


def read_level(picture: str) -> Level:
    rows = rows_of(picture)
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    heads = sorted((mark, cell) for cell, mark in marks.items() if mark in HEADS)
    return Level(
        width=len(rows[0]),
        height=len(rows),
        starts=tuple(_snake_from(head, marks) for _, head in heads),
        walls=frozenset(cell for cell, mark in marks.items() if mark == WALL),
        foods=tuple(FOODS[m]._replace(cell=cell) for cell, m in marks.items() if m in FOODS),
    )


def picture_of(level: Level) -> str:
    mark_of_kind = {food.kind: mark for mark, food in FOODS.items()}
    marks = dict.fromkeys(level.walls, WALL)
    marks |= {food.cell: mark_of_kind[food.kind] for food in level.foods}
    for head, (body, trail) in zip(HEADS, level.starts, strict=False):
        marks |= zip(body, [head, *map(ARROWS.__getitem__, trail)], strict=False)
    columns, rows = range(level.width), range(level.height)
    return "\n".join("".join(marks.get((x, y), EMPTY) for x in columns) for y in rows)


def _snake_from(head: Cell, marks: dict[Cell, str]) -> Shape:
    """Follow the arrows back from the head to the tail."""
    body, trail = [head], []
    while ways := [
        way for way in ARROWS if marks.get(OPPOSITE[way].beside(body[-1])) == ARROWS[way]
    ]:
        body.append(OPPOSITE[ways[0]].beside(body[-1]))
        trail.append(ways[0])
    return Shape(tuple(body), (*trail, *trail[-1:]))
