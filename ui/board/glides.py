"""Animates movement between cells. The browser plays it, so Python draws only once a step."""

from typing import NamedTuple

from pyodide.ffi import to_js

from game.session.events import StepStarted
from ui.browser.page import Animation, Element, document, window

reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")
_page, _timeline = document.documentElement.dataset, document.timeline


class Timing(NamedTuple):
    """When an animation starts, and how long it lasts."""

    start_ms: float  # A time on the document's timeline.
    lasts_ms: float


def timing_of(step: StepStarted) -> Timing:
    """Return when a game step's animation starts, and how long it lasts.

    It lasts 0 ms with reduced motion or the Handset theme.
    """
    is_still = reduced_motion.matches or _page.theme == "handset"
    # The start is backdated by the frame's lateness, which keeps motion even at any refresh rate.
    return Timing(_timeline.currentTime - step.late_ms, 0 if is_still else step.lasts_ms)


class Glide:
    """Slides one element into its cell.

    One animation is reused for each kind of move, because creating a new one at every step drops
    frames on a slow phone.
    """

    def __init__(self, element: Element) -> None:
        self._element = element
        self._animations: dict[str, Animation] = {}  # The key is the starting transform.
        self._lasts_ms = 0.0
        self._playing = ""

    def play(self, start: str, timing: Timing) -> None:
        """Animate the element from the CSS transform `start` to its normal position."""
        if start != self._playing or timing.lasts_ms != self._lasts_ms:
            self.stop()
        if timing.lasts_ms != self._lasts_ms:
            self._animations, self._lasts_ms = {}, timing.lasts_ms
        if start not in self._animations:
            keyframes = to_js({"transform": [start, "none"]})
            self._animations[start] = self._element.animate(keyframes, timing.lasts_ms)
        self._animations[start].startTime = timing.start_ms
        self._playing = start

    def stop(self) -> None:
        if self._playing:
            # Unless it is cancelled, a finished animation keeps the next one off the compositor.
            self._animations[self._playing].cancel()
            self._playing = ""
