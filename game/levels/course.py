"""`Course`, an authored level, and its encoding in a link. See docs/levels.md."""

import re
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from engine import Cell, Level, all_cells
from game.levels.picture import read_level

MIN_SIDE, MAX_SIDE = 5, 40
MAX_TITLE_LENGTH = 40
MAX_APPLES = 999
MAX_STEP_LIMIT = 99_999

SYMBOLS = ".#@!01^>v</"
LETTERS = "ewathjurdln"  # A link writes each symbol as the letter at the same position.


class Course(NamedTuple):
    """An authored level, and what it takes to finish it."""

    picture: str  # The picture has no spaces, and its rows are joined by "/".
    goal: int  # The number of apples to eat, or 0 in a match.
    step_limit: int = 0
    title: str = ""
    is_puzzle: bool = False  # In a puzzle, no new apples appear and steps can be undone.


def reachable(level: Level, has_open_edges: bool) -> set[Cell]:
    """Return the floor cells that the first snake can reach from its start."""
    floor = all_cells(level.width, level.height) - level.walls
    reached, frontier = set(), [level.starts[0].body[0]]
    while frontier:
        x, y = frontier.pop()
        cell = (x % level.width, y % level.height) if has_open_edges else (x, y)
        if cell in floor and cell not in reached:
            reached.add(cell)
            frontier += (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)
    return reached


@lru_cache(maxsize=8)
def level_of(course: Course, *, has_open_edges: bool) -> Level:
    """Return the course's board, with unreachable floor walled so that no apple lands there."""
    level = read_level(course.picture)
    walls = all_cells(level.width, level.height) - reachable(level, has_open_edges)
    return level._replace(walls=walls)


def code_of(course: Course) -> str:
    """Encode a course for a link: its goal, step limit, run-length encoded picture and title."""
    letters = course.picture.translate(str.maketrans(SYMBOLS, LETTERS))
    runs = ((len(list(run)), letter) for letter, run in groupby(letters))
    picture = "".join(f"{count}{letter}" if count > 1 else letter for count, letter in runs)
    limit = "p" if course.is_puzzle else course.step_limit
    return f"{course.goal}-{limit}-{picture}-t{course.title.encode().hex()}"


def course_of(code: str) -> Course:
    """Decode a course from a link, or raise ValueError. The course may not be playable."""
    parts = re.fullmatch(
        rf"(\d{{1,3}})-(\d{{1,5}}|p)-((?:\d{{0,2}}[{LETTERS}])+)-t(\w*)", code, re.A
    )
    if not parts:
        raise ValueError(code)
    letters = re.sub(r"(\d+)(\D)", lambda run: int(run[1]) * run[2], parts[3])
    picture = letters.translate(str.maketrans(LETTERS, SYMBOLS))
    title, is_puzzle = bytes.fromhex(parts[4]).decode(), parts[2] == "p"
    return Course(picture, int(parts[1]), 0 if is_puzzle else int(parts[2]), title, is_puzzle)
