"""A level as a text file: lines of `name: value`, then a picture. See docs/levels.md."""

import re
from typing import NamedTuple

from game.levels.checks import check
from game.levels.course import MOST_STEPS, Course
from game.levels.picture import rows_of
from game.notices import RefusedError, Topic
from game.query import SEEDS, read_rules
from game.rules import Rules

LONGEST_TEXT = 10_000
RULE_NAMES = ("twists", "speed", "apples", "players", "level")
NAMES = ("title", "goal", "clock", "seed", "stars", "solution", *RULE_NAMES)


class LevelFile(NamedTuple):
    rules: Rules  # With a course.
    seed: int = 1
    marks: tuple[int, ...] = ()  # The most steps, or lost rounds, for two stars and for three.


def read_level_file(text: str) -> LevelFile:
    """Raises RefusedError, which names the line or cell at fault."""
    if len(text) > LONGEST_TEXT:
        raise RefusedError(Topic.LEVEL_TOO_LONG, limit=LONGEST_TEXT)
    for line, (name, colon, value) in enumerate(_lines(text), 1):
        if colon and (name.strip().lower() not in NAMES or re.search("[\ud800-\udfff]", value)):
            raise RefusedError(Topic.LEVEL_STRANGE_LINE, line=line)
    named, picture = split(text)
    rules, _, faults = read_rules({name: named[name] for name in RULE_NAMES if name in named})
    if faults or rules.speed == "rising" or rules.players not in ("solo", "rival"):
        raise RefusedError(Topic.LEVEL_BAD_RULES, reason=faults[0] if faults else "")
    goal = _number(named, "goal", picture.count("@") or 10) if rules.players == "solo" else 0
    step_limit = min(MOST_STEPS, round(_number(named, "clock", 0) * 1000 / rules.step_ms))
    title = " ".join(named.get("title", "").split())
    rules = rules._replace(course=Course(picture, goal, step_limit, title, rules.is_stepped))
    check(rules)
    marks = [_number({"stars": mark}, "stars", 0) for mark in named.get("stars", "").split()]
    if rules.players == "solo" and not rules.is_puzzle:
        marks = [seconds * 1000 // rules.step_ms for seconds in marks]
    return LevelFile(rules, _number(named, "seed", 1), tuple(marks))


def text_of(rules: Rules, seed: int) -> str:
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
    """The named values, and the picture without the fence that a chat app may put round it."""
    lines = _lines(text)
    named = {name.strip().lower(): value.strip() for name, colon, value in lines if colon}
    rows = (row.strip() for row, colon, _ in lines if not colon)
    picture = "\n".join(row for row in rows if row and not row.startswith("```"))
    return named, "/".join(rows_of(picture))


def is_number(text: str) -> bool:
    return bool(re.fullmatch("[0-9]{1,10}", text)) and int(text) < SEEDS


def _lines(text: str) -> list[tuple[str, str, str]]:
    return [line.partition(":") for line in text.replace("\ufeff", "").splitlines()]


def _number(named: dict[str, str], name: str, default: int) -> int:
    text = named.get(name) or str(default)
    if not is_number(text):
        raise RefusedError(Topic.LEVEL_BAD_NUMBER, name=name)
    return int(text)
