"""The Assists dialog, and the dialog that demonstrates the audio cues."""

from game.assists.cues import WARNING_HERTZ, food_tone, warning_tone
from game.session.events import SettingsChanged
from game.session.session import Session
from ui.assists.audio_cues import play
from ui.assists.keys_dialog import KeysDialog
from ui.browser.dom import by_id, listen
from ui.browser.page import DomEvent
from ui.dialogs.settings import setting_of, show_settings
from ui.sound.speaker import override_silent_switch

DEMO_TONES = {
    "left": [food_tone(-8, 0)],
    "right": [food_tone(8, 0)],
    "above": [food_tone(0, -8)],
    "below": [food_tone(0, 8)],
    "nearer": [food_tone(cells, -cells) for cells in (12, 8, 4, 1)],
    "warning": [warning_tone(room) for room in reversed(range(len(WARNING_HERTZ)))],
    "last": [warning_tone(0)],
}
DEMO_GAP_SECONDS = 0.3


class AssistsDialog:
    """The dialog in which the player switches assists on and adjusts them."""

    def __init__(self, session: Session) -> None:
        self._launcher = session.launcher
        self._preferences = session.preferences
        keys = KeysDialog(session)
        session.bus.on(SettingsChanged, lambda _: self._draw())
        listen(by_id("assists-form"), "change", self._save_setting)
        listen(by_id("open-keys"), "click", lambda _: keys.show())
        listen(by_id("open-cues"), "click", lambda _: by_id("cues-dialog").showModal())
        listen(by_id("cues"), "click", _play_demo)
        listen(by_id("cues-dialog"), "close", lambda _: self._restore_silent_switch())

    def show(self) -> None:
        self._draw()
        by_id("assists-dialog").showModal()

    def _draw(self) -> None:
        """Show the settings in the form, with the scan fields only for one-switch steering."""
        values = self._preferences.values
        show_settings(by_id("assists-form"), values)
        by_id("scan-fields").hidden = values.steering != "switch"

    def _save_setting(self, event: DomEvent) -> None:
        self._preferences.change(**setting_of(event.target))
        if event.target.name == "speed":
            self._launcher.change_speed(self._preferences.speed)

    def _restore_silent_switch(self) -> None:
        """Obey the phone's silent switch again after the demo, unless play by ear is on."""
        override_silent_switch(self._preferences.values.by_ear)


def _play_demo(event: DomEvent) -> None:
    if button := event.target.closest("button"):
        override_silent_switch(True)  # Closing the dialog undoes this.
        play(DEMO_TONES[button.value], gap=DEMO_GAP_SECONDS)
