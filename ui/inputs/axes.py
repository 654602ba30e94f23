"""Reads a direction from a thumb's or a stick's offset."""

from engine import DOWN, LEFT, RIGHT, UP, Direction


def clear_direction(dx: float, dy: float, reach: float, clarity: float) -> Direction | None:
    """The way along one axis, if it is at least `reach` and `clarity` times the other."""
    if abs(dx) >= max(reach, clarity * abs(dy)):
        return RIGHT if dx > 0 else LEFT
    if abs(dy) >= max(reach, clarity * abs(dx)):
        return DOWN if dy > 0 else UP
    return None
