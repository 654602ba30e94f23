"""Reads and writes level files: lines of `name: value`, then a picture. See docs/levels.md."""

import re
from typing import NamedTuple

from game.levels.checks import check
from game.levels.course import MAX_APPLES, MAX_STEP_LIMIT, SYMBOLS, Course
from game.levels.picture import rows_of
from game.notices import RefusedError, Topic
from game.query import SEEDS, read_rules, read_values, truncate
from game.rules import CHOICES, Option, Rules

MAX_TEXT_LENGTH = 10_000
LINK_SIGNS = ("://", "#replay=", "#league=")
LEVEL_CHOICES: dict[str, tuple[Option, ...]] = {
    "speed": tuple(speed for speed in CHOICES["speed"] if speed != "rising"),
    "apples": CHOICES["apples"],
    "players": ("solo", "rival"),
    "level": CHOICES["skill"],
}
RULE_NAMES = ("twists", *LEVEL_CHOICES)
NAMES = ("title", "goal", "clock", "seed", "stars", "solution", *RULE_NAMES)


class LevelFile(NamedTuple):
    rules: Rules  # These rules always have a `course`.
    seed: int = 1
    thresholds: tuple[int, ...] = ()  # The most steps, or lost rounds, for two stars and for three.


def read_level_file(text: str) -> LevelFile:
    """Return the level that a text describes, or raise RefusedError with its first fault."""
    _check_lines(text)
    named, picture = split(text)
    rules = _read_rules(named)
    goal = _read_number(named, "goal", picture.count("@") or 10) if rules.is_solo else 0
    step_limit = min(MAX_STEP_LIMIT, round(_read_number(named, "clock", 0) * 1000 / rules.step_ms))
    title = " ".join(named.get("title", "").split())
    rules = rules._replace(course=Course(picture, goal, step_limit, title, rules.is_stepped))
    seed = _read_number(named, "seed", 1)
    limits = [_read_number({"stars": word}, "stars", 0) for word in named.get("stars", "").split()]
    if rules.is_solo and not rules.is_puzzle:
        limits = [seconds * 1000 // rules.step_ms for seconds in limits]
    check(rules)
    return LevelFile(rules, seed, tuple(limits))


def _check_lines(text: str) -> None:
    """Raise RefusedError if level text is a link, is too long, or has an unreadable line."""
    lines = _partition_lines(text[:MAX_TEXT_LENGTH])
    unnamed = ("".join(line) for line in lines if line[0].strip().lower() not in NAMES)
    if any(sign in line for line in unnamed for sign in LINK_SIGNS):
        raise RefusedError(Topic.LEVEL_IS_LINK)
    if len(text) > MAX_TEXT_LENGTH:
        raise RefusedError(Topic.LEVEL_TOO_LONG, limit=MAX_TEXT_LENGTH)
    for line, (name, colon, value) in enumerate(lines, 1):
        if re.search("[\ud800-\udfff]", name + value):
            raise RefusedError(Topic.LEVEL_STRANGE_LINE, line=line)
        name, quoted = name.strip(), truncate((name + colon + value).strip())
        if (colon and name.lower() in NAMES) or name.startswith("```"):
            continue
        if colon and name.isalpha():
            values = {"name": truncate(name), "choices": ", ".join(NAMES)}
            raise RefusedError(Topic.LEVEL_UNKNOWN_NAME, line=line, text=quoted, **values)
        marks = "".join(name.split())
        has_word = re.search(r"[^\W\dv_]{3}", marks)
        if colon or has_word or 2 * sum(mark in f"{SYMBOLS}…" for mark in marks) < len(marks):
            raise RefusedError(Topic.LEVEL_STRAY_TEXT, line=line, text=quoted)
        if "…" in marks:
            raise RefusedError(Topic.LEVEL_ELLIPSIS, line=line, text=quoted)


def _read_rules(named: dict[str, str]) -> Rules:
    """Return the rules in a level file's `name: value` lines. Raise RefusedError if invalid."""
    for name, choices in LEVEL_CHOICES.items():
        if name in named:
            values, unknown = read_values({name: named[name]})
            if unknown or any(value not in choices for value in values.values()):
                listed = ", ".join(map(str, choices))
                raise RefusedError(Topic.LEVEL_BAD_CHOICE, name=name, choices=listed)
    rules, _, faults = read_rules({name: named[name] for name in RULE_NAMES if name in named})
    if faults:
        # A link's notice adds that the rule is left out, which is not true here.
        raise RefusedError(Topic.LEVEL_BAD_RULES, reason=faults[0].values.get("reason", faults[0]))
    return rules


def text_of(rules: Rules, seed: int) -> str:
    """Return the text of a level file for these rules, which must have a course."""
    assert rules.course
    picture, goal, step_limit, title, _ = rules.course
    named = {
        "title": title,
        "goal": goal,
        "clock": round(step_limit * rules.step_ms / 1000),
        "speed": rules.speed,
        "apples": rules.apples if rules.apples > 1 else "",
        "twists": ", ".join(rules.twists),
        "seed": str(seed),
    }
    lines = [f"{name}: {value}" for name, value in named.items() if value]
    return "\n".join([*lines, "", *map(" ".join, rows_of(picture)), ""])


def split(text: str) -> tuple[dict[str, str], str]:
    """Return a level file's `name: value` lines as a dict, and its picture's rows joined by "/"."""
    lines = _partition_lines(text)
    named = {name.strip().lower(): value.strip() for name, colon, value in lines if colon}
    rows = (row.strip() for row, colon, _ in lines if not colon)
    picture = "\n".join(row for row in rows if row and not row.startswith("```"))
    return named, "/".join(rows_of(picture))


def is_number(text: str) -> bool:
    return bool(re.fullmatch("[0-9]{1,10}", text)) and int(text) < SEEDS


def _partition_lines(text: str) -> list[tuple[str, str, str]]:
    return [line.partition(":") for line in text.replace("\ufeff", "").splitlines()]


def _read_number(named: dict[str, str], name: str, default: int) -> int:
    """Return the named whole number, or the default if absent. Raise RefusedError if invalid."""
    text = named.get(name) or str(default)
    if is_number(text):
        return int(text)
    if text.isascii() and text.isdigit():
        most = MAX_APPLES if name == "goal" else SEEDS - 1
        raise RefusedError(Topic.LEVEL_NUMBER_TOO_LARGE, name=name, most=most)
    raise RefusedError(Topic.LEVEL_BAD_NUMBER, name=name)
