"""The query string that names a game, read however a chat or mail app has passed it on."""

import re
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import unquote

from game.daily import board_of
from game.level import Course
from game.notices import Notice, RefusedError, Topic
from game.rules import CHOICES, CLASSIC, SPEED_NAMES, Option, Rules, gentle_speed, reconciled
from game.twists import TWISTS

LONGEST_QUERY = 4000
SEEDS = 2**32
PARAMETERS = (*Rules._fields, "seed", "daily", "journey")
# What apps and hosts add for their own use: utm_source, fbclid, gclid, ref, v and the like.
# `lang` is the page's own, and no part of a game.
TRACKER = re.compile(
    r"(utm|mc|pk|mtm|mkt|hsa?|vero|oly|ga|gad)_.*|_.*|.*(cl|sh|lt|ext)id|igsh|.|si|ref(_.*|errer)?"
    r"|source|src|from|share.*|feature|trk.*|amp|~.*|lang"
)
ENTITIES = {"&amp;": "&", "&#61;": "=", "&#x3d;": "="}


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
        from game.journey import journey_level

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
        return f"daily={self.daily}" if self.daily else _query(self.rules, self.seed) or "size=20"


@lru_cache(maxsize=8)  # Asked for several times at each apple.
def _query(rules: Rules, seed: int | None) -> str:
    named = {
        name: ",".join(value) if name == "twists" else value
        for name, value in rules._asdict().items()
        if value != getattr(CLASSIC, name)
    }
    if rules.course:
        from game.course import code_of

        named["course"] = code_of(rules.course)
    if seed is not None:
        named["seed"] = seed
    return "&".join(f"{name}={value}" for name, value in named.items())


def unescaped(text: str) -> str:
    """Each app that a link passes through may escape it once more."""
    for _ in range(3):
        text = re.sub(r"(?i)&(?:amp|gt|shy|nbsp|quot|#\w+);", _entity, unquote(text))
    return re.sub(r"(?:\r?\n|=0D|=0A)[> ]*", "", text)  # Wrapped in mail.


def _entity(found: re.Match[str]) -> str:
    return ENTITIES.get(found[0].lower(), "")


def read_link(query: str) -> tuple[Link | None, list[Notice]]:
    """The game that a query names, if any, and its faults."""
    if len(query) > LONGEST_QUERY:
        return Link(), [Notice(Topic.LINK_TOO_LONG, limit=LONGEST_QUERY)]
    named = _parameters(query)
    strange = [name for name in named if name not in PARAMETERS and not TRACKER.fullmatch(name)]
    faults = [Notice(Topic.UNKNOWN_PARAMETER, text=_clipped(", ".join(strange)))] if strange else []
    if not named.keys() & PARAMETERS:
        return None, faults

    values: dict[str, Any] = {}
    twists = re.findall(r"[^\W_]+", named.pop("twists", "").lower())
    for name in filter(named.__contains__, PARAMETERS):
        try:
            values[name] = _value(name, named[name])
        except ValueError:
            default = "random" if name == "seed" else getattr(CLASSIC, name, None) or "none"
            text = _clipped(named[name].strip())
            faults.append(Notice(Topic.UNKNOWN_VALUE, name=name, text=text, default=default))
    if unknown := [name for name in twists if name not in (*TWISTS, "none")]:
        faults.append(Notice(Topic.UNKNOWN_TWIST, text=_clipped(", ".join(unknown))))

    number, day = values.pop("journey", None), values.pop("daily", None)
    if number or day:
        speed = None if day else gentle_speed(values.get("speed"))
        if speed:
            del values["speed"]
        if values or twists or (number and day):
            faults.append(Notice(Topic.HAS_OWN_RULES))
        return Link.for_day(day) if day else Link.for_journey(number, speed), faults
    if values.get("maze"):
        twists.append("maze")
    seed = values.pop("seed", None)
    rules, reasons = reconciled(Rules(twists=tuple(twists), **values))
    if unplayable := course_faults(rules):
        return Link(), unplayable
    return Link(rules, seed), faults + [Notice(Topic.LEFT_OUT, reason=each) for each in reasons]


def course_faults(rules: Rules) -> list[Notice]:
    if not rules.course:
        return []
    from game.course import check

    try:
        check(rules)
    except RefusedError as error:
        return [error.notice]
    return []


def link_of(query: str) -> Link:
    """The game that a stored query names."""
    return read_link(query)[0] or Link()


def _parameters(query: str) -> dict[str, str]:
    # Some apps add their own query after ours with a second "?".
    parts = re.split("[?&#]", unescaped(query))
    pairs = (part.partition("=") for part in parts)
    return {name: text for written, _, text in pairs if (name := _bare(written))}


def _bare(text: str) -> str:
    """Without capitals, spaces, line breaks, or the punctuation of a sentence round the link."""
    return re.sub(r"^[^\w-]+|[\W_]+$|[\s+\u00ad\u200b]", "", text).lower()


def _value(name: str, text: str) -> Option | date | Course:
    text = _bare(text)
    if name == "daily":
        return date.fromisoformat(text)
    if name == "course":
        from game.course import course_of

        return course_of(text)
    if name == "journey":
        from game.journey import NUMBERS

        return NUMBERS[NUMBERS.index(int(text))]
    if name == "seed":
        if text == "random":
            return None
        if re.fullmatch("[0-9]{1,10}", text) and int(text) < SEEDS:
            return int(text)
    for choice in CHOICES.get(name, ()):
        if text in _spellings(name, choice):
            return choice
    raise ValueError(text)


def _spellings(name: str, choice: Option) -> list[str]:
    """The value itself, then the menu's words for it."""
    menu = {
        "size": [
            side.replace("x", by) for side in (f"{choice}x{choice}", str(choice)) for by in "x×"
        ],
        "speed": [SPEED_NAMES.get(choice, ""), f"{choice}ms", *["easypace"] * (choice == 150)],
        "goal": [f"{choice}apples", *["wholeboard"] * (choice == "all")],
        "players": ["two"] * (choice == "duo"),
        "maze": ["surpriseme"] * (choice is None),
    }
    return [str(choice).lower(), *menu.get(name, ())]


def _clipped(text: str) -> str:
    return text if len(text) <= 40 else text[:40] + "…"
