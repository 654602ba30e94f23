"""Reads a direction from a thumb's or a stick's offset."""

from typing import NamedTuple

from engine import DOWN, LEFT, RIGHT, UP, Direction
from ui.browser.page import DomEvent

TRAVEL_PX = 16  # A touch that goes this far is a swipe, and no longer a tap.


class Spot(NamedTuple):
    x: float
    y: float

    @classmethod
    def of(cls, event: DomEvent) -> "Spot":
        return cls(event.clientX, event.clientY)

    def is_left_by(self, event: DomEvent, reach: float = TRAVEL_PX) -> bool:
        return max(abs(event.clientX - self.x), abs(event.clientY - self.y)) >= reach


def clear_direction(dx: float, dy: float, reach: float, clarity: float) -> Direction | None:
    """The way along one axis, if it is at least `reach` and `clarity` times the other."""
    if abs(dx) >= max(reach, clarity * abs(dy)):
        return RIGHT if dx > 0 else LEFT
    if abs(dy) >= max(reach, clarity * abs(dx)):
        return DOWN if dy > 0 else UP
    return None
