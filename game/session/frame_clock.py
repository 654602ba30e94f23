"""Turns the timestamps of animation frames into the time that each frame adds to the game."""

FIRST_FRAME_MS = 16  # The first frame has no earlier one to be measured from.
MAX_FRAME_MS = 50  # A stall slows the game down, and never runs the snake into a wall unseen.
MAX_ROUNDING_MS = 100  # Firefox's fingerprinting protection rounds timestamps by up to this.


class FrameClock:
    """Measures consecutive frames. Use a new one after any break in the frames.

    A rounded clock stands still for several frames and then jumps. The jump is spread over that
    many frames, so the snake keeps an even speed.
    """

    def __init__(self) -> None:
        self._last: float | None = None
        self._frames = 0  # Since the timestamp last changed.
        self._unspent_ms = self._frame_ms = 0.0

    def elapsed(self, now: float) -> float:
        last, self._last = self._last, now
        if last is None:
            return FIRST_FRAME_MS
        self._frames += 1
        if now > last:
            self._unspent_ms += min(now - last, self._frames * MAX_FRAME_MS, MAX_ROUNDING_MS)
            self._frame_ms = min(self._unspent_ms / self._frames, MAX_FRAME_MS)
            self._frames = 0
        elapsed = min(self._frame_ms, self._unspent_ms)
        self._unspent_ms -= elapsed
        return elapsed
