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
NAMES = ("title", "goal", "clock", "seed", "stars", *RULE_NAMES)


class LevelFile(NamedTuple):
    rules: Rules  # With a course.
    seed: int = 1
    marks: tuple[int, ...] = ()  # The most steps, or lost rounds, for two stars and for three.


def read_level_file(text: str) -> LevelFile:
    """Raises RefusedError, which names the line or cell at fault."""
    if len(text) > LONGEST_TEXT:
        raise RefusedError(Topic.LEVEL_TOO_LONG, limit=LONGEST_TEXT)
    named, rows = _split(text)
    rules, _, faults = read_rules({name: named[name] for name in RULE_NAMES if name in named})
    if faults or not isinstance(rules.speed, int) or rules.players not in ("solo", "rival"):
        raise RefusedError(Topic.LEVEL_BAD_RULES, reason=faults[0] if faults else "")
    picture = "/".join(rows_of("\n".join(rows)))
    goal = _number(named, "goal", picture.count("@") or 10) if rules.players == "solo" else 0
    step_limit = min(MOST_STEPS, round(_number(named, "clock", 0) * 1000 / rules.speed))
    course = Course(picture, goal, step_limit, " ".join(named.get("title", "").split()))
    rules = rules._replace(course=course)
    check(rules)
    marks = [_number({"stars": mark}, "stars", 0) for mark in named.get("stars", "").split()]
    if rules.players == "solo":
        marks = [seconds * 1000 // rules.step_ms for seconds in marks]
    return LevelFile(rules, _number(named, "seed", 1), tuple(marks))


def text_of(rules: Rules, seed: int) -> str:
    assert rules.course
    picture, goal, step_limit, title = rules.course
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


def _split(text: str) -> tuple[dict[str, str], list[str]]:
    named, rows = {}, []
    for number, line in enumerate(text.replace("\ufeff", "").splitlines(), 1):
        name, colon, value = (part.strip() for part in line.partition(":"))
        if colon and name.lower() in NAMES and not re.search("[\ud800-\udfff]", value):
            named[name.lower()] = value
        elif colon:
            raise RefusedError(Topic.LEVEL_STRANGE_LINE, line=number)
        elif name and not name.startswith("```"):  # Chat apps fence text in.
            rows.append(name)
    return named, rows


def _number(named: dict[str, str], name: str, default: int) -> int:
    text = named.get(name) or str(default)
    if not re.fullmatch("[0-9]{1,10}", text) or int(text) >= SEEDS:
        raise RefusedError(Topic.LEVEL_BAD_NUMBER, name=name)
    return int(text)
