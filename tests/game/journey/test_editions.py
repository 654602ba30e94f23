"""Levels 18 and 30 were made harder, and what players have of the first boards still counts."""

import pytest

from engine import DIRECTIONS
from game.bots.foresight import open_moves
from game.bots.rival import Rival
from game.journey import EARLIER, journey_level, number_of
from game.runs.codec import encode
from game.runs.run import Play
from game.saves.kinds import UNFINISHED, Unfinished
from tests.drivers import NOON, Visit, follow, journey_run
from tools.pin_journey import pinned_runs

each_mended_level = pytest.mark.parametrize("number", EARLIER)


class Idler:
    """Only keeps alive, by the first of these quarter turns that is open."""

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
    while visit.controller.counting:
        visit.wait(20)
    assert follow(visit, run).controller.play.run == run
    assert Visit(visit.storage).records.stars(number) == 3
    visit.controller.open_again()
    assert visit.controller.play.rules == journey_level(number).rules


@each_mended_level
def test_a_paused_run_of_the_first_board_resumes_at_a_gentle_speed(number):
    run = released_run(number).shortened(40)
    run = run._replace(rules=run.rules.at_speed(300))
    assert number_of(run.rules, run.seed) == number
    assert resuming(f"journey={number}&speed=300", run).controller.play.run == run


def test_a_paused_run_of_another_level_is_still_refused():
    assert resuming("journey=18", released_run(30).shortened(40)).game.steps == 0


@each_mended_level
def test_a_link_to_the_first_board_opens_as_the_level_with_its_stars(number):
    run = released_run(number)
    visit = settled(Visit(address=f"#replay={encode(run)}"))
    visit.controller.seek(run.steps)
    assert (visit.mode.query, visit.standing.stars) == (f"journey={number}", 3)


@each_mended_level
@pytest.mark.parametrize("turns", [(1, 0, -1), (-1, 0, 1), (0, 1, -1), (0, -1, 1)])
def test_going_round_and_round_does_not_beat_the_rival(number, turns):
    rules, seed, _ = journey_level(number)
    play = Play(rules, seed, {0: Idler(turns), 1: Rival(rules.skill)})
    while not play.finished:
        play.step()
    assert play.game.rounds_won[1] == 3
