"""Gives each bot its own sandbox. A sandbox is never reused for another bot."""

from functools import partial

from lab.page.scripts import open_sandbox
from lab.play.faults import FaultError, FaultKind
from lab.play.games import Entrant, StartAgainError

FAULT_BY_ANSWER = {
    "late": FaultKind.SLOW_TURN,
    "unstarted": FaultKind.NO_SANDBOX,
    "lost": FaultKind.LOST,
}


class Job:
    """The cancellable work that one button press starts, and the sandboxes that it uses."""

    def __init__(self) -> None:
        self.is_stopped = False
        self.waiting_for: set[PageSandbox] = set()
        self._sandboxes: list[PageSandbox] = []

    def entrant(self, code: str) -> Entrant:
        self._sandboxes.append(sandbox := PageSandbox())
        return sandbox.entrant(code, self)

    def close_sandboxes(self) -> None:
        while self._sandboxes:
            self._sandboxes.pop().close()

    def stop(self) -> None:
        """Cancel the job, so that every pending or later request raises a STOPPED fault."""
        self.is_stopped = True
        for sandbox in list(self.waiting_for):
            sandbox.close()

    def raise_if_stopped(self) -> None:
        if self.is_stopped:
            raise FaultError(FaultKind.STOPPED)


class PageSandbox:
    """One bot's interpreter, which plays one game at a time and restarts on demand if closed."""

    def __init__(self) -> None:
        self._sandbox = open_sandbox()
        self._seconds = 0.0

    def entrant(self, code: str, job: Job) -> Entrant:
        """Return the handle that games use to ask this code for moves, until `job` is stopped."""
        return Entrant(code, partial(self._ask, job), lambda: self._seconds)

    def megabytes(self) -> float:
        """Return how much the sandbox's memory has grown since it started."""
        return self._sandbox.megabytes

    def close(self) -> None:
        """Shut down the bot's interpreter and end any pending request. The next one restarts it."""
        self._sandbox.close()

    async def _ask(self, job: Job, request: str) -> str:
        """Send a request to the sandbox, reopening it if closed, and return its answer.

        The time is charged to the bot. Raise if it fails, the game must restart or `job` stops.
        """
        job.raise_if_stopped()
        if self._sandbox.isClosed:
            self._sandbox = open_sandbox()
        job.waiting_for.add(self)
        answer = await self._sandbox.ask(request)
        job.waiting_for.discard(self)
        job.raise_if_stopped()
        self._seconds += self._sandbox.seconds
        if answer == "again":
            raise StartAgainError
        if answer in FAULT_BY_ANSWER:
            raise FaultError(FAULT_BY_ANSWER[answer])
        return answer
