"""The keyboard."""

from collections.abc import Callable

from engine import DOWN, LEFT, RIGHT, UP
from game.notices import Notice, Topic
from game.session.controller import Controller
from ui.browser.dom import dialog_is_open, listen
from ui.browser.page import DomEvent, document, window
from ui.browser.preferences import Preferences
from ui.inputs.key_names import identify

# By position, so that WASD survives Caps Lock and any layout.
SIDES = (
    {"KeyW": UP, "KeyA": LEFT, "KeyS": DOWN, "KeyD": RIGHT},
    {"ArrowUp": UP, "ArrowLeft": LEFT, "ArrowDown": DOWN, "ArrowRight": RIGHT},
)
STEERING = {code: (side, turn) for side, keys in enumerate(SIDES) for code, turn in keys.items()}


class Keys:
    def __init__(self, controller: Controller, preferences: Preferences) -> None:
        self._controller = controller
        self._preferences = preferences
        self._commands: dict[str, Callable[[float], None]] = {
            "p": lambda _: controller.toggle_pause(),
            "escape": lambda _: controller.toggle_pause(),
            "m": lambda _: self._toggle_sound(),
            "r": controller.restart,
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
        if code in STEERING:
            if _has_focus("input"):
                return False
            if is_fresh:
                controller.steer(*STEERING[code])
            return True
        if code in ("Space", "Enter"):
            # A button clicks when Space is let go, which may be after the guard has ended.
            if not is_fresh or controller.is_guarded(event.timeStamp):
                return True
            if code == "Enter" or _has_focus("button, a, [type=checkbox]"):
                return False
            controller.proceed(event.timeStamp)
            return True
        # The letter on the key counts first; its position serves alphabets that lack it.
        name = event.key.lower()
        if name not in self._commands:
            name = code.removeprefix("Key").lower()
        if name not in self._commands or (name == "r" and not controller.can_restart):
            return False
        if is_fresh:
            self._commands[name](event.timeStamp)
        return True

    def _toggle_sound(self) -> None:
        is_on = not self._preferences.values["sound"]
        self._preferences.change({"sound": is_on})
        self._controller.bus.emit(Notice(Topic.SOUND_ON if is_on else Topic.SOUND_OFF))


def _has_focus(selector: str) -> bool:
    return bool(document.activeElement.matches(selector))
