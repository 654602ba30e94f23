"""Sound and vibration, both made from the same few cues."""

from typing import NamedTuple

from engine import Ate, Died
from game.session.controller import Controller, Counted, Queued
from game.session.recorder import Judged, PassedBest
from game.twists.looks import look_of
from ui.browser.dom import listen
from ui.browser.page import Audio, DomEvent, window
from ui.browser.preferences import Preferences


class Cue(NamedTuple):
    wave: str
    hertz: tuple[int, ...]
    note_seconds: float
    volume: float
    buzz_ms: int = 0


TURN = Cue("sine", (330,), 0.04, 0.05)
BEAT = Cue("sine", (523,), 0.09, 0.12)
VOLUMES = {"sine": 0.25, "triangle": 0.25, "square": 0.08, "sawtooth": 0.12}  # Equally loud.
CRASH = Cue("sawtooth", (196, 139, 98, 69), 0.07, 0.22, 120)
BEST = Cue("triangle", (784, 988, 1175, 1568), 0.08, 0.22, 30)
WIN = Cue("triangle", (523, 659, 784, 1047, 784, 1047, 1319, 1319), 0.12, 0.3, 200)


def _cue_of(kind: str) -> Cue:
    look = look_of(kind)
    return Cue(look.wave, look.hertz, 0.06, VOLUMES[look.wave], buzz_ms=6 * len(look.hertz))


class Sound:
    def __init__(self, controller: Controller, preferences: Preferences) -> None:
        self._controller = controller
        self._preferences = preferences
        self._audio: Audio | None = None
        self._can_vibrate = hasattr(window.navigator, "vibrate")
        self._is_unlocked = False
        bus = controller.bus
        bus.on(Queued, lambda _: self._play(TURN))
        bus.on(Counted, lambda _: self._play(BEAT))
        bus.on(Ate, lambda meal: self._play(_cue_of(meal.food.kind)))
        bus.on(Died, lambda _: self._play(CRASH))
        bus.on(PassedBest, lambda _: self._play(BEST, delay=0.12))
        bus.on(Judged, self._finish)
        # These two unlock audio, and iOS locks it again after a call.
        listen(window, "keydown", self._unlock)
        listen(window, "pointerup", self._unlock)

    def _unlock(self, _: DomEvent) -> None:
        self._is_unlocked = True
        if self._preferences.values["sound"] and hasattr(window, "AudioContext"):
            self._audio = self._audio or window.AudioContext.new()
            if self._audio.state != "running":
                self._audio.resume()

    def _finish(self, event: Judged) -> None:
        if event.standing.is_cheered:
            self._play(WIN if event.standing.is_victory else BEST, delay=0.35)

    def _play(self, cue: Cue, delay: float = 0) -> None:
        controller, settings = self._controller, self._preferences.values
        if not self._is_unlocked or controller.rate > 2:
            return
        if (
            cue.buzz_ms
            and settings["vibration"]
            and self._can_vibrate
            and controller.mode.is_played
        ):
            window.navigator.vibrate(cue.buzz_ms)
        if settings["sound"] and self._audio:
            _sing(self._audio, cue, self._audio.currentTime + delay)


def _sing(audio: Audio, cue: Cue, start: float) -> None:
    voice, envelope = audio.createOscillator(), audio.createGain()
    set_pitch, volume = voice.frequency.setValueAtTime, envelope.gain
    end = start + len(cue.hertz) * cue.note_seconds
    voice.type = cue.wave
    for index, hertz in enumerate(cue.hertz):
        set_pitch(hertz, start + index * cue.note_seconds)
    volume.setValueAtTime(cue.volume, start)
    volume.linearRampToValueAtTime(0, end)
    voice.connect(envelope).connect(audio.destination)
    voice.start(start)
    voice.stop(end)
