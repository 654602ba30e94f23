"""One-switch play: a highlight scans through the choices, and a press selects the current one."""

from game.assists.scan import Scan
from game.session.events import (
    ActionPressed,
    CardReady,
    SettingsChanged,
    StateChanged,
    StepFinished,
)
from game.session.session import Session
from ui.assists import choices
from ui.assists.choices import ScanItem
from ui.assists.turn_buttons import direction_of
from ui.browser.dom import (
    Timer,
    by_id,
    cancel_event,
    connected_gamepads,
    dialog_is_open,
    listen,
    on_failure,
)
from ui.browser.page import DomEvent, document, window
from ui.inputs.key_names import on_key
from ui.inputs.pointers import CONTROLS, side_of

MIN_SCAN_MS, MAX_SCAN_MS = 300, 5000
SUSPEND_MS = 5000  # How long scanning stops while someone uses a dialog's controls directly.
HOLD_MS = 600  # A switch that is held this long pauses a moving snake.
DIRECT_CONTROLS = f"{CONTROLS}, #hud"
TEXT_FIELDS = "textarea, [type=text]"


class SwitchControl:
    """Operates the game and its menus with a single key, tap or gamepad button."""

    def __init__(self, session: Session) -> None:
        self._hold_timer = Timer(self._pause_if_held)
        self._is_down = False  # Whether the key or the finger that acts as the switch is down.
        self._controller = session.controller
        self._preferences = session.preferences
        self._timer = Timer(self._advance_scan)
        self._interval_ms = 0  # How long each highlight lasts, or 0 while this assist is off.
        self._choices: list[ScanItem] = []
        self._scan = Scan(0)
        # The <select> or slider whose values are being scanned, with its original value.
        self._opened: ScanItem | None = None
        self._suspended_until = 0.0
        self._is_resting = False
        by_id("stage").append(by_id("aim"))
        session.bus.on(SettingsChanged, lambda _: self._apply_settings())
        session.bus.on(StateChanged, lambda _: self._restart_if_changed())
        session.bus.on(CardReady, lambda _: self._rest_for_a_beat())
        session.bus.on(
            StepFinished, lambda _: self._draw_turn_marker() if self._interval_ms else None
        )
        session.bus.on(ActionPressed, self._on_gamepad_press)
        on_key("keydown keyup", self._on_key, capture=True)
        listen(window, "pointerdown", self._on_pointer_down, capture=True)
        listen(window, "pointerup pointercancel", lambda _: self._release_switch())
        listen(window, "wheel", self._suspend_scan, passive=True)
        listen(document, "close", lambda _: self._resume_scan(), capture=True)
        on_failure(lambda: self._set_scan_interval(0))
        self._apply_settings()

    def _apply_settings(self) -> None:
        ms = min(max(self._preferences.values.scan_ms, MIN_SCAN_MS), MAX_SCAN_MS)
        self._set_scan_interval(ms if self._preferences.steering == "switch" else 0)

    def _set_scan_interval(self, ms: int) -> None:
        """Scan with `ms` milliseconds for each highlight, or stop scanning if it is 0."""
        if ms != self._interval_ms:
            self._interval_ms = ms
            # A tap outside a dialog counts as a switch press, so it must not close the dialog.
            for dialog in document.body.querySelectorAll("dialog[closedby]"):
                dialog.setAttribute("closedby", "closerequest" if ms else "any")
            self._start_scan(self._available_items() if ms else [])

    def _press_switch(self) -> None:
        """Select the highlighted item: activate it, or start scanning its members or values.

        During play, this also starts the timer that pauses the game if the switch is held.
        """
        self._suspended_until = 0
        self._hold_timer.stop()
        if self._is_in_play and not self._controller.is_stepped:
            self._hold_timer.start(HOLD_MS, repeat=False)
        if self._restart_if_changed():  # The press was meant for a choice that has just gone.
            return
        if (index := self._scan.press()) is None:
            self._draw_highlight()
            return
        choice = self._choices[index]
        if not self._opened and (values := choices.values_of(choice.element)):
            self._start_scan(values, opened=ScanItem(choice.element, choice.element.value))
            return
        self._opened = None
        choices.activate(choice)
        if self._interval_ms:
            self._start_scan(self._available_items())

    def _rest_for_a_beat(self) -> None:
        """Light nothing until a beat has passed with no press, which could be a late turn."""
        if self._interval_ms:
            self._is_resting = True
            self._start_scan([])

    def _release_switch(self) -> None:
        self._is_down = False

    def _pause_if_held(self) -> None:
        buttons = (gamepad.buttons for gamepad in connected_gamepads().values())
        if self._is_down or any(len(each) and each[0].pressed for each in buttons):
            self._controller.pause()

    @property
    def _is_in_play(self) -> bool:
        """Whether the player is steering a running game, with no dialog open."""
        return self._controller.moving and self._controller.is_played and not dialog_is_open()

    def _available_items(self) -> list[ScanItem]:
        controller = self._controller
        if self._is_in_play:
            return choices.items_in_play(controller.mode)
        if self._is_resting:
            return []
        if controller.is_card_delayed and controller.is_played and not dialog_is_open():
            return choices.turn_items(controller.mode)  # A late press still only steers.
        return choices.items_on_screen()

    def _restart_if_changed(self) -> bool:
        """Restart the scan if the screen's choices have changed. Return whether they had."""
        if not self._interval_ms:
            return False
        available = self._available_items()
        opened = self._opened
        is_same = ScanItem(opened.element) in available if opened else available == self._choices
        if not is_same:
            self._start_scan(available)
        return not is_same

    def _start_scan(self, offered: list[ScanItem], opened: ScanItem | None = None) -> None:
        """Start moving the highlight through `offered`, after undoing any previewed value.

        `opened` is the <select> or slider, with its original value, if `offered` lists its values.
        """
        if self._opened and self._opened.value is not None:
            self._opened.element.value = self._opened.value
        self._choices, self._opened = offered, opened
        self._scan = Scan(len(offered), may_group=not opened, rows=choices.row_lengths(offered))
        self._draw_highlight()

    def _advance_scan(self) -> None:
        """Highlight the next item, unless scanning is suspended or the tab is hidden.

        After the last value of a <select> or slider, go back to scanning the screen's controls.
        """
        self._is_resting = False
        if (
            document.hidden
            or window.performance.now() < self._suspended_until
            or self._restart_if_changed()
        ):
            return
        self._scan.move_on()
        # The scan has wrapped around, so the player wanted none of the values.
        if self._opened and 0 in self._scan.lit:
            self._start_scan(self._available_items())
        else:
            self._draw_highlight()

    def _draw_highlight(self) -> None:
        for element in document.body.querySelectorAll("[data-lit]"):
            element.removeAttribute("data-lit")
        for index in reversed(self._scan.lit):
            element, value = self._choices[index]
            element.setAttribute("data-lit", "" if value is None else "open")
            if value is not None:
                element.value = value
            if window.performance.now() >= self._suspended_until and element.closest(
                ".sheet, .panel"
            ):
                element.scrollIntoView(block="nearest")
        self._draw_turn_marker()
        self._timer.stop()
        if self._interval_ms:
            self._timer.start(self._interval_ms, repeat=True)

    def _draw_turn_marker(self) -> None:
        """Outline the cell that the highlighted turn leads to, since players watch the board."""
        marker, game = by_id("aim"), self._controller.game
        button = document.querySelector("#turn-pad [data-lit]")
        marker.hidden = True
        if button and len(self._scan.lit) == 1:
            direction = direction_of(self._controller, button.value)
            x, y = cell = game.neighbour(game.snakes[0].head, direction)
            marker.style.cssText, marker.hidden = f"--x:{x};--y:{y}", not game.on_board(cell)

    def _on_gamepad_press(self, press: ActionPressed) -> None:
        if self._interval_ms and press.action == "A":
            press.is_taken = True
            self._press_switch()

    def _on_key(self, code: str, event: DomEvent) -> None:
        """Treat Space, Enter and the start key as the switch, unless the player is typing.

        Any other key suspends scanning while a dialog is open.
        """
        if not self._interval_ms:
            return
        action = self._preferences.bindings.action_of(code, event.key)
        is_switch = code in ("Space", "Enter") or action == "start"
        is_typing = event.timeStamp < self._suspended_until and event.target.matches(TEXT_FIELDS)
        if is_switch and not is_typing:
            cancel_event(event)
            self._is_down = event.type == "keydown"
            if self._is_down and not event.repeat:
                self._press_switch()
        else:
            self._suspend_scan(event)

    def _on_pointer_down(self, event: DomEvent) -> None:
        """Treat a tap or click as the switch, unless it is on a control or is player 2's.

        In those cases, suspend scanning if a dialog is open.
        """
        if self._interval_ms and not (
            event.target.closest(DIRECT_CONTROLS) or self._is_second_players_touch(event)
        ):
            cancel_event(event)
            self._is_down = True
            self._press_switch()
        else:
            self._suspend_scan(event)

    def _is_second_players_touch(self, event: DomEvent) -> bool:
        """Return whether this touch is on player 2's half of the screen, outside any dialog."""
        mode = self._controller.mode
        if event.pointerType == "mouse" or not self._controller.is_played or dialog_is_open():
            return False
        return mode.snake_of_side[side_of(event)] != 0

    def _resume_scan(self) -> None:
        self._suspended_until = 0
        self._restart_if_changed()

    def _suspend_scan(self, event: DomEvent) -> None:
        """Stop scanning for a few seconds, because someone is using a dialog directly."""
        if self._interval_ms and dialog_is_open():
            self._suspended_until = event.timeStamp + SUSPEND_MS
