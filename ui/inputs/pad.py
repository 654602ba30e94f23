"""The on-screen pad. It acts on touching down, and follows each thumb as it slides."""

from engine import Direction
from game.session.controller import Controller
from ui.browser.dom import by_id, listen
from ui.browser.page import DomEvent, Element, document, window
from ui.inputs.axes import Spot, clear_direction

HUB = 0.08  # The share of the pad's width, from its centre, that means no direction.


class Pad:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._pad = pad = by_id("pad")
        self._thumbs: dict[int, Direction | None] = {}
        self._beside: dict[int, Spot] = {}  # Touches on a blank, which may yet be swipes.
        self._mouse: int | None = None
        listen(pad, "pointerdown", self._touch)
        listen(pad, "mousedown", self._click)
        listen(pad, "pointermove", self._slide)
        listen(pad, "click", self._activate)
        listen(pad, "contextmenu", lambda event: event.preventDefault())
        listen(window, "pointerup", self._finish)
        listen(window, "pointercancel", self._lift)

    def _touch(self, event: DomEvent) -> None:
        self._mouse = event.pointerId if event.pointerType == "mouse" else None
        if self._mouse is not None:
            return  # Only its `mousedown` can be told from the rest of a double click.
        _claim(event)
        if turn := _direction_of(event.target):
            self._hold(event.pointerId, turn)
        else:
            self._beside[event.pointerId] = Spot.of(event)

    def _click(self, event: DomEvent) -> None:
        if self._mouse is not None:
            _claim(event)
            self._hold(self._mouse, _direction_of(event.target) or self._nearest(event))

    def _slide(self, event: DomEvent) -> None:
        if self._beside and (spot := self._beside.get(event.pointerId)) and spot.is_left_by(event):
            del self._beside[event.pointerId]
        if event.pointerId in self._thumbs:
            # A touch stays captured by the first button, so look up the one under it.
            turn = _direction_of(document.elementFromPoint(event.clientX, event.clientY))
            if turn and turn != self._thumbs[event.pointerId]:
                self._hold(event.pointerId, turn)

    def _activate(self, event: DomEvent) -> None:
        """A click with no pointer comes from a keyboard or a screen reader."""
        if event.detail == 0 and (turn := _direction_of(event.target)):
            self._controller.steer(0, turn)

    def _hold(self, thumb: int, turn: Direction | None) -> None:
        self._thumbs[thumb] = turn
        self._light_up()
        if turn:
            self._controller.steer(0, turn)

    def _finish(self, event: DomEvent) -> None:
        spot = self._beside.get(event.pointerId)
        if spot and not spot.is_left_by(event) and (turn := self._nearest(event)):
            self._controller.steer(0, turn)
        self._lift(event)

    def _lift(self, event: DomEvent) -> None:
        self._beside.pop(event.pointerId, None)
        if self._thumbs.pop(event.pointerId, None):
            self._light_up()

    def _light_up(self) -> None:
        self._pad.dataset.held = " ".join(filter(None, self._thumbs.values()))

    def _nearest(self, event: DomEvent) -> Direction | None:
        """A thumb that lands beside a button still meant it."""
        box = self._pad.getBoundingClientRect()
        dx = (event.clientX - box.x) / box.width - 0.5
        dy = (event.clientY - box.y) / box.height - 0.5
        return clear_direction(dx, dy, reach=HUB, clarity=1.15)


def _claim(event: DomEvent) -> None:
    event.preventDefault()
    window.focus()  # Inside an iframe, preventDefault keeps the focus away.


def _direction_of(element: Element | None) -> Direction | None:
    button = element and element.closest("#pad button")
    return Direction(button.value) if button else None
