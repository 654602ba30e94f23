"""Play by ear: tones after each step, and screen reader announcements on request."""

from engine import Ate
from game.assists.cues import Tone, surroundings, tones
from game.match import is_between_rounds
from game.session.events import ActionPressed, Rewound, SettingsChanged, StateChanged, StepFinished
from game.session.session import Session
from ui.browser.dom import by_id, listen
from ui.browser.page import DomEvent, document
from ui.sound.speaker import Cue, override_silent_switch, speaker
from ui.text import assists, results

VOICES = {"food": ("sine", 0.25), "warning": ("square", 0.16)}  # The waveform and the volume.
MAX_NOTE_SECONDS = 0.09


def play(sequence: list[Tone], note_seconds: float = MAX_NOTE_SECONDS, gap: float = 0) -> None:
    """Play the tones one after another, with `gap` seconds between them."""
    delay = 0.0
    for tone in sequence:
        wave, volume = VOICES[tone.kind]
        speaker.play_cue(Cue(wave, tone.hertz, note_seconds, volume, pan=tone.pan), delay)
        delay += len(tone.hertz) * note_seconds + gap


class AudioCues:
    """Describes the game in tones and announcements while the `by_ear` setting is on."""

    def __init__(self, session: Session) -> None:
        self._controller = session.controller
        self._preferences = session.preferences
        self._recorder = session.recorder
        self._has_eaten = False
        self._last_spoken = ""
        by_id("announcer").parentElement.append(by_id("speak"))
        session.bus.on(SettingsChanged, lambda _: self._apply_settings())
        session.bus.on(Ate, self._on_ate)
        session.bus.on(StepFinished, lambda _: self._play_step_cues())
        session.bus.on(Rewound, lambda _: self._after_undo())
        session.bus.on(StateChanged, lambda _: self._announce_start_position())
        session.bus.on(
            ActionPressed,
            lambda press: self._announce_position() if press.action == "speak" else None,
        )
        listen(document, "click", self._on_click)
        self._apply_settings()
        self._announce_start_position()

    def _apply_settings(self) -> None:
        """If playing by ear, bypass the silent switch, show Speak and let arrows reach the page."""
        is_on = self._preferences.values.by_ear
        override_silent_switch(is_on)
        by_id("speak").hidden = not is_on
        # A screen reader passes arrow keys to the page only inside the "application" role.
        by_id("board").setAttribute("role", "application" if is_on else "img")

    def _announce_position(self, news: str = "") -> None:
        """Have the screen reader read `news` and the snake's surroundings, if playing by ear."""
        if self._preferences.values.by_ear:
            text = f"{news} {self._describe_position()}".strip()
            # A live region is silent unless its text changes.
            self._last_spoken = f"{text}\u00a0" if text == self._last_spoken else text
            by_id("announcer").textContent = self._last_spoken

    def _describe_position(self) -> str:
        """Return a description of the snake's surroundings, or of its crash if it is gone."""
        game = self._controller.game
        if game.snakes[0].cells:
            return assists.describe_surroundings(surroundings(game, game.snakes[0]))
        return results.cause(self._recorder.status)

    def _on_ate(self, event: Ate) -> None:
        self._has_eaten |= event.snake == 0

    def _play_step_cues(self) -> None:
        """If playing by ear, play the food and danger tones for the snake's position.

        At step speed, where the snake moves only on a press, also announce the score after it eats.
        """
        has_eaten, self._has_eaten = self._has_eaten, False
        game = self._controller.game
        settings = self._preferences.values
        if not settings.by_ear or game.outcome or is_between_rounds(game):
            return
        if (
            has_eaten and self._controller.is_stepped
        ):  # At other speeds, speech would lag behind the game.
            self._announce_position(assists.score(game.snakes[0].score))
        if settings.sound and self._controller.is_played and game.snakes[0].cells:
            seconds = min(game.step_ms / 3000, MAX_NOTE_SECONDS)  # Three notes fit in a step.
            play(
                tones(game, game.snakes[0]),
                MAX_NOTE_SECONDS if self._controller.is_stepped else seconds,
            )

    def _after_undo(self) -> None:
        self._announce_position()
        self._play_step_cues()

    def _announce_start_position(self) -> None:
        is_ready = self._controller.is_ready and self._controller.is_played
        if is_ready and self._preferences.values.by_ear:
            by_id("announcer").append(f" {self._describe_position()}")

    def _on_click(self, event: DomEvent) -> None:
        """Announce the snake's position on a click on Speak, the HUD or a non-steering board."""
        is_board_free = self._preferences.steering in ("", "buttons")
        if event.target.closest("#speak, #hud, #table" if is_board_free else "#speak, #hud"):
            self._announce_position()
