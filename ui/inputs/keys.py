"""Keyboard input."""

from game.key_bindings import STEERING
from game.session.events import ActionPressed, KeyLettersChanged
from game.session.session import Session
from ui.browser import keyboard_layout
from ui.browser.dom import dialog_is_open
from ui.browser.page import DomEvent, document
from ui.inputs.key_names import is_shortcut, on_key

# These keys match by letter or by position, unless they are bound to another action.
PUZZLE_KEYS = {"z": "undo", "KeyZ": "undo", "Backspace": "undo", "h": "hint", "KeyH": "hint"}


class Keyboard:
    """Turns key presses into the actions that they are bound to, while no dialog is open."""

    def __init__(self, session: Session) -> None:
        self._controller = session.controller
        self._preferences = session.preferences
        on_key("keydown", self._on_key_down)

    def _on_key_down(self, code: str, event: DomEvent) -> None:
        """Look up the key's action and run it, unless the browser should handle the key."""
        if is_shortcut(event) or dialog_is_open():
            return
        if keyboard_layout.remember_key(event.code, event.key) and not self._controller.moving:
            self._controller.bus.emit(KeyLettersChanged())
        people = self._controller.mode.rules.people
        action = self._preferences.bindings.action_of(code, event.key, sides=people)
        if not action and self._controller.mode.can_undo:
            action = PUZZLE_KEYS.get(event.key.lower()) or PUZZLE_KEYS.get(code, "")
        is_click_key = code in ("Space", "Enter")
        if is_click_key and event.repeat:
            event.preventDefault()
        elif self._is_for_game(action, is_click_key=is_click_key):
            event.preventDefault()
            if not event.repeat:
                self._run_action(ActionPressed(action))
            elif action == "undo":
                self._controller.bus.emit(ActionPressed("keep undoing"))

    def _is_for_game(self, action: str, *, is_click_key: bool) -> bool:
        if action in STEERING:  # Space or Enter may be bound to steering, and then never clicks.
            return not _has_focus("input, select")
        if is_click_key and _has_focus("button, a, [type=checkbox]"):
            return False
        if action == "speak":
            return self._preferences.values.by_ear
        if action == "restart":
            return self._controller.is_played and self._controller.mode.rules.apples_wanted > 0
        return bool(action)

    def _run_action(self, press: ActionPressed) -> None:
        """Emit a key's action, and then steer, start or pause if it asks for that."""
        controller = self._controller
        controller.bus.emit(press)  # Other parts listen for the remaining actions.
        if press.action in STEERING and not press.is_taken:
            controller.steer(*STEERING[press.action])
        elif press.action == "start":
            controller.proceed()
        elif press.action == "pause":
            controller.toggle_pause()


def _has_focus(selector: str) -> bool:
    return bool(document.activeElement.matches(selector))
