"""Drawing that can wait a few frames, because the frame of a step has the most to do."""

from collections import deque
from collections.abc import Callable

from pyodide.ffi import create_proxy

from ui.browser.page import window

# Each gets a frame of its own, before the next step and too soon to notice.
FOOD_WAIT_MS, SNAKE_WAIT_MS, MILESTONE_WAIT_MS = 25, 60, 85


class Chores:
    """Nothing in the page contract may be a chore."""

    def __init__(self, wait_ms: int) -> None:
        self._wait_ms = wait_ms
        self._waiting: deque[Callable[[], object]] = deque()
        self._proxy = create_proxy(self._wake)
        self._set_timeout = window.setTimeout
        self._is_timed = False

    def add(self, chore: Callable[[], object]) -> None:
        self._waiting.append(chore)
        if not self._is_timed:
            self._is_timed = True
            self._set_timeout(self._proxy, self._wait_ms)

    def finish(self) -> None:
        """Call before a step or a redraw, so that no chore outlives what it was meant for."""
        while self._waiting:
            self._waiting.popleft()()

    def _wake(self) -> None:
        self._is_timed = False
        self.finish()
