"""Motion between cells. The browser plays it, so Python draws only once a step."""

from typing import NamedTuple

from pyodide.ffi import to_js

from game.session.events import Stepped
from ui.browser.page import Animation, Element, document, window

_reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")
_page, _timeline = document.documentElement.dataset, document.timeline


class Timing(NamedTuple):
    start_ms: float  # On the document's timeline.
    lasts_ms: float


def timing_of(step: Stepped) -> Timing:
    is_still = _reduced_motion.matches or _page.theme == "handset"
    # Starting as late as the frame was keeps the glide even at any refresh rate.
    return Timing(_timeline.currentTime - step.late_ms, 0 if is_still else step.lasts_ms)


class Glide:
    """Rewinds one animation while the move stays the same. A new one each step drops frames."""

    def __init__(self, element: Element) -> None:
        self._element = element
        self._animation: Animation | None = None
        self._move = "", 0.0

    def play(self, start: str, timing: Timing) -> None:
        """Move from the transform `start` to none."""
        if not self._animation or self._move != (start, timing.lasts_ms):
            self.stop()
            self._move = start, timing.lasts_ms
            keyframes = to_js({"transform": [start, "none"]})
            self._animation = self._element.animate(keyframes, timing.lasts_ms)
        self._animation.startTime = timing.start_ms

    def stop(self) -> None:
        if self._animation:
            self._animation.cancel()
            self._animation = None
