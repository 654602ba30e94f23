"""A sandbox for each snake. No two bots ever share one, not even one after the other."""

from functools import partial

from lab.faults import TURN_SECONDS, FaultError, Trouble
from lab.games import Entrant
from lab.page.scripts import Sandbox


class Job:
    """The work of one press of Run or Benchmark."""

    def __init__(self) -> None:
        self.is_stopped = False
        self.waiting_for: set[Box] = set()

    def stop(self) -> None:
        """Each `ask`, even one that is under way, then raises a fault of STOPPED."""
        self.is_stopped = True
        for box in list(self.waiting_for):
            box.close()

    def check(self) -> None:
        if self.is_stopped:
            raise FaultError(Trouble.STOPPED)


class Box:
    """One bot's Python, for one game at a time. If it is closed or dies, it starts when asked."""

    def __init__(self) -> None:
        self._sandbox = Sandbox.new(TURN_SECONDS * 1000)
        self._sandbox.start()

    def entrant(self, code: str, job: Job) -> Entrant:
        return Entrant(code, partial(self._ask, job), lambda: self._sandbox.seconds)

    def close(self) -> None:
        self._sandbox.close()

    async def _ask(self, job: Job, request: str) -> str:
        job.check()
        job.waiting_for.add(self)
        is_ready = await self._sandbox.start()
        answer = await self._sandbox.ask(request)
        job.waiting_for.discard(self)
        job.check()
        if not is_ready:
            raise FaultError(Trouble.NO_SANDBOX)
        if answer == "late":
            raise FaultError(Trouble.SLOW_TURN)
        if "MemoryError" in answer and not answer.endswith("null}"):  # Wasm gives none back.
            self.close()
        return answer


class Sandboxes:
    def __init__(self) -> None:
        self._boxes = [Sandbox.new(TURN_SECONDS * 1000) for _ in range(2)]
        self._tenants = ["", ""]

    def warm_up(self) -> None:
        self._boxes[0].start()

    def interrupt(self) -> None:
        for box in self._boxes:
            box.interrupt()

    def entrant(self, snake: int, name: str, code: str, job: Job) -> Entrant:
        box = self._boxes[snake]
        if self._tenants[snake] not in ("", name):
            box.close()
        self._tenants[snake] = name
        box.start()

        async def ask(request: str) -> str:
            job.check()
            is_ready = await box.start()
            job.check()
            if not is_ready:
                raise FaultError(Trouble.NO_SANDBOX)
            answer = await box.ask(request)
            job.check()
            if answer == "late":
                raise FaultError(Trouble.SLOW_TURN)
            return answer

        return Entrant(code, ask)

    def discard(self, snake: int) -> None:
        """After a breakdown, so that the next game starts afresh."""
        self._boxes[snake].close()
