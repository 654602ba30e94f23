import pytest

from engine import DOWN, LEFT, RIGHT, UP
from game.journey import find_level, journey_level
from game.modes import read_link
from game.notices import Topic
from game.rules import GENTLE_SPEEDS, PRESETS, PRESS_MS
from game.runs.codec import decode, encode
from tests.drivers import Visit
from ui.text.phrases import say, say_all


def press(visit, *ways, side=0):
    for way in ways:
        visit.controller.steer(side, way)
    return visit


def test_each_press_makes_one_step_and_a_reversal_makes_none():
    visit = press(Visit(address="?speed=step&seed=1"), LEFT)
    assert visit.state == "ready"
    press(visit, RIGHT, RIGHT, LEFT, UP, DOWN).wait(5000)
    assert (visit.game.snakes[0].head, visit.game.elapsed_ms) == ((8, 9), 3 * PRESS_MS)
    assert (visit.state, visit.controller.wants_frames) == ("playing", False)
    visit.pause().controller.resume()
    assert visit.state == "playing"
    assert press(visit, *[UP] * 10).state == "over"
    assert visit.games("speed=step&seed=1")[0] == 1


def test_a_replay_advances_with_time_and_a_ghost_with_the_players_presses():
    run = press(Visit(address="?speed=step&seed=1"), *[UP] * 11).controller.play.run
    visit = press(Visit(address=f"#replay={encode(run)}"), DOWN, DOWN, RIGHT)
    assert visit.controller.ghost.game.steps == visit.game.steps == 3
    visit.replays.watch(run)
    visit.wait(5 * PRESS_MS + 20)
    assert visit.game.steps == 5


def test_a_rival_moves_with_the_player_and_the_next_round_comes_by_itself():
    visit = Visit(address="?speed=step&players=rival&seed=1")
    start = visit.game.snakes[1].head
    assert press(visit, UP).game.snakes[1].head != start
    while not visit.game.between_rounds:
        press(visit, UP)
    steps = visit.game.steps
    press(visit, RIGHT).wait(5000)
    assert (visit.game.steps, visit.game.between_rounds) == (steps + 1, False)
    assert not visit.controller.wants_frames


def test_two_players_move_once_both_have_pressed():
    visit = press(Visit(address="?speed=step&players=duo"), UP, DOWN)
    assert visit.game.steps == 0
    press(visit, UP, side=1)
    assert (visit.game.steps, [each.heading for each in visit.game.snakes]) == (1, [DOWN, UP])


def test_the_autopilot_refuses_to_go_step_by_step():
    link, [fault] = read_link("speed=step&players=autopilot")
    assert (link.rules.speed, fault.values["reason"].topic) == (120, Topic.STEP_NEEDS_A_PLAYER)


@pytest.mark.parametrize("speed", GENTLE_SPEEDS)
def test_a_level_at_a_gentle_speed_is_still_that_level(speed):
    query = f"journey=7&speed={speed}"
    link, faults = read_link(query)
    assert (link.query, link.rules.speed, faults) == (query, speed, [])
    run = decode(encode(Visit(address=query).controller.play.run))
    assert find_level(run.rules, run.seed) == (7, "")
    threshold = journey_level(7).thresholds[0]
    worded = f"{threshold} steps" if speed == "step" else f"{threshold * speed // 1000} s"
    assert f"★★: within {worded}." in say_all(link.goal(Visit().records))


@pytest.mark.parametrize("query", ["journey=7&speed=50", "daily=2026-12-31&speed=step"])
def test_no_other_board_takes_another_speed(query):
    link, [fault] = read_link(query)
    assert (link.query, fault.topic) == (query.partition("&")[0], Topic.HAS_OWN_RULES)


def test_the_speed_setting_changes_a_chosen_game_but_not_one_opened_by_link():
    visit = Visit()
    launcher = visit.launcher
    launcher.choose(PRESETS["relaxed"])
    launcher.change_speed(500)
    assert say(visit.mode.name) == "Relaxed (slowest)"
    launcher.change_speed(None)
    assert visit.mode.rules == (PRESETS["relaxed"])
    for query in ("size=30", "daily=2026-12-31"):
        launcher.arrive(query)
        launcher.change_speed(500)
        assert visit.mode.query == query
