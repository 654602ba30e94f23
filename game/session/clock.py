"""Frame timestamps as time to play."""

LONGEST_FRAME_MS = 50  # A stall slows the game, and never runs the snake into a wall unseen.
FIRST_FRAME_MS = 16  # It has no frame before it to be measured from.


class Clock:
    def __init__(self) -> None:
        self._last_frame: float | None = None

    def tick(self, now: float) -> float:
        """The milliseconds that this frame adds."""
        last, self._last_frame = self._last_frame, now
        return FIRST_FRAME_MS if last is None else max(0, min(now - last, LONGEST_FRAME_MS))

    def stop(self) -> None:
        """The time until the next frame does not count."""
        self._last_frame = None
