"""Sudden death between two snakes, which only runs of the second edition have."""

import pytest

from bench.melee import Circler
from engine import Ate, Cause
from game.bots.rival import Rival
from game.match.sudden_death import ROUND_STEPS, SuddenDeathTick
from game.modes import mode_named
from game.rules import Rules
from game.runs.codec import decode, encode
from game.runs.run import Play, Playback
from game.saves.kinds import UNFINISHED, Unfinished
from tests.drivers import Visit

DUO = Rules(people=2)


def circled(rules, steps):
    play = Play(rules, 1, dict.fromkeys((0, 1), Circler()))
    while play.game.steps < steps and not play.game.winners:
        play.step()
    return play


def test_two_snakes_that_only_circle_meet_their_own_tails_and_the_link_agrees():
    play = circled(mode_named("players=duo").new_play().rules, 2 * ROUND_STEPS)
    crashes = [snake.crash for snake in play.game.snakes]
    assert (play.game.steps, crashes) == (ROUND_STEPS + 2, [Cause.ITSELF] * 2)
    assert Playback(decode(encode(play.run))).continued({}).game.winners == (None,)


def test_a_meal_by_either_snake_postpones_sudden_death():
    play = Play(DUO.with_current_edition(), 1, {0: Circler(), 1: Rival("medium")})
    while not play.game.apples_eaten:
        events = play.step()
    assert any(isinstance(event, Ate) for event in events)
    meal, play.bots[1] = play.game.steps, Circler()
    play.game.foods.clear()
    while SuddenDeathTick(0) not in play.step():
        assert not play.game.winners
    assert play.game.steps == meal + ROUND_STEPS


@pytest.mark.parametrize(("rules", "ends"), [(DUO, False), (DUO.with_current_edition(), True)])
def test_a_paused_match_goes_on_under_its_own_edition(rules, ends):
    run, storage = circled(rules, ROUND_STEPS - 1).run, {}
    entry = Unfinished(at=1, link="players=duo", run=encode(run), ghost="", best_before=0)
    Visit(storage).store.write(UNFINISHED, "0123456789ab", entry)
    visit = Visit(storage, "?players=duo")
    assert (visit.state, visit.controller.play.run, visit.notices) == ("paused", run, [])
    visit.proceed()
    for _ in range(3):
        visit.step()
    assert [len(snake.body) for snake in visit.game.snakes] == [5 if ends else 3] * 2


@pytest.mark.parametrize("link", ["players=duo", "players=rival&level=hard", "size=14", "rivals=2"])
def test_the_edition_is_not_part_of_an_address_or_a_record(link):
    assert Visit(address=f"?{link}&edition=2").mode.query == link


def test_other_runs_have_no_edition_so_their_links_are_unchanged():
    for link in ("size=14", "rivals=2", "players=autopilot", "journey=12", "daily=2027-01-01"):
        mode = mode_named(link)
        assert mode.new_play().rules == mode.rules
