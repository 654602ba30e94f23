"""The game that a link names: its rules and seed, a day's board, or a level of the Journey."""

import re
from datetime import date
from typing import NamedTuple

from game import query
from game.daily import board_of
from game.journey import NUMBERS, journey_level
from game.levels.checks import course_faults
from game.notices import Notice, Topic
from game.query import Reader, clipped, parameters, query_of, read_values, rules_of
from game.rules import CLASSIC, Option, Rules, gentle_speed

LONGEST_QUERY = 4000
PARAMETERS = (*query.PARAMETERS.values(), "seed", "daily", "journey")
READERS: dict[str, Reader] = {
    "daily": date.fromisoformat,
    "journey": lambda text: NUMBERS[NUMBERS.index(int(text))],
}
# What apps and hosts add for their own use: utm_source, fbclid, gclid, ref, v and the like.
# `lang` is the page's own, and no part of a game.
TRACKER = re.compile(
    r"(utm|mc|pk|mtm|mkt|hsa?|vero|oly|ga|gad)_.*|_.*|.*(cl|sh|lt|ext)id|igsh|.|si|ref(_.*|errer)?"
    r"|source|src|from|share.*|feature|trk.*|amp|~.*|lang"
)


class Link(NamedTuple):
    rules: Rules = CLASSIC
    seed: int | None = None
    daily: date | None = None
    journey: int | None = None

    @classmethod
    def for_day(cls, day: date) -> "Link":
        return cls(*board_of(day), day)

    @classmethod
    def for_journey(cls, number: int, speed: Option = None) -> "Link":
        rules, seed, _ = journey_level(number)
        return cls(rules.at_speed(speed), seed, journey=number)

    @property
    def journey_speed(self) -> Option:
        """The gentle speed at which a level of the Journey is played, if it is."""
        return gentle_speed(self.rules.speed) if self.journey else None

    @property
    def is_players_level(self) -> bool:
        """Whether the level is from the editor. Such a level travels only inside a run."""
        return bool(self.rules.course and not self.journey)

    @property
    def query(self) -> str:
        """Never empty: an address that names nothing means the visitor's last choice."""
        if self.journey:
            speed = self.journey_speed
            return f"journey={self.journey}" + (f"&speed={speed}" if speed else "")
        return f"daily={self.daily}" if self.daily else query_of(self.rules, self.seed) or "size=20"


def read_link(query: str) -> tuple[Link | None, list[Notice]]:
    """The game that a query names, if any, and its faults."""
    if len(query) > LONGEST_QUERY:
        return Link(), [Notice(Topic.LINK_TOO_LONG, limit=LONGEST_QUERY)]
    named = parameters(query)
    strange = [name for name in named if name not in PARAMETERS and not TRACKER.fullmatch(name)]
    faults = [Notice(Topic.UNKNOWN_PARAMETER, text=clipped(", ".join(strange)))] if strange else []
    if not named.keys() & PARAMETERS:
        return None, faults
    values, unknown = read_values(named, READERS)
    faults += unknown
    number, day = values.pop("journey", None), values.pop("daily", None)
    if number or day:
        speed = None if day else gentle_speed(values.get("speed"))
        if speed:
            del values["speed"]
        if values or (number and day):
            faults.append(Notice(Topic.HAS_OWN_RULES))
        return Link.for_day(day) if day else Link.for_journey(number, speed), faults
    seed = values.pop("seed", None)
    rules, left_out = rules_of(values)
    if unplayable := course_faults(rules):
        return Link(), unplayable
    return Link(rules, seed), faults + left_out


def link_of(query: str) -> Link:
    """The game that a stored query names."""
    return read_link(query)[0] or Link()
