"""Gamepad input. Gamepads send no events for presses, so a timer polls them."""

from typing import Protocol

from engine import Direction
from game.rules import MAX_SNAKES
from game.session.events import ActionPressed, RunOpened, SettingsChanged
from game.session.session import Session
from ui.browser.dom import Timer, connected_gamepads, dialog_is_open, listen
from ui.browser.page import document, window
from ui.inputs.gamepad_reader import GamepadReader

POLL_MS = 16
MENUS = ".panel, #bar, #home, #playback-bar"  # Inside these, the D-pad moves the focus.


class Dialogs(Protocol):
    """The part of `DeferredParts` that gamepads use to open and operate dialogs."""

    def open(self, action: str) -> None:
        """Run a button's `data-action`, such as "menu", which opens a dialog."""

    def press_in_dialog(self, press: str) -> None:
        """Pass a gamepad's button or direction to the open dialog or card."""


class Gamepads:
    """Assigns each connected gamepad to a player, and acts on its presses."""

    def __init__(self, session: Session, dialogs: Dialogs) -> None:
        self._dialogs = dialogs
        self._controller = session.controller
        self._launcher = session.launcher
        self._preferences = session.preferences
        self._timer = Timer(self._poll)
        self._readers: dict[int, GamepadReader] = {}
        # Maps a gamepad's slot to its place in the order of players. A gamepad gets a place
        # only at its first press, because some mice and headsets also appear as gamepads.
        self._places: dict[int, int] = {}
        listen(window, "gamepadconnected gamepaddisconnected", lambda _: self._update_connections())
        for change in (RunOpened, SettingsChanged):
            session.bus.on(change, lambda _: self._show_sides())
        listen(window, "blur", lambda _: self._ignore_held_buttons())
        self._update_connections()

    def _update_connections(self) -> None:
        """Start or stop polling gamepads as they connect, and pause if a player's disconnects."""
        self._timer.stop()
        connected = connected_gamepads()
        for slot in self._readers.keys() - connected.keys():
            del self._readers[slot]
            if self._places.pop(slot, None) is not None:
                self._show_sides()
                self._controller.pause()
        for slot in connected.keys() - self._readers.keys():
            self._readers[slot] = GamepadReader(connected[slot])
        if connected:
            self._timer.start(POLL_MS, repeat=True)

    def _ignore_held_buttons(self) -> None:
        for reader in self._readers.values():
            reader.ignore_held_buttons()

    def _poll(self) -> None:
        """Emit each gamepad's new presses, and act on those that no listener has handled."""
        if not document.hasFocus():  # Chrome also reports presses meant for another window.
            self._ignore_held_buttons()
            return
        for slot, gamepad in connected_gamepads().items():
            if reader := self._readers.get(slot):
                for press in map(ActionPressed, reader.presses(gamepad)):
                    self._controller.bus.emit(press)
                    if not press.is_taken:
                        self._route_press(slot, press.action)

    def _route_press(self, slot: int, press: str) -> None:
        if dialog_is_open():
            self._dialogs.press_in_dialog(press)
        # A gamepad's first press may only highlight its player's snake, even if the button is A.
        elif slot in self._places or not self._controller.identify_player(self._side_of(slot)):
            self._run_command(self._side_of(slot), press)

    def _side_of(self, slot: int) -> int:
        """Return the index of this gamepad's player, assigning one if the gamepad is new."""
        if slot not in self._places:
            self._places[slot] = min(range(MAX_SNAKES), key=list(self._places.values()).count)
            self._show_sides()
        # With a steering assist, player 1 uses that instead.
        first = bool(self._preferences.steering)
        return (first + self._places[slot]) % max(2, self._controller.mode.rules.people)

    def _show_sides(self) -> None:
        document.body.dataset.gamepads = " ".join(str(self._side_of(slot)) for slot in self._places)

    def _run_command(self, side: int, press: str) -> None:
        """Act on player `side`'s gamepad press: steer, press a button, undo, pause and so on."""
        controller = self._controller
        is_steering = (controller.moving and controller.is_played) or controller.is_card_delayed
        is_on_a_card = not is_steering and document.activeElement.closest(MENUS)
        if is_on_a_card and press == "A":
            document.activeElement.click()
        elif (is_on_a_card or not controller.is_played) and isinstance(press, Direction):
            self._dialogs.press_in_dialog(press)
        elif isinstance(press, Direction):
            controller.steer(side, press)
        elif press == "B":
            controller.bus.emit(ActionPressed("undo"))
        elif press == "X":
            controller.bus.emit(ActionPressed("hint"))
        elif press in ("Y", "Select"):
            if not controller.moving or controller.is_stepped:
                controller.pause()
                if press == "Y":
                    self._dialogs.open("menu")
                else:
                    self._launcher.go_home()
        elif press == "Start" and controller.moving:
            controller.pause()
        else:
            controller.proceed()
