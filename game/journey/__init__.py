"""The Journey: its levels, read from the text files in levels/, and their stars."""

from functools import cache
from pkgutil import get_data

from game.levels.text import LevelFile, read_level_file
from game.rules import Rules, gentle_speed

WORLDS, LEVELS_IN_A_WORLD = 5, 6
NUMBERS = range(1, WORLDS * LEVELS_IN_A_WORLD + 1)


@cache
def journey_level(number: int) -> LevelFile:
    return read_level_file((get_data(__name__, f"levels/{number:02}.txt") or b"").decode())


def world_of(number: int) -> int:
    return (number - 1) // LEVELS_IN_A_WORLD + 1


def number_of(rules: Rules, seed: int) -> int | None:
    """The level that a run was played on, if it is one of the Journey's."""
    speed = gentle_speed(rules.speed)
    for number in NUMBERS:
        level = journey_level(number)
        if (level.rules.at_speed(speed), level.seed) == (rules, seed):
            return number
    return None
