"""Long work, done a little in each frame so that the page stays live."""

from collections.abc import Callable, Iterator

Job = Iterator[float]  # It yields the share that is done, after each small piece, or 0 to wait.

BUDGET_MS = 20
MOST_PIECES = 1000  # Some browsers blur their clock, so that it can stand still for a while.


def work_on(job: Job, now: Callable[[], float]) -> float | None:
    """Do one frame's share of a job. Returns how far it has come, or None once it is done."""
    deadline = now() + BUDGET_MS
    for count, share in enumerate(job, 1):
        if not share or count == MOST_PIECES or now() >= deadline:
            return share
    return None
