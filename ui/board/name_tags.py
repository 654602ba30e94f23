"""Places the snakes' name tags inside the board, and clear of each other where there is room."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from engine import Cell

# Fractions of the board on a phone, where tags are largest in proportion to the board.
TAG_WIDTH, TAG_HEIGHT = 0.25, 0.07


class Spot(NamedTuple):
    """The position of a name tag, relative to its snake's head."""

    across: float  # From 0 to 1. The tag lies left of its head by this share of its own width.
    side: int  # -1 is above the head, and 1 is below.


def tag_spots(heads: Sequence[Cell], in_sight: Collection[Cell], size: Cell) -> list[Spot]:
    """Return where each snake's name tag goes: above its head, unless below is clearer.

    `in_sight` holds the cells to avoid covering, and `size` is the board's width and height.
    """
    width, height = size
    tag_rows = TAG_HEIGHT * max(size)
    tags: list[tuple[int, float]] = []

    def cost(x: int, row: float) -> tuple[bool, int, int]:
        """Return whether a tag here is off the board, and how many tags and cells it covers."""

        def covered(things: Sequence[tuple[int, float]], columns: float, rows: float) -> int:
            """Count the things that lie within this many columns and rows of the tag."""
            return sum(abs(x - at_x) < columns and abs(row - at_y) < rows for at_x, at_y in things)

        columns = TAG_WIDTH * max(size)
        return (
            not -0.5 <= row <= height - 0.5,
            covered(tags, columns, tag_rows),
            covered([*heads, *in_sight], columns / 2 + 0.5, tag_rows / 2 + 0.5),
        )

    spots = []
    for x, y in heads:
        rows = {side: y + side * (0.75 + tag_rows / 2) for side in (-1, 1)}
        _, side = min((cost(x, row), side) for side, row in rows.items())
        tags.append((x, rows[side]))
        spots.append(Spot(x / max(1, width - 1), side))
    return spots
