"""Converts rules to and from a query string, even one that a chat or mail app has altered."""

import re
from collections.abc import Container, Iterable, Mapping
from functools import lru_cache
from typing import Any
from urllib import parse

from game.levels.course import Course, code_of, course_of
from game.notices import Notice, Topic
from game.rules import CHOICES, CLASSIC, EDITION, SPEED_NAMES, Option, Rules, resolve_conflicts
from game.twists import TWISTS

SEEDS = 2**32
MAX_QUERY_LENGTH = 4000
# Apps and hosts add these parameters for their own use: utm_source, fbclid, ref, v and so on.
# `lang` is ignored too, because it belongs to the page and not to a game.
TRACKER = (
    r"(utm|mc|pk|mtm|mkt|hsa?|vero|oly|ga|gad)_.*|_.*|.*(cl|sh|lt|ext)id|igsh|.|si|ref(_.*|errer)?"
    r"|source|src|from|share.*|feature|trk.*|amp|~.*|lang"
)
# The link's parameter for each field of `Rules`.
PARAMETERS = {name: name for name in Rules._fields} | {"people": "players", "skill": "level"}
# The numbers of people and of rivals that each value of `players` stands for.
PLAYERS = {
    "solo": (1, 0),
    "rival": (1, 1),
    "duo": (2, 0),
    "three": (3, 0),
    "four": (4, 0),
    "autopilot": (0, 0),
}
LINK_CHOICES = CHOICES | {"players": tuple(PLAYERS)}
# Chinese, Japanese and Korean text can follow a link with no space between them.
CJK_SUFFIX = (
    r"(?<=[0-9A-Za-z])[\u3000-\u9fff\uac00-\ud7af\uff01-\uff0f\uff1a-\uff1f](?![0-9A-Za-z]).*"
)
MENU_WORDS: dict[tuple[str, Option], list[str]] = {
    ("speed", 150): ["easypace"],
    ("goal", "all"): ["wholeboard"],
    ("players", "duo"): ["two"],
    ("rivals", 0): ["none"],
    ("maze", None): ["surpriseme"],
}
ENTITIES = {"&amp;": "&", "&#61;": "=", "&#x3d;": "="}


@lru_cache(maxsize=8)  # Called several times for each apple eaten.
def query_of(rules: Rules, seed: int | None = None) -> str:
    """Return the query string for the rules and seed, omitting values that are the default."""
    is_one_rival = (rules.people, rules.rivals) == PLAYERS["rival"]
    changed = {name for name in Rules._fields if getattr(rules, name) != getattr(CLASSIC, name)}
    if is_one_rival:  # Written `players=rival`, and not `rivals=1`.
        changed ^= {"people", "rivals"}
    values = rules._asdict() | {"twists": ",".join(rules.twists), "people": players_of(rules)}
    named = {PARAMETERS[name]: value for name, value in values.items() if name in changed}
    if rules.course:
        named["course"] = code_of(rules.course)
    if seed is not None:
        named["seed"] = seed
    return "&".join(f"{name}={value}" for name, value in named.items())


def players_of(rules: Rules) -> str:
    counts = rules.people, int(rules.people == 1 and rules.rivals > 0)
    return next(name for name in PLAYERS if PLAYERS[name] == counts)


def read_rules(named: Mapping[str, str]) -> tuple[Rules, int | None, list[Notice]]:
    """Return the rules and seed in a link's parameters, and a notice for each problem."""
    values, unknown = read_values(named)
    seed = values.pop("seed", None)
    rules, left_out = rules_of(values)
    return rules, seed, unknown + left_out


def unknown_game_parameters(named: Mapping[str, str], others: Iterable[str]) -> list[Notice]:
    """Return a notice, in a list, of unknown parameters in a game link. `others` are allowed."""
    return unknown_parameters(named, (*PARAMETERS.values(), "seed", *others))


def unknown_parameters(named: Mapping[str, str], known: Container[str]) -> list[Notice]:
    """Return a notice, in a list, of link parameters that are neither `known` nor for tracking."""
    unknown = [name for name in named if name not in known and not re.fullmatch(TRACKER, name)]
    return [Notice(Topic.UNKNOWN_PARAMETER, text=truncate(", ".join(unknown)))] if unknown else []


def unknown_value(name: str, text: str, default: object) -> Notice:
    return Notice(Topic.UNKNOWN_VALUE, name=name, text=truncate(text.strip()), default=default)


