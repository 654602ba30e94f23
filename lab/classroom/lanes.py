"""Plays several games at once, as each spends most of its time waiting for a bot."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from typing import NamedTuple, TypeVar

from lab.faults import NOBODYS_FAULT, Fault, FaultError
from lab.games import Entrant

T = TypeVar("T")


class Room(NamedTuple):
    """A Python that one bot has to itself: a sandbox in the page, or a process in a terminal."""

    entrant: Entrant
    close: Callable[[], None]


Host = Callable[[str], Room]  # Opens one for this code.


async def in_lanes(lanes: int, work: Callable[[T], Awaitable[None]], items: Iterable[T]) -> None:
    """If one fails, the others end what they have begun."""
    waiting = list(items)[::-1]

    async def lane() -> None:
        try:
            while waiting:
                await work(waiting.pop())
        finally:
            waiting.clear()

    for error in await asyncio.gather(*(lane() for _ in range(lanes)), return_exceptions=True):
        if error:
            raise error


def stop_unless_a_bots(fault: Fault | None) -> None:
    """No bot loses by Stop, or by a sandbox that cannot start."""
    if fault and fault.trouble in NOBODYS_FAULT:
        raise FaultError(fault.trouble)
