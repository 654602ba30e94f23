"""Tests of the text and actions that each mode provides."""

import pytest

from game.levels.text import read_level_file
from game.modes import mode_for
from game.rules import CLASSIC
from game.runs.codec import decode, encode
from tests.drivers import DAY, NOON, Visit, follow, journey_run, played
from ui.text import results
from ui.text.phrases import say, say_all

TODAY, YESTERDAY, TOMORROW = "?daily=2026-12-31", "?daily=2026-12-30", "?daily=2027-01-01"
RUN = encode(played(CLASSIC, 1).run)
MATCH = encode(played(CLASSIC._replace(people=2), 1, 20).run)
LEVEL = read_level_file("title: Yard\ngoal: 2\nclock: 6\n..... / ..... / >>0@@ / ..... / .....")


def goal(visit):
    return say_all(visit.mode.goal(visit.records))


def share_text(visit):
    result = results.summary(visit.status)
    return say_all(visit.share_text(result))


def after(visit):
    return " ".join(visit.result_actions())


def left_to_crash(visit):
    visit.controller.start()
    visit.wait(60_000, frame_ms=50)
    assert visit.controller.ended
    return visit


def on_trial():
    visit = Visit()
    visit.launcher.open(mode_for(LEVEL.rules, LEVEL.seed))
    return visit


@pytest.mark.parametrize(
    ("address", "title"),
    [
        ("?size=20", "Classic"),
        ("?seed=1", "Classic (seed 1)"),
        ("?players=duo", "Two players"),
        (TODAY, "Daily challenge"),
        (YESTERDAY, "Daily for 2026-12-30"),
        ("?journey=1", f"1. {journey_run(1).rules.course.title}"),
        (f"#replay={RUN}", "Classic"),
        (f"#replay={MATCH}", "Two players"),
    ],
    ids=lambda value: value[:20],
)
def test_each_mode_has_its_title_and_address(address, title):
    visit = Visit(address=address)
    assert (say(visit.title), visit.address) == (title, address)


def test_a_friends_run_can_be_raced_and_their_match_only_watched():
    assert Visit(address=f"#replay={RUN}").style.actions_before == ["race", "watch"]
    assert Visit(address=f"#replay={MATCH}").style.actions_before == ["watch"]


