"""The on-screen pad. It acts on touching down, and follows each thumb as it slides."""

from engine import Direction
from game.session.session import Session
from ui.browser.dom import by_id, listen
from ui.browser.page import DomEvent, Element, document, window
from ui.inputs.pointers import claim, clear_direction, on_press, on_tap

HUB = 0.08  # The share of the pad's width, from its centre, that means no direction.


class Pad:
    def __init__(self, session: Session) -> None:
        self._controller = session.controller
        self._pad = pad = by_id("pad")
        self._thumbs: dict[int | str, Direction | None] = {}
        on_press(pad, self._press)
        on_tap(pad, self._tap)
        listen(pad, "pointermove", self._slide)
        listen(pad, "click", self._activate)
        listen(pad, "contextmenu", lambda event: event.preventDefault())
        listen(window, "pointerup pointercancel", self._lift)

    def _press(self, event: DomEvent) -> None:
        claim(event)
        if event.type == "mousedown":
            self._hold("mouse", _direction_of(event.target) or self._nearest(event))
        elif turn := _direction_of(event.target):
            self._hold(event.pointerId, turn)

    def _tap(self, event: DomEvent) -> None:
        """A touch beside a button counts only on lifting, as it might have become a swipe."""
        if event.pointerId not in self._thumbs and (turn := self._nearest(event)):
            self._controller.steer(0, turn)

    def _slide(self, event: DomEvent) -> None:
        if (thumb := _thumb_of(event)) in self._thumbs:
            # A touch stays captured by the first button, so look up the one under it.
            turn = _direction_of(document.elementFromPoint(event.clientX, event.clientY))
            if turn and turn != self._thumbs[thumb]:
                self._hold(thumb, turn)

    def _activate(self, event: DomEvent) -> None:
        """A click with no pointer comes from a keyboard or a screen reader."""
        if event.detail == 0 and (turn := _direction_of(event.target)):
            self._controller.steer(0, turn)

    def _hold(self, thumb: int | str, turn: Direction | None) -> None:
        self._thumbs[thumb] = turn
        self._light_up()
        if turn:
            self._controller.steer(0, turn)

    def _lift(self, event: DomEvent) -> None:
        if self._thumbs.pop(_thumb_of(event), None):
            self._light_up()

    def _light_up(self) -> None:
        self._pad.dataset.held = " ".join(filter(None, self._thumbs.values()))

    def _nearest(self, event: DomEvent) -> Direction | None:
        box = self._pad.getBoundingClientRect()
        dx = (event.clientX - box.x) / box.width - 0.5
        dy = (event.clientY - box.y) / box.height - 0.5
        return clear_direction(dx, dy, reach=HUB, clarity=1.15)


def _thumb_of(event: DomEvent) -> int | str:
    return "mouse" if event.pointerType == "mouse" else event.pointerId


def _direction_of(element: Element | None) -> Direction | None:
    button = element and element.closest("#pad button")
    return Direction(button.value) if button else None
