"""Makes a tap on a button do what it meant, and keeps the browser's gestures out of play."""

from game.session.controller import Controller
from ui.browser.dom import listen
from ui.browser.page import DomEvent, Element, window
from ui.inputs.axes import Spot
from ui.inputs.strays import CONTROLS, PADS, Strays
from ui.inputs.swipes import Swipes

WOBBLE_PX = 5  # Less than any browser lets a tap move.
CLICKED_OR_SCROLLED = f"{CONTROLS}, #hud, #notices, .panel, dialog"


class Taps:
    def __init__(self, controller: Controller, swipes: Swipes) -> None:
        self._controller = controller
        self._swipes = swipes
        self._strays = Strays(controller)
        self._on_pause: dict[int, Spot] = {}
        self._landing = Spot(0, 0)
        self._is_mouse = True
        self._may_scroll = False
        self._is_spent = False  # The latest press must make no click.
        # Capturing, so that these come before whatever would act on the press.
        listen(window, "pointerdown", self._land, capture=True)
        listen(window, "mousedown", self._press_mouse, capture=True)
        listen(window, "pointerup", self._lift, capture=True)
        listen(window, "pointercancel", lambda event: self._on_pause.pop(event.pointerId, None))
        listen(window, "click", self._stop_click, capture=True)
        listen(window, "touchstart", _stop_magnifier, passive=False)
        listen(window, "touchmove", self._stop_fling, passive=False)
        listen(window, "touchend", self._stop_tap, passive=False)

    def _land(self, event: DomEvent) -> None:
        self._is_mouse = event.pointerType == "mouse"
        self._is_spent = not (self._is_mouse or self._strays.admit_touch(event))
        if self._is_mouse:
            return  # Only its `mousedown` has the count of clicks.
        self._landing = Spot.of(event)
        self._may_scroll = _may_scroll(event.target)
        if self._is_spent:
            _swallow(event)
            self._swipes.begin(event)  # If it travels, it was no stray tap.
        elif event.target.closest("#pause:enabled"):
            self._on_pause[event.pointerId] = self._landing

    def _press_mouse(self, event: DomEvent) -> None:
        if self._is_mouse and not self._strays.admit_mouse(event):
            self._is_spent = True
            _swallow(event)

    def _lift(self, event: DomEvent) -> None:
        """Browsers make no click while another finger is down, so Pause does not wait for one."""
        spot = self._on_pause.pop(event.pointerId, None)
        if spot and not spot.is_left_by(event):
            self._is_spent = True
            self._controller.toggle_pause()

    def _stop_click(self, event: DomEvent) -> None:
        if self._is_spent and self._is_mouse and event.detail:  # A key's click has no count.
            _swallow(event)

    def _stop_tap(self, event: DomEvent) -> None:
        if self._is_spent and event.cancelable:
            event.preventDefault()

    def _stop_fling(self, event: DomEvent) -> None:
        """Chromium flings even what cannot scroll, and spends the next tap on stopping it."""
        if self._may_scroll or not event.cancelable:
            return
        # Safari would drop the click of a tap that only wobbled.
        if self._landing.is_left_by(event.changedTouches.item(0), WOBBLE_PX):
            event.preventDefault()


def _stop_magnifier(event: DomEvent) -> None:
    """iOS raises it at a tap and then a held tap. This also cancels the touch's click."""
    steers = event.target.closest(PADS) or not event.target.closest(CLICKED_OR_SCROLLED)
    if steers and event.cancelable:
        event.preventDefault()
        window.focus()  # Inside an iframe, preventDefault keeps the focus away.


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
