"""The live readout, the result, the cheer, the share text and the records all agree."""

import pytest

from game.bots.autopilot import Autopilot
from game.bots.rival import Rival
from game.modes.match import next_skill
from game.rules import CLASSIC, Rules
from game.runs.codec import encode
from game.runs.run import Play
from game.runs.status import Achievement, Lead, Unit, Verdict
from game.saves.kinds import WINS
from game.saves.stars import total_stars
from game.session.events import PassedBest
from tests.drivers import Greedy, Visit
from ui.text import results
from ui.text.phrases import say, say_all

ARCADE_SPRINT = Rules(twists=("arcade", "peaceful"), goal=25)


def ghost(rules, apples, *, idle_steps=0):
    """Return the address of a run that wastes some steps, eats this many apples and stops."""
    play = Play(rules, 1)
    for _ in range(idle_steps):
        play.step()
    play.bots = {0: Greedy()}
    while play.game.apples_eaten < apples:
        play.step()
    return f"#replay={encode(play.run)}"


def test_the_lead_is_live_and_survives_a_reload():
    address = ghost(Rules(twists=("peaceful",)), 6, idle_steps=15)
    visit = Visit(address=address).eat(1)
    assert (visit.status.lead, visit.status.race.to_beat.points) == (Lead(1, Unit.POINTS), 6)
    visit.wait(60_000)
    assert results.lead(visit.status.lead, CLASSIC) == ("Behind", "▼5")
    assert Visit(visit.pause().storage, address).status.lead == visit.status.lead


def test_a_sprints_lead_runs_out_when_the_ghost_passes():
    visit = Visit(address=ghost(Rules(twists=("peaceful",), goal=25), 25, idle_steps=15)).eat(1)
    assert visit.status.lead.amount > 0
    visit.wait(20_000)
    assert visit.status.lead.unit is Unit.MILLISECONDS
    assert visit.status.lead.amount < -10_000


def test_with_arcade_the_lead_and_the_verdict_both_count_points():
    visit = Visit(address=ghost(Rules(twists=("arcade", "peaceful")), 7)).finish(4)
    gap = visit.status.race.to_beat.points - 40
    assert results.lead(visit.status.lead, CLASSIC) == ("Behind", f"▼{gap}")
    assert say(visit.status.race.margin) == f"{gap} points behind the ghost."


def test_finishing_a_sprint_beats_any_number_of_points():
    visit = Visit(address=ghost(ARCADE_SPRINT, 25)).eat(10)
    visit.game.snakes[0].score = 9999
    status = visit.finish(0).status
    assert (status.verdict, status.lead) == (Verdict.RACE_LOST, Lead(-1, Unit.FINISH))
    assert say(status.race.margin) == "You were 15 apples from the finish."
    assert Visit(address=ghost(ARCADE_SPRINT, 24)).finish(25).status.verdict is Verdict.RACE_WON


def test_of_two_finished_sprints_the_faster_wins():
    rules = Rules(twists=("peaceful",), goal=25)
    status = Visit(address=ghost(rules, 25, idle_steps=300)).finish(25).status
    assert status.verdict is Verdict.RACE_WON
    assert status.lead == Lead(status.race.to_beat.ms - status.achieved.ms, Unit.MILLISECONDS)


@pytest.mark.parametrize(
    ("apples", "headline", "is_celebrated"),
    [
        (1, "The ghost wins", False),
        (3, "Tied with the ghost", False),
        (4, "You beat the ghost!", True),
    ],
)
def test_the_verdict_is_the_headline_and_only_a_win_is_celebrated(apples, headline, is_celebrated):
    status = Visit(address=ghost(CLASSIC, 3)).finish(apples).status
    assert (results.headline(status), status.is_celebrated) == (headline, is_celebrated)


def test_a_shared_race_says_that_it_is_a_reply_and_gives_the_margin():
    visit = Visit(address=ghost(CLASSIC, 3)).finish(1)
    result = results.summary(visit.status)
    text = say_all(visit.share_text(result))
    assert "I raced you and got 1 point" in text
    assert "2 points behind" in text


@pytest.mark.parametrize("is_reloaded", [False, True])
@pytest.mark.parametrize(("more", "is_new_best"), [(0, False), (7, False), (8, True)])
def test_a_best_raised_elsewhere_has_to_be_beaten(more, is_new_best, is_reloaded):
    visit = Visit(address="seed=1").eat(3)
    visit.import_backup(Visit(address="seed=1").finish(10).export())
    if is_reloaded:
        visit = Visit(visit.storage).continued()
    assert visit.finish(more).status.is_new_best is is_new_best


