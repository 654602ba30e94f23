"""Tests that the verdict, figures, record and replay agree, in every mode and with every twist."""

import re
from datetime import date, timedelta

import pytest

from engine import DOWN, LEFT, RIGHT, UP, Outcome
from game.daily import ALL_MIXES, board_of, medal_for
from game.journey import PUZZLES, TIMED, solution_of
from game.levels.text import read_level_file
from game.modes import mode_for, mode_named, read_link
from game.modes.daily import EARNED
from game.runs.codec import decode, encode
from game.runs.status import Verdict
from game.saves import kinds
from game.twists import TWISTS
from tests.drivers import DAY, NOON, Greedy, Visit, played
from tools.forager import Forager
from ui.text import results

MOST_STEPS = 250
LEVEL = "goal: 4\nclock: 8\n........\n>>0..@..\n........\n.@....!.\n...#....\n........\n........"
WAYS = {
    "solo": "size=10&apples=5",
    "sprint": "size=14&apples=10&goal=25",
    "step by step": "size=14&apples=10&goal=25&speed=step",
    "rival": "size=10&players=rival&level=easy",
    "two players": "size=10&players=duo",
    "autopilot": "size=10&players=autopilot",
}
ENDS = Verdict.REACHED_GOAL, Verdict.FILLED_BOARD
PRESSES = dict(zip("UDLR", (UP, DOWN, LEFT, RIGHT), strict=True))


def play_out(visit, randomness=0.0):
    controller, bot = visit.controller, Greedy(1, randomness) if randomness else Forager()
    visit.time += 1000
    visit.proceed()
    while not controller.ended and visit.game.steps < MOST_STEPS:
        steps = visit.game.steps
        for side, snake in enumerate(dict.fromkeys(controller.mode.snake_of_side)):
            controller.steer(side, bot.turn(visit.game, visit.game.snakes[snake]))
        if visit.game.steps == steps:
            visit.wait(visit.game.step_ms / 3, visit.game.step_ms / 3)
    controller.end_run()
    return visit


def check_actions(visit):
    """Check that a result has one main action, which continues play, and at most three others."""
    main, *others = visit.result_actions()
    assert main in ("proceed", "next", "watch")
    assert len({*others} - {main}) == len(others) <= 3


def check(visit):
    status, game, run = visit.status, visit.game, visit.controller.play.run
    mode, achieved = visit.mode, status.achieved
    is_won = game.outcome is Outcome.WON
    words = [
        results.figure(status),
        results.best_figure(status),
        *results.title_and_detail(status),
        results.summary(status),
    ]
    assert not re.search(r"(?<![\d–])-\d|\b0 apples? from", " ".join(words))
    check_actions(visit)

    watcher = Visit(time=visit.time)
    watcher.replays.watch(decode(encode(run)))
    watcher.controller.seek(run.steps)
    check_actions(watcher)
    for fact in ("achieved", "ending", "splits", "rounds", "peak", "lengths"):
        assert getattr(watcher.status, fact) == getattr(status, fact)
    assert watcher.status.awards.stars == status.awards.stars
    assert (watcher.game.snapshot(), watcher.storage) == (game.snapshot(), {})

    stored = Visit(visit.storage, time=visit.time)
    records = stored.records
    assert stored.launcher.paused_runs() == []
    if mode.world:
        assert records.stars(mode_named(mode.query).number) >= status.awards.stars
        assert bool(status.awards.stars) == (
            is_won or (status.winner is status.roles[0] and bool(game.outcome))
        )
    if not mode.rules.is_solo:
        return
    assert (status.ending in ENDS, is_won and bool(status.crashes)) == (is_won, False)
    assert (status.ending is Verdict.CRASHED) == bool(status.crashes)
    assert achieved.goal_reached == (mode.rules.apples_wanted if is_won else 0)
    if achieved.goal_reached:
        assert results.splits(status)[0][-1] == str(achieved.goal_reached)
        assert status.splits[-1] == achieved.ms
    assert words[2] != "You win!" or is_won
    latest = stored.store.read(kinds.HISTORY, mode.query)["runs"][-1]
    assert (latest["score"], latest["sprint_ms"]) == (
        achieved.points,
        achieved.ms * bool(achieved.goal_reached),
    )
    best, replay = records.bests(mode.query), stored.store.read(kinds.REPLAY, mode.query)
    assert replay["result"] == records.top(mode.query)[0]
    assert bool(best.splits) >= bool(achieved.goal_reached)
    if status.is_new_best and mode.rules.apples_wanted:
        assert (decode(replay["run"]), best.splits) == (run, status.splits)
    elif status.is_new_best:
        assert best.points == status.peak


