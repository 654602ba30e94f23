"""Makes a finger's tap on a button do what it meant."""

from typing import NamedTuple

from game.session.controller import Controller
from ui.browser.dom import listen
from ui.browser.page import DomEvent, Element, window
from ui.inputs.axes import Spot

DOUBLE_MS, DOUBLE_PX = 350, 32
WOBBLE_PX = 5  # Less than any browser lets a tap move.


class FirstTap(NamedTuple):
    """A tap that may have changed what lies under the finger."""

    spot: Spot
    at: float
    dialog: Element | None = None


class Taps:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._first: FirstTap | None = None
        self._on_pause: dict[int, Spot] = {}
        self._landing = Spot(0, 0)
        self._is_mouse = True
        self._may_scroll = False
        self._is_spent = False
        # Capturing, so that these come before whatever would act on the press.
        listen(window, "pointerdown", self._land, capture=True)
        listen(window, "pointerup", self._lift, capture=True)
        listen(window, "pointercancel", lambda event: self._on_pause.pop(event.pointerId, None))
        listen(window, "mousedown", self._stop_second_click, capture=True)
        listen(window, "click", self._click, capture=True)
        listen(window, "touchmove", self._stop_fling, passive=False)
        listen(window, "touchend", self._stop_click, passive=False)

    def _land(self, event: DomEvent) -> None:
        self._is_mouse = event.pointerType == "mouse"
        if self._is_mouse:
            return
        self._landing = Spot.of(event)
        self._may_scroll = _may_scroll(event.target)
        self._is_spent = self._is_second(event)
        if self._is_spent:
            _swallow(event)
        elif event.target.closest("#pause:enabled"):
            self._on_pause[event.pointerId] = self._landing

    def _lift(self, event: DomEvent) -> None:
        """Browsers make no click while another finger is down, so Pause does not wait for one."""
        spot = self._on_pause.pop(event.pointerId, None)
        if spot and not spot.is_left_by(event):
            self._first, self._is_spent = FirstTap(spot, event.timeStamp), True
            self._controller.toggle_pause()

    def _stop_click(self, event: DomEvent) -> None:
        if self._is_spent and event.cancelable:
            event.preventDefault()

    def _stop_fling(self, event: DomEvent) -> None:
        """Chromium flings even what cannot scroll, and spends the next tap on stopping it."""
        if self._may_scroll or not event.cancelable:
            return
        # Safari would drop the click of a tap that only wobbled.
        if self._landing.is_left_by(event.changedTouches.item(0), WOBBLE_PX):
            event.preventDefault()

    def _click(self, event: DomEvent) -> None:
        if not event.detail or self._stop_second_click(event):  # A key's click has no count.
            return
        dialog = event.target.closest("dialog")
        is_first = dialog or event.target.closest("#pause")
        self._first = FirstTap(Spot.of(event), event.timeStamp, dialog) if is_first else None

    def _stop_second_click(self, event: DomEvent) -> bool:
        # The system counts a mouse's clicks, at the speed that its owner chose.
        is_second = (event.detail > 1 or not self._is_mouse) and self._is_second(event)
        if is_second:
            _swallow(event)
        return is_second

    def _is_second(self, event: DomEvent) -> bool:
        first = self._first
        if not first or (first.dialog and first.dialog.open):
            return False
        return self._is_mouse or (
            event.timeStamp - first.at < DOUBLE_MS and not first.spot.is_left_by(event, DOUBLE_PX)
        )


def _swallow(event: DomEvent) -> None:
    event.preventDefault()
    event.stopImmediatePropagation()


def _may_scroll(element: Element) -> bool:
    if element.closest("dialog, input[type=range]"):
        return True
    if not element.closest(".panel"):
        return False
    while element:  # A flick on a panel that fits would still cost the tap on Play again.
        if element.scrollHeight > element.clientHeight or element.scrollWidth > element.clientWidth:
            style = window.getComputedStyle(element).getPropertyValue("overflow")
            if "auto" in style or "scroll" in style:
                return True
        element = element.parentElement
    return False