def test_passing_the_best_is_announced_once():
    visit, passes = Visit(address="seed=1").finish(2), []
    visit.bus.on(PassedBest, lambda _: passes.append(visit.game.apples_eaten))
    assert (visit.finish(5).status.is_new_best, passes) == (True, [3])


def test_a_sprints_best_time_is_kept_after_any_number_of_failures():
    visit = Visit(address="twists=peaceful&goal=25&seed=1").finish(25)
    won = visit.status
    assert (won.is_new_best, won.achieved) == (True, Achievement(25, visit.game.elapsed_ms, 25))
    assert not visit.finish(25).status.is_new_best
    for _ in range(31):
        visit.finish(1)
    assert visit.records.bests(visit.mode.query).splits[-1] == won.achieved.ms


def test_a_match_that_is_stopped_counts_for_nobody():
    visit = Visit(address="players=rival&seed=1")
    visit.controller.start()
    visit.step()
    assert visit.finish(0).status.verdict is Verdict.MATCH_STOPPED
    assert visit.records.matches("medium")["games"] == 0


def test_a_match_won_against_the_rival_is_kept_as_a_win():
    visit = Visit(address="players=rival&level=easy&size=10&seed=1")
    visit.controller.start()
    visit.controller.play.bots[0] = Rival("hard")
    visit.wait(300_000, frame_ms=50)
    assert (results.headline(visit.status), visit.status.is_victory) == ("You win!", True)
    assert Visit(visit.storage, "players=rival&level=easy").status.record.bests.wins == 1
    assert next_skill(visit.records) == "medium"


@pytest.mark.parametrize(
    ("wins", "offered"),
    [
        ({}, "easy"),
        ({"easy": 0, "hard": 0}, "easy"),
        ({"easy": 2, "medium": 0}, "medium"),
        ({"medium": 1}, "hard"),
        ({"hard": 1}, "hard"),
    ],
)
def test_the_computer_is_offered_one_level_above_the_hardest_beaten(wins, offered):
    visit = Visit()
    for skill, count in wins.items():
        visit.store.write(WINS, skill, {"0123abcd": {"games": 3, "total": count}})
    assert next_skill(visit.records) == offered


def test_a_sprint_to_a_full_board_is_won_at_the_last_cell():
    visit = Visit(address="size=10&apples=10&goal=all")
    visit.controller.play.bots = {0: Autopilot()}
    visit.controller.start()
    visit.wait(60_000, frame_ms=50)
    assert (visit.status.achieved.goal_reached, len(visit.status.record.bests.splits)) == (97, 97)
    assert Visit(address="twists=walls&goal=all").mode.rules.goal is None


def test_a_run_made_step_by_step_is_reported_in_steps():
    rules = Rules(speed="step", goal=25)
    assert (
        results.achievement(Achievement(25, 74 * rules.step_ms, 25), rules)
        == "25 apples in 74 steps"
    )
    assert results.lead(Lead(-rules.step_ms, Unit.MILLISECONDS), rules) == ("Behind", "▼1")


@pytest.mark.parametrize(
    ("address", "tally"), [("seed=1", "2"), ("twists=arcade&seed=1", "20"), ("goal=25", "2/25")]
)
def test_a_paused_run_stores_the_tally_of_its_last_meal(address, tally):
    visit = Visit(address=address).eat(2)
    assert visit.status.tally == visit.launcher.paused_runs()[0].entry["tally"] == tally


def test_a_paused_match_stores_its_rounds_as_its_tally():
    visit = Visit(address="players=rival&level=hard&seed=1")
    visit.controller.start()
    while not visit.game.winners:
        visit.step()
    assert visit.status.tally == visit.launcher.paused_runs()[0].entry["tally"] == "0–1"


def test_stars_count_only_for_levels_that_exist():
    storage = {f"snake:stars:{name}": '{"v":1,"data":3}' for name in ("1", "01", "77", "x")}
    assert total_stars(Visit(storage).store) == 3


def test_a_gentle_speed_does_not_change_the_speed_of_custom_rules():
    visit = Visit()
    visit.launcher.choose(Rules(size=30, speed=50))
    visit.launcher.change_speed(500)
    assert visit.mode.rules.speed == 50
