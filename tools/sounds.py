"""Measures the page's own sounds, as they leave its limiter. Given a folder, it saves WAV files."""

import json
import sys
import wave
from array import array
from base64 import b64decode
from itertools import accumulate
from math import log10
from operator import sub
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser

from snake_site import Site
from snake_site.builder.site import build
from tools.browser import chromium, hosted

RATE = 48_000
WINDOW = RATE // 10  # The ear sums a short sound over about this long.
# Runs in the page, after main.py. The second channel is weighted as the ear hears, after BS.1770.
RECORD = b"""
import asyncio, base64, json
from ui.browser.dom import spawn
from ui.sound import sounds as s
from ui.sound.bank import RATE, SoundBank, duration_seconds
from ui.sound.effects import BY_EAR_VOLUME
from ui.sound.speaker import Cue, limiter, play_cue

LEAD = 0.3  # A new limiter takes a moment to open.
bank = SoundBank(session.controller)
session.controller.open_again()

async def record(sounds=(), volume=1, cue=None):
    seconds = LEAD + 0.02 + max(map(duration_seconds, sounds), default=0.2)
    audio = window.OfflineAudioContext.new(2, round(seconds * RATE), RATE)
    inlet, both = window.GainNode.new(audio, gain=volume), audio.createChannelMerger(2)
    limited = inlet.connect(limiter(audio))
    shelf = window.BiquadFilterNode.new(audio, type="highshelf", frequency=1500, gain=4)
    floor = window.BiquadFilterNode.new(audio, type="highpass", frequency=38, Q=-6)
    limited.connect(both, 0, 0)
    limited.connect(shelf).connect(floor).connect(both, 0, 1)
    both.connect(audio.destination)
    for sound in sounds:
        source = window.AudioBufferSourceNode.new(audio, buffer=bank.buffers[sound.name])
        source.connect(inlet)
        source.start(LEAD)
    if cue:
        play_cue(audio, inlet, cue, LEAD)
    heard = await audio.startRendering()
    channels = (heard.getChannelData(n).slice(round(LEAD * RATE)) for n in (0, 1))
    return [base64.b64encode(channel.to_bytes()).decode() for channel in channels]

async def record_all():
    while len(bank.buffers) < len(s.all_sounds()):
        await asyncio.sleep(0.05)
    from ui.assists.audio_cues import MAX_NOTE_SECONDS, VOICES
    takes = {sound.name: await record([sound]) for sound in s.all_sounds()}
    takes["a bite"] = await record([s.CRUNCHES[0], s.PIP])
    takes["a pile-up"] = await record([*s.CRUNCHES, s.PIP, s.WHOOSH, s.THUD, s.THUD, s.WIN])
    takes["by ear: crunch"] = await record([s.CRUNCHES[0]], BY_EAR_VOLUME)
    takes["by ear: portal"] = await record([s.CRUNCHES[0], s.WHOOSH], BY_EAR_VOLUME)
    for kind, (wave, volume) in VOICES.items():
        takes[f"cue: {kind}"] = await record(cue=Cue(wave, (392, 392), MAX_NOTE_SECONDS, volume))
    window.takes = json.dumps(takes)

spawn(record_all())
"""


class Recording(NamedTuple):
    """A recording of one sound, plain and weighted for hearing. Levels are in dB of full scale."""

    samples: "array[float]"
    weighted: "array[float]"

    @property
    def peak(self) -> float:
        return _decibels(max(map(abs, self.samples)) ** 2)

    @property
    def edge(self) -> float:
        """The level at the sound's very start or end. A high level there is a click."""
        sounding = [abs(sample) for sample in self.samples if abs(sample) > 1e-6]
        return _decibels(max(sounding[0], *sounding[-RATE // 1000 :]) ** 2)

    @property
    def loudness(self) -> float:
        """The weighted level of the loudest tenth of a second."""
        energy = [0.0] * WINDOW + list(accumulate(sample * sample for sample in self.weighted))
        return _decibels(max(map(sub, energy[WINDOW:], energy)) / WINDOW)


def _decibels(power: float) -> float:
    return 10 * log10(power)


def record(browser: Browser, site: Site) -> dict[str, Recording]:
    """Render every sound of the game in the browser, and return the recordings by name."""
    main = next(name for name in site if name.startswith("main."))
    with (
        hosted(lambda: site | {main: site[main] + RECORD}) as address,
        browser.new_context(service_workers="block") as context,
    ):
        page = context.new_page()
        page.on("console", lambda line: print(line.text) if line.type == "error" else None)
        page.goto(address)
        takes = page.wait_for_function("() => window.takes", polling=100).json_value()
    return {
        name: Recording(*(array("f", b64decode(channel)) for channel in channels))
        for name, channels in json.loads(takes).items()
    }


def save(take: Recording, path: Path) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(array("h", (round(sample * 32767) for sample in take.samples)))


def main() -> None:
    """Print each sound's levels, and save WAV files in any folder on the command line."""
    with chromium() as browser:
        takes = record(browser, build())
    print(f"{'':28}seconds   peak   edge  loudness")
    for name, take in takes.items():
        seconds = len(take.samples) / RATE
        print(f"{name:28}{seconds:7.2f}{take.peak:7.1f}{take.edge:7.0f}{take.loudness:10.1f}")
        for folder in map(Path, sys.argv[1:]):
            folder.mkdir(parents=True, exist_ok=True)
            save(take, folder / f"{name.replace(':', '')}.wav")


if __name__ == "__main__":
    main()
