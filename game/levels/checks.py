"""Checks that an authored level can be played."""

import re

from engine import DIRECTIONS, OPPOSITE, START_LENGTH, Cell, Level
from game.levels.course import (
    MAX_APPLES,
    MAX_SIDE,
    MAX_TITLE_LENGTH,
    MIN_SIDE,
    SYMBOLS,
    Course,
    level_of,
    reachable,
)
from game.levels.picture import ARROWS, HEADS, read_level, rows_of
from game.notices import Notice, RefusedError, Topic
from game.rules import Rules
from game.twists.mirror import obstruction


def course_faults(rules: Rules) -> list[Notice]:
    """Return a list of the first reason why the rules' authored level is unplayable, or []."""
    try:
        if rules.course:
            check(rules)
    except RefusedError as error:
        return [error.notice]
    return []


def check(rules: Rules) -> None:
    """Raise RefusedError if the rules' authored level is unplayable, naming any faulty cell."""
    course, has_open_edges = rules.course, "wrap" in rules.twists
    assert course
    if len(course.title) > MAX_TITLE_LENGTH:
        raise RefusedError(Topic.TITLE_TOO_LONG, limit=MAX_TITLE_LENGTH)
    # These come before the picture's faults, which the editor accepts in pasted text.
    if "maze" in rules.twists:
        raise RefusedError(Topic.LEVEL_HAS_MAZE)
    if rules.goal:
        raise RefusedError(Topic.LEVEL_BAD_RULES, reason="")
    if rules.player_count == 1 and not course.goal:
        raise RefusedError(Topic.LEVEL_NEEDS_GOAL)
    rows = rows_of(course.picture) or [""]
    if not all(MIN_SIDE <= side <= MAX_SIDE for side in (len(rows), len(rows[0]))):
        raise RefusedError(Topic.LEVEL_SIZE, least=MIN_SIDE, most=MAX_SIDE)
    for y, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise _error_at(Topic.LEVEL_RAGGED, (0, y))
        if unknown := re.search(f"[^{re.escape(SYMBOLS)}]", row):
            raise _error_at(Topic.LEVEL_STRANGE_MARK, (unknown.start(), y))
    level = read_level(course.picture)
    _check_starts(level, rows)
    floor = reachable(level, has_open_edges)
    for food in level.foods:
        if food.cell not in floor:
            raise _error_at(Topic.FOOD_OUT_OF_REACH, food.cell)
    if course.is_puzzle:
        _check_puzzle(rules, course)
    most = min(MAX_APPLES, len(floor) - START_LENGTH)
    if not 0 <= course.goal <= most:
        raise RefusedError(Topic.LEVEL_GOAL, most=most)
    if len(level.starts) != rules.player_count:
        raise RefusedError(Topic.LEVEL_RIVAL_MISMATCH)
    if "mirror" in rules.twists and (
        cell := obstruction(level_of(course, has_open_edges=has_open_edges))
    ):
        raise _error_at(Topic.MIRROR_HAS_NO_ROOM, cell)


def _check_puzzle(rules: Rules, course: Course) -> None:
    """Raise RefusedError unless a puzzle is solo, has speed "step", no clock and enough apples."""
    if course.step_limit or rules.is_match or not rules.is_stepped:
        raise RefusedError(Topic.PUZZLE_IS_UNHURRIED)
    if course.picture.count("@") < course.goal:
        raise RefusedError(Topic.PUZZLE_LACKS_APPLES, goal=course.goal)


def _check_starts(level: Level, rows: list[str]) -> None:
    """Raise RefusedError if a snake's start is missing, too short, blocked or badly drawn."""
    symbols = {(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row)}
    if sorted(symbol for symbol in symbols.values() if symbol in HEADS) not in (["0"], ["0", "1"]):
        raise RefusedError(Topic.LEVEL_NEEDS_START)
    for body, trail in level.starts:
        if len(body) < START_LENGTH:
            behind = [
                OPPOSITE[direction].beside(body[-1]) for direction in trail[-1:] or DIRECTIONS
            ]
            is_walled = not level.walls.isdisjoint(behind)
            raise _error_at(Topic.START_IN_WALL if is_walled else Topic.START_TOO_SHORT, body[0])
        if trail[0].beside(body[0]) in level.walls:
            raise _error_at(Topic.START_FACES_WALL, body[0])
    bodies = {cell for start in level.starts for cell in start.body}
    for cell, symbol in symbols.items():
        if symbol in ARROWS.values() and cell not in bodies:
            raise _error_at(Topic.LEVEL_STRANGE_MARK, cell)


def _error_at(topic: Topic, cell: Cell) -> RefusedError:
    return RefusedError(topic, column=cell[0] + 1, row=cell[1] + 1)
