"""Work that can wait, because the frame of a step has the most to do.

Nothing in the page contract may wait.
"""

from collections import deque
from collections.abc import Callable
from enum import IntEnum, auto
from functools import partial

from pyodide.ffi import create_proxy, to_js

from ui.browser.page import window

LONGEST_WAIT_MS = 40  # For a gap, on a device that is too busy to have one.
FRAME_MS = 17


class Urgency(IntEnum):
    """Few, because each that draws costs a repaint."""

    ARRIVALS = auto()  # Food and walls, which the player must see.
    SAVE = auto()  # Between the two, it also gives a slow device a frame to catch up.
    LOOKS = auto()


class Chores:
    """Each gap between frames takes only the most urgent."""

    def __init__(self, urgency: Urgency) -> None:
        self.urgency = urgency
        self._waiting: deque[Callable[[], object]] = deque()

    def add(self, chore: Callable[[], object]) -> None:
        self._waiting.append(chore)
        if not _busy:
            _ask_for_gap()
        _busy.add(self)

    def finish(self) -> None:
        """Call before a step or a redraw, so that no chore outlives what it was meant for."""
        while self._waiting:
            self._waiting.popleft()()


def _use_gap(_deadline: object = None) -> None:
    urgency = min(chores.urgency for chores in _busy)
    due = {chores for chores in _busy if chores.urgency is urgency}
    _busy.difference_update(due)
    if _busy:
        _ask_for_gap()
    for chores in due:
        chores.finish()


_busy: set[Chores] = set()
_ask_for_gap = (
    partial(window.requestIdleCallback, create_proxy(_use_gap), to_js({"timeout": LONGEST_WAIT_MS}))
    if hasattr(window, "requestIdleCallback")
    else partial(window.setTimeout, create_proxy(_use_gap), FRAME_MS)  # Safari.
)
