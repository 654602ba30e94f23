"""Runs several games concurrently, because each spends most of its time waiting for a bot."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Iterable
from typing import NamedTuple, TypeVar

from lab.play.faults import EXTERNAL_FAULTS, Fault, FaultError
from lab.play.games import Entrant

T = TypeVar("T")

# With more games at once than cores, a bot would be charged for the time that others ran.
MAX_CONCURRENT_GAMES = 2


class BotHost(NamedTuple):
    """One bot's own Python interpreter: a sandbox in the page, or a process in a terminal."""

    entrant: Entrant
    close: Callable[[], None]
    # This returns how much the interpreter's memory has grown. Only closing it frees the memory.
    megabytes: Callable[[], float] = lambda: 0


HostFactory = Callable[[str], BotHost]  # Opens a host for the given bot code.


async def run_concurrently(
    work: Callable[[T], Awaitable[None]],
    items: Iterable[T],
    needs: Callable[[T], Collection[str]] = lambda _: (),
) -> None:
    """Run `work` on each item, a few at a time. An error is raised once running items end.

    `needs` returns the bots that an item uses. Items that share a bot run one after another.
    """
    waiting = list(items)
    running: dict[asyncio.Future[None], T] = {}
    while waiting or running:
        taken = {bot for item in running.values() for bot in needs(item)}
        for item in list(waiting):
            if len(running) == MAX_CONCURRENT_GAMES:
                break
            if taken.isdisjoint(needs(item)):
                waiting.remove(item)
                running[asyncio.ensure_future(work(item))] = item
            taken.update(needs(item))
        done, _pending = await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            if error := task.exception():
                await asyncio.gather(*running, return_exceptions=True)
                raise error
            del running[task]


def raise_unless_bot_fault(fault: Fault | None) -> None:
    """Raise FaultError if a game was cut short by the Stop button or a sandbox failure."""
    if fault and fault.kind in EXTERNAL_FAULTS:
        raise FaultError(fault.kind)
