"""Plays sound effects and audio cues through one Web Audio context."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ui.browser.dom import Timer, if_available, listen, on_failure
from ui.browser.page import Audio, AudioBuffer, AudioNode, DomEvent, window

IDLE_MS = 4000  # Longer than any sound together with its delay.
STALE_MS = 300  # A sound that started later than this would not seem to match its cause.


class Cue(NamedTuple):
    """A few notes that guide a player by ear. They depend on the board, so are not pre-rendered."""

    wave: str
    hertz: tuple[int, ...]
    note_seconds: float
    volume: float
    pan: float = 0  # From -1, the left ear, to 1.


class Speaker:
    """Owns the audio context, and suspends it when idle, because even silence drains a battery."""

    def __init__(self) -> None:
        self._audio: Audio | None = None
        self._outlet: AudioNode | None = None  # None while the speaker is asleep.
        self._effects: AudioNode | None = None  # The gain node that all effects pass through.
        self._effects_volume = 1.0
        self._waiting: deque[tuple[Callable[[], None], float]] = deque(maxlen=6)
        self._stays_awake = False
        self._idle_timer = Timer(lambda: None if self._stays_awake else self.sleep())
        on_failure(self.sleep)

    def keep_awake(self, is_needed: bool) -> None:
        """Keep the audio context running so that sounds start at once, or let it sleep if idle."""
        self._stays_awake = is_needed
        if is_needed or self._outlet:
            self.wake()

    def wake(self) -> None:
        """Create or resume the audio context, and restart the timer that suspends it when idle."""
        if not self._audio:
            if not hasattr(window, "AudioContext"):
                return
            self._audio = window.AudioContext.new()
            self._new_source = window.AudioBufferSourceNode.new  # Each look-up costs a proxy.
            self._limiter = limiter(self._audio)
            self._limiter.connect(self._audio.destination)
            listen(self._audio, "statechange", self._start_waiting)
        # Just after `sleep`, the state still reads as running.
        if not self._outlet or self._audio.state != "running":
            self._audio.resume()
        if not self._outlet:
            self._outlet = self._audio.createGain()
            self._outlet.connect(self._limiter)
        self._idle_timer.start(IDLE_MS, repeat=False)

    def sleep(self) -> None:
        """Stop all sound, and suspend the audio context."""
        self._stays_awake = False
        if self._audio and self._outlet:
            self._outlet.disconnect()  # Otherwise, the rest of a note would play on waking.
            self._outlet = self._effects = None
            self._waiting.clear()
            self._audio.suspend()

    def play(self, buffer: AudioBuffer, delay: float, rate: float) -> None:
        """Play a rendered effect after `delay` seconds, at `rate` times its normal speed."""
        self._when_running(partial(self._start_effect, buffer, delay, rate))

    def play_cue(self, cue: Cue, delay: float) -> None:
        self._when_running(partial(self._start_cue, cue, delay))

    def set_effects_volume(self, volume: float) -> None:
        """Set the volume of future effects. A change fades out those that are playing."""
        if volume != self._effects_volume:
            self._effects_volume = volume
            self.fade_effects()

    def fade_effects(self) -> None:
        if self._audio and self._effects:
            self._effects.gain.setTargetAtTime(0, self._audio.currentTime, 0.03)
            self._effects = None

    def _when_running(self, start: Callable[[], None]) -> None:
        """Wake the audio context, and call `start` now if it runs, or else once it resumes."""
        if not self._stays_awake:
            self.wake()
        if not (self._audio and self._outlet):
            return
        if self._audio.state == "running":
            start()
        else:  # Sounds scheduled now would all play together, however late the context resumed.
            self._waiting.append((start, window.performance.now()))

    def _start_waiting(self, event: DomEvent) -> None:
        while self._waiting and self._audio and self._audio.state == "running":
            start, asked_at = self._waiting.popleft()
            if event.timeStamp - asked_at < STALE_MS:
                start()

    def _start_effect(self, buffer: AudioBuffer, delay: float, rate: float) -> None:
        assert self._audio and self._outlet
        if not self._effects:
            self._effects = window.GainNode.new(self._audio, gain=self._effects_volume)
            self._effects.connect(self._outlet)
        source = self._new_source(self._audio, buffer=buffer, playbackRate=rate)
        source.connect(self._effects)
        source.start(delay and self._audio.currentTime + delay)

    def _start_cue(self, cue: Cue, delay: float) -> None:
        assert self._audio and self._outlet
        play_cue(self._audio, self._outlet, cue, self._audio.currentTime + delay)


speaker = Speaker()  # The sound effects and the audio cues share this one speaker.


def override_silent_switch(is_overridden: bool) -> None:
    """Set whether the page's sound plays even when the silent switch is on. Only iOS has one."""
    with if_available:
        window.navigator.audioSession.type = "playback" if is_overridden else "auto"


def limiter(audio: Audio) -> AudioNode:
    """Return a compressor that stops overlapping sounds from clipping, and adds about 3 dB."""
    return window.DynamicsCompressorNode.new(
        audio, threshold=-6, knee=0, ratio=20, attack=0.001, release=0.1
    )


def play_cue(audio: Audio, outlet: AudioNode, cue: Cue, start: float) -> None:
    """Synthesise a play-by-ear cue's notes into the node `outlet`, from the audio time `start`."""
    voice, envelope = audio.createOscillator(), audio.createGain()
    set_pitch, volume = voice.frequency.setValueAtTime, envelope.gain
    end = start + len(cue.hertz) * cue.note_seconds
    voice.type = cue.wave
    for index, hertz in enumerate(cue.hertz):
        set_pitch(hertz, start + index * cue.note_seconds)
    volume.value = 0
    volume.setValueAtTime(0, start)
    volume.linearRampToValueAtTime(cue.volume, start + 0.004)  # A faster attack clicks.
    volume.linearRampToValueAtTime(0, end)
    if cue.pan:
        panner = audio.createStereoPanner()
        panner.pan.setValueAtTime(cue.pan, start)
        panner.connect(outlet)
        outlet = panner
    voice.connect(envelope).connect(outlet)
    voice.start(start)
    voice.stop(end)
