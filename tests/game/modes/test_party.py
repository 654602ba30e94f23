"""Matches of three and four snakes, from their links to their results."""

import pytest

from engine import DOWN, LEFT, UP
from game.key_bindings import Bindings
from game.modes import read_link
from game.notices import Topic
from game.query import players_of
from game.runs.codec import encode
from game.session.chooser import Chooser, Pick
from game.session.events import PlayerIdentified
from tests.drivers import Visit
from ui.text import results
from ui.text.phrases import say


@pytest.mark.parametrize(
    ("link", "query", "name"),
    [
        ("rivals=1", "players=rival", "Vs computer"),
        ("players=rival&rivals=3&level=hard", "rivals=3&level=hard", "Vs 3 computers (Hard)"),
        ("players=two&rivals=2", "players=duo&rivals=2", "Two players + 2 computers"),
        ("players=Three&rivals=none&level=easy", "players=three", "Three players"),
        ("players=four&twists=maze", "twists=maze&players=four", "Four players (Maze)"),
    ],
)
def test_people_and_rivals_mix_and_each_mix_has_one_link(link, query, name):
    mode, faults = read_link(link)
    assert (mode.query, say(mode.name), faults) == (query, name, [])


@pytest.mark.parametrize(
    ("link", "query", "topic"),
    [
        ("players=three&rivals=3", "players=three&rivals=1", Topic.TOO_MANY_SNAKES),
        ("players=four&rivals=1&level=hard", "players=four", Topic.TOO_MANY_SNAKES),
        ("rivals=2&size=10", "rivals=2", Topic.BOARD_SEATS_TWO),
        ("players=autopilot&rivals=1", "players=autopilot", Topic.AUTOPILOT_PLAYS_ALONE),
        ("players=four&twists=statue", "players=four", Topic.TWIST_IS_FOR_ONE),
        ("rivals=3&goal=25", "rivals=3", Topic.GOAL_IS_FOR_SOLO),
    ],
)
def test_what_does_not_fit_is_left_out_with_its_reason(link, query, topic):
    mode, (fault,) = read_link(link)
    assert (mode.query, fault.values["reason"].topic) == (query, topic)


def offered(chooser, row):
    return [pick.value for pick in chooser.offered() if pick.row == row]


def test_the_chooser_offers_only_player_counts_that_fit_the_device_and_the_board():
    phone, tablet = Chooser(Visit(), seats=2), Chooser(Visit())
    assert offered(phone, "players") == ["solo", "rival", "duo", "autopilot"]
    for players, most in (("rival", 3), ("three", 1), ("four", 0), ("solo", 3)):
        tablet.take(Pick("players", players))
        fitting = [count for count in range(4) if not tablet.conflict_notice(Pick("rivals", count))]
        assert (players_of(tablet.rules), fitting) == (players, list(range(most + 1)))
        tablet.take(Pick("rivals", most))
    tablet.take(Pick("players", "solo"))
    tablet.take(Pick("size", 10))
    assert tablet.conflict_notice(Pick("players", "three")).topic is Topic.BOARD_SEATS_TWO


def test_a_press_before_the_start_only_identifies_that_players_snake():
    visit, answers = Visit(address="?players=four"), []
    visit.bus.on(PlayerIdentified, lambda answer: answers.append(answer.snake))
    visit.controller.steer(2, UP)
    assert (answers, visit.state) == ([2], "ready")
    visit.proceed()
    visit.controller.steer(3, LEFT)
    visit.step()
    assert (answers, visit.game.snakes[3].heading) == ([2, 3], LEFT)


def test_the_round_speeds_up_once_no_human_is_left():
    visit = Visit(address="?rivals=3&level=hard&seed=1")
    visit.controller.start()
    while not visit.game.snakes[0].crash:
        visit.step()
    fell_at = visit.game.steps
    visit.controller.steer(0, UP)
    visit.wait(200)
    assert (visit.game.steps - fell_at, visit.status.ticks_left) == (10, 0)
    visit.wait(4000)
    assert visit.game.winners


def test_step_by_step_waits_only_for_the_people_who_are_left():
    visit = Visit(address="?players=three&rivals=1&speed=step&size=14&seed=1")
    visit.controller.start()
    game = visit.game
    for _ in range(3):
        for side, way in enumerate((DOWN, LEFT, DOWN)):
            visit.controller.steer(side, way)
    assert (game.steps, [snake.index for snake in game.remaining]) == (3, [1, 2, 3])
    visit.controller.steer(1, LEFT)
    visit.controller.steer(2, DOWN)
    assert game.steps == 4


def test_a_match_survives_a_reload_with_snakes_out_and_is_shared_and_watched():
    link = "?players=duo&rivals=2&size=14&seed=3"
    whole, visit = Visit(address=link), Visit(address=link)
    visit.controller.start()
    while not (visit.game.winners and visit.game.snakes[0].crash and len(visit.game.remaining) > 1):
        visit.step()
    again = Visit(visit.pause().storage).continued()
    assert (again.state, again.game.snapshot()) == ("paused", visit.game.snapshot())
    for each in (whole, again):
        each.proceed()
        each.wait(120_000)
    assert (again.state, again.game.winners) == ("over", whole.game.winners)
    friend = Visit(address=f"#replay={encode(again.controller.play.run)}")
    assert results.summary(friend.style.shown) == results.summary(again.status)
    assert results.summary(again.status).startswith(("Mamba won ", "Cobra won "))
    assert not again.status.is_victory


def test_keys_stored_for_two_players_keep_working_and_the_third_gets_the_freed_ones():
    keys = Bindings({"up-0": "KeyI I", "pause": "KeyW W", "left-1": "KeyF F"})
    assert [
        keys.action_of(code, "", sides=4) for code in ("KeyI", "KeyW", "KeyP", "ArrowLeft")
    ] == [
        "up-0",
        "pause",
        "up-2",
        "left-3",
    ]


def test_the_keys_of_absent_players_do_not_steer():
    keys = Bindings({})
    assert [keys.action_of("KeyI", "i", sides) for sides in (1, 2, 3)] == ["", "", "up-2"]
    assert keys.action_of("KeyK", "e") == "speak"  # On Colemak, the physical K key types "e".
