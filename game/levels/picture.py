"""Converts boards to and from pictures in text, such as this one.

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
    """Return an empty board with the starting positions of one or two snakes.

    `is_paired` turns the snakes round if they would otherwise face each other on one row.
    """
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
    """Parse a text picture of a board into a `Level`, without validating it."""
    rows = rows_of(picture)
    symbols = {(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row)}
    heads = sorted((symbol, cell) for cell, symbol in symbols.items() if symbol in HEADS)
    return Level(
        width=len(rows[0]),
        height=len(rows),
        starts=tuple(_snake_from(head, symbols) for _, head in heads),
        walls=frozenset(cell for cell, symbol in symbols.items() if symbol == WALL),
        foods=tuple(FOODS[m]._replace(cell=cell) for cell, m in symbols.items() if m in FOODS),
    )


def picture_of(level: Level) -> str:
    """Return the level as a text picture, with one line for each row."""
    symbol_of_kind = {food.kind: symbol for symbol, food in FOODS.items()}
    symbols = dict.fromkeys(level.walls, WALL)
    symbols |= {food.cell: symbol_of_kind[food.kind] for food in level.foods}
    for head, (body, trail) in zip(HEADS, level.starts, strict=False):
        symbols |= zip(body, [head, *map(ARROWS.__getitem__, trail)], strict=False)
    columns, rows = range(level.width), range(level.height)
    return "\n".join("".join(symbols.get((x, y), EMPTY) for x in columns) for y in rows)


def _snake_from(head: Cell, symbols: dict[Cell, str]) -> Shape:
    body, trail = [head], []
    while directions := [
        direction
        for direction in ARROWS
        if symbols.get(OPPOSITE[direction].beside(body[-1])) == ARROWS[direction]
    ]:
        body.append(OPPOSITE[directions[0]].beside(body[-1]))
        trail.append(directions[0])
    return Shape(tuple(body), (*trail, *trail[-1:]))
