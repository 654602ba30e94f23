"""Undo, hints and saving, in the Journey's puzzles and in the editor's."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import DIRECTIONS, DOWN, LEFT, RIGHT, UP
from game.journey import NUMBERS, PUZZLES, next_level, solution_of
from game.levels.draft import read_draft, read_pasted
from game.levels.text import read_level_file
from game.modes import mode_for
from game.notices import Topic
from game.runs.codec import decode, encode
from game.runs.puzzle import PuzzlePlay
from game.runs.run import Play
from game.runs.status import Verdict
from game.saves.kinds import UNFINISHED, Unfinished
from game.session.events import MoveRefused
from tests.drivers import NOON, LimitedStorage, Visit, refusal
from ui.text import results
from ui.text.phrases import say_all

PICTURE = "..... / ...@. / >>0.. / ...@. / ....."
YARD = read_level_file(f"speed: step\n{PICTURE}")
SHORTEST, LONGER = [UP, RIGHT, DOWN, DOWN], [UP, UP, RIGHT, DOWN, DOWN, DOWN]


def pressing(visit, ways):
    for way in ways:
        visit.controller.steer(0, way)
    return visit


def in_the_yard(storage=None):
    visit = Visit(storage)
    visit.launcher.open(mode_for(YARD.rules, YARD.seed))
    return visit


def hint(visit):
    return visit.mode.hint(visit.controller.play.moves)


def test_time_moves_nothing_and_no_apple_falls():
    visit = pressing(in_the_yard(), SHORTEST[:2])
    visit.wait(5000)
    assert (visit.game.steps, list(visit.game.foods)) == (2, [(3, 3)])
    assert (pressing(visit, SHORTEST[2:]).state, visit.game.foods) == ("won", {})


@given(st.sampled_from(PUZZLES), st.lists(st.sampled_from([*DIRECTIONS, "undo"]), max_size=60))
def test_undo_restores_the_board_and_the_run_of_the_step_before(number, presses):
    visit = Visit(address=f"?journey={number}")

    def now():
        return visit.game.snapshot(), visit.controller.play.run, visit.status.achieved

    history = [now()]
    for press in presses:
        if visit.state == "won":
            break
        if press == "undo":
            visit.act("undo")
            history = history[:-1] or history
            assert now() == history[-1]
        elif pressing(visit, [press]).game.steps == len(history):
            history.append(now())


def test_a_move_that_would_crash_is_refused_with_a_bump():
    visit, bumps = in_the_yard(), []
    visit.bus.on(MoveRefused, lambda bump: bumps.append(bump.turn))
    pressing(visit, [RIGHT] * 4)
    assert (visit.state, visit.game.steps, bumps) == ("playing", 2, [RIGHT, RIGHT])
    assert visit.games(visit.mode.query) == (0, 0)


def test_a_dead_end_is_detected():
    ways = [DOWN, DOWN]  # The apple at the bottom is in a dead end.
    assert pressing(Visit(address="?journey=31"), ways).puzzle.play.is_dead_end
    assert not pressing(Visit(address="?journey=31"), ways[:1]).puzzle.play.is_dead_end


def test_a_puzzle_that_was_stored_crashed_opens_one_step_earlier():
    visit, crashed = in_the_yard(), Play(YARD.rules, YARD.seed)
    while not crashed.finished:
        crashed.step()
    run = encode(crashed.run)
    entry = Unfinished(at=NOON, link=visit.mode.query, run=run, ghost="", best_before=0)
    visit.store.write(UNFINISHED, "left", entry)
    visit = in_the_yard(visit.storage)
    assert (crashed.game.steps, visit.game.steps, visit.notices) == (3, 2, [])


@pytest.mark.parametrize("number", PUZZLES)
def test_every_part_of_a_solution_resumes_as_it_was(number):
    visit = Visit(address=f"?journey={number}")
    for way in solution_of(number)[:-1]:
        play = pressing(visit, [way]).controller.play
        resumed = PuzzlePlay.resuming(play.run)
        assert (resumed.run, resumed.moves) == (play.run, play.moves)


def test_each_step_and_undo_is_saved():
    visit = pressing(in_the_yard(), LONGER[:3])
    assert in_the_yard(dict(visit.storage)).game.steps == 3
    for left in (2, 1):
        visit.act("undo")
        assert in_the_yard(dict(visit.storage)).game.steps == left
    visit.act("undo")
    assert visit.launcher.paused_runs() == []


def test_undo_replays_only_a_few_steps_of_a_long_run(monkeypatch):
    visit = pressing(in_the_yard(), [DOWN, LEFT, UP, RIGHT] * 100)
    steps, real = [], PuzzlePlay.step
    monkeypatch.setattr(PuzzlePlay, "step", lambda play: steps.append(1) or real(play))
    visit.act("undo")
    assert (visit.game.steps, len(steps)) == (399, 7)


def test_after_a_reload_a_press_resumes_and_undo_reaches_the_start():
    storage = pressing(Visit(address="?journey=31"), solution_of(31)[:3]).storage
    visit = pressing(Visit(storage, "?journey=31"), solution_of(31)[3:4])
    assert (visit.game.steps, len(visit.launcher.paused_runs())) == (4, 1)
    for _ in range(6):
        visit.act("undo")
    assert visit.game.snapshot() == Visit(address="?journey=31").game.snapshot()


def test_undo_takes_back_a_restart_but_a_held_undo_stops_at_the_start():
    visit = pressing(in_the_yard(), LONGER[:3])
    before = visit.controller.play.run
    for _ in range(2):
        visit.act("restart")
    assert (visit.game.steps, visit.state, visit.launcher.paused_runs()) == (0, "playing", [])
    pressing(visit, [DOWN])
    for _ in range(3):
        visit.act("keep undoing")
    assert visit.game.steps == 0
    visit.act("undo")
    assert visit.controller.play.run == before == visit.launcher.paused_runs()[0].run


def test_a_puzzle_plays_on_in_full_storage_and_is_exported_half_solved():
    storage = LimitedStorage()
    storage.quota = 0
    visit = pressing(in_the_yard(storage), LONGER[:3])
    visit.act("undo")
    other = Visit()
    other.import_backup(visit.export())
    assert (set(visit.notices), Visit(other.storage).continued().game.steps) == (
        {Topic.CANNOT_SAVE},
        2,
    )


def test_only_puzzles_have_undo():
    visit = pressing(Visit(address="?journey=2&speed=step"), [UP, RIGHT])
    visit.act("undo")
    assert (visit.game.steps, visit.mode.actions_during(), visit.mode.hint([])) == (
        2,
        [],
        None,
    )


@pytest.mark.parametrize("number", PUZZLES)
def test_hints_lead_from_any_detour_to_three_stars(number):
    visit = pressing(Visit(address=f"?journey={number}"), solution_of(number)[:3])
    pressing(visit, [*DIRECTIONS, *DIRECTIONS])
    for _ in range(back if isinstance(back := hint(visit), int) else 0):
        visit.act("undo")
    assert visit.game.steps >= 3
    while visit.state != "won":
        pressing(visit, [hint(visit)])
    assert (visit.status.awards.stars, visit.records.stars(number)) == (3, 3)


def test_a_hint_follows_whichever_shortest_solution_the_player_is_on():
    ways = {way[0].upper(): way for way in DIRECTIONS}
    visit = pressing(
        Visit(address="?journey=39"), map(ways.get, "LLLLLLLUUURULLDRDDDRRURUURDDRDRR")
    )
    assert hint(visit) == DOWN
    assert pressing(visit, [DOWN]).status.awards.stars == 3


def test_the_last_puzzle_has_no_next_level():
    visit = pressing(Visit(address=f"?journey={NUMBERS[-1]}"), solution_of(NUMBERS[-1]))
    assert "next" not in visit.result_actions()


def test_a_gentle_speed_leaves_a_puzzle_as_it_is():
    visit = Visit(address="?journey=31&speed=300")
    visit.launcher.change_speed(500)
    assert (visit.address, visit.controller.is_stepped) == ("?journey=31", True)


def test_a_shared_solution_has_no_undone_steps_and_is_watched_without_undo():
    visit = pressing(in_the_yard(), [DOWN, DOWN])
    for _ in range(2):
        visit.act("undo")
    run = decode(encode(pressing(visit, SHORTEST).controller.play.run))
    assert run == pressing(in_the_yard(), SHORTEST).controller.play.run
    friend = Visit()
    friend.replays.watch(run)
    friend.wait(500)
    friend.act("undo")
    assert friend.game.steps == 2
    friend.wait(500)
    assert results.summary(friend.status) == "2 apples in 4 steps"


def test_a_ghost_is_hidden_until_the_puzzle_is_solved_and_the_race_still_resumes():
    visit = Visit()
    visit.replays.race(pressing(in_the_yard(), LONGER).controller.play.run)
    assert pressing(visit, SHORTEST[:2]).controller.ghost is None
    visit = Visit(visit.storage, visit.address)
    assert (visit.game.steps, visit.controller.ghost) == (2, None)
    assert pressing(visit, SHORTEST[2:]).status.verdict is Verdict.RACE_WON
    visit.controller.open_again()
    assert visit.controller.ghost


def test_a_tied_race_says_so_once():
    visit = pressing(in_the_yard(), LONGER)
    visit.replays.race(visit.controller.play.run)
    title, detail = results.title_and_detail(pressing(visit, LONGER).status)
    assert (title, "ghost" in detail) == ("Tied with the ghost", False)


def test_a_race_is_measured_in_steps_and_undo_takes_the_ghost_back_too():
    visit = pressing(in_the_yard(), LONGER)
    visit.replays.race(visit.controller.play.run)
    pressing(visit, [RIGHT, RIGHT, UP])
    for left in (2, 1, 0):
        visit.act("undo")
        assert visit.controller.ghost.game.steps == left
    assert pressing(visit, SHORTEST).status.verdict is Verdict.RACE_WON
    assert say_all([visit.status.race.margin]) == "2 steps ahead of the ghost."


@pytest.mark.parametrize(
    ("lines", "topic"),
    [("clock: 10", Topic.PUZZLE_IS_UNHURRIED), ("goal: 3", Topic.PUZZLE_LACKS_APPLES)],
)
def test_a_puzzle_with_a_time_limit_or_too_few_apples_is_refused(lines, topic):
    assert refusal(read_level_file, f"speed: step\n{lines}\n{PICTURE}") is topic


def test_the_editor_reads_and_saves_a_puzzle():
    draft = read_pasted(f"speed: step\n{PICTURE}")
    assert (draft.rules, read_draft(draft.saved_text)) == (YARD.rules, draft)
    assert draft.painted([(3, 1), (3, 3)], ".").fault.topic is Topic.PUZZLE_LACKS_APPLES


def test_exchanging_backups_after_an_undo_keeps_the_newest_position():
    ours, theirs = pressing(Visit(address="?journey=31"), solution_of(31)[:6]), Visit()
    theirs.import_backup(ours.export())
    theirs = Visit(theirs.storage, "?journey=31")
    theirs.act("undo")
    ours.import_backup(theirs.export())
    assert [each.run.steps for each in ours.launcher.paused_runs()] == [5]


def test_a_step_that_is_undone_and_made_again_survives_its_backups():
    visit = pressing(Visit(address="?journey=31"), solution_of(31)[:6])
    visit.export()
    visit.act("undo")
    visit.export()
    backup = pressing(visit, solution_of(31)[5:6]).export()
    for reader in (visit, Visit()):
        reader.import_backup(backup)
        assert [each.run.steps for each in reader.launcher.paused_runs()] == [6]


def test_a_bare_address_shows_home_and_keeps_the_puzzle_to_continue():
    visit = Visit(pressing(Visit(address="?journey=31"), solution_of(31)[:3]).storage)
    assert (visit.mode.query, len(visit.launcher.paused_runs())) == ("size=20", 1)


def test_a_result_keeps_its_own_reward_while_another_tab_earns_more():
    first = pressing(Visit(address="?journey=31"), solution_of(31))
    for number in (32, 33):
        pressing(Visit(first.storage, f"?journey={number}"), solution_of(number))
        first.launcher.notice_other_tab()
        assert first.status.prize.rewards == ["coral"]


def test_a_player_who_began_with_the_puzzles_is_led_to_the_next_puzzle():
    visit = pressing(Visit(address="?journey=31"), solution_of(31))
    assert next_level(visit.records.stars_by_level()) == 32


def test_a_level_with_toadstools_but_no_poison_twist_still_teaches_them():
    lessons = [Visit(address=f"?journey={number}").mode.lessons for number in (4, 31, 38)]
    assert lessons == [("poison",), (), ("poison",)]
