"""The query string that names a game."""

import re
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple

from game.daily import board_of
from game.rules import CHOICES, CLASSIC, Rules, reconciled
from game.twists import TWISTS

LONGEST_QUERY = 4000
SEEDS = 2**32
PARAMETERS = (*Rules._fields, "seed", "daily")


class Link(NamedTuple):
    rules: Rules = CLASSIC
    seed: int | None = None
    daily: date | None = None

    @classmethod
    def for_day(cls, day: date) -> "Link":
        return cls(*board_of(day), day)

    @property
    def query(self) -> str:
        """Never empty: an address that names nothing means the visitor's last choice."""
        return f"daily={self.daily}" if self.daily else _query(self.rules, self.seed) or "size=20"


@lru_cache(maxsize=8)  # Asked for several times at each apple.
def _query(rules: Rules, seed: int | None) -> str:
    named = {
        name: ",".join(value) if isinstance(value, tuple) else value
        for name, value in rules._asdict().items()
        if value != getattr(CLASSIC, name)
    }
    if seed is not None:
        named["seed"] = seed
    return "&".join(f"{name}={value}" for name, value in named.items())


def read_link(query: str) -> tuple[Link | None, list[str]]:
    """The game that a query names, if any, and its faults. Escapes are decoded beforehand."""
    if len(query) > LONGEST_QUERY:
        return Link(), [f"The link is longer than {LONGEST_QUERY:,} characters."]
    pairs = (pair.partition("=") for pair in query.removeprefix("?").split("&"))
    named = {name: text.strip() for name, _, text in pairs if name in PARAMETERS}
    if not named:
        return None, []

    values: dict[str, Any] = {}
    problems = []
    twists = re.findall(r"[^,\s]+", named.pop("twists", "").lower())
    for name, text in named.items():
        try:
            values[name] = _value(name, text)
        except ValueError:
            default = "random" if name == "seed" else getattr(CLASSIC, name, None) or "none"
            problems.append(f"“{name}={_clipped(text)}” is not understood, so {name} is {default}.")
    if unknown := [name for name in twists if name not in (*TWISTS, "none")]:
        problems.append(f"There is no twist called “{_clipped(', '.join(unknown))}”.")

    if day := values.pop("daily", None):
        if values or twists:
            problems.append("A daily board has its own rules and seed, so others are left out.")
        return Link.for_day(day), problems
    if values.get("maze"):
        twists.append("maze")
    seed = values.pop("seed", None)
    rules, reasons = reconciled(Rules(twists=tuple(twists), **values))
    return Link(rules, seed), problems + [f"{reason}. It is left out." for reason in reasons]


def link_of(query: str) -> Link:
    """The game that a stored query names."""
    return read_link(query)[0] or Link()


def _value(name: str, text: str) -> object:
    if name == "daily":
        return date.fromisoformat(text)
    if name == "seed":
        if text == "random":
            return None
        if re.fullmatch("[0-9]{1,10}", text) and int(text) < SEEDS:
            return int(text)
    for choice in CHOICES.get(name, ()):
        if str(choice).lower() == text.lower():
            return choice
    raise ValueError(text)


def _clipped(text: str) -> str:
    return text if len(text) <= 40 else text[:40] + "…"
