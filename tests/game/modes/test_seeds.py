"""A new solo game's first apple lies just ahead, unless the seed was chosen."""

import random

import pytest

from game.daily import board_of
from game.modes import read_link
from game.rules import CHOICES
from game.twists import TWISTS
from tests.drivers import Visit

LINKS = [
    *(f"size={size}" for size in CHOICES["size"]),
    *(f"twists={name}" for name in TWISTS if name not in ("maze", "keys")),
    "apples=10",
    "goal=25",
    "speed=step",
    "size=14&speed=200&apples=3&twists=wrap,peaceful",
]


@pytest.fixture(autouse=True)
def repeatable_chance():
    state = random.getstate()
    random.seed(1)
    yield
    random.setstate(state)


def has_apple_ahead(game):
    x, y = game.snakes[0].head
    foods = (game.foods.get((x + distance, y)) for distance in (4, 5, 6))
    return any(food and food.points > 0 for food in foods)


@pytest.mark.parametrize("link", LINKS)
def test_the_first_apple_is_a_few_cells_ahead_on_a_new_board_each_time(link):
    mode, faults = read_link(link)
    games = [mode.new_play().game for _ in range(10)]
    assert (faults, len({game.seed for game in games})) == ([], 10)
    assert all(map(has_apple_ahead, games))


@pytest.mark.parametrize("link", ["twists=maze", "twists=keys", "size=10&twists=maze,keys"])
def test_a_board_that_may_have_no_clear_way_ahead_still_gets_a_seed(link):
    mode, _ = read_link(link)
    assert len({mode.new_play().game.seed for _ in range(5)}) == 5


def test_a_first_press_straight_on_scores_and_so_does_play_again():
    visit = Visit()
    for _ in range(3):
        visit.proceed()
        visit.wait(2500)
        assert (visit.state, visit.game.apples_eaten > 0) == ("over", True)


def test_a_chosen_seed_is_not_changed():
    visit = Visit(address="?seed=1")
    assert (visit.game.seed, has_apple_ahead(visit.game)) == (1, False)
    assert Visit(address="?daily=2026-12-31").game.seed == board_of(visit.today())[1]
