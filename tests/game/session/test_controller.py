from itertools import count, pairwise

import pytest

from engine import DOWN, LEFT, RIGHT, UP, Moved
from game.rules import CLASSIC, Rules
from game.runs.codec import decode, encode
from game.saves import kinds
from game.session.events import CountdownTicked, LoadProgressed, RunAbandoned, RunFinished
from game.session.states import State
from tests.drivers import Visit, played
from ui.text import results


@pytest.mark.parametrize("hertz", [30, 60, 144])
def test_the_speed_is_the_same_on_any_screen(hertz):
    visit = Visit(address="?twists=wrap")
    visit.controller.start()
    visit.wait(1490, 1000 / hertz)
    assert visit.game.steps == 12
    visit.wait(12_000, 1000 / hertz)
    assert visit.game.steps == 112


def test_events_of_different_kinds_differ():
    assert RunFinished() != RunAbandoned()


def test_a_stall_moves_one_cell_at_most():
    visit = Visit()
    visit.controller.start()
    visit.wait(100)
    visit.wait(5000, frame_ms=5000)
    assert visit.game.steps == 1


def run_frames(visit, times, rounding):
    """Run a frame at each time, rounded down. Return the number of steps after each."""
    steps = []
    for time in times:
        visit.controller.frame(time // rounding * rounding)
        steps.append(visit.game.steps)
    return steps


@pytest.mark.parametrize("rounding", [1, 1000 / 60, 100])
@pytest.mark.parametrize("hertz", [30, 60, 144])
@pytest.mark.parametrize("speed", [50, 120])
def test_a_rounded_clock_keeps_the_speed_and_a_stall_adds_one_cell_at_most(rounding, hertz, speed):
    visit = Visit(address=f"?twists=wrap&speed={speed}")
    visit.controller.start()
    times = [frame * 1000 / hertz for frame in range(6 * hertz + 1)]
    steps = run_frames(visit, times, rounding)
    assert 6000 - 100 - speed <= steps[-1] * speed <= 6000 + 16
    after = run_frames(visit, [11_000 + time for time in times[: hertz + 1]], rounding)
    assert max(later - earlier for earlier, later in pairwise(steps + after)) == 1
    assert after[-1] - steps[-1] <= 1000 // speed + 2


def test_resuming_counts_down_and_accepts_turns_meanwhile():
    visit, beats = Visit(), []
    visit.bus.on(CountdownTicked, lambda event: beats.append(event.beat))
    visit.controller.start()
    visit.controller.pause()
    visit.controller.steer(0, DOWN)
    visit.controller.resume()
    visit.controller.steer(0, UP)
    visit.wait(1100)
    assert (visit.state, beats) == ("paused", [3, 2, 1])
    visit.step()
    assert visit.game.snakes[0].head == (6, 9)


def test_no_frames_are_requested_while_nothing_moves():
    visit = Visit()
    wanted = [visit.controller.wants_frames]
    for act in (visit.controller.start, visit.controller.pause, lambda: visit.finish(0)):
        act()
        visit.wait_for_card()
        wanted.append(visit.controller.wants_frames)
    assert wanted == [False, True, False, False]


@pytest.mark.parametrize(("address", "is_kept"), [("?seed=9", True), ("?size=20", False)])
def test_play_again_keeps_only_a_seed_that_the_link_named(address, is_kept):
    visit = Visit(address=address).finish(0)
    seed = visit.game.seed
    visit.proceed()
    assert (visit.game.seed == seed) is is_kept


@pytest.mark.parametrize("address", ["?goal=25&seed=1", "?seed=1"])
@pytest.mark.parametrize(("at_once", "state"), [(True, "playing"), (False, "ready")])
def test_a_restart_starts_at_once_or_waits_for_a_direction(address, at_once, state):
    visit = Visit(address=address).eat(1)
    visit.controller.restart(at_once=at_once)
    assert (visit.state, visit.game.steps) == (state, 0)


@pytest.mark.parametrize("address", ["size=20", "seed=1", "daily=2026-12-31"])
@pytest.mark.parametrize("is_reloaded", [False, True])
def test_a_restart_from_a_pause_records_the_run(address, is_reloaded):
    visit = Visit(address=address).eat(2).pause()
    run, points = visit.controller.play.run, visit.status.achieved.points
    if is_reloaded:
        visit = Visit(visit.storage, address)
    visit.controller.restart()
    assert (visit.game.steps, visit.launcher.paused_runs()) == (0, [])
    later = Visit(visit.storage, address)
    assert (later.games(address), later.best) == ((1, points), points)
    assert decode(later.store.read(kinds.REPLAY, address)["run"]) == run


def test_each_of_two_players_has_a_turn_queue():
    visit = Visit(address="?players=duo")
    visit.controller.start()
    visit.wait(1220)
    for side, turn in [(0, DOWN), (1, UP), (0, LEFT)]:
        visit.controller.steer(side, turn)
    visit.step()
    visit.step()
    assert [snake.head for snake in visit.game.snakes] == [(5, 11), (13, 7)]


def test_a_ghost_keeps_its_own_pace_and_does_not_affect_the_game():
    run = played(Rules(speed="rising", twists=("peaceful",)), 4, 400).run
    visit, moves = Visit(address=f"#replay={encode(run)}"), []
    visit.controller.ghost_bus.on(Moved, moves.append)
    visit.controller.start()
    visit.wait(13_200)
    alone = Visit(address="?speed=rising&twists=peaceful&seed=4")
    alone.controller.start()
    alone.wait(12_000)
    assert visit.game.snapshot() == alone.game.snapshot()
    assert len(moves) > visit.game.steps


def test_watching_reaches_the_same_end_and_records_nothing():
    play = played(CLASSIC, 2)
    visit = Visit()
    visit.replays.watch(play.run)
    visit.controller.rate = 16
    visit.controller.steer(0, UP)
    visit.wait(play.game.elapsed_ms / 16 + 100)
    assert (visit.state, visit.game.snapshot()) == ("over", play.game.snapshot())
    assert visit.storage == {}


def test_a_long_run_is_checked_a_slice_at_a_time():
    run = played(Rules(twists=("peaceful",)), 1, 3500).run
    visit = Visit(address=f"#replay={encode(run)}")
    assert visit.state == "loading"
    visit.wait(100)
    assert visit.state == "ready"


def test_the_autopilot_sets_no_records():
    visit = Visit(address="?players=autopilot&size=10")
    visit.controller.rate = 32
    visit.controller.start()
    visit.wait(20_000)
    assert (visit.state, visit.storage) == ("won", {})


def test_matches_against_the_rival_are_counted_by_level():
    visit = Visit(address="?players=rival&level=hard&seed=1")
    visit.controller.start()
    visit.wait(60_000)
    assert (visit.state, visit.game.rounds_won) == ("over", [0, 3])
    assert list(visit.store.read(kinds.WINS, "hard").values()) == [{"games": 1, "total": 0}]
    assert [visit.records.matches(level)["games"] for level in ("easy", "hard")] == [0, 1]
    assert results.headline(visit.status) == "Viper wins"


def test_a_race_does_not_start_if_the_player_left_during_the_check():
    visit = Visit()
    visit.replays.race(played(Rules(twists=("peaceful",)), 1, 3500).run)
    visit.controller.pause()
    visit.wait(3000)
    assert visit.state == "ready"


def test_resuming_between_rounds_counts_down_once():
    visit, beats = Visit(address="?players=duo"), []
    visit.controller.start()
    while not visit.game.between_rounds:
        visit.step()
    visit.bus.on(CountdownTicked, lambda event: beats.append(event.beat))
    visit.pause().controller.resume()
    visit.wait(3000)
    assert (beats, visit.state) == ([3, 2, 1], "playing")


def test_a_choice_replaces_a_long_paused_run_that_is_still_loading():
    visit = Visit(address="?twists=peaceful").eat(1)
    visit.wait(400_000, frame_ms=50)
    visit.launcher.choose(CLASSIC)
    visit.launcher.arrive("?twists=peaceful")
    assert visit.state == "loading"
    visit.launcher.choose(Rules(size=14))
    visit.wait(1000)
    assert (visit.state, visit.mode.query) == ("ready", "size=14")


def test_a_paused_race_is_found_by_its_run_and_not_by_its_text():
    run = played(CLASSIC, 1).run
    storage = Visit(address=f"#replay={encode(run)}").eat(1).storage
    assert Visit(storage, f"#replay={encode(run, quickly=True)}.").state == "paused"


def test_leaving_a_friends_replay_returns_to_their_challenge():
    run = played(CLASSIC, 1).run
    visit = Visit(address=f"#replay={encode(run)}")
    visit.replays.watch(run)
    visit.stop_watching()
    assert (visit.state, visit.style.ghost.run) == ("ready", run)
    visit.launcher.go_home()
    assert (visit.controller.is_home, visit.style.ghost) == (True, None)


@pytest.mark.parametrize(
    ("presses", "head"), [((UP, DOWN), (6, 11)), ((UP, RIGHT), (7, 10)), ((UP, LEFT), (6, 9))]
)
def test_in_a_countdown_the_last_possible_direction_is_taken(presses, head):
    visit = Visit()
    visit.controller.start(counting=True)
    for turn in presses:
        visit.controller.steer(0, turn)
    visit.step()
    assert visit.game.snakes[0].head == head


def facing_the_edge(address="?seed=1"):
    visit = Visit(address=address)
    visit.controller.start()
    while visit.game.snakes[0].head != (19, 10):
        visit.wait(5, frame_ms=5)
    return visit


@pytest.mark.parametrize(("late_ms", "state"), [(10, "playing"), (90, "playing"), (110, "over")])
def test_a_step_that_would_kill_waits_100_ms_for_a_turn(late_ms, state):
    visit = facing_the_edge()
    visit.wait(120 + late_ms, frame_ms=5)
    visit.controller.steer(0, UP)
    visit.wait(5, frame_ms=5)
    assert (visit.state, visit.game.steps, visit.game.elapsed_ms) == (state, 14, 14 * 120)
    visit.wait(110, frame_ms=5)
    assert visit.game.steps == 14


def test_a_peaceful_snake_gets_no_grace_period_at_the_edge():
    visit = facing_the_edge("?twists=peaceful")
    visit.wait(125, frame_ms=5)
    assert visit.game.steps == 14


@pytest.mark.parametrize(
    "start",
    [
        lambda visit: visit.controller.steer(0, UP),
        lambda visit: visit.proceed(),
        lambda visit: visit.replays.race(visit.style.replay.run),
        lambda visit: visit.finish(1).proceed(),
    ],
    ids=["a turn", "space", "the button", "again"],
)
def test_a_race_always_counts_down(start):
    visit = Visit(address=f"#replay={encode(played(CLASSIC, 1).run)}")
    start(visit)
    assert visit.controller.state is State.COUNTDOWN


def test_a_slow_run_is_checked_for_a_frames_budget_at_a_time_and_can_be_cancelled():
    ticks, shares = count(step=5), []
    visit = Visit(address="size=14", frame_clock=lambda: next(ticks))
    visit.bus.on(LoadProgressed, lambda event: shares.append(event.share))
    visit.launcher.arrive(f"#replay={encode(played(Rules(twists=('peaceful',)), 1, 100).run)}")
    visit.wait(40)
    assert (visit.state, shares) == ("loading", [0.04, 0.08, 0.12])
    visit.launcher.go_home()
    assert (visit.state, visit.mode.query) == ("ready", "size=20")
    assert not visit.controller.wants_frames
