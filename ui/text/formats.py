"""Numbers, times, dates and lists as the player's language writes them."""

from collections.abc import Sequence
from datetime import date

from ui.text import translation


def clock(ms: int) -> str:
    return f"{ms // 60_000}:{ms // 1000 % 60:02}"


def decimal(number: float, places: int) -> str:
    return translation.language.number(number, places)


def day(when: date) -> str:
    return translation.language.date(when, dateStyle="medium")


def month(when: date) -> str:
    return translation.language.date(when, month="long", year="numeric")


def weekday(when: date) -> str:
    return translation.language.date(when, weekday="narrow")


def joined(items: Sequence[str]) -> str:
    return translation.language.joined(items) if len(items) > 1 else "".join(items)
