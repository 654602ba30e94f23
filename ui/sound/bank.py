"""Renders each sound once, off the main thread, and stores the audio buffers."""

from collections.abc import Iterator
from functools import partial
from random import Random

from pyodide.ffi import create_once_callable, to_js

from game.session.controller import Controller
from game.session.events import StateChanged, StepFinished
from game.session.states import State
from ui.browser.dom import Timer
from ui.browser.page import Audio, AudioBuffer, AudioNode, DomEvent, window
from ui.sound.sounds import Sound, Voice, all_sounds

RATE = 48_000
FINAL_LEVEL = 0.004  # A voice stops at this fraction of its level, which is too faint to click.
NOISE_PEAK = 128
ECHO_SECONDS, ECHO_LEVEL = 0.125, 0.22
VOICES_PER_BATCH = 6  # Batches are small so that no key press or frame has to wait long.
PAUSE_MS = 25  # Long enough for a step's frame to end.


class SoundBank:
    """Renders all sounds into `buffers`, in small batches.

    Batches follow each other while the game is idle. During play, one batch runs after each step.
    """

    def __init__(self, controller: Controller) -> None:
        self.buffers: dict[str, AudioBuffer] = {}
        self._controller = controller
        self._work = self._render_all()
        self._has_work = hasattr(window, "OfflineAudioContext")
        self._timer = Timer(self._render_batch)
        controller.bus.on(StateChanged, lambda _: self._schedule_batch())
        controller.bus.on(StepFinished, lambda _: self._schedule_batch())

    def _schedule_batch(self) -> None:
        """Start the timer that renders the next part of the sound effects, if any remain."""
        if self._has_work:
            self._timer.start(PAUSE_MS, repeat=False)

    def _render_batch(self) -> None:
        """Render a few more tones of the sounds, and schedule the next few unless snakes move."""
        self._has_work = next(self._work, False)
        if not self._controller.moving or self._controller.state is State.COUNTDOWN:
            self._schedule_batch()

    def _render_all(self) -> Iterator[bool]:
        """Start rendering each sound into `buffers`, yielding True after every few tones."""
        noise = _noise()
        for sound in all_sounds():
            audio = window.OfflineAudioContext.new(1, round(duration_seconds(sound) * RATE), RATE)
            outlet = _echo(audio) if sound.echoes else audio.destination
            for count, voice in enumerate(sound.voices):
                if count and not count % VOICES_PER_BATCH:
                    yield True
                _source(audio, voice, noise).connect(_envelope(audio, voice)).connect(outlet)
            audio.oncomplete = create_once_callable(partial(self._store_buffer, sound.name))
            audio.startRendering()
            yield True

    def _store_buffer(self, name: str, event: DomEvent) -> None:
        self.buffers[name] = event.renderedBuffer


def duration_seconds(sound: Sound) -> float:
    last = max(voice.at + voice.seconds for voice in sound.voices)
    return last + (2 * ECHO_SECONDS if sound.echoes else 0.01)


def _noise() -> AudioBuffer:
    """Return one second of white noise with 8-bit samples, which is the same on every visit."""
    noise = window.AudioBuffer.new(length=RATE, sampleRate=RATE)
    noise.getChannelData(0).set(window.Int8Array.new(to_js(Random(0).randbytes(RATE))))
    return noise


def _source(audio: Audio, voice: Voice, noise: AudioBuffer) -> AudioNode:
    end = voice.at + voice.seconds
    if voice.wave == "noise":
        source = window.AudioBufferSourceNode.new(audio, buffer=noise)
        source.start(voice.at, voice.hertz % 470 / 1000)  # The offset varies the noise by pitch.
        last = tuned = source.connect(window.BiquadFilterNode.new(audio, type="bandpass", Q=1.2))
    else:
        last = tuned = source = window.OscillatorNode.new(audio, type=voice.wave)
        source.start(voice.at)
        if voice.wave in ("sawtooth", "square"):  # These waves sound harsh without a filter.
            last = source.connect(window.BiquadFilterNode.new(audio, frequency=2400, Q=0))
    source.stop(end)
    frequency = tuned.frequency
    frequency.value = voice.hertz
    if voice.slide != 1:
        frequency.setValueAtTime(voice.hertz, voice.at)
        frequency.exponentialRampToValueAtTime(voice.hertz * voice.slide, end)
    return last


def _envelope(audio: Audio, voice: Voice) -> AudioNode:
    envelope = window.GainNode.new(audio, gain=0)
    gain, level = envelope.gain, voice.level / (NOISE_PEAK if voice.wave == "noise" else 1)
    gain.setValueAtTime(0, voice.at)
    gain.linearRampToValueAtTime(level, voice.at + voice.attack)
    gain.exponentialRampToValueAtTime(level * FINAL_LEVEL, voice.at + voice.seconds)
    return envelope


def _echo(audio: Audio) -> AudioNode:
    mix, delay = audio.createGain(), window.DelayNode.new(audio, delayTime=ECHO_SECONDS)
    mix.connect(delay).connect(window.GainNode.new(audio, gain=ECHO_LEVEL)).connect(mix)
    mix.connect(audio.destination)
    return mix
