"""Each seat's turn buttons. They act on touching down, so any number of fingers can at once."""

from game.session.session import Session
from ui.assists.two_inputs import way_of
from ui.browser.dom import by_id, listen
from ui.browser.page import DomEvent, Element, window
from ui.inputs.pointers import claim, on_press


class Corners:
    def __init__(self, session: Session) -> None:
        self._controller = session.controller
        self._held: dict[int, Element] = {}  # By finger.
        corners = by_id("corners")
        on_press(corners, self._press)
        listen(corners, "click", self._activate)
        listen(corners, "contextmenu", lambda event: event.preventDefault())
        listen(window, "pointerup pointercancel", self._lift)

    def _press(self, event: DomEvent) -> None:
        if button := event.target.closest("button"):
            claim(event)
            self._turn(button)
            if event.type == "pointerdown":
                self._held[event.pointerId] = button
                button.classList.add("held")

    def _activate(self, event: DomEvent) -> None:
        """A click with no pointer comes from a screen reader."""
        if event.detail == 0 and (button := event.target.closest("button")):
            self._turn(button)

    def _lift(self, event: DomEvent) -> None:
        if button := self._held.pop(event.pointerId, None):
            button.classList.remove("held")

    def _turn(self, button: Element) -> None:
        side = int(button.parentElement.parentElement.getAttribute("data-seat") or 0)
        self._controller.steer(side, way_of(self._controller, button.value, side))
