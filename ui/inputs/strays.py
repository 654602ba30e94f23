"""Tells a stray press: one on something that has only just appeared under the finger.

The second half of a double press is stray if the first replaced the control under it. When play
stops by itself, any touch on the new panel is stray for a moment, as a thumb may still be steering.
"""

from typing import NamedTuple

from game.session.controller import RESULT_GUARD_MS, Controller
from game.session.events import Changed
from ui.browser.page import DomEvent, Element, document, window
from ui.inputs.pointers import CONTROLS, PADS, Spot

DOUBLE_MS, DOUBLE_PX = 350, 32
REQUESTS = ("click", "keydown", "pointerup")


class Press(NamedTuple):
    control: Element
    middle: Spot  # The control's, as a browser lets a finger land a little outside it.
    spot: Spot
    at: float

    def is_repeated_by(self, event: DomEvent) -> bool:
        return event.timeStamp - self.at < DOUBLE_MS and not self.spot.is_left_by(event, DOUBLE_PX)


class Strays:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._last: Press | None = None
        self._was_steering = False
        self._panel_new_until = 0.0
        controller.bus.on(Changed, lambda _: self._note_change())

    def is_stray(self, event: DomEvent) -> bool:
        last = self._last
        if event.type == "mousedown":  # The system counts clicks, at the speed its owner chose.
            is_double = event.detail > 1
        elif event.timeStamp < self._panel_new_until and event.target.closest(".panel"):
            return True
        else:
            is_double = last is not None and last.is_repeated_by(event)
        if is_double and last and _has_appeared(event.target, since=last):
            return True
        self._last = None
        if not event.target.closest(PADS) and (control := event.target.closest(CONTROLS)):
            box = control.getBoundingClientRect()
            middle = Spot(box.x + box.width / 2, box.y + box.height / 2)
            self._last = Press(control, middle, Spot.of(event), event.timeStamp)
        return False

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
    if target.closest(PADS):  # A pad that was there all along, beside the control, is not new.
        return bool(since.control.closest(".panel, dialog") or in_its_place.closest(PADS))
    return True
