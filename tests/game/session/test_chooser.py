import pytest

from engine import UP
from game.notices import Topic
from game.rules import CHOICES, CLASSIC, PRESETS, Rules, conflicts
from game.session.chooser import Chooser, Pick
from tests.drivers import Visit

WALLS = Pick("twists", "walls")


def test_each_pick_keeps_the_others_and_a_second_pick_turns_a_twist_off():
    chooser = Chooser(Visit(address="?size=14&apples=5"))
    for pick in (WALLS, Pick("twists", "wrap"), Pick("goal", 25)):
        chooser.take(pick)
    assert chooser.rules == Rules(size=14, apples=5, twists=("wrap", "walls"), goal=25)
    chooser.take(WALLS)
    assert chooser.rules == Rules(size=14, apples=5, twists=("wrap",), goal=25)


@pytest.mark.parametrize(
    ("link", "pick", "topic"),
    [
        ("twists=mirror", WALLS, Topic.TWISTS_CLASH),
        ("twists=twin", Pick("players", "duo"), Topic.TWIST_IS_FOR_ONE),
        ("goal=100", Pick("size", 10), Topic.GOAL_TOO_LARGE),
        ("players=autopilot", Pick("size", "17x15"), Topic.SIZE_STUMPS_AUTOPILOT),
    ],
)
def test_a_pick_that_is_ruled_out_has_a_reason_and_changes_nothing(link, pick, topic):
    visit = Visit(address=f"?{link}")
    chooser = Chooser(visit)
    chooser.take(pick)
    assert chooser.conflict_notice(pick).topic is topic
    assert (chooser.rules, chooser.is_changed) == (visit.mode.rules, False)


def offered(link, row):
    return [pick.value for pick in Chooser(Visit(address=link)).offered() if pick.row == row]


@pytest.mark.parametrize(("row", "most"), [("speed", 5), ("size", 4)])
def test_few_values_are_offered_and_a_links_own_is_among_them(row, most):
    for value in CHOICES[row]:
        values = offered(f"{row}={value}", row)
        assert value in values and len(values) == most


@pytest.mark.parametrize(
    ("row", "link"), [("maze", "twists=maze"), ("skill", "rivals=1"), ("rivals", "players=duo")]
)
def test_a_row_is_offered_only_when_it_applies(row, link):
    assert (offered("size=20", row), offered(link, row)) == ([], list(CHOICES[row]))


def test_a_preset_matches_only_while_the_rules_are_its_own():
    chooser = Chooser(Visit())
    assert chooser.matching_preset == "classic"
    chooser.take(Pick("twists", "wrap"))
    assert chooser.matching_preset is None
    chooser.take(Pick("twists", "arcade"))
    assert chooser.matching_preset == "safari"


@pytest.mark.parametrize("link", ["?journey=12", "?journey=31", "?daily=2026-12-20"])
def test_on_a_board_with_fixed_rules_the_chooser_starts_from_the_last_choice(link):
    visit = Visit()
    visit.launcher.choose(Rules(size=14))
    visit.launcher.arrive(link)
    assert Chooser(visit).rules == Rules(size=14)
    visit.preferences.change(speed="500")
    assert Chooser(visit).rules == Rules(size=14, speed=500)


def test_presets_and_shuffle_use_the_gentle_speed_and_apply_only_when_confirmed():
    visit = Visit()
    visit.preferences.change(speed="300")
    chooser = Chooser(visit)
    chooser.fill("tall")
    assert chooser.rules == PRESETS["tall"].at_speed(300)
    for _ in range(50):
        chooser.fill("shuffle")
        assert chooser.rules.twists and chooser.rules.speed == 300
        assert not list(conflicts(chooser.rules))
    assert visit.mode.rules == CLASSIC
    chooser.keep()
    assert (visit.mode.rules, visit.preferences.values.tall_hides_pad) == (chooser.rules, False)


def test_a_run_that_other_rules_replace_can_be_continued():
    visit = Visit(address="?size=14")
    visit.controller.steer(0, UP)
    for now in range(0, 300, 20):
        visit.controller.frame(now)
    visit.controller.pause()
    for _ in range(2):
        chooser = Chooser(visit)
        chooser.take(WALLS)
        chooser.keep()
        assert visit.controller.game.steps == 0
    assert visit.continued().game.steps == 2
