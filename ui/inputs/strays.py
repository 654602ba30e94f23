"""Tells a stray press: one on something that has only just appeared under the finger.

What a press brings up is new only where that press was. What stops play unasked is new all over,
as a steering thumb may be anywhere.
"""

from typing import NamedTuple

from game.session.controller import RESULT_GUARD_MS, Controller
from game.session.events import Changed
from ui.browser.page import DomEvent, Element, document, window
from ui.inputs.axes import Spot

CONTROLS = "button, a, input, select, textarea, label, summary"
PADS = "#pad, #turn-pad"
DOUBLE_MS, DOUBLE_PX = 350, 32
REQUESTS = ("click", "keydown", "pointerup")


class Press(NamedTuple):
    control: Element
    middle: Spot  # The control's, as a browser lets a finger land a little outside it.
    spot: Spot
    at: float


class Strays:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._last: Press | None = None
        self._was_steering = False
        self._panel_new_until = 0.0
        controller.bus.on(Changed, lambda _: self._note_change())

    def admit_touch(self, event: DomEvent) -> bool:
        if event.timeStamp < self._panel_new_until and event.target.closest(".panel"):
            return False
        last = self._last
        is_soon = last and event.timeStamp - last.at < DOUBLE_MS
        is_near = last and not last.spot.is_left_by(event, DOUBLE_PX)
        return self._admit(event, is_double=bool(is_soon and is_near))

    def admit_mouse(self, event: DomEvent) -> bool:
        """The system counts a mouse's clicks, at the speed that its owner chose."""
        return self._admit(event, is_double=event.detail > 1)

    def _admit(self, event: DomEvent, *, is_double: bool) -> bool:
        if is_double and self._last and _has_appeared(event.target, since=self._last):
            return False
        self._last = None
        if not event.target.closest(PADS) and (control := event.target.closest(CONTROLS)):
            box = control.getBoundingClientRect()
            middle = Spot(box.x + box.width / 2, box.y + box.height / 2)
            self._last = Press(control, middle, Spot.of(event), event.timeStamp)
        return True

    def _note_change(self) -> None:
        controller, cause = self._controller, window.event
        has_stopped = self._was_steering and not controller.moving
        is_unasked = has_stopped and not (cause and cause.type in REQUESTS)
        self._panel_new_until = window.performance.now() + RESULT_GUARD_MS if is_unasked else 0
        self._was_steering = controller.moving and controller.mode.is_played


def _has_appeared(target: Element, since: Press) -> bool:
    if since.control.id == "pause":  # It stays, but now does the opposite.
        return target.closest("#pause") == since.control
    in_its_place = document.elementFromPoint(*since.middle) or document.body
    if since.control.contains(in_its_place):
        return False
    if target.closest(PADS):  # Else it lay beside the control all along.
        return bool(since.control.closest(".panel, dialog") or in_its_place.closest(PADS))
    return True
