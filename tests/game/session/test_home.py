"""Which game is on Home's board, and which paused run Home offers."""

import pytest

from engine import UP
from game.rules import CLASSIC
from tests.drivers import DAY, NOON, Visit

FRESH = "size=20", "ready", 0


def home(visit):
    assert visit.controller.is_home
    return visit.mode.query, visit.state, visit.game.apples_eaten


def with_gentle_speed(storage=None):
    visit = Visit(storage)
    visit.preferences.change(speed="300")
    visit.launcher.change_speed(visit.preferences.speed)
    return visit


def test_a_bare_address_opens_home_and_a_link_opens_its_game():
    assert home(Visit()) == FRESH
    assert not Visit(address="?size=20").controller.is_home


def test_steering_leaves_home_and_starts_at_once():
    visit = Visit()
    visit.controller.steer(0, UP)
    assert (visit.controller.is_home, visit.state) == (False, "playing")


def test_play_leaves_home_and_waits_for_a_direction():
    visit = Visit()
    visit.proceed(at_once=False)
    assert (visit.controller.is_home, visit.state) == (False, "ready")


@pytest.mark.parametrize(
    "play",
    [
        lambda visit: visit.controller.steer(0, UP),
        lambda visit: visit.proceed(),
        lambda visit: (visit.launcher.choose(CLASSIC), visit.proceed()),
    ],
    ids=["steering", "Play on Home", "Play in Modes"],
)
def test_play_always_means_a_new_game_and_keeps_the_paused_one(play):
    visit = Visit(Visit().eat(2).storage)
    assert home(visit) == FRESH
    play(visit)
    assert (visit.state, visit.game.steps) == ("playing", 0)
    assert visit.finish(1).continued().game.apples_eaten == 2


@pytest.mark.parametrize("address", ["?seed=1", "?size=14", "?journey=2", "?daily=2026-12-31"])
def test_any_other_latest_run_is_offered_under_continue(address):
    visit = Visit(Visit().eat(2).storage, time=NOON + DAY)
    visit.launcher.open(Visit(address=address).mode)
    visit.eat(1).launcher.go_home()
    assert home(visit) == FRESH
    assert (visit.continued().address, visit.game.apples_eaten) == (address, 1)
    assert not visit.controller.is_home


def test_a_gentle_speed_has_its_own_game_and_paused_run():
    visit = with_gentle_speed(Visit().eat(2).storage)
    assert home(visit) == ("speed=300", "ready", 0)
    visit.time += DAY
    later = Visit(visit.eat(1).storage).continued()
    assert (later.mode.query, later.game.apples_eaten) == ("speed=300", 1)


def test_an_import_restores_its_speed_and_its_paused_run():
    visit = Visit()
    visit.import_backup(with_gentle_speed().eat(2).export())
    assert home(visit) == ("speed=300", "ready", 0)
    assert visit.continued().game.apples_eaten == 2


def test_an_erase_clears_the_paused_run_and_the_gentle_speed():
    visit = Visit(with_gentle_speed().eat(2).storage)
    visit.launcher.erase()
    assert (home(visit), visit.launcher.paused_runs()) == (FRESH, [])


def test_a_run_that_goes_on_in_another_tab_leaves_the_board_and_can_be_continued():
    other = Visit().eat(1).pause()
    visit = Visit(other.storage).continued()
    other.eat(1)
    visit.launcher.notice_other_tab()
    assert (visit.state, visit.game.steps) == ("ready", 0)
    assert visit.continued().game.apples_eaten == 2


def test_home_follows_a_gentle_speed_that_another_tab_sets():
    visit = Visit()
    with_gentle_speed(visit.storage)
    visit.launcher.notice_other_tab()
    assert home(visit) == ("speed=300", "ready", 0)
