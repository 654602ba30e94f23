"""Formats numbers, times, dates and lists for the player's language."""

from collections.abc import Sequence
from datetime import date

from ui.text import translation


def clock(ms: int) -> str:
    """Return a duration as minutes and seconds, such as "1:05"."""
    return f"{ms // 60_000}:{ms // 1000 % 60:02}"


def decimal(number: float, places: int) -> str:
    return translation.language.number(number, places)


def day(when: date) -> str:
    return translation.language.date(when, dateStyle="medium")


def month(when: date) -> str:
    return translation.language.date(when, month="long", year="numeric")


def weekday(when: date) -> str:
    """Return the shortest name of a date's weekday, such as "M"."""
    return translation.language.date(when, weekday="narrow")


def joined(items: Sequence[str]) -> str:
    """Join items into a list such as "a, b and c"."""
    return translation.language.joined(items) if len(items) > 1 else "".join(items)
