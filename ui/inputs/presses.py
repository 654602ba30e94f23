"""Makes each press of a pointer cause exactly one `click`.

The browser's own click is used wherever possible, so presses that have no pointer events, such as a
screen reader's, need no handling. There are three exceptions:

- Steering buttons and `data-repeat` buttons are clicked on the way down.
- A tap is clicked on release if the browser will not do it, as when another finger is down.
- A press whose `pointerdown` was cancelled has been used or ignored, and gets no click.
"""

from ui.browser.dom import Timer, cancel_event, listen
from ui.browser.page import DomEvent, Element, document, window
from ui.inputs.double_taps import DOUBLE_MS, DoubleTaps
from ui.inputs.pointers import CONTROLS, PADS, Point, claim
from ui.inputs.swipes import Swipes

CLICKED_ON_THE_WAY_DOWN = f":is({PADS}) button, [data-repeat]"
CLICKED_OR_SCROLLED = f"{CONTROLS}, #hud, #notices, .panel, dialog"
REPEAT_DELAY_MS, REPEAT_MS = 400, 100
WOBBLE_PX = 5  # Less than any browser lets a tap move.


class Press:
    """One finger, pen or mouse button that is currently down."""

    def __init__(self, down: DomEvent) -> None:
        self.down, self.target, self.start = down, down.target, Point.of(down)
        self.is_tap = True  # False once it has moved too far.
        self.is_used = False  # Whether it has had its effect, or must have none.
        self.is_held = False  # Whether its button was clicked on the way down.
        self.lacks_click = False  # Whether the browser will make no click for it.


class Presses:
    def __init__(self, swipes: Swipes) -> None:
        self._double_taps = DoubleTaps()
        self._swipes = swipes
        self._presses: dict[int, Press] = {}
        self._new_mouse_press: Press | None = None
        self._repeat_timer = Timer(self._repeat)
        self._may_scroll = False
        self._stray_until = 0.0
        self._drops_click = False  # Whether the press that has just ended must not click again.
        # These listen in the capture phase, so that they run before anything acts on the press.
        listen(window, "pointerdown", self._on_pointer_down, capture=True)
        listen(window, "mousedown", self._on_mouse_down, capture=True)
        listen(window, "click", self._drop_click, capture=True)
        listen(window, "cancel", self._keep_dialog_open, capture=True)
        listen(window, "pointermove", self._on_move)
        listen(window, "pointerup pointercancel", self._on_up)
        listen(window, "touchstart touchmove touchend", self._stop_gestures, passive=False)
        listen(window, "contextmenu", self._stop_context_menu)

    def _on_pointer_down(self, event: DomEvent) -> None:
        self._drops_click, self._new_mouse_press, self._stray_until = False, None, 0
        if event.button:
            return
        self._presses[event.pointerId] = press = Press(event)
        if not event.isPrimary:
            for each in self._presses.values():
                each.lacks_click = True
        if event.pointerType == "mouse":
            self._new_mouse_press = press  # Only `mousedown` has the system's click count.
        else:
            self._begin(press, event)

    def _on_mouse_down(self, event: DomEvent) -> None:
        press, self._new_mouse_press = self._new_mouse_press, None
        self._drops_click = False  # A screen reader's press starts here.
        if press:
            self._begin(press, event)

    def _begin(self, press: Press, event: DomEvent) -> None:
        """Ignore a stray double tap, or click a button that acts on the way down."""
        button = event.target.closest(CLICKED_ON_THE_WAY_DOWN)
        self._may_scroll = not button and _may_scroll(event.target)
        if self._double_taps.is_stray(event):
            press.is_used, self._stray_until = True, event.timeStamp + DOUBLE_MS
            cancel_event(event)
            self._swipes.begin(press.down)  # If the finger moves, it was a swipe after all.
        elif button:
            press.is_used = press.is_held = True
            claim(event)
            self._hold(press, button, event)
            if button.matches("[data-repeat]"):
                self._repeat_timer.start(REPEAT_DELAY_MS, repeat=False)

    def _on_move(self, event: DomEvent) -> None:
        """Cancel a tap that has moved too far, and click a pad button that a press slides onto."""
        if not self._presses or not (press := self._presses.get(event.pointerId)):
            return
        press.is_tap = press.is_tap and press.start.is_near(event)
        if press.is_held and press.target.closest("#pad"):
            # A touch stays captured by its first button, so look up the one that is under it now.
            under = document.elementFromPoint(event.clientX, event.clientY)
            if under and (button := under.closest("#pad button")) and button != press.target:
                self._hold(press, button, event)

    def _on_up(self, event: DomEvent) -> None:
        """Stop tracking a released press, and send a tap's click if the browser will not."""
        if not (press := self._presses.pop(event.pointerId, None)):
            return
        if press.is_held:
            self._show_held(press.target.parentElement)
        is_used = press.is_used or press.down.defaultPrevented
        if press.lacks_click and press.is_tap and not is_used and event.type == "pointerup":
            self._click(press.target, event)  # A finger's `pointerup` is a user activation.
        self._drops_click = is_used or press.lacks_click

    def _hold(self, press: Press, button: Element, event: DomEvent) -> None:
        press.target = button
        self._show_held(button.parentElement)
        self._click(button, event)

    def _click(self, target: Element, cause: DomEvent) -> None:
        self._drops_click = False
        if not target.closest(":disabled"):
            where = {"clientX": cause.clientX, "clientY": cause.clientY}
            target.dispatchEvent(
                window.MouseEvent.new("click", bubbles=True, cancelable=True, detail=1, **where)
            )

    def _show_held(self, group: Element) -> None:
        held = (press.target for press in self._presses.values() if press.is_held)
        group.dataset.held = " ".join(button.value for button in held if group.contains(button))

    def _repeat(self) -> None:
        """Send `snake:repeat` to each held `data-repeat` button, and schedule the next repeat."""
        for press in list(self._presses.values()):
            if press.is_held and press.target.matches("[data-repeat]"):
                press.target.dispatchEvent(window.Event.new("snake:repeat", bubbles=True))
                self._repeat_timer.start(REPEAT_MS, repeat=False)

    def _drop_click(self, event: DomEvent) -> None:
        # A click from the keyboard or a script has a `detail` of 0.
        if self._drops_click and event.detail:
            self._drops_click = False
            cancel_event(event)

    def _keep_dialog_open(self, event: DomEvent) -> None:
        """Stop a stray double click from closing the dialog that its first half opened."""
        if event.timeStamp < self._stray_until:
            cancel_event(event)

    def _stop_gestures(self, event: DomEvent) -> None:
        """Stop a touch from causing the magnifier, needless scrolling or a duplicate click."""
        if not event.cancelable:
            return
        if event.type == "touchstart":
            # iOS shows its magnifier after a tap and then a held tap. Preventing that cancels the
            # browser's click too.
            if event.target.closest(PADS) or not event.target.closest(CLICKED_OR_SCROLLED):
                for press in self._presses.values():
                    press.lacks_click = True
                claim(event)
        elif event.type == "touchend":
            if self._drops_click:
                self._drops_click = False
                event.preventDefault()
        elif not self._may_scroll:
            # Chromium flings even what cannot scroll, and uses the next tap to stop the fling.
            # A tap that only wobbles is left alone, or Safari would drop its click.
            touch, presses = event.changedTouches.item(0), self._presses.values()
            if not any(press.start.is_near(touch, WOBBLE_PX) for press in presses):
                event.preventDefault()

    def _stop_context_menu(self, event: DomEvent) -> None:
        if event.target.closest(f"{PADS}, [data-repeat]"):
            event.preventDefault()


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
