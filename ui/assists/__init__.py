"""Other ways to play. This loads only once a setting asks for one, or their dialog opens."""

from functools import cached_property

from game.assists.bindings import Bindings
from game.rules import CLASSIC, Rules
from game.session.events import Changed, SettingsChanged, State
from game.session.session import Session
from ui.assists.dialog import AssistsDialog
from ui.assists.ear import Ear
from ui.assists.mouse import Mouse
from ui.assists.switch import Switch
from ui.assists.two_inputs import TwoInputs
from ui.browser.dom import by_id, is_touch_screen
from ui.browser.page import document
from ui.inputs.gamepads import Gamepads
from ui.inputs.keys import Keys
from ui.screens.cards import usual_hints
from ui.screens.screens import Screens
from ui.sound.effects import Sound
from ui.text import assists
from ui.text.translation import _

STEERINGS = ("buttons", "halves", "switch", "mouse")


class Assists:
    def __init__(
        self, session: Session, screens: Screens, sound: Sound, keys: Keys, gamepads: Gamepads
    ) -> None:
        controller, lobby, preferences = session.controller, session.lobby, session.preferences
        self._controller = controller
        self._lobby = lobby
        self._preferences = preferences
        self._keys = keys
        self._gamepads = gamepads
        self._two_inputs = TwoInputs(controller)
        self._switch = Switch(controller, self._two_inputs, keys, sound)
        self._mouse = Mouse(controller)
        self._ear = Ear(controller, preferences)
        self._usual_note = by_id("controls-note").textContent
        screens.hints = self._hints
        keys.commands["speak"] = lambda _at: self._ear.speak()
        controller.bus.on(SettingsChanged, lambda _event: self._apply())
        self._apply()
        if controller.state is not State.LOADING:  # The panel is up already, with the usual hints.
            controller.bus.emit(Changed(controller.state))

    def show(self) -> None:
        self._dialog.show()

    @cached_property
    def _dialog(self) -> AssistsDialog:
        return AssistsDialog(self._controller.bus, self._lobby, self._preferences, self._ear)

    def _apply(self) -> None:
        values, page = self._preferences.values, document.documentElement.dataset
        self._steering = steering = values.steering if values.steering in STEERINGS else ""
        self._bindings = bindings = Bindings(values.bindings)
        page.steering = steering
        if steering in ("buttons", "switch"):  # Their buttons need the pad's room.
            page.pad, page.tallPad = page.pad.replace("hidden", "centre"), "shown"
        has_two = steering in ("buttons", "halves")
        self._keys.action_of = bindings.action_of
        self._keys.steer = self._two_inputs.steer_by_key if has_two else self._controller.steer
        self._gamepads.switch = self._switch.press if steering == "switch" else None
        self._gamepads.side_order = (1, 0) if steering else (0, 1)  # Player 1 has the assist.
        self._two_inputs.takes_taps = steering == "halves"
        self._mouse.is_on = steering == "mouse"
        self._switch.scan_every(values.scan_ms if steering == "switch" else None)
        self._ear.switch(values.by_ear)
        by_id("pause").title = _("Pause ({key})").format(key=assists.key_name(bindings, "pause"))
        hint = assists.hint(CLASSIC, steering, bindings, is_touch=is_touch_screen())
        note = f"{hint} {assists.commands(bindings)}"
        by_id("controls-note").textContent = note if hint or bindings.own else self._usual_note

    def _hints(self, rules: Rules) -> tuple[str, str]:
        hint, prompt = usual_hints(rules)
        if rules.players == "autopilot":
            return hint, prompt
        is_touch = is_touch_screen()
        hint = assists.hint(rules, self._steering, self._bindings, is_touch=is_touch) or hint
        if self._ear.is_on:
            hint = f"{hint} {assists.speaking_hint(self._bindings, is_touch=is_touch)}"
        if self._steering == "mouse":
            return hint, _("Click the board")
        return hint, _("Steer to start") if self._steering else prompt
