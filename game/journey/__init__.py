"""The Journey: its levels, read from the text files in levels/, and their stars."""

from collections.abc import Mapping
from functools import cache
from pkgutil import get_data

from engine import DIRECTIONS, Direction
from game.levels.text import LevelFile, read_level_file, split
from game.rules import Rules, gentle_speed

WORLDS, LEVELS_IN_A_WORLD = 6, 6  # The last world holds the puzzles, and is twice as long.
TIMED, PUZZLES = range(1, 31), range(31, 43)
NUMBERS = range(1, PUZZLES.stop)
# The file suffixes of boards that were released and then replaced. Runs on them still
# count for the level.
EARLIER = {18: ["-first"], 30: ["-first"]}


@cache
def journey_level(number: int, edition: str = "") -> LevelFile:
    """Load the Journey level with this number. `edition` selects an earlier version of it."""
    return read_level_file(_text_of(number, edition))


@cache
def solutions_of(number: int, edition: str = "") -> list[list[Direction]]:
    directions = {direction[0].upper(): direction for direction in DIRECTIONS}
    words = split(_text_of(number, edition))[0].get("solution", "").split()
    return [[directions[letter] for letter in word] for word in words]


def solution_of(number: int) -> list[Direction]:
    return solutions_of(number)[0]


def world_of(number: int) -> int:
    """Return the number of the world that contains this level, counted from 1."""
    return min(WORLDS, (number - 1) // LEVELS_IN_A_WORLD + 1)


def next_level(stars: Mapping[int, int], start: int = 0) -> int:
    """Return the first level with no stars, or else under three, from `start`, wrapping round.

    `stars` is by level number. `start` defaults to 1, or to the puzzles if only they have stars.
    """
    only_puzzles = any(stars.values()) and not any(stars[number] for number in TIMED)
    start = start or (PUZZLES[0] if only_puzzles else 1)
    return min(NUMBERS, key=lambda n: (stars[n] > 0, stars[n] == 3, n < start))


def find_level(rules: Rules, seed: int) -> tuple[int, str] | None:
    """Return the number and edition of the Journey level with these rules and seed, or None.

    A level played at one of the slower accessibility speeds also matches.
    """
    speed = gentle_speed(rules.speed)
    for number in NUMBERS:
        for edition in ("", *EARLIER.get(number, ())):
            level = journey_level(number, edition)
            if (level.rules.at_speed(speed), level.seed) == (rules, seed):
                return number, edition
    return None


def _text_of(number: int, edition: str = "") -> str:
    return (get_data(__name__, f"levels/{number:02}{edition}.txt") or b"").decode()
