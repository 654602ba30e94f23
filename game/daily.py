"""The daily board's rules, seed and medals. Past days are shared, so they must never change."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from datetime import date, timedelta

from engine import dice
from game.rules import Rules

# The sets of rules ("mixes") that a daily can have. None is endless (peaceful) or over
# too quickly (50 ms, 10 x 10). Each maps to the points for bronze, silver and gold, which
# `python -m bench.journey --daily` proposes.
MEDAL_SCORES = {
    Rules(twists=("walls",)): (15, 35, 50),
    Rules(twists=("maze",)): (10, 35, 60),
    Rules(twists=("portal",)): (30, 60, 120),
    Rules(size=14, speed=150, twists=("twin",)): (25, 40, 60),
    Rules(apples=3, twists=("poison",)): (25, 60, 80),
    Rules(speed=100, twists=("wrap", "arcade")): (600, 1000, 1500),
    Rules(apples=3, twists=("wrap", "maze")): (20, 60, 100),
    Rules(size=14, speed=150, twists=("wrap", "walls")): (25, 40, 60),
    Rules(speed="rising", apples=3, twists=("wrap",)): (30, 60, 90),
    Rules(size=30, speed=100, apples=5, twists=("maze", "arcade")): (400, 900, 1500),
    Rules(apples=3, twists=("wrap", "portal")): (40, 100, 150),
    Rules(apples=5, twists=("walls", "poison")): (30, 50, 70),
    Rules(twists=("wrap", "twin", "arcade")): (600, 1200, 2000),
    Rules(size=14, apples=3, twists=("poison", "arcade")): (300, 800, 1200),
    Rules(size=30, speed=100, apples=10, twists=("wrap", "walls")): (60, 100, 150),
    Rules(speed=150, twists=("maze", "portal")): (25, 70, 100),
    Rules(size=14, speed=100): (15, 35, 50),
    Rules(speed=150, apples=3, twists=("mirror",)): (35, 50, 70),
    Rules(size=14, twists=("holes",)): (25, 40, 70),
    Rules(apples=3, twists=("drift",)): (20, 50, 70),
    Rules(speed=100, apples=3, twists=("maze", "magnet")): (20, 50, 60),
    Rules(twists=("statue",)): (10, 25, 40),
    Rules(apples=3, twists=("keys",)): (20, 40, 70),
}
ALL_MIXES = tuple(MEDAL_SCORES)
FIRST_DAY = date(2026, 12, 31)  # Shared results number the days from this one.
NEW_ROTATION_FROM = date(2027, 2, 1)
FIRST_ROTATION = ALL_MIXES[:17]
# Later days have at most two twists, at most 20 x 20 cells, and one point an apple.
ROTATION = tuple(
    mix for mix in ALL_MIXES if "arcade" not in mix.twists and max(mix.dimensions) <= 20
)


def board_of(day: date) -> tuple[Rules, int]:
    return rules_for(day), dice(0, "daily", day.toordinal())(2**32)


def rules_for(day: date) -> Rules:
    """Return the daily challenge's rules for the day, which cycle through a fixed list."""
    # Neither 17 nor 18 is a multiple of 7, so no weekday always has the same mix.
    mixes = FIRST_ROTATION if day < NEW_ROTATION_FROM else ROTATION
    return mixes[day.toordinal() % len(mixes)]


def day_of(rules: Rules, seed: int, today: date) -> date | None:
    """Return the day, from a year ago to two days ahead, whose daily board this is, or None."""
    # A friend's date may be up to two days ahead.
    days = (today - timedelta(ago) for ago in range(-2, 366)) if rules in ALL_MIXES else ()
    return next((day for day in days if rules_for(day) == rules and board_of(day)[1] == seed), None)


def streak(days_played: Sequence[str], today: date) -> int:
    """Return how many consecutive days, ending today or yesterday, are in the sorted ISO dates."""
    count = bisect_right(days_played, str(today))
    last = today if str(today) in days_played[count - 1 : count] else today - timedelta(1)

    def has_gap(ago: int) -> bool:
        """Return whether a day was missed between the last day and `ago` days before it."""
        return days_played[count - 1 - ago] != str(last - timedelta(ago))

    return bisect_left(range(count), True, key=has_gap)


def medal_for(rules: Rules, points: int) -> int:
    """Return the medal that these points earn: 0 for none, 1 for bronze, up to 3 for gold."""
    return sum(points >= score for score in MEDAL_SCORES[rules])
