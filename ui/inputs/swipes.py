"""Swipes anywhere on the page, chained without lifting."""

from dataclasses import dataclass

from engine import Direction
from game.session.controller import Controller
from ui.browser.dom import listen
from ui.browser.page import DomEvent, document, window
from ui.inputs.axes import TRAVEL_PX, clear_direction

NOT_SWIPED = "#pad button, #turn-pad, #playback-bar, .panel, dialog"
CHAINED_PX = 28  # Longer, so that the hook at the end of a swipe is no second turn.


@dataclass
class Stroke:
    side: int
    x: float
    y: float
    turn: Direction | None = None


def side_of(touch: DomEvent) -> int:
    return int(touch.clientX > window.innerWidth / 2)


class Swipes:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._strokes: dict[int, Stroke] = {}
        listen(document, "pointerdown", self.begin)
        listen(document, "pointermove", self._move)
        listen(document, "pointerup", self._end)
        listen(document, "pointercancel", lambda event: self._strokes.pop(event.pointerId, None))

    def begin(self, event: DomEvent) -> None:
        if event.pointerType != "mouse" and not event.target.closest(NOT_SWIPED):
            self._strokes[event.pointerId] = Stroke(side_of(event), event.clientX, event.clientY)

    def _move(self, event: DomEvent, clarity: float = 1.6) -> None:
        if not self._strokes or not (stroke := self._strokes.get(event.pointerId)):
            return
        dx, dy = event.clientX - stroke.x, event.clientY - stroke.y
        turn = clear_direction(dx, dy, TRAVEL_PX, clarity)
        if turn and stroke.turn and turn != stroke.turn:
            turn = clear_direction(dx, dy, CHAINED_PX, clarity)
        if turn:
            if turn != stroke.turn:
                self._controller.steer(stroke.side, turn)
            stroke.x, stroke.y, stroke.turn = event.clientX, event.clientY, turn

    def _end(self, event: DomEvent) -> None:
        stroke = self._strokes.get(event.pointerId)
        if stroke and not stroke.turn:  # A slanted flick still meant its longer axis.
            self._move(event, clarity=1.1)
        self._strokes.pop(event.pointerId, None)
