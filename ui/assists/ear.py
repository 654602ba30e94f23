"""Play by ear: tones after each step, and words on request."""

from collections.abc import Sequence

from pyodide.ffi import create_proxy

from engine import Ate
from game.assists.cues import Tone, bearings, tones
from game.match import is_between_rounds
from game.session.controller import Controller
from game.session.events import Changed, Settled, State
from game.session.preferences import Preferences
from ui.browser.dom import by_id, listen, on_failure
from ui.browser.page import DomEvent, document, window
from ui.inputs.axes import Spot
from ui.sound.speaker import Cue, Speaker, override_silent_switch
from ui.text import assists

VOICES = {"food": ("sine", 0.3), "warning": ("square", 0.1)}  # The wave and the volume.
LONGEST_NOTE = 0.09  # In seconds.
QUIET_MS = 3000


class Ear:
    def __init__(self, controller: Controller, preferences: Preferences) -> None:
        self.is_on = False
        self._controller = controller
        self._preferences = preferences
        self._speaker = Speaker()
        self._sleep = create_proxy(self._fall_silent)
        self._timer: int | None = None
        self._has_eaten = False
        self._landing = Spot(0, 0)
        by_id("announcer").parentElement.append(by_id("speak"))
        controller.bus.on(Ate, self._note_meal)
        controller.bus.on(Settled, lambda _: self._after_step())
        controller.bus.on(Changed, self._after_change)
        listen(document, "click", self._click)
        listen(by_id("table"), "pointerdown", self._land)
        listen(by_id("table"), "pointerup", self._lift)
        for kind in ("keydown", "pointerup"):  # Browsers start audio only on a press.
            listen(window, kind, lambda _: self._wake() if self._is_heard else None)
        on_failure(self._speaker.sleep)

    def switch(self, is_on: bool) -> None:
        self.is_on = is_on
        override_silent_switch(is_on)
        by_id("speak").hidden = not is_on
        # A screen reader keeps the arrows for itself, except in an application.
        by_id("board").setAttribute("role", "application" if is_on else "img")

    def speak(self, news: str = "") -> None:
        if self.is_on:
            game, region = self._controller.game, by_id("announcer")
            text = f"{news} {assists.whereabouts(bearings(game, game.snakes[0]))}".strip()
            # A live region is silent unless its text changes.
            region.textContent = text + "\u00a0" * (text == region.textContent)

    def play(
        self, heard: Sequence[Tone], note_seconds: float = LONGEST_NOTE, gap: float = 0
    ) -> None:
        if not self.is_on:  # A lesson must be heard too.
            override_silent_switch(True)
        self._wake()
        delay = 0.0
        for tone in heard:
            wave, volume = VOICES[tone.kind]
            self._speaker.play(Cue(wave, tone.hertz, note_seconds, volume, pan=tone.pan), delay)
            delay += len(tone.hertz) * note_seconds + gap

    @property
    def _is_heard(self) -> bool:
        return self.is_on and self._preferences.values.sound and self._controller.mode.is_played

    def _wake(self) -> None:
        self._speaker.wake()
        window.clearTimeout(self._timer)
        self._timer = window.setTimeout(self._sleep, QUIET_MS)

    def _fall_silent(self) -> None:
        self._speaker.sleep()
        override_silent_switch(self.is_on)

    def _note_meal(self, meal: Ate) -> None:
        self._has_eaten |= meal.snake == 0

    def _after_step(self) -> None:
        has_eaten, self._has_eaten = self._has_eaten, False
        controller, game = self._controller, self._controller.game
        if not self.is_on or game.outcome or is_between_rounds(game):
            return
        if has_eaten and controller.mode.is_stepped:  # At other speeds, words come too late.
            self.speak(assists.score(game.snakes[0].score))
        if self._is_heard:
            seconds = game.step_ms / 3000  # Three notes fit in a step.
            is_stepped = controller.mode.is_stepped
            self.play(
                tones(game, game.snakes[0]),
                LONGEST_NOTE if is_stepped else min(seconds, LONGEST_NOTE),
            )

    def _after_change(self, change: Changed) -> None:
        if change.state is State.READY and self._controller.mode.is_played:
            self.speak(by_id("announcer").textContent)

    def _land(self, event: DomEvent) -> None:
        self._landing = Spot.of(event)

    def _lift(self, event: DomEvent) -> None:
        """A finger on the board makes no click."""
        if event.pointerType == "touch" and not self._landing.is_left_by(event):
            self._click(event)

    def _click(self, event: DomEvent) -> None:
        """The board answers a tap too, unless taps steer."""
        is_free = document.documentElement.dataset.steering in ("", "buttons")
        if event.target.closest("#speak, #hud, #table" if is_free else "#speak, #hud"):
            self.speak()
