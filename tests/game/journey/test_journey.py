"""The Journey's levels and stars, and the daily's medals."""

import pytest

from engine import Outcome, all_cells
from game.daily import ALL_MIXES, MEDAL_SCORES, medal_for
from game.journey import EARLIER, LEVELS_IN_A_WORLD, NUMBERS, TIMED, find_level, journey_level
from game.runs.run import Playback
from game.runs.status import Verdict
from game.saves.stars import total_stars
from game.twists import TWISTS
from game.twists.floor import largest_biconnected_area
from tests.drivers import Greedy, Visit, follow, journey_run, played
from tools.person import attempt, stars_for
from tools.pin_journey import pinned_runs

LEVELS = [journey_level(number) for number in TIMED]


@pytest.mark.parametrize("number", NUMBERS)
def test_a_pinned_run_of_each_edition_earns_three_stars(number):
    runs = pinned_runs(number)
    assert journey_run(number) in runs
    assert len(runs) == 1 + len(EARLIER.get(number, ()))
    for run in runs:
        assert find_level(run.rules, run.seed)[0] == number
        playback = Playback(run)
        while not playback.finished:
            playback.step()
        assert stars_for(number, playback.game) == 3


@pytest.mark.parametrize("number", TIMED)
def test_a_level_fits_a_phone_and_has_no_dead_end_and_room_to_react(number):
    rules, seed, _ = journey_level(number)
    game = rules.without("keys").new_game(seed)
    assert game.size <= 14
    floor = all_cells(game.width, game.height) - set(game.walls)
    assert largest_biconnected_area(game, game.snakes[0].head) == floor
    game = rules.new_game(seed)
    while game.elapsed_ms < 800:
        game.step()
        assert not game.snakes[0].crash


def test_titles_differ_and_each_star_is_harder_to_earn():
    levels = [journey_level(number) for number in NUMBERS]
    assert len({level.rules.course.title for level in levels} - {""}) == len(NUMBERS)
    for rules, _, (two, three) in levels:
        assert three < two < (rules.course.step_limit or two + 1)


def test_each_twist_except_maze_is_introduced_on_its_own():
    met = set()
    for level in LEVELS:
        assert len(level.rules.twists) == 1 or met.issuperset(level.rules.twists)
        met.update(level.rules.twists)
    assert met == set(list(TWISTS)[:14]) - {"maze"}  # Twists that were added later need no level.


def test_each_world_ends_against_the_rival_or_the_clock():
    for number, (rules, _, _) in zip(TIMED, LEVELS, strict=True):
        is_contest = rules.rivals or rules.course.step_limit > 0
        assert is_contest == (number % LEVELS_IN_A_WORLD == 0)


@pytest.mark.parametrize("randomness", [0.2, 0.5, 1])
def test_the_first_level_cannot_be_lost(randomness):
    for seed in range(10):
        game = played(*LEVELS[0][:2], 500, bot=Greedy(seed, randomness)).game
        assert (game.outcome in (None, Outcome.WON), game.snakes[0].crash) == (True, None)


def test_a_crash_earns_no_star():
    visit = Visit(address="?journey=2")
    visit.controller.start()
    visit.wait(5000)
    assert visit.status.ending is Verdict.CRASHED
    assert total_stars(visit.store) == 0


def test_stars_are_saved_and_never_lowered():
    storage = {}
    too_long = LEVELS[0].thresholds[0]  # The snake waits at the first bend.
    for delay, stars, gained, saved in (too_long, 1, 1, 1), (0, 3, 2, 3), (too_long, 1, 0, 3):
        status = follow(Visit(storage, "?journey=1"), journey_run(1), delay).status
        assert (status.awards.stars, status.prize.stars) == (stars, gained)
        assert Visit(storage).records.stars(1) == saved


def test_beating_the_rival_earns_stars():
    visit = follow(Visit(address="?journey=6"), journey_run(6))
    assert Visit(visit.storage).records.stars(6) == 3


def test_a_race_on_a_level_earns_stars():
    visit = Visit()
    visit.replays.race(journey_run(3))
    visit.wait(200)
    follow(visit, journey_run(3))
    assert visit.status.verdict is Verdict.RACE_TIED
    assert Visit(visit.storage).records.stars(3) == 3


def test_the_bot_that_sets_star_thresholds_is_deterministic():
    rules, seed, _ = journey_level(8)
    first, again, other = (attempt(rules, seed, person).run for person in (1, 1, 2))
    assert first == again != other


def test_every_mix_has_rising_medal_thresholds():
    assert set(MEDAL_SCORES) == set(ALL_MIXES)
    for rules in ALL_MIXES:
        thresholds = MEDAL_SCORES[rules]
        assert 0 < thresholds[0] < thresholds[1] < thresholds[2]
        assert [medal_for(rules, threshold) for threshold in thresholds] == [1, 2, 3]
        assert [medal_for(rules, threshold - 1) for threshold in thresholds] == [0, 1, 2]
