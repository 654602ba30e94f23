"""Turn left and turn right: by two keys, two large buttons, or taps on the screen's halves."""

from engine import LEFT, RIGHT, UP, Direction
from game.assists.turns import turned
from game.controls import STEERING
from game.session.controller import Controller
from game.session.events import Opened, Pressed, State
from game.session.session import Session
from ui.browser.dom import by_id, dialog_is_open, find, listen, make
from ui.browser.page import DomEvent, Element, window
from ui.inputs.pointers import CONTROLS, claim, on_press

HANDS = {LEFT: "left", UP: "ahead", RIGHT: "right"}
NOT_TAPPED = f"{CONTROLS}, #hud, .panel, .notice, dialog"


def way_of(controller: Controller, hand: str, side: int = 0) -> Direction:
    mode = controller.mode
    snake = controller.game.snakes[mode.snake_of_side[side] if mode.is_played else 0]
    return turned(snake, hand, after_queue=not (controller.counting or mode.is_stepped))


class TwoInputs:
    def __init__(self, session: Session) -> None:
        self._controller = session.controller
        self._preferences = session.preferences
        self._pad = pad = by_id("turn-pad")
        by_id("deck").append(pad)
        session.bus.on(Opened, lambda _: self._fit())
        session.bus.on(Pressed, self._key)
        on_press(window, self._press, capture=True)
        listen(window, "pointerup pointercancel", lambda _: pad.removeAttribute("data-held"))
        listen(pad, "click", self._activate)
        listen(pad, "contextmenu", lambda event: event.preventDefault())
        self._fit()

    def _key(self, press: Pressed) -> None:
        if press.action not in STEERING or self._preferences.steering not in ("buttons", "halves"):
            return
        press.is_taken = True
        side, key = STEERING[press.action]
        controller, now = self._controller, window.performance.now()
        if controller.ended and not by_id("next").hidden:
            if not controller.is_guarded(now):
                by_id("next").click()
        elif controller.ended or controller.is_held:  # There may be no third key for Resume.
            controller.proceed(now, at_once=False)
        elif key in HANDS:
            self._turn(HANDS[key], side)

    def _turn(self, hand: str, side: int = 0) -> None:
        self._controller.steer(side, way_of(self._controller, hand, side))

    def _fit(self) -> None:
        mode = self._controller.mode
        hands = ("left", "ahead", "right") if mode.is_stepped else ("left", "right")
        # Equal strips across the screen. Two players have half of them each.
        sides = [] if mode.takes_roll else sorted(set(mode.snake_of_side))
        self._zones = [(hand, side) for side in sides for hand in hands]
        by_id("zones").replaceChildren(*(self._mark(*zone) for zone in self._zones))
        by_id("straight-on").hidden = not mode.is_stepped

    def _mark(self, hand: str, side: int) -> Element:
        arrow = find(self._pad, f"[value={hand}] svg").cloneNode(True)
        return make("p", make("b", str(side + 1), arrow), className=f"skin-{side}")

    def _press(self, event: DomEvent) -> None:
        if button := event.target.closest("#turn-pad button"):
            self._pad.dataset.held, hand, side = button.value, button.value, 0
        elif self._is_on_a_zone(event):
            at = int(event.clientX / window.innerWidth * len(self._zones))
            hand, side = self._zones[min(max(at, 0), len(self._zones) - 1)]
            event.stopImmediatePropagation()  # A shaky tap is no swipe.
        else:
            return
        claim(event)
        self._turn(hand, side)

    def _activate(self, event: DomEvent) -> None:
        """A click with no pointer comes from a switch or a screen reader."""
        if event.detail == 0 and (button := event.target.closest("button")):
            self._turn(button.value)

    def _is_on_a_zone(self, event: DomEvent) -> bool:
        controller = self._controller
        if self._preferences.steering != "halves" or event.target.closest(NOT_TAPPED):
            return False
        can_steer = controller.moving or controller.state is State.READY or controller.mode.can_undo
        return bool(self._zones) and can_steer and not dialog_is_open()
