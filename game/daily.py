"""The board of the day. Past days are shared and stored, so nothing here may change them."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from datetime import date, timedelta

from engine import dice
from game.rules import Rules

# No mix lasts for ever (peaceful) or is over before it is understood (50 ms, 10 x 10).
MIXES = (
    Rules(twists=("walls",)),
    Rules(twists=("maze",)),
    Rules(twists=("portal",)),
    Rules(size=14, speed=150, twists=("twin",)),
    Rules(apples=3, twists=("poison",)),
    Rules(speed=100, twists=("wrap", "arcade")),
    Rules(apples=3, twists=("wrap", "maze")),
    Rules(size=14, speed=150, twists=("wrap", "walls")),
    Rules(speed="rising", apples=3, twists=("wrap",)),
    Rules(size=30, speed=100, apples=5, twists=("maze", "arcade")),
    Rules(apples=3, twists=("wrap", "portal")),
    Rules(apples=5, twists=("walls", "poison")),
    Rules(twists=("wrap", "twin", "arcade")),
    Rules(size=14, apples=3, twists=("poison", "arcade")),
    Rules(size=30, speed=100, apples=10, twists=("wrap", "walls")),
    Rules(speed=150, twists=("maze", "portal")),
    Rules(size=14, speed=100),
)
# Days from this one on also draw from the mixes below. Earlier days keep their boards.
MORE_MIXES_FROM = date(2027, 2, 1)
ALL_MIXES = (
    *MIXES,
    Rules(speed=150, apples=3, twists=("mirror",)),
    Rules(size=14, twists=("holes",)),
    Rules(apples=3, twists=("drift",)),
    Rules(speed=100, apples=3, twists=("maze", "magnet")),
    Rules(twists=("statue",)),
    Rules(apples=3, twists=("keys",)),
)


def board_of(day: date) -> tuple[Rules, int]:
    """The rules and seed. With 17 or 23 mixes, no weekday always has the same one."""
    return _mix(day), dice(0, "daily", day.toordinal())(2**32)


def _mix(day: date) -> Rules:
    mixes = MIXES if day < MORE_MIXES_FROM else ALL_MIXES
    return mixes[day.toordinal() % len(mixes)]


def day_of(rules: Rules, seed: int, today: date) -> date | None:
    """The day of the past year whose board this is. A friend's date may be two days ahead."""
    days = (today - timedelta(ago) for ago in range(-2, 366)) if rules in ALL_MIXES else ()
    return next((day for day in days if _mix(day) == rules and board_of(day)[1] == seed), None)


def streak(days_played: Sequence[str], today: date) -> int:
    """Days in a row, up to today or, while today is still open, yesterday. They are in order."""
    count = bisect_right(days_played, str(today))
    last = today if str(today) in days_played[count - 1 : count] else today - timedelta(1)

    def is_broken(ago: int) -> bool:
        return days_played[count - 1 - ago] != str(last - timedelta(ago))

    return bisect_left(range(count), True, key=is_broken)
