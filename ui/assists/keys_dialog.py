"""The dialog for rebinding keys."""

from game.key_bindings import can_bind
from game.session.events import SettingsChanged
from game.session.session import Session
from ui.browser.dom import by_id, find, listen, make
from ui.browser.page import DomEvent, window
from ui.inputs.key_names import is_shortcut, on_key
from ui.screens.hints import key_name
from ui.text.assists import ACTIONS
from ui.text.translation import _


class KeysDialog:
    """Lets the player choose an action and then press a new key for it."""

    def __init__(self, session: Session) -> None:
        self._preferences = session.preferences
        self._waiting_action = ""  # The action that the next key press will be bound to.
        self._is_key_down = False
        self._buttons = {
            action: make("button", make("span", _(name)), " ", make("kbd"), value=action)
            for action, name in ACTIONS.items()
        }
        by_id("key-list").append(*self._buttons.values())
        session.bus.on(SettingsChanged, lambda _event: self._draw())
        listen(by_id("key-list"), "click", self._choose_action)
        listen(by_id("reset-keys"), "click", lambda _event: self._reset_bindings())
        listen(by_id("keys-dialog"), "close", lambda _event: self._set_status(""))
        on_key("keydown", self._on_key_down, capture=True)
        listen(window, "keyup", self._on_key_up, capture=True)

    def show(self) -> None:
        self._set_status("")
        by_id("keys-dialog").showModal()

    def _draw(self) -> None:
        bindings = self._preferences.bindings
        for action, button in self._buttons.items():
            is_waiting = action == self._waiting_action
            find(button, "kbd").textContent = "…" if is_waiting else key_name(bindings, action)
            button.classList.toggle("primary", is_waiting)

    def _set_status(self, status: str, waiting: str = "") -> None:
        self._waiting_action = waiting
        by_id("keys-status").textContent = status or _("Choose an action, then press its new key.")
        self._draw()

    def _choose_action(self, event: DomEvent) -> None:
        if button := event.target.closest("button"):
            prompt = _("Press the new key for “{action}”, or Escape to cancel.")
            self._set_status(prompt.format(action=_(ACTIONS[button.value])), waiting=button.value)

    def _reset_bindings(self) -> None:
        self._preferences.change(bindings={})
        self._set_status(_("Keys reset to default."))

    def _on_key_down(self, code: str, event: DomEvent) -> None:
        """Bind the pressed key to the waiting action, if it is allowed. Escape and Tab cancel."""
        if not self._waiting_action:
            return
        if code == "Tab":
            self._set_status("")
            return
        event.preventDefault()
        if event.repeat:
            return
        self._is_key_down = True
        if code == "Escape":
            self._set_status("")
        elif not can_bind(code) or is_shortcut(event):
            self._set_status(
                _("That key cannot be used. Press another."), waiting=self._waiting_action
            )
        else:
            self._bind(self._waiting_action, code, event.key)

    def _on_key_up(self, event: DomEvent) -> None:
        """Cancel the release of a captured key, since releasing Space would click the button."""
        if self._is_key_down:
            event.preventDefault()
        self._is_key_down = False

    def _bind(self, action: str, code: str, key: str) -> None:
        """Bind the key to the action, save and report it. If the key was in use, swap the two."""
        own, other = self._preferences.bindings.bound(action, code, key)
        self._preferences.change(bindings=own)
        name = key_name(self._preferences.bindings, action)
        if other:
            message = _("{key} was in use, so “{other}” is now {swapped}.")
            swapped = key_name(self._preferences.bindings, other)
            self._set_status(message.format(key=name, other=_(ACTIONS[other]), swapped=swapped))
        else:
            self._set_status(
                _("“{action}” is now {key}.").format(action=_(ACTIONS[action]), key=name)
            )
