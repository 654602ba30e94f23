import pytest

from game.rules import CLASSIC
from lab.course.benchmark import BASELINE_BOTS, baseline_results
from lab.course.challenges import CHALLENGES, DUEL, example
from lab.play.referee import Setup
from tests.lab.bots import play_bots
from tools.baselines import steps_to_finish

SLOW = ("roomy", "searcher", "planner")


def passes(code, challenge):
    wins = (play_bots(code, setup=setup).referee.has_won for setup in challenge.setups)
    return sum(wins) >= challenge.needed


@pytest.mark.parametrize(
    "challenge",
    [
        pytest.param(each, id=each.title, marks=pytest.mark.slow if each.solution in SLOW else ())
        for each in CHALLENGES
    ],
)
def test_the_solution_passes_and_the_starter_does_not(challenge):
    assert passes(example(challenge.solution), challenge)
    assert not passes(example("starter"), challenge)


@pytest.mark.slow
@pytest.mark.parametrize("name", BASELINE_BOTS)
def test_the_stored_baselines_are_what_the_bots_play(name):
    """If this test fails, regenerate the baselines with `python -m tools.baselines`."""
    for point in baseline_results(name)[::99]:
        assert steps_to_finish(name, point.seed) == point.steps


@pytest.mark.parametrize("name", sorted({each.solution for each in CHALLENGES}))
def test_a_solution_raises_nothing_on_any_board(name, monkeypatch):
    monkeypatch.setattr("lab.play.referee.MAX_STEPS", 60)
    for rules in {CLASSIC, DUEL, *(each.rules for each in CHALLENGES)}:
        bots = [example(name)] * (2 if rules == DUEL else 1)
        assert play_bots(*bots, setup=Setup(rules, 1)).fault is None
