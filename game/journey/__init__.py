"""The Journey: its levels, read from the text files in levels/, and their stars."""

from functools import cache
from pkgutil import get_data

from engine import Game, Outcome
from game.levels.text import LevelFile, read_level_file
from game.match import winners_of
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


def stars_for(number: int, game: Game) -> int:
    """One for finishing, and one for each mark met: few steps, or few rounds lost to the rival."""
    if winners_of(game):
        is_finished, cost = (
            bool(game.outcome) and winners_of(game)[-1] == 0,
            winners_of(game).count(1),
        )
    else:
        is_finished, cost = game.outcome is Outcome.WON, game.steps
    return 1 + sum(cost <= mark for mark in journey_level(number).marks) if is_finished else 0
