"""Recognises the second half of a double tap or click, on something that the first brought up."""

from typing import NamedTuple

from ui.browser.page import DomEvent, Element, document
from ui.inputs.pointers import CONTROLS, PADS, Point

DOUBLE_MS, DOUBLE_PX = 350, 32


class LastPress(NamedTuple):
    """The control that was last pressed, with the position and time of the press."""

    control: Element
    centre: Point  # The control's centre. A browser lets a finger land a little outside a control.
    point: Point
    at: float


class DoubleTaps:
    def __init__(self) -> None:
        self._last: LastPress | None = None

    def is_stray(self, event: DomEvent) -> bool:
        """Return whether a press should be ignored. If not, remember it as a first tap."""
        if self._is_second_of_a_double(event):
            return True
        self._last = None
        if not event.target.closest(PADS) and (control := event.target.closest(CONTROLS)):
            box = control.getBoundingClientRect()
            centre = Point(box.x + box.width / 2, box.y + box.height / 2)
            self._last = LastPress(control, centre, Point.of(event), event.timeStamp)
        return False

    def _is_second_of_a_double(self, event: DomEvent) -> bool:
        """Return whether this is a double tap's second press, on something the first revealed."""
        if not (last := self._last):
            return False
        # The system counts clicks, using the double-click speed that the user chose.
        if event.type == "mousedown":
            is_double = event.detail > 1
        else:
            is_double = event.timeStamp - last.at < DOUBLE_MS and last.point.is_near(
                event, DOUBLE_PX
            )
        return is_double and _has_appeared(event.target, since=last)


def _has_appeared(target: Element, since: LastPress) -> bool:
    """Return whether the press `since` revealed `target`, or changed what it does."""
    if since.control.id == "pause":  # The Pause button stays in place, but now resumes.
        return target.closest("#pause") == since.control
    in_its_place = document.elementFromPoint(*since.centre) or document.body
    if since.control.contains(in_its_place):
        return False
    if target.closest(PADS):  # A pad that was there all along, beside the control, is not new.
        return bool(since.control.closest(".panel, dialog") or in_its_place.closest(PADS))
    return True
