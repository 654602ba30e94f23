"""Counts the player's stars, which come from the Journey, the best in Classic and the daily."""

from bisect import bisect_right
from contextlib import suppress
from datetime import date

from game.daily import medal_for, rules_for
from game.query import query_of
from game.rules import CLASSIC, GENTLE_SPEEDS
from game.saves.kinds import BEST, MEDAL_SUM, SCORES, MedalSum
from game.saves.records import Records
from game.saves.store import Store

MILESTONES = 5, 10, 15, 20, 25, 30, 40, 50, 60, 75, 100, 150, 200  # Each earns a star in Classic.
DAY_MILESTONES = 2, 4, 7  # Each number of days on which the daily was played earns a star.
CLASSIC_RECORDS = "size=20", *(query_of(CLASSIC.at_speed(speed)) for speed in GENTLE_SPEEDS)
MAX_DAYS_READ = 30  # Beyond this, the medals of earlier days are added up and stored.


def total_stars(store: Store) -> int:
    records = Records(store)
    journey = sum(records.stars_by_level().values())
    daily = bisect_right(DAY_MILESTONES, records.days_played()) + _medal_stars(store, records)
    return journey + milestones_reached(classic_best(records)) + daily


def milestones_reached(points: int) -> int:
    return bisect_right(MILESTONES, points)


def classic_best(records: Records, *, without: str = "") -> int:
    """Return the best score at Classic's own speed or a gentle one, except the named record's."""
    return max(records.bests(name).points for name in CLASSIC_RECORDS if name != without)


def _medal_stars(store: Store, records: Records) -> int:
    """Return one star for each bronze medal, two for silver and three for gold."""
    names = {*store.names(BEST), *store.names(SCORES)}
    days = sorted(name for name in names if name.startswith("daily="))
    known = store.read(MEDAL_SUM)
    if bisect_right(days, known["last"]) != known["days"]:  # An earlier day has been added.
        known = MEDAL_SUM.default
    medals = [_medal(records, name) for name in days[known["days"] :]]
    if len(medals) > MAX_DAYS_READ:
        # The last few days may still be improved.
        stars = known["stars"] + sum(medals[:-3])
        store.write_quietly(MEDAL_SUM, MedalSum(last=days[-4], days=len(days) - 3, stars=stars))
    return known["stars"] + sum(medals)


def _medal(records: Records, name: str) -> int:
    with suppress(ValueError):  # A backup can hold any name.
        day = date.fromisoformat(name.removeprefix("daily="))
        return medal_for(rules_for(day), records.bests(name).points)
    return 0
