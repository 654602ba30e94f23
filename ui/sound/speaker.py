"""Plays notes. Its audio context runs only when needed, as even silence costs battery."""

from collections import deque
from typing import NamedTuple

from ui.browser.dom import Timer, if_available, listen, on_failure
from ui.browser.page import Audio, AudioNode, DomEvent, window

QUIET_MS = 2000  # Longer than any cue, with its delay.
STALE_MS = 300  # Any later, a note would no longer belong to its cause.


class Cue(NamedTuple):
    wave: str
    hertz: tuple[int, ...]
    note_seconds: float
    volume: float
    buzz_ms: int = 0
    pan: float = 0  # From -1, the left ear, to 1.


class Speaker:
    def __init__(self) -> None:
        self._audio: Audio | None = None
        self._outlet: AudioNode | None = None  # None while asleep.
        self._waiting: deque[tuple[Cue, float, float]] = deque(maxlen=4)
        self._is_held = False
        self._quiet = Timer(lambda: None if self._is_held else self.sleep())
        on_failure(self.sleep)

    def hold(self, is_held: bool) -> None:
        """While held it stays awake, so that no note waits for it. Else it sleeps once quiet."""
        self._is_held = is_held
        if is_held or self._outlet:
            self.wake()

    def wake(self) -> None:
        if not self._audio:
            if not hasattr(window, "AudioContext"):
                return
            self._audio = window.AudioContext.new()
            listen(self._audio, "statechange", self._catch_up)
        # Just after `sleep`, the state still reads as running.
        if not self._outlet or self._audio.state != "running":
            self._audio.resume()
        if not self._outlet:
            self._outlet = self._audio.createGain()
            self._outlet.connect(self._audio.destination)
        self._quiet.start(QUIET_MS, repeat=False)

    def sleep(self) -> None:
        self._is_held = False
        if self._audio and self._outlet:
            self._outlet.disconnect()  # Or the rest of a note would sound on waking.
            self._outlet = None
            self._waiting.clear()
            self._audio.suspend()

    def play(self, cue: Cue, delay: float) -> None:
        if not self._is_held:
            self.wake()
        if not (self._audio and self._outlet):
            return
        if self._audio.state == "running":
            _sing(self._audio, self._outlet, cue, self._audio.currentTime + delay)
        else:  # Notes scheduled now would all sound together, however late it resumed.
            self._waiting.append((cue, delay, window.performance.now()))

    def _catch_up(self, event: DomEvent) -> None:
        while self._waiting and self._audio and self._audio.state == "running":
            cue, delay, asked_at = self._waiting.popleft()
            if event.timeStamp - asked_at < STALE_MS:
                self.play(cue, delay)


speaker = Speaker()  # The effects and play by ear share it.


def override_silent_switch(is_overridden: bool) -> None:
    """On iOS, for all of the page's sound. No other browser has the switch or the session."""
    with if_available:
        window.navigator.audioSession.type = "playback" if is_overridden else "auto"


def _sing(audio: Audio, outlet: AudioNode, cue: Cue, start: float) -> None:
    voice, envelope = audio.createOscillator(), audio.createGain()
    set_pitch, volume = voice.frequency.setValueAtTime, envelope.gain
    end = start + len(cue.hertz) * cue.note_seconds
    voice.type = cue.wave
    for index, hertz in enumerate(cue.hertz):
        set_pitch(hertz, start + index * cue.note_seconds)
    volume.setValueAtTime(cue.volume, start)
    volume.linearRampToValueAtTime(0, end)
    if cue.pan:
        panner = audio.createStereoPanner()
        panner.pan.setValueAtTime(cue.pan, start)
        panner.connect(outlet)
        outlet = panner
    voice.connect(envelope).connect(outlet)
    voice.start(start)
    voice.stop(end)