def read_values(named: Mapping[str, str]) -> tuple[dict[str, Any], list[Notice]]:
    """Parse a link's rule and seed parameters. Return values by field, and notices of bad ones."""
    values: dict[str, Any] = {}
    faults = []
    for field in (*LINK_CHOICES, "course", "edition", "seed"):
        if (name := PARAMETERS.get(field, field)) in named:
            try:
                values[field] = _parse_value(field, bare(named[name]))
            except ValueError:
                defaults = CLASSIC._asdict() | {"seed": "random", "players": "solo"}
                default = defaults[field] or "none"
                faults.append(unknown_value(name, named[name], default))
    twists = re.findall(r"[^\W_]+", named.get("twists", "").lower())
    if "twists" in named:
        values["twists"] = tuple(twists)
    if unknown := [name for name in twists if name not in (*TWISTS, "none")]:
        faults.append(Notice(Topic.UNKNOWN_TWIST, text=truncate(", ".join(unknown))))
    return values, faults


def rules_of(values: dict[str, Any]) -> tuple[Rules, list[Notice]]:
    """Build `Rules` from parsed link values. Return them and a notice per conflict resolved."""
    values = dict(values)
    people, rivals = PLAYERS[values.pop("players", "solo")]
    values |= {"people": people, "rivals": values.get("rivals") or rivals}
    rules = Rules(**values)
    if rules.maze:
        rules = rules._replace(twists=(*rules.twists, "maze"))
    rules, reasons = resolve_conflicts(rules)
    return rules, [Notice(Topic.LEFT_OUT, reason=each) for each in reasons]


def unescaped(text: str) -> str:
    """Return the text with line breaks removed and up to three URL or HTML escapings undone."""
    for _ in range(3):
        escaped = text
        text = re.sub(r"(?i)&(?:amp|gt|shy|nbsp|quot|#\w+);", _decode_entity, parse.unquote(text))
        if text == escaped:
            break
    return re.sub(r"(?:\r?\n|=0D|=0A)[> ]*", "", text)  # Mail apps wrap and quote long lines.


def _decode_entity(found: re.Match[str]) -> str:
    """Return the character of an HTML entity for "&" or "=", and "" for any other entity."""
    return ENTITIES.get(found[0].lower(), "")


def parameters(query: str) -> dict[str, str]:
    """Parse a query string into a dictionary of normalised names and their text values."""
    if not query:  # Most visits then need not compile the patterns.
        return {}
    # Some apps add their own query after ours with a second "?".
    parts = re.split("[?&#]", unescaped(query))
    pairs = (part.partition("=") for part in parts)
    return {
        name: re.sub(CJK_SUFFIX, "", text) for written, _, text in pairs if (name := bare(written))
    }


def bare(text: str) -> str:
    """Return the text in lower case, with no spaces or "+", and no punctuation at either end."""
    # The lookbehind tries each run of punctuation once. Without it, the search is quadratic.
    text = re.sub(r"(?<![\W_])[\W_]+$", "", text)
    return re.sub(r"^[^\w-]+|[\s+\u00ad\u200b]", "", text).lower()


def _parse_value(name: str, text: str) -> Option | Course:
    """Return the value that the text gives a parameter, or raise ValueError."""
    if name == "course":
        return course_of(text)
    if name == "edition" and text == str(EDITION):
        return EDITION
    if name == "seed":
        if text == "random":
            return None
        if re.fullmatch("[0-9]{1,10}", text) and int(text) < SEEDS:
            return int(text)
    for choice in LINK_CHOICES.get(name, ()):
        if text in _spellings(name, choice):
            return choice
    raise ValueError(text)


def _spellings(name: str, choice: Option) -> list[str]:
    """Return the texts that a link may use for this value of a parameter, such as "150ms"."""
    menu = {
        "size": [
            side.replace("x", by) for side in (f"{choice}x{choice}", str(choice)) for by in "x×"
        ],
        "speed": [SPEED_NAMES.get(choice, ""), f"{choice}ms"],
        "goal": [f"{choice}apples"],
    }
    return [str(choice).lower(), *menu.get(name, ()), *MENU_WORDS.get((name, choice), ())]


def truncate(text: str) -> str:
    """Return the text, cut to 40 characters and an ellipsis if it is longer."""
    return text if len(text) <= 40 else text[:40] + "…"
