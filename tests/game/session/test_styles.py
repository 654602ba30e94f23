"""Every kind of board can be played alone, raced, watched and entered in a league."""

import pytest

from game.journey import NUMBERS, solution_of
from game.runs.codec import encode
from game.session.events import ResultRecorded
from game.styles.watch import ENDING_MS
from tests.drivers import DAY, NOON, Visit
from tests.game.modes.test_puzzle import pressing
from tests.leagues import Friend, entry, link_of, run_of
from ui.text import results
from ui.text.phrases import say, say_all

BOARDS = ["size=20", "size=14&twists=wrap", "goal=25", "daily=2026-12-31", "journey=2"]


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("style", ["race", "league"])
def test_a_friends_board_counts_for_the_same_record_as_playing_it_alone(board, style):
    sender = Friend(address=board).finish(1)
    link = f"#replay={encode(sender.controller.play.run)}"
    friend = Friend(address=link if style == "race" else sender.found("Ana").link)
    friend = Friend(friend.eat(1).pause().storage, friend.address).finish(1)
    assert (friend.records.names(), friend.games(board)[0]) == ({board}, 1)
    assert friend.mode.day == Visit(address=board).mode.day
    assert friend.status.is_victory and "seed" not in say(friend.title)


@pytest.mark.parametrize("board", ["size=20", "seed=1"])
def test_racing_your_own_best_raises_it_and_is_not_shared_as_a_race(board):
    visit = Friend(address=board).finish(2)
    visit.replays.race(visit.records.best_run(board), visit.mode)
    best = visit.settle().finish(3).controller.play.run
    assert (visit.best, visit.status.is_new_best, visit.records.names()) == (3, True, {board})
    assert "raced" not in say_all(visit.share_text(""))
    assert Visit(visit.storage, visit.address).style.is_own
    assert visit.ask("again").style.ghost.run == best


def test_a_leagues_founder_is_not_challenged_by_their_own_run():
    style = Friend(address="size=20").finish(3).found("Ana").style
    assert results.challenge(style.shown, is_own=style.is_own) == "Your best: 3"


@pytest.mark.parametrize("board", [*BOARDS, "rivals=1"])
@pytest.mark.parametrize("leaves_early", [False, True])
def test_watch_shows_the_last_seconds_and_returns_to_the_same_result(board, leaves_early):
    visit, recorded = Friend(address=board).finish(0 if "rivals" in board else 3), []
    before = visit.state, visit.notes, results.title_and_detail(visit.status), visit.address
    storage, end_ms = dict(visit.storage), visit.game.elapsed_ms
    visit.bus.on(ResultRecorded, recorded.append)
    visit.ask("watch")
    assert 0 <= max(0, end_ms - ENDING_MS) - visit.game.elapsed_ms < visit.game.step_ms
    assert (visit.state, visit.controller.is_played) == ("playing", False)
    visit.ask("leave") if leaves_early else visit.wait(ENDING_MS + 1000)
    after = visit.state, visit.notes, results.title_and_detail(visit.status), visit.address
    assert (after, visit.storage, recorded) == (before, storage, [])
    assert visit.controller.is_played


def test_a_daily_left_open_over_midnight_keeps_its_streak_and_leads_to_the_new_board():
    visit = Visit(address="daily=2026-12-31").finish(1)
    visit.time += DAY
    assert "1-day streak" in visit.notes and "do not count" not in visit.notes
    visit.proceed()
    assert visit.mode.query == "daily=2027-01-01"
    past = Visit(address="daily=2026-12-31", time=NOON + DAY).finish(1)
    past.proceed()
    assert past.mode.query == "daily=2026-12-31"


def test_a_league_on_tomorrows_daily_gives_a_place_and_says_only_that_it_earns_no_medal():
    link = Friend(address="daily=2027-01-01", time=NOON + DAY).finish(1).found("Ana").link
    assert Friend(address=link).play(2).notes == (
        "Place 1 of 2 A future board earns no medal and no streak."
    )


@pytest.mark.parametrize("last", [31, 42])
def test_the_journey_is_complete_with_the_last_level_that_had_no_star(last):
    alone = pressing(Visit(address=f"journey={last}"), solution_of(last))
    assert "complete" not in alone.notes
    visit = Visit()
    for number in set(NUMBERS) - {last}:
        visit.records.raise_stars(number, 1)
    for is_first in (True, False):
        visit = pressing(Visit(visit.storage, f"journey={last}"), solution_of(last))
        assert ("Journey complete!" in visit.notes) == is_first


def test_a_restart_that_beats_your_best_races_the_new_best_even_after_a_reload():
    visit = Friend(address="size=20").finish(1)
    visit.replays.race(visit.records.best_run("size=20"), visit.mode)
    visit.settle().eat(2).pause().controller.restart()
    later = Friend(visit.settle().eat(1).pause().storage, visit.address)
    assert (later.state, later.style.is_own, later.style.shown.achieved.points) == (
        "paused",
        True,
        2,
    )


def test_a_raced_run_that_is_not_your_best_joins_a_later_league_on_its_board():
    storage = Friend(address="size=20").finish(5).storage
    Friend(storage, f"#replay={encode(run_of(1))}").finish(3)
    assert Friend(storage, link_of(entry(1, run_of(2)))).mine.achieved.points == 3
