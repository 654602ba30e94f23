"""Motion between cells. The browser plays it, so Python draws only once a step."""

from functools import cache
from typing import NamedTuple

from pyodide.ffi import to_js

from game.session.events import Stepped
from ui.browser.page import Element, document, window


class Timing(NamedTuple):
    start_ms: float  # On the document's timeline.
    lasts_ms: float


class Metronome:
    """Times the glides of each step. They take no time where the styles set `--glide: none`."""

    def __init__(self, board: Element) -> None:
        self._board = board
        self._timeline = document.timeline
        self._is_still: bool | None = None

    def reset(self) -> None:
        """The theme may have changed."""
        self._is_still = None

    def timing(self, step: Stepped) -> Timing:
        if self._is_still is None:
            style = window.getComputedStyle(self._board)
            self._is_still = style.getPropertyValue("--glide").strip() == "none"
        # Starting as late as the frame was keeps the glide even at any refresh rate.
        start_ms = self._timeline.currentTime - step.late_ms
        return Timing(start_ms, 0 if self._is_still else step.lasts_ms)


class Glide:
    """One animation, rewound for each move: making a new one would take a fifth of the frame."""

    def __init__(self, element: Element) -> None:
        self._animation = element.animate(None)
        self._effect = self._animation.effect
        self._start, self._lasts_ms = "", 0.0

    def play(self, start: str, timing: Timing) -> None:
        """Move from the transform `start` to none."""
        if start != self._start:
            self._start = start
            self._effect.setKeyframes(_keyframes(start))
        if timing.lasts_ms != self._lasts_ms:
            self._lasts_ms = timing.lasts_ms
            self._effect.updateTiming(duration=timing.lasts_ms)
        self._animation.startTime = timing.start_ms

    def finish(self) -> None:
        self._animation.finish()


@cache
def _keyframes(start: str) -> object:
    return to_js({"transform": [start, "none"]})