def check_twice_and_race(visit):
    """Play and check a careless run, a careful run, and a race against the first."""
    check(play_out(visit, randomness=0.1))
    first = visit.controller.play.run
    check(play_out(visit))
    if visit.status.rules.is_solo:
        visit.replays.race(first)
        check(play_out(visit))
        lead = visit.status.lead.amount
        assert (
            (visit.status.verdict is Verdict.RACE_WON) == visit.status.is_celebrated == (lead > 0)
        )
        assert visit.games(visit.mode.query)[0] == 3


@pytest.mark.parametrize("twist", ["none", *TWISTS])
@pytest.mark.parametrize("way", WAYS)
def test_results_agree_for_each_mode_and_twist(way, twist):
    mode, left_out = read_link(f"{WAYS[way]}&twists={twist}&seed=3")
    if left_out:
        assert (mode.rules.twists, not mode.rules.is_solo) == ((), True)
    else:
        check_twice_and_race(Visit(address=mode.query))


@pytest.mark.parametrize("twist", ["none", *(name for name in TWISTS if name != "maze")])
def test_results_agree_on_a_custom_level(twist):
    rules, seed, _ = read_level_file(f"twists: {twist}\n{LEVEL}")
    visit = Visit()
    visit.launcher.open(mode_for(rules, seed))
    check_twice_and_race(visit)


@pytest.mark.parametrize("number", TIMED)
def test_results_agree_on_a_journey_level(number):
    check_twice_and_race(Visit(address=f"journey={number}"))


@pytest.mark.parametrize("number", PUZZLES)
def test_results_agree_on_a_solved_puzzle(number):
    # A puzzle cannot end in a crash, so only its solution is checked.
    visit = Visit(address=f"journey={number}")
    for press in solution_of(number):
        visit.controller.steer(0, press)
    check(visit)


@pytest.mark.parametrize("ahead", range(40, 40 + len(ALL_MIXES)))
def test_results_agree_on_a_daily(ahead):
    day = date(2026, 12, 31) + timedelta(ahead)
    visit = play_out(Visit(address=f"daily={day}", time=NOON + ahead * DAY), randomness=0.02)
    check(visit)
    medal = medal_for(board_of(day)[0], visit.records.bests(f"daily={day}").points)
    news = results.title_and_detail(visit.status)[0]
    assert [each for each in EARNED if each in news] == list(EARNED[:medal][-1:])
    assert visit.store.read(kinds.DAYS) == ([str(day)] if visit.game.apples_eaten else [])


def test_a_crash_at_the_last_apple_counts_as_a_crash():
    rows = ".......\n>>0..@.\n" + ".......\n" * 3 + ".#.....\n......."
    rules, seed, _ = read_level_file(f"twists: mirror\n{rows}")
    visit = Visit()
    visit.launcher.open(mode_for(rules, seed))
    visit.controller.start()
    visit.wait(1000)
    check(visit)
    assert (visit.game.apples_eaten, visit.status.is_celebrated) == (1, False)
    assert results.title_and_detail(visit.status) == ("Game over", "The mirror image hit a wall.")
    assert visit.records.best_finish(visit.mode.query) is None


@pytest.mark.parametrize(
    ("seed", "presses"),
    [
        (3, "DDDRDRDRRRULURUUUULLULURRRRRUUULULLLLDLDLLLLURULLDDD"),
        (30, "RDRRDDRURRRDRDDRDLLUULULDLLLLLDDLLLULUUUURRRDLDRRRRUUUULLLLL"),
    ],
)
def test_two_apples_in_one_step_each_have_a_split(seed, presses):
    visit = Visit(address=f"size=14&apples=10&twists=mirror&goal=25&speed=step&seed={seed}")
    for _ in range(2):
        visit.proceed()
        for letter in presses:
            visit.controller.steer(0, PRESSES[letter])
        check(visit)
    apples, steps, gaps = results.splits(visit.status)
    assert (apples[-1], steps[0], steps[-1], gaps[-1]) == ("25", "Steps", str(len(presses)), "0")
    assert results.figure(visit.status) == results.best_figure(visit.status)
    assert not visit.status.is_new_best


def test_a_board_that_fills_before_its_goal_is_finished():
    rules, seed, _ = read_level_file("goal: 7\ntwists: mirror\n>>0..\n" + ".###.\n" * 3 + ".....")
    visit = Visit()
    visit.replays.race(played(rules, seed, bot=Forager()).run)
    status = play_out(visit).status
    assert (status.ending, status.apples_to_go) == (Verdict.FILLED_BOARD, 0)
    assert 0 < status.achieved.goal_reached == visit.game.apples_eaten < 7
