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
# Files of boards that were released and then replaced. Runs on them still count as the level.
EARLIER = {18: ["-first"], 30: ["-first"]}


@cache
def journey_level(number: int, edition: str = "") -> LevelFile:
    return read_level_file(_text_of(number, edition))


def solution_of(number: int) -> list[Direction]:
    """The presses that solve a puzzle in the fewest steps."""
    ways = {way[0].upper(): way for way in DIRECTIONS}
    return [ways[letter] for letter in split(_text_of(number))[0]["solution"]]


def world_of(number: int) -> int:
    return min(WORLDS, (number - 1) // LEVELS_IN_A_WORLD + 1)


def next_level(stars: Mapping[int, int], start: int = 0) -> int:
    """From `start` onwards: the first with no star, or else with more to give."""
    only_puzzles = any(stars.values()) and not any(stars[number] for number in TIMED)
    start = start or (PUZZLES[0] if only_puzzles else 1)
    return min(NUMBERS, key=lambda n: (stars[n] > 0, stars[n] == 3, n < start))


def number_of(rules: Rules, seed: int) -> int | None:
    """The level that a run was played on, if it is one of the Journey's."""
    speed = gentle_speed(rules.speed)
    for number in NUMBERS:
        for edition in ("", *EARLIER.get(number, ())):
            level = journey_level(number, edition)
            if (level.rules.at_speed(speed), level.seed) == (rules, seed):
                return number
    return None


def _text_of(number: int, edition: str = "") -> str:
    return (get_data(__name__, f"levels/{number:02}{edition}.txt") or b"").decode()
