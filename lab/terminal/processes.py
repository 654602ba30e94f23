"""A process for each bot, in place of the page's sandboxes."""

import asyncio
import os
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from lab.answers import LONGEST_ANSWER
from lab.classroom.lanes import Host, Room
from lab.faults import TURN_SECONDS, FaultError, Trouble
from lab.games import Entrant

T = TypeVar("T")

GRACE_SECONDS = 2  # For a bot that Python itself cannot interrupt.
CHECKOUT = Path(__file__).parents[2]


class Child:
    """If it is closed or dies, it starts again when it is asked."""

    def __init__(self, started: list[Process]) -> None:
        self._started = started
        self._process: Process | None = None

    async def ask(self, request: str) -> str:
        process = self._process or await self._start()
        assert process.stdin and process.stdout
        try:
            process.stdin.write(f"{request}\n".encode())
            async with asyncio.timeout(TURN_SECONDS + GRACE_SECONDS):
                answer = await process.stdout.readuntil()
        except (OSError, EOFError, asyncio.LimitOverrunError) as error:
            self.close()
            is_late = isinstance(error, TimeoutError)
            raise FaultError(Trouble.SLOW_TURN if is_late else Trouble.BROKEN) from None
        return answer.decode(errors="replace")

    def close(self) -> None:
        if self._process:
            _kill(self._process)
        self._process = None

    async def _start(self) -> Process:
        # With a fixed hash seed, a set of strings has the same order each time.
        environment = os.environ | {"PYTHONHASHSEED": "0", "PYTHONPATH": str(CHECKOUT)}
        command = sys.executable, "-P", "-m", "lab.terminal.child", str(TURN_SECONDS)
        self._process = process = await asyncio.create_subprocess_exec(
            *command, stdin=PIPE, stdout=PIPE, env=environment, limit=LONGEST_ANSWER
        )
        self._started.append(process)
        assert process.stdout
        if not await process.stdout.readline():
            raise FaultError(Trouble.NO_SANDBOX)
        return process


def with_processes(work: Callable[[Host], Awaitable[T]]) -> T:
    """Do work that hosts bots, and leave none of them running."""
    started: list[Process] = []

    def host(code: str) -> Room:
        child = Child(started)
        return Room(Entrant(code, child.ask), child.close)

    async def to_the_end() -> T:
        try:
            return await work(host)
        finally:
            for process in started:
                _kill(process)
                await process.communicate()

    return asyncio.run(to_the_end())


def _kill(process: Process) -> None:
    with suppress(ProcessLookupError):
        process.kill()
