"""Two-button steering: turn left or right with two keys, two buttons or the screen's halves."""

from engine import LEFT, RIGHT, UP
from game.key_bindings import STEERING
from game.session.events import ActionPressed, RunOpened, StateChanged
from game.session.session import Session
from ui.assists.turn_buttons import direction_of, steer_by_turn_buttons
from ui.browser.dom import Timer, by_id, cancel_event, dialog_is_open, find, listen, make
from ui.browser.page import DomEvent, Element, document, window
from ui.inputs.pointers import CONTROLS

HANDS = {LEFT: "left", UP: "ahead", RIGHT: "right"}
HOLD_MS = 1000
NOT_TAPPED = f"{CONTROLS}, #hud, .panel, .notice, dialog"


class TwoButtons:
    """Turns the snake relative to its heading while steering is set to "buttons" or "halves"."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._controller = session.controller
        by_id("controls").after(by_id("turn-pad"))
        steer_by_turn_buttons(session.controller, by_id("turn-pad"))
        session.bus.on(RunOpened, lambda _: self._lay_out_zones())
        session.bus.on(ActionPressed, self._on_action)
        listen(window, "pointerdown mousedown", self._press_zone, capture=True)
        self._hold_timer = Timer(_press_main_button)
        listen(window, "keyup blur", lambda _: self._hold_timer.stop())
        session.bus.on(StateChanged, lambda _: self._hold_timer.stop())
        self._lay_out_zones()

    def _on_action(self, press: ActionPressed) -> None:
        """In two-button steering, make a direction key turn the snake to its own left or right.

        A lone player may have no third key, so holding one presses a card's main button.
        """
        controller, steering = self._controller, self._session.preferences.steering
        if press.action not in STEERING or steering not in ("buttons", "halves"):
            return
        press.is_taken = True
        side, key = STEERING[press.action]
        has_card = (controller.ended or controller.is_paused) and not controller.is_card_delayed
        if has_card and controller.mode.rules.people == 1:
            self._hold_timer.start(HOLD_MS, repeat=False)
        if key in HANDS:
            controller.steer(side, direction_of(controller, HANDS[key], side))

    def _lay_out_zones(self) -> None:
        mode = self._controller.mode
        hands = ("left", "ahead", "right") if self._controller.is_stepped else ("left", "right")
        # The zones are equal strips across the screen. Two players have half of them each.
        sides = (
            []
            if mode.has_check_in or not self._controller.is_played
            else sorted(set(mode.snake_of_side))
        )
        self._zones = [(hand, side) for side in sides for hand in hands]
        by_id("zones").replaceChildren(*(_zone_label(*zone) for zone in self._zones))
        by_id("straight-on").hidden = not self._controller.is_stepped

    def _press_zone(self, event: DomEvent) -> None:
        if event.type == "pointerdown" and event.pointerType == "mouse":
            return  # A `mousedown` follows, unless this is the second half of a double click.
        controller, zones = self._controller, self._zones
        if self._session.preferences.steering != "halves" or event.target.closest(NOT_TAPPED):
            return
        if zones and not dialog_is_open():
            at = int(event.clientX / window.innerWidth * len(zones))
            hand, side = zones[min(max(at, 0), len(zones) - 1)]
            cancel_event(event)  # A shaky tap must not become a swipe.
            window.focus()
            controller.steer(side, direction_of(controller, hand, side))


def _press_main_button() -> None:
    if button := document.querySelector(".panel:not([hidden]) .primary"):
        button.click()


def _zone_label(hand: str, side: int) -> Element:
    arrow = find(by_id("turn-pad"), f"[value={hand}] svg").cloneNode(True)
    return make("p", make("b", str(side + 1), arrow), className=f"skin-{side}")
