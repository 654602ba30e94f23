"""The daily's goal: the points for bronze, silver and gold on each mix."""

from game.links import Link
from game.rules import Rules

MARKS: dict[str, tuple[int, int, int]] = {}


def marks_of(rules: Rules) -> tuple[int, int, int]:
    return MARKS.get(Link(rules).query, (10, 20, 30))


def medal_for(rules: Rules, points: int) -> int:
    """0 for none, then 1 for bronze, up to 3 for gold."""
    return sum(points >= mark for mark in marks_of(rules))
