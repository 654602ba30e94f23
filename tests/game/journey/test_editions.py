"""Tests that runs and links of the first editions of levels 18 and 30 still count."""

import pytest

from engine import DIRECTIONS
from game import journey
from game.bots.foresight import open_moves
from game.bots.rival import Rival
from game.journey import EARLIER, find_level, journey_level, solution_of
from game.runs.codec import encode
from game.runs.run import Play
from game.saves.kinds import UNFINISHED, Unfinished
from game.session.states import State
from tests.drivers import NOON, Visit, follow, journey_run
from tests.leagues import Friend, entry, link_of
from tools.pin_journey import pinned_runs

each_mended_level = pytest.mark.parametrize("number", EARLIER)


class Idler:
    """A bot that only avoids crashing, by taking the first of these quarter turns that is open."""

    def __init__(self, turns):
        self.turns = turns

    def turn(self, game, snake):
        ways = (DIRECTIONS[(DIRECTIONS.index(snake.heading) + turn) % 4] for turn in self.turns)
        return next(filter(open_moves(game, snake).__contains__, ways), snake.heading)


def released_run(number):
    (run,) = (run for run in pinned_runs(number) if run != journey_run(number))
    return run


def resuming(link, run):
    visit = Visit()
    entry = Unfinished(at=NOON, link=link, run=encode(run), ghost="", best_before=0)
    visit.store.write(UNFINISHED, "left", entry)
    return settled(Visit(visit.storage, f"?{link}"))


def settled(visit):
    visit.wait(1000)
    return visit


@each_mended_level
def test_a_paused_run_of_the_first_board_resumes_earns_stars_and_leads_to_the_new_one(number):
    run = released_run(number)
    visit = resuming(f"journey={number}", run.shortened(40))
    assert visit.controller.play.run == run.shortened(40)
    visit.controller.resume()
    while visit.controller.state is State.COUNTDOWN:
        visit.wait(20)
    assert follow(visit, run).controller.play.run == run
    assert Visit(visit.storage).records.stars(number) == 3
    visit.controller.open_again()
    assert visit.controller.play.rules == journey_level(number).rules


@each_mended_level
def test_a_paused_run_of_the_first_board_resumes_at_a_gentle_speed(number):
    run = released_run(number).shortened(40)
    run = run._replace(rules=run.rules.at_speed(300))
    assert find_level(run.rules, run.seed) == (number, "-first")
    assert resuming(f"journey={number}&speed=300", run).controller.play.run == run


def test_a_paused_run_of_another_level_is_still_refused():
    assert resuming("journey=18", released_run(30).shortened(40)).game.steps == 0


@each_mended_level
def test_a_link_to_the_first_board_opens_as_the_level_with_its_stars(number):
    run = released_run(number)
    visit = settled(Visit(address=f"#replay={encode(run)}"))
    visit.controller.seek(run.steps)
    assert (visit.mode.query, visit.status.awards.stars) == (f"journey={number}", 3)


@pytest.fixture
def replaced_puzzle(monkeypatch):
    """Give puzzle 31 the board of puzzle 32, and keep its first board as an edition."""
    first = Visit(address="?journey=31")
    for way in solution_of(31)[:3]:
        first.controller.steer(0, way)
    texts = {(31, ""): journey._text_of(32).replace("title: ", "title: New ")}
    texts[31, "-first"], real = journey._text_of(31), journey._text_of
    monkeypatch.setattr(journey, "_text_of", lambda *key: texts.get(key) or real(*key))
    monkeypatch.setitem(EARLIER, 31, ["-first"])
    caches = journey.journey_level, journey.solutions_of
    for cached in caches:
        cached.cache_clear()
    yield first.storage
    for cached in caches:
        cached.cache_clear()


def test_hints_finish_a_puzzle_that_was_paused_on_an_earlier_board(replaced_puzzle):
    visit = settled(Visit(replaced_puzzle, "?journey=31"))
    for _ in range(11):
        visit.controller.steer(0, visit.mode.hint(visit.controller.play.moves))
    assert (visit.game.steps, visit.status.awards.stars) == (14, 3)
    solved = visit.controller.play.run
    visit.controller.open_again()
    assert visit.controller.play.rules == journey_level(31).rules != solved.rules
    visit.replays.race(solved)
    assert settled(visit).controller.play.rules == solved.rules
    friend = Friend(address=link_of(entry(1, solved)))
    assert (friend.mode.query, friend.controller.play.run[:2]) == ("journey=31", solved[:2])


@each_mended_level
@pytest.mark.parametrize("turns", [(1, 0, -1), (-1, 0, 1), (0, 1, -1), (0, -1, 1)])
def test_going_round_and_round_does_not_beat_the_rival(number, turns):
    rules, seed, _ = journey_level(number)
    play = Play(rules, seed, {0: Idler(turns), 1: Rival(rules.skill)})
    while not play.finished:
        play.step()
    assert play.game.rounds_won[1] == 3
