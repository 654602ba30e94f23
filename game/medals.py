"""The daily's goal: the points for bronze, silver and gold on each mix. See docs/journey.md."""

from game.query import query_of
from game.rules import Rules

# By each mix's link. `python -m bench.journey --daily` proposes them.
MARKS: dict[str, tuple[int, int, int]] = {
    "twists=walls": (15, 35, 50),
    "twists=maze": (10, 35, 60),
    "twists=portal": (30, 60, 120),
    "size=14&speed=150&twists=twin": (25, 40, 60),
    "apples=3&twists=poison": (25, 60, 80),
    "speed=100&twists=wrap,arcade": (600, 1000, 1500),
    "apples=3&twists=wrap,maze": (20, 60, 100),
    "size=14&speed=150&twists=wrap,walls": (25, 40, 60),
    "speed=rising&apples=3&twists=wrap": (30, 60, 90),
    "size=30&speed=100&apples=5&twists=maze,arcade": (400, 900, 1500),
    "apples=3&twists=wrap,portal": (40, 100, 150),
    "apples=5&twists=walls,poison": (30, 50, 70),
    "twists=wrap,twin,arcade": (600, 1200, 2000),
    "size=14&apples=3&twists=poison,arcade": (300, 800, 1200),
    "size=30&speed=100&apples=10&twists=wrap,walls": (60, 100, 150),
    "speed=150&twists=maze,portal": (25, 70, 100),
    "size=14&speed=100": (15, 35, 50),
    "speed=150&apples=3&twists=mirror": (35, 50, 70),
    "size=14&twists=holes": (25, 40, 70),
    "apples=3&twists=drift": (20, 50, 70),
    "speed=100&apples=3&twists=maze,magnet": (20, 50, 60),
    "twists=statue": (10, 25, 40),
    "apples=3&twists=keys": (20, 40, 70),
}


def marks_of(rules: Rules) -> tuple[int, int, int]:
    return MARKS[query_of(rules)]


def medal_for(rules: Rules, points: int) -> int:
    """0 for none, then 1 for bronze, up to 3 for gold."""
    return sum(points >= mark for mark in marks_of(rules))
