"""Untranslated messages as values. `ui/text/phrases.py` translates them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules import Option, Rules


class Phrase:
    """A translatable message, and the values for its placeholders."""

    def __init__(self, message: str, **values: object) -> None:
        self.message = message
        self.values = values


class Plural(Phrase):
    """A phrase whose wording depends on a count."""

    def __init__(self, singular: str, plural: str, count: int, **values: object) -> None:
        super().__init__(singular, count=count, **values)
        self.plural, self.count = plural, count


class BoardName(NamedTuple):
    """A placeholder value that is shown as a board's name, like "Classic (14 × 14, seed 3)"."""

    rules: Rules
    seed: int | None = None


class BoardDetails(NamedTuple):
    """A placeholder value that is shown as a board's unusual options, like "14 × 14, brisk"."""

    rules: Rules


class Lines(NamedTuple):
    """Text of several lines, each a list of parts that are joined by spaces."""

    lines: Sequence[Sequence[object]]


class SpeedName(NamedTuple):
    """A placeholder value that is shown as the name of a speed."""

    speed: Option


def points(count: int) -> Phrase:
    return Plural("{count} point", "{count} points", count)


def apples(count: int) -> Phrase:
    return Plural("{count} apple", "{count} apples", count)


def duration(rules: Rules, ms: int) -> Phrase:
    """Return a phrase for a run's duration: in seconds, or in steps if played step by step."""
    if rules.is_stepped:
        return Plural("{count} step", "{count} steps", ms // rules.step_ms)
    return Phrase("{seconds} s", seconds=ms / 1000)
