"""Makes a tap on a button do what it meant, and keeps the browser's gestures out of play."""

from game.session.session import Session
from ui.browser.dom import by_id, listen, swallow
from ui.browser.page import DomEvent, Element, window
from ui.inputs.pointers import CONTROLS, PADS, Spot, claim, on_tap
from ui.inputs.strays import Strays
from ui.inputs.swipes import Swipes

WOBBLE_PX = 5  # Less than any browser lets a tap move.
CLICKED_OR_SCROLLED = f"{CONTROLS}, #hud, #notices, .panel, dialog"


class Taps:
    def __init__(self, session: Session, swipes: Swipes) -> None:
        self._controller = session.controller
        self._swipes = swipes
        self._strays = Strays(session.controller)
        self._landing = Spot(0, 0)
        self._is_mouse = True
        self._may_scroll = False
        self._is_spent = False  # The latest press must make no click.
        # Capturing, so that these come before whatever would act on the press.
        listen(window, "pointerdown", self._land, capture=True)
        listen(window, "mousedown", self._press_mouse, capture=True)
        listen(window, "click", self._stop_click, capture=True)
        listen(window, "touchstart", _stop_magnifier, passive=False)
        listen(window, "touchmove", self._stop_fling, passive=False)
        listen(window, "touchend", self._stop_tap, passive=False)
        on_tap(by_id("pause"), self._pause)

    def _land(self, event: DomEvent) -> None:
        self._is_mouse = event.pointerType == "mouse"
        self._is_spent = not self._is_mouse and self._strays.is_stray(event)
        if self._is_mouse:
            return  # Only its `mousedown` has the count of clicks.
        self._landing = Spot.of(event)
        self._may_scroll = _may_scroll(event.target)
        if self._is_spent:
            swallow(event)
            self._swipes.begin(event)  # If it travels, it was no stray tap.

    def _press_mouse(self, event: DomEvent) -> None:
        if self._is_mouse and self._strays.is_stray(event):
            self._is_spent = True
            swallow(event)

    def _pause(self, _event: DomEvent) -> None:
        """Browsers make no click while another finger is down, so Pause does not wait for one."""
        self._is_spent = True
        self._controller.toggle_pause()

    def _stop_click(self, event: DomEvent) -> None:
        if self._is_spent and self._is_mouse and event.detail:  # A key's click has no count.
            swallow(event)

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
        claim(event)


def _may_scroll(element: Element) -> bool:
    if element.closest("dialog, input[type=range]"):
        return True
    if not element.closest(".panel"):
        return False
    while element:  # Only a panel that overflows needs flings.
        if element.scrollHeight > element.clientHeight or element.scrollWidth > element.clientWidth:
            style = window.getComputedStyle(element).getPropertyValue("overflow")
            if "auto" in style or "scroll" in style:
                return True
        element = element.parentElement
    return False
