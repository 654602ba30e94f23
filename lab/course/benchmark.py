"""Defines the benchmark: a hundred games of Classic, compared with two built-in bots."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.bots.autopilot import Autopilot
from game.bots.tour import Tour
from game.rules import CLASSIC
from game.runs.run import Bot, Play, Run
from lab import words
from lab.play.referee import Referee

SEEDS = range(1, 101)
FULL_BOARD = 397
BASELINE_BOTS: dict[str, Callable[[], Bot]] = {"tour": Tour, "autopilot": Autopilot}


class SeedResult(NamedTuple):
    """The result of one benchmark game."""

    seed: int
    score: int
    steps: int
    source: Run | str  # The recorded run, or the name of the built-in bot that can replay it.
    ending: str = ""


def seed_result_of(referee: Referee, names: Sequence[str] = ()) -> SeedResult:
    """Return a finished game's benchmark result. `names` name the snakes in its ending text."""
    game = referee.game
    score = game.snakes[0].score
    return SeedResult(
        referee.setup.seed, score, game.steps, referee.play.run, words.ending(referee, names)
    )


def baseline_play(name: str, seed: int) -> Play:
    return Play(CLASSIC, seed, {0: BASELINE_BOTS[name]()})


def baseline_results(name: str) -> list[SeedResult]:
    """Return the named built-in bot's precomputed result for every benchmark seed."""
    from lab.course.baselines import STEPS  # The tool that writes it imports this module.

    steps = map(int, STEPS[name].split())
    return [
        SeedResult(seed, FULL_BOARD, count, name) for seed, count in zip(SEEDS, steps, strict=True)
    ]
