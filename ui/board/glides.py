"""Motion between cells. The browser plays it, so Python draws only once a step."""

from typing import NamedTuple

from pyodide.ffi import to_js

from game.session.events import Stepped
from ui.browser.page import Animation, Element, document, window


class Timing(NamedTuple):
    start_ms: float  # On the document's timeline.
    lasts_ms: float


class Metronome:
    """Times the glides of each step. Under reduced motion and in Handset they take no time."""

    def __init__(self) -> None:
        self._timeline = document.timeline
        self._is_still = False

    def reset(self) -> None:
        """The theme may have changed."""
        is_reduced = window.matchMedia("(prefers-reduced-motion: reduce)").matches
        self._is_still = is_reduced or document.documentElement.dataset.theme == "handset"

    def timing(self, step: Stepped) -> Timing:
        # Starting as late as the frame was keeps the glide even at any refresh rate.
        start_ms = self._timeline.currentTime - step.late_ms
        return Timing(start_ms, 0 if self._is_still else step.lasts_ms)


class Glide:
    """Rewinds one animation for each kind of move. A new one would take a fifth of the frame."""

    def __init__(self, element: Element) -> None:
        self._element = element
        self._animations: dict[str, Animation] = {}
        self._lengths: dict[str, float] = {}
        self._playing = ""

    def play(self, start: str, timing: Timing) -> None:
        """Move from the transform `start` to none."""
        if start != self._playing:
            self.finish()
            self._playing = start
        if start not in self._animations:
            self._animations[start] = self._element.animate(to_js({"transform": [start, "none"]}))
        animation = self._animations[start]
        if timing.lasts_ms != self._lengths.get(start):
            self._lengths[start] = timing.lasts_ms
            animation.effect.updateTiming(duration=timing.lasts_ms)
        animation.startTime = timing.start_ms

    def finish(self) -> None:
        if self._playing:
            # One that had only finished would keep the next off the browser's compositor.
            self._animations[self._playing].cancel()
            self._playing = ""
