"""The keyboard."""

from collections.abc import Callable

from engine import Direction
from game.controls import STEERING, usual_action
from game.notices import Notice, Topic
from game.session.session import Session
from ui.browser.dom import dialog_is_open, listen
from ui.browser.page import DomEvent, document, window
from ui.inputs.key_names import identify


class Keys:
    def __init__(self, session: Session) -> None:
        self._controller = session.controller
        self._preferences = session.preferences
        # Assists replace these two, and add a command.
        self.action_of: Callable[[str, str], str] = usual_action
        self.steer: Callable[[int, Direction], None] = session.controller.steer
        self.commands: dict[str, Callable[[float], None]] = {
            "start": session.controller.proceed,
            "pause": lambda _: session.controller.toggle_pause(),
            "mute": lambda _: self._toggle_sound(),
            "restart": session.controller.restart,
        }
        listen(window, "keydown", self._press)

    def _press(self, event: DomEvent) -> None:
        if not hasattr(event, "key"):  # Autofill sends a keydown that has none.
            return
        if event.ctrlKey or event.metaKey or event.altKey or dialog_is_open():
            return
        if self._obey(identify(event.code, event.key, event.keyCode), event):
            event.preventDefault()

    def _obey(self, code: str, event: DomEvent) -> bool:
        """Returns whether the key was the game's."""
        controller, is_fresh = self._controller, not event.repeat
        action = self.action_of(code, event.key)
        if code in ("Space", "Enter"):
            # A button clicks when Space is let go, which may be after the guard has ended.
            if not is_fresh or controller.is_guarded(event.timeStamp):
                return True
            is_for_play = action in STEERING and (controller.moving or _has_focus("#start"))
            if not is_for_play and _has_focus("button, a, [type=checkbox]"):
                return False
        if action in STEERING:
            if _has_focus("input"):
                return False
            if is_fresh:
                self.steer(*STEERING[action])
            return True
        if action not in self.commands or (action == "restart" and not controller.can_restart):
            return False
        if is_fresh:
            self.commands[action](event.timeStamp)
        return True

    def _toggle_sound(self) -> None:
        is_on = not self._preferences.values.sound
        self._preferences.change(sound=is_on)
        self._controller.bus.emit(Notice(Topic.SOUND_ON if is_on else Topic.SOUND_OFF))


def _has_focus(selector: str) -> bool:
    return bool(document.activeElement.matches(selector))
