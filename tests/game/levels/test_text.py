from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import all_cells
from game.levels.text import read_level_file, text_of
from game.modes import mode_for, read_link
from game.notices import RefusedError, Topic
from game.rules import CLASSIC
from game.runs.codec import decode, encode
from game.runs.status import Verdict
from game.saves import kinds
from tests.drivers import Visit, played
from ui.text.phrases import say

TEXT = Path("docs/levels.md").read_text("utf-8").partition("```level\n")[2].partition("```")[0]
LEVEL = read_level_file(TEXT)
ROOM = "..... / ..... / >>0.. / ..... / ....."


def test_the_documented_level_reads_and_writes_back():
    course = LEVEL.rules.course
    assert (course.title, course.goal, course.step_limit) == ("Round the block", 3, 200)
    assert read_level_file(text_of(LEVEL.rules, LEVEL.seed)) == LEVEL


def test_a_level_reads_the_same_however_it_was_saved_or_sent():
    sent = "\ufeff```\r\n" + "".join(f"\t{line} \r\n\r\n" for line in TEXT.splitlines()) + "```"
    assert read_level_file(sent.replace("title", "Title")) == LEVEL


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (ROOM.replace(">>0", "#>0"), "inside a wall or on food, at column 3, row 3"),
        (ROOM.replace(">>0.", ">>0#"), "column 3, row 3 starts facing a wall"),
        ("...#@ / ....# / >>0.. / ..... / .....", "column 5, row 1 is out of reach"),
        (ROOM.replace("0.", "0x"), "column 4, row 3"),
        (ROOM + ".", "Row 5"),
        (ROOM.replace(">>0", "..."), "needs one start"),
        ("." * 41 + "/" + ROOM, "5 to 40"),
        ("title: " + "蛇" * 41 + "\n" + ROOM, "40 characters"),
        ("twists: mirror\n" + ROOM, "column 3, row 3"),
        ("goal: 23\n" + ROOM, "at most 22"),
        ("goal: many\n" + ROOM, "whole number"),
        ("colour: red\n" + ROOM, "Line 1"),
        ("twists: fly\n" + ROOM, "fly"),
        (ROOM + " " * 10_000, "10,000"),
        ("twists: maze\n" + ROOM, "remove “maze”"),
        ("twists: maze\n" + ROOM.replace(">>0.", ">>0#"), "remove “maze”"),
        ("speed: 130\n" + ROOM, "“speed” must be one of these: step, 500, 300, 200, 150, 120,"),
        ("speed: rising\n" + ROOM, "“speed” must be one of"),
        ("apples: 2\n" + ROOM, "“apples” must be one of these: 1, 3, 5, 10."),
        ("players: duo\n" + ROOM, "“players” must be one of these: solo, rival."),
        ("players: rival\n" + ROOM, "A rival needs both"),
        ("goal: 0\n" + ROOM, "at least 1 apple"),
        ("seed: 4294967296\n" + ROOM, "at most 4,294,967,295"),
        ("https://example.org/#replay=1x4xabcd", "This is a link"),
        ("Snake, Mine: 0.90 s. Race it:\nexample.org/#replay=" + "a" * 20_000, "This is a link"),
    ],
    ids=range(25),
)
def test_an_error_names_its_position(text, words):
    with pytest.raises(RefusedError) as caught:
        read_level_file(text)
    assert words in say(caught.value.notice)


def test_a_title_may_hold_an_address():
    title = "https://example.org"
    assert read_level_file(f"title: {title}\n{ROOM}").rules.course.title == title


def test_conflicting_twists_are_refused_rather_than_reported_as_ignored():
    with pytest.raises(RefusedError) as caught:
        read_level_file(f"twists: portal, twin\n{ROOM}")
    assert "cannot be combined" in say(caught.value.notice)
    assert "ignored" not in say(caught.value.notice)


def test_no_apple_falls_on_floor_that_is_walled_in():
    rules = read_level_file("...#. / ....# / >>0.. / ..... / .....").rules
    first_apples = {cell for seed in range(300) for cell in rules.new_game(seed).foods}
    assert first_apples == all_cells(5, 5) - {(4, 0), (3, 0), (4, 1), (0, 2), (1, 2), (2, 2)}
    assert (4, 0) in rules.new_game(1).walls


