"""Turn left and turn right: by two keys, two large buttons, or taps on the screen's halves."""

from engine import LEFT, RIGHT, UP, Direction
from game.assists.turns import turned
from game.session.controller import Controller
from game.session.events import Opened, State
from ui.browser.dom import by_id, dialog_is_open, listen
from ui.browser.page import DomEvent, window

HANDS = {LEFT: "left", UP: "ahead", RIGHT: "right"}
NOT_TAPPED = "button, a, input, label, #hud, .panel, .notice, dialog"


class TwoInputs:
    def __init__(self, controller: Controller) -> None:
        self.takes_taps = False
        self._controller = controller
        self._pad = pad = by_id("turn-pad")
        by_id("deck").append(pad)
        controller.bus.on(Opened, lambda _: self._fit())
        listen(pad, "pointerdown", self._touch)
        listen(pad, "click", self._activate)
        listen(pad, "contextmenu", lambda event: event.preventDefault())
        listen(window, "pointerdown", self._tap, capture=True)
        self._fit()

    def way_of(self, hand: str, side: int = 0) -> Direction:
        controller, mode = self._controller, self._controller.mode
        snake = controller.game.snakes[mode.snake_of_side[side] if mode.is_played else 0]
        return turned(snake, hand, after_queue=not (controller.counting or mode.is_stepped))

    def steer_by_key(self, side: int, key: Direction) -> None:
        controller = self._controller
        now = window.performance.now()
        if controller.ended and not by_id("next").hidden:
            if not controller.is_guarded(now):
                by_id("next").click()
        elif controller.ended or controller.is_held:  # There may be no third key for Resume.
            controller.proceed(now, at_once=False)
        elif key in HANDS:
            self._turn(HANDS[key], side)

    def _turn(self, hand: str, side: int = 0) -> None:
        self._controller.steer(side, self.way_of(hand, side))

    def _fit(self) -> None:
        by_id("straight-on").hidden = not self._controller.mode.is_stepped

    def _touch(self, event: DomEvent) -> None:
        if button := event.target.closest("button"):
            event.preventDefault()
            window.focus()  # Inside an iframe, preventDefault keeps the focus away.
            self._turn(button.value)

    def _activate(self, event: DomEvent) -> None:
        """A click with no pointer comes from a switch or a screen reader."""
        if event.detail == 0 and (button := event.target.closest("button")):
            self._turn(button.value)

    def _tap(self, event: DomEvent) -> None:
        controller, mode = self._controller, self._controller.mode
        if not (self.takes_taps and mode.is_played) or event.target.closest(NOT_TAPPED):
            return
        if (controller.moving or controller.state is State.READY) and not dialog_is_open():
            event.stopImmediatePropagation()  # A shaky tap is no swipe.
            hands = ("left", "ahead", "right") if mode.is_stepped else ("left", "right")
            zones = len(hands) * len(set(mode.snake_of_side))  # Two players have half each.
            zone = min(zones - 1, max(0, int(event.clientX / window.innerWidth * zones)))
            side, at = divmod(zone, len(hands))
            self._turn(hands[at], side)
