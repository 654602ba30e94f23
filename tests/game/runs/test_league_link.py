import zlib
from contextlib import suppress
from random import Random
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.league.link import MAX_NAME_LENGTH, MAX_STEPS, EntryFault, LinkEntry, read, tidy_name
from game.notices import RefusedError, Topic
from game.rules import Rules
from game.runs.codec import text_after, with_version_prefix
from game.saves.leagues import MAX_ROWS
from tests.drivers import played, refusal
from tests.leagues import Friend, entry, link_of, run_of
from tools.league_runs import human_like_runs

ENTRIES = [
    entry(1, run_of(3), "Zoë"),
    entry(2, run_of(2), "سلمى"),
    entry(3, run_of(1), "<b>👨‍👩‍👧"),
]
LINK = link_of(*ENTRIES)
NAMES = ["Alexandra Richardson", "Владимир Кузнецов", "山田太郎のお父さん", "عبد الرحمن الشمري"]
NAMES += ["Grandma Jo 👵🏽", "François-Xavier", "प्रियंका शर्मा", "Oluwaseun Adeyemi"]


def entries_in(address):
    return read(text_after("league", address), MAX_ROWS).entries


def forged(payload):
    return f"#league={with_version_prefix(zlib.compress(payload))}"


@pytest.mark.parametrize(
    "passed_on",
    [
        LINK,
        f"{LINK}).",
        f"?fbclid=a{LINK}&utm_source=chat",
        f"{LINK[:30]}\r\n> {LINK[30:]}",
        f"?{quote(LINK)}",
        LINK.replace("league", "League"),
    ],
)
def test_a_link_reads_the_same_however_an_app_has_passed_it_on(passed_on):
    assert LINK.removeprefix("#league=").isalnum()
    assert entries_in(passed_on) == ENTRIES


def test_a_link_cut_anywhere_is_reported_as_cut():
    cuts = range(len("#league"), len(LINK))
    assert {refusal(entries_in, LINK[:length]) for length in cuts} == {EntryFault.CUT_SHORT}


@pytest.mark.parametrize(
    ("link", "fault"),
    [
        (link_of(*(entry(n, run_of(1)) for n in range(MAX_ROWS + 1))), EntryFault.TOO_MANY_ROWS),
        (link_of(entry(1, run_of(1), "x" * (MAX_NAME_LENGTH + 1))), EntryFault.NAME_TOO_LONG),
        (
            link_of(*ENTRIES, entry(4, run_of(1)._replace(steps=MAX_STEPS))),
            EntryFault.TOO_MANY_STEPS,
        ),
        (link_of(entry(1, played(Rules(people=2), 1, 9).run)), EntryFault.ALTERED),
        (forged(b"0 0123abcd&seed=1\n\n"), EntryFault.ALTERED),
        (forged(b"1 0123abcd&speed=1&seed=1\n00000001 0 1 0 A\n\n"), Topic.REPLAY_NEWER),
        (LINK.replace("=1x", "=2x"), Topic.REPLAY_NEWER),
    ],
    ids=["rows", "name", "steps", "a match", "nobody", "newer rules", "newer format"],
)
def test_the_reader_refuses_with_a_reason_and_plays_nothing_back(link, fault, monkeypatch):
    monkeypatch.delattr(Rules, "new_game")
    assert refusal(entries_in, link) is fault


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ana \n\tMaría ", "Ana María"),
        ("\u202eevil\u2069\x00\x1b", "evil"),
        ("👩\u200d🚀 می\u200cروم", "👩\u200d🚀 می\u200cروم"),
        ("x" * 18 + "👨\u200d👩", "x" * 18 + "👨"),
        ("half \ud83d", "half"),
    ],
)
def test_a_name_loses_control_characters_and_keeps_unicode_joiners(typed, kept):
    assert tidy_name(typed) == kept


@given(st.text(st.characters(), max_size=30), st.binary())
def test_any_name_and_any_turns_survive_a_round_trip_through_a_link(typed, turns):
    sent = LinkEntry("00000001", tidy_name(typed), 0, run_of(1)._replace(turns=turns))
    assert entries_in(link_of(sent)) == [sent]


@settings(max_examples=300)
@given(st.integers(8, len(LINK) - 1), st.text(max_size=3), st.integers(0, 3))
def test_an_altered_link_is_refused_or_is_still_the_same_league(at, inserted, removed):
    with suppress(RefusedError):
        assert entries_in(LINK[:at] + inserted + LINK[at + removed :]) == ENTRIES


PAYLOAD = b"2 0123abcd&size=10&seed=1\n00000001 0 4 1 Ana\n00000002 3 5 2 Bo\n\n\x08\x06\x07"


@settings(max_examples=300)
@given(
    st.integers(0, len(PAYLOAD)),
    st.binary(max_size=3) | st.text("0123456789 \n-&", max_size=4).map(str.encode),
    st.integers(0, 3),
)
def test_any_payload_opens_a_shareable_table_or_is_refused_with_a_reason(at, inserted, removed):
    friend = Friend().open(forged(PAYLOAD[:at] + inserted + PAYLOAD[at + removed :]))
    if friend.table:
        assert Friend().open(friend.link).rows == friend.rows
    else:
        assert (friend.state, len(friend.notices)) == ("ready", 1)


@pytest.mark.parametrize("dithering", [0, 0.2])
def test_eight_runs_of_40_apples_with_long_names_fit_in_a_chat(dithering):
    runs, ids = human_like_runs(8, 40, dithering), Random(0)
    assert sum(len(run.turns) for run in runs) > 8 * 40 * (4 if dithering else 1.8)
    entries = (entry(ids.getrandbits(32), *each) for each in zip(runs, NAMES, strict=True))
    friend = Friend().open(link_of(*entries))
    _, address, notices = friend.message
    assert (len(entries_in(address)), notices) == (8, [])
    assert len(address) <= 2000
