"""A sandbox for each snake. No two bots ever share one, not even one after the other."""

from lab.faults import TURN_SECONDS, FaultError, Trouble
from lab.games import Entrant
from lab.page.scripts import Sandbox


class Job:
    """The work of one press of Run or Benchmark."""

    is_stopped = False

    def check(self) -> None:
        if self.is_stopped:
            raise FaultError(Trouble.STOPPED)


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