edits = st.tuples(
    st.integers(0, len(TEXT)), st.text(".#@!01<>^v/:\n 9é", max_size=3) | st.text(max_size=2)
)


@settings(max_examples=300)
@given(st.lists(edits, max_size=4))
def test_any_text_is_refused_or_is_a_level_that_plays_and_can_be_shared(edits):
    text = TEXT
    for at, inserted in edits:
        text = text[:at] + inserted + text[at + len(inserted) :]
    with suppress(RefusedError):
        rules, seed, _ = read_level_file(text)
        text = None
    if text is None:
        run = played(rules, seed, 40).run
        assert decode(encode(run)) == run


@settings(max_examples=300)
@given(st.integers(0, 90), st.text("0123456789-ewathjurdln", min_size=1, max_size=3))
def test_any_course_in_a_link_is_refused_or_plays(at, inserted):
    query = mode_for(LEVEL.rules, 1).query
    link, _ = read_link(query[:at] + inserted + query[at + 1 :])
    assert played((link or mode_for(CLASSIC)).rules, 1, 20).game.steps


def test_the_clock_ends_a_run():
    visit = Visit()
    visit.launcher.open(mode_for(read_level_file(f"clock: 3\ntwists: peaceful\n{ROOM}").rules, 1))
    visit.controller.start()
    visit.wait(4000)
    assert (visit.status.verdict, visit.game.steps) == (Verdict.TIMED_OUT, 25)


def test_a_level_link_opens_only_with_a_run_and_the_level_is_then_listed():
    rules = read_level_file(f"title: <b>蛇</b>\ngoal: 2\n{ROOM}").rules
    assert Visit(address=mode_for(rules, 1).query).notices == [Topic.LEVEL_NEEDS_PROOF]
    visit = Visit(address=f"#replay={encode(played(rules, 1).run)}")
    assert visit.mode.rules.course.title == "<b>蛇</b>"
    assert list(visit.store.names(kinds.OPENED_LEVEL)) == [visit.mode.query]


def test_an_import_keeps_both_of_two_drafts_that_differ():
    here, there = Visit(), Visit()
    here.store.write(kinds.DRAFT, "a", {"at": 1, "text": "title: 蛇"})
    there.store.write(kinds.DRAFT, "a", {"at": 2, "text": "title: snake"})
    assert (here.import_backup(there.export()), here.import_backup(there.export())) == (True, False)
    texts = [here.store.read(kinds.DRAFT, name)["text"] for name in here.store.names(kinds.DRAFT)]
    assert sorted(texts) == ["title: snake", "title: 蛇"]


ROWS = ".....\n.....\n>>0.@\n.....\n....."


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"titel: x\n{ROWS}", "Line 1, “titel: x”: a level has no “titel”."),
        (f"try this one\n{ROWS}", "Line 1, “try this one”, is not part of a level."),
        (f"{ROWS}\n[12:01] Bo: nice", "Line 6, “[12:01] Bo: nice”, is not part of a level."),
        (f"{ROWS}\nlol...", "Line 6, “lol...”, is not part of a level."),
        (ROWS.replace(".....", "…..", 1), "Line 1, “…..”: autocorrect"),
    ],
)
def test_a_line_that_cannot_be_read_is_quoted_with_the_cause(text, words):
    with pytest.raises(RefusedError) as caught:
        read_level_file(text)
    assert say(caught.value.notice).startswith(words)


@pytest.mark.parametrize("speed", [50, 70, 120, 150, 300])
@pytest.mark.parametrize("seconds", [1, 10, 37])
def test_a_time_limit_is_shown_and_said_as_it_was_written(speed, seconds):
    visit, level = Visit(), read_level_file(f"speed: {speed}\nclock: {seconds}\n{ROWS}")
    visit.launcher.open(mode_for(level.rules, level.seed))
    assert visit.status.ms_left == seconds * 1000
    assert say(visit.mode.goal(visit.records)[-1]).endswith(f"within {seconds} s.")
