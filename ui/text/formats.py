"""Numbers, times, dates and lists as the player's language writes them."""

from collections.abc import Sequence
from datetime import date

from ui.text.translation import _


def clock(ms: int) -> str:
    return f"{ms // 60_000}:{ms // 1000 % 60:02}"


def decimal(number: float, places: int) -> str:
    return f"{number:.{places}f}"


def seconds(ms: int) -> str:
    return _("{seconds} s").format(seconds=decimal(ms / 1000, 2))


def day(when: date) -> str:
    return f"{when.day} {when.ctime()[4:7]} {when.year}"


def month(when: date) -> str:
    return f"{when.ctime()[4:7]} {when.year}"


def weekday(when: date) -> str:
    return when.ctime()[:3]


def joined(items: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))
