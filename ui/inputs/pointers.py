"""What the inputs that point have in common: presses, taps, and directions from offsets."""

from collections.abc import Callable
from typing import NamedTuple

from engine import DOWN, LEFT, RIGHT, UP, Direction
from ui.browser.dom import listen
from ui.browser.page import DomEvent, Element, Target, window

CONTROLS = "button, a, input, select, textarea, label, summary"
PADS = "#pad, #turn-pad, #corners"
TRAVEL_PX = 16  # A touch that goes this far is a swipe, and no longer a tap.


class Spot(NamedTuple):
    x: float
    y: float

    @classmethod
    def of(cls, event: DomEvent) -> "Spot":
        return cls(event.clientX, event.clientY)

    def is_left_by(self, event: DomEvent, reach: float = TRAVEL_PX) -> bool:
        return max(abs(event.clientX - self.x), abs(event.clientY - self.y)) >= reach


def on_press(target: Target, handler: Callable[[DomEvent], None], **options: bool) -> None:
    """A finger's `pointerdown`, or a mouse's `mousedown`, which alone has the count of clicks."""

    def press(event: DomEvent) -> None:
        if event.type == "mousedown" or event.pointerType != "mouse":
            handler(event)

    listen(target, "pointerdown mousedown", press, **options)


def on_tap(element: Element, handler: Callable[[DomEvent], None]) -> None:
    """A finger that lifts where it landed, whether or not the browser makes a click of it."""
    landings: dict[int, Spot] = {}

    def follow(event: DomEvent) -> None:
        if event.type == "pointerdown" and event.pointerType != "mouse":
            landings[event.pointerId] = Spot.of(event)
        elif (spot := landings.pop(event.pointerId, None)) and not spot.is_left_by(event):
            if event.type == "pointermove":
                landings[event.pointerId] = spot
            elif event.type == "pointerup":
                handler(event)

    listen(element, "pointerdown pointermove pointerup pointercancel", follow)


def claim(event: DomEvent) -> None:
    event.preventDefault()
    window.focus()  # Inside an iframe, preventDefault keeps the focus away.


def side_of(touch: DomEvent) -> int:
    return int(touch.clientX > window.innerWidth / 2)


def clear_direction(dx: float, dy: float, reach: float, clarity: float) -> Direction | None:
    """The way along one axis, if it is at least `reach` and `clarity` times the other."""
    if abs(dx) >= max(reach, clarity * abs(dy)):
        return RIGHT if dx > 0 else LEFT
    if abs(dy) >= max(reach, clarity * abs(dx)):
        return DOWN if dy > 0 else UP
    return None
