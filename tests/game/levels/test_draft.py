from random import Random

import pytest

from engine import DOWN, LEFT, RIGHT, UP, Outcome
from game.journey import NUMBERS, journey_level
from game.levels.draft import BLANK, line, read_draft, read_pasted
from game.levels.text import read_level_file, text_of
from game.notices import RefusedError, Topic
from tests.drivers import played


def board_of(draft):
    return draft.rules, draft.seed


def test_a_new_draft_can_be_played():
    assert BLANK.fault is None
    game = played(BLANK.rules, BLANK.seed).game
    assert (BLANK.rules.course.goal, game.apples_eaten, game.outcome) == (1, 1, Outcome.WON)


def test_the_automatic_goal_follows_the_apples():
    assert BLANK.painted([(0, 0), (1, 0)], "@").rules.course.goal == 3
    assert BLANK.painted([(9, 6)], ".").rules.course.goal == 10
    assert read_draft(BLANK.text).goal == 0


def test_mirroring_adds_the_reflected_cells():
    assert BLANK.mirrored([(1, 2)], left_right=True, up_down=False) == {(1, 2), (11, 2)}
    assert BLANK.mirrored([(6, 2)], left_right=True, up_down=True) == {(6, 2), (6, 10)}
    assert len(BLANK.mirrored([(1, 2)], left_right=True, up_down=True)) == 4


def test_painting_ignores_the_start_and_cells_outside_the_board():
    assert BLANK.painted([(3, 6), (1, 6), (-1, 0), (13, 0)], "#") == BLANK


def test_the_start_turns_clockwise_and_erases_nothing():
    draft = walled = BLANK.painted([(3, 5), (4, 6)], "#")
    for way in (DOWN, LEFT, UP, RIGHT):
        draft = draft.turned()
        assert draft.start.trail[0] == way
    assert draft == walled


def test_a_fault_names_its_cell():
    fault = BLANK.painted(line((6, 0), (6, 12)), "#").fault
    assert (fault.topic, fault.values) == (Topic.FOOD_OUT_OF_REACH, {"column": 10, "row": 7})


@pytest.mark.parametrize("title", ["مرحبا: 蛇 🐍", "<b>0/#</b>", "```", "🐍" * 40])
def test_a_title_survives_as_text(title):
    assert read_draft(BLANK.titled(title).text).title == title


def test_a_title_is_one_short_line():
    assert BLANK.titled(" a\n\u2028b\ud800 ").title == "a b"
    assert len(BLANK.titled("x" * 99).title) == 40


@pytest.mark.parametrize("seed", range(20))
def test_any_drawing_reads_back_and_agrees_with_the_level_reader(seed):
    dice = Random(seed)
    draft = BLANK._replace(clock=dice.choice([0, 25]), speed=70, twists=("wrap",) * (seed % 2))
    for _ in range(12):
        first, last = ((dice.randint(-2, 15), dice.randint(-2, 15)) for _ in range(2))
        draft = dice.choice(
            [
                draft.painted(line(first, last), dice.choice("##@!.")),
                draft.started_at(first).turned(),
                draft.resized(dice.randint(5, 14), dice.randint(5, 14)),
            ]
        )
        assert (
            board_of(read_pasted(draft.text)) == board_of(read_draft(draft.text)) == board_of(draft)
        )
        assert read_draft(draft.saved_text) == draft
        if not draft.fault:
            assert read_level_file(draft.text).rules == draft.rules


def test_the_journeys_solo_levels_paste_unchanged():
    for rules, seed, _ in map(journey_level, NUMBERS):
        if rules.is_solo:
            assert board_of(read_pasted(text_of(rules, seed))) == (rules, seed)


def test_a_pasted_rival_is_left_out():
    draft = read_pasted("players: rival\n>>0..\n.....\n.....\n.....\n..1<<")
    assert draft.fault is None
    assert "1" not in draft.rules.course.picture


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("", Topic.LEVEL_SIZE),
        ("colour: red\n" + BLANK.text, Topic.LEVEL_UNKNOWN_NAME),
        (BLANK.text.replace("@", "?"), Topic.LEVEL_STRANGE_MARK),
        (BLANK.text.replace("> > 0", "# > 0"), Topic.START_IN_WALL),
        (BLANK.text + ". .", Topic.LEVEL_RAGGED),
    ],
)
def test_a_bad_paste_names_its_cause(text, topic):
    with pytest.raises(RefusedError) as refusal:
        read_pasted(text)
    assert refusal.value.notice.topic is topic
