"""Accessibility assists. They start only when a setting needs one, or their dialog opens."""

from functools import cache

from game.rules import CLASSIC
from game.session.events import KeyLettersChanged, SettingsChanged
from game.session.session import Session
from ui.assists.audio_cues import AudioCues
from ui.assists.dialog import AssistsDialog
from ui.assists.mouse import MouseSteering
from ui.assists.switch import SwitchControl
from ui.assists.two_buttons import TwoButtons
from ui.browser.dom import by_id
from ui.screens.hints import key_name, steering_hint
from ui.text.translation import _


class Assists:
    """Starts every assist. Each one acts only while the settings have it switched on."""

    def __init__(self, session: Session) -> None:
        self._preferences = session.preferences
        self._dialog = cache(lambda: AssistsDialog(session))
        self._default_note = by_id("controls-note").textContent
        TwoButtons(session)
        SwitchControl(session)
        MouseSteering(session)
        AudioCues(session)
        for change in (SettingsChanged, KeyLettersChanged):
            session.bus.on(change, lambda _event: self._update_key_hints())
        self._update_key_hints()

    def show(self) -> None:
        self._dialog().show()

    def _update_key_hints(self) -> None:
        preferences, bindings = self._preferences, self._preferences.bindings
        keys = {each: key_name(bindings, each) for each in ("start", "pause", "mute", "restart")}
        commands = _(
            "{start} starts, {pause} pauses, {mute} mutes, and {restart} restarts a sprint."
        )
        note = f"{steering_hint(CLASSIC, preferences)} {commands.format(**keys)}"
        is_default = not (preferences.steering or bindings.own)
        by_id("controls-note").textContent = self._default_note if is_default else note
        by_id("pause").title = _("Pause ({key})").format(key=keys["pause"])