@pytest.mark.parametrize(
    ("address", "more"),
    [
        ("?seed=1", []),
        ("?goal=25", []),
        ("?journey=2", []),
        (TODAY, []),
        (YESTERDAY, []),
        (f"#replay={RUN}", ["watch"]),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_pause_offers_the_actions_of_its_mode(address, more):
    visit = Visit(address=address)
    assert visit.style.actions_paused(visit.mode.actions_paused()) == [
        "proceed",
        "restart",
        "end",
        *more,
    ]


@pytest.mark.parametrize(
    ("address", "actions"),
    [
        ("?seed=1", "proceed share menu"),
        (TODAY, "proceed share past-days"),
        (YESTERDAY, "proceed share past-days"),
        ("?journey=2", "proceed share journey"),
    ],
)
def test_a_result_offers_the_actions_of_its_mode(address, actions):
    visit = Visit(address=address).finish(1)
    assert after(visit) == actions


def test_a_crash_can_be_seen_again_and_a_zero_is_not_shared():
    visit = left_to_crash(Visit(Visit(address="?seed=1").finish(2).storage, "?seed=1"))
    assert (results.figure(visit.status), results.best_figure(visit.status)) == ("0", "2")
    assert after(visit) == "proceed watch menu"
    assert results.title_and_detail(visit.status) == ("Game over", "You hit the edge.")


def test_up_to_three_twists_are_explained_and_more_are_left_to_the_title():
    assert goal(Visit(address="?twists=wrap")) == "Go off one edge, come back on the other."
    assert goal(Visit(address="?twists=wrap,poison")).count(".") == 2
    assert goal(Visit(address="?twists=wrap,poison,arcade,drift")) == goal(Visit()) == ""


def test_a_best_is_cheered_only_when_it_beats_another():
    first = Visit(address="?seed=1").finish(1)
    assert (first.status.is_new_best, first.status.is_celebrated) == (True, False)
    assert Visit(first.storage, "?seed=1").finish(2).status.is_celebrated


def test_a_level_shows_its_apple_count_and_a_draining_meter_for_each_star_threshold():
    status = Visit(address="?journey=2").finish(2).status
    three, two = status.awards.meters
    assert (status.tally, three.signs, two.signs) == ("2/8", 3, 2)
    assert 0 < three.share < two.share < 1


def test_the_daily_shows_its_medals_and_a_result_the_next_one():
    visit = Visit(address=TODAY).finish(1)
    bronze, *others = visit.status.awards.meters
    assert [meter.sign for meter in others] == ["silver", "gold"]
    assert (bronze.label, bronze.share) == (600, visit.status.peak / 600)
    assert visit.goal == "590 more points for bronze"
    assert visit.notes == "1-day streak Tomorrow: Wrap, Maze, in 12\u00a0h\u00a00\u00a0min"


def test_a_run_is_shared_to_race_and_a_match_only_to_watch():
    solo = share_text(Visit(address="?seed=1").finish(3))
    assert solo.startswith("Snake, Classic: 3 points in 0:0")
    assert solo.endswith(". Can you beat it?")
    match = share_text(left_to_crash(Visit(address="?players=rival&level=hard&seed=1")))
    assert match.endswith(": Viper won 3–0. Watch the replay:")


def test_the_daily_shows_its_twists_its_medals_and_the_streak():
    visit = Visit(Visit(address=YESTERDAY, time=NOON - DAY).finish(1).storage, TODAY)
    for words in ("Go off one edge, come back on the other", "Bronze at", "1-day streak"):
        assert words in goal(visit)
    assert "2-day streak" in visit.finish(1).notes
    assert share_text(visit).startswith("Snake #1\n")
    assert share_text(visit).endswith("\n🔥 2-day streak")


@pytest.mark.parametrize(
    ("address", "words"),
    [(YESTERDAY, "Past boards do not count"), (TOMORROW, "A future board earns no")],
)
def test_another_days_board_says_throughout_that_it_does_not_count(address, words):
    visit = Visit(address=address).finish(1)
    for said in (goal(visit), say_all(visit.mode.reminder(visit.records)), visit.notes):
        assert words in said


def test_the_first_level_has_no_text_and_the_second_states_its_goal_and_stars():
    assert goal(Visit(address="?journey=1")) == ""
    for words in ("Eat ", " ★★: within ", " ★★★: within "):
        assert words in goal(Visit(address="?journey=2"))


def test_a_finished_level_leads_to_the_next_and_offers_its_reward():
    visit = follow(Visit(address="?journey=1"), journey_run(1))
    assert after(visit) == "next proceed share wear"
    assert visit.mode.next(None).address == "?journey=2"


def test_the_last_timed_level_leads_to_the_puzzles():
    visit = follow(Visit(address="?journey=30"), journey_run(30))
    assert after(visit).startswith("next ")
    assert visit.mode.next(300).address == "?journey=31"


def test_a_custom_level_has_no_address_leads_to_the_editor_and_is_shared_only_once_finished():
    visit = on_trial()
    assert (say(visit.title), visit.address) == ("Yard", "")
    assert goal(visit) == "Eat 2 apples within 6 s."
    assert visit.mode.actions_paused() == ["proceed", "restart", "end", "editor"]
    assert (after(visit.finish(1)), visit.notes) == ("proceed editor", "")
    assert after(visit.finish(2)) == "proceed share editor"


def test_a_race_uses_the_text_of_its_board_and_offers_the_ghosts_run():
    run = on_trial().finish(2).controller.play.run
    visit = Visit(address=f"#replay={encode(run)}")
    assert goal(visit) == goal(on_trial())
    assert after(visit.finish(2)) == "proceed share watch"


def test_a_watched_run_can_be_raced_and_shared():
    visit = Visit()
    visit.replays.watch(run := decode(RUN))
    visit.controller.seek(run.steps)
    assert after(visit) == "watch race share"
    assert share_text(visit).startswith(f"Snake, Classic: {visit.game.apples_eaten} points in ")


@pytest.mark.parametrize(
    ("minutes_after_noon", "wait"), [(0, "12 h 0 min"), (95, "10 h 25 min"), (719, "0 h 1 min")]
)
def test_only_todays_daily_counts_down_to_the_next_board(minutes_after_noon, wait):
    time = NOON + minutes_after_noon * 60_000
    assert (
        Visit(address=TODAY, time=time)
        .finish(1)
        .notes.replace("\u00a0", " ")
        .endswith(f", in {wait}")
    )
    assert "Tomorrow" not in Visit(address=YESTERDAY, time=time).finish(1).notes


def test_a_dailys_share_text_has_the_day_the_medal_the_progress_and_the_streak():
    visit = Visit(Visit(address=YESTERDAY, time=NOON - DAY).finish(1).storage, TODAY).eat(1)
    visit.game.snakes[0].score = visit.game.snakes[0].peak_score = 600
    assert (
        share_text(visit.finish(0)) == "Snake #1 🥉\n🟩🟩🟩⬜⬜⬜⬜⬜ 600 points\n🔥 2-day streak"
    )


@pytest.mark.parametrize("late", [2, 40])
def test_a_levels_goal_is_its_next_star(late):
    run = journey_run(1)
    visit = Visit(address="?journey=1")
    follow(visit, run, delay=visit.mode.thresholds[1] - run.steps + late)
    assert visit.status.awards.stars == 2
    assert visit.goal.startswith("★★★: within")
