"""From chats, files and zips to the roster."""

import quopri
import textwrap
from io import BytesIO
from urllib.parse import quote
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lab.classroom.folders import bots_in_files, files_in_zip
from lab.classroom.inbox import LONGEST_PASTE, bots_in
from lab.classroom.roster import MAX_BOTS, Roster, entries_of, merged
from lab.course.challenges import example
from lab.links import BotError, encode_bot_fragment, file_of
from lab.terminal.commands import read_class
from tests.drivers import Visit
from tests.pinned import FOLDER, SOURCES_AND_PLACES_V1

CAREFUL, STARTER = example("careful"), example("starter")


def link(code, name=""):
    return f"https://example.org/snake/lab/{encode_bot_fragment(code, name)}"


def test_a_pasted_chat_keeps_the_text_before_each_link_and_guesses_no_names():
    chat = f"""
Teacher: https://example.org/lab/?challenge=2 {link(STARTER).replace("#bot", "#starter")}
Ben: {link(CAREFUL, "Viper")}
[02/01/2027, 09:10:30] Pupil A: I am ill today
[02/01/2027, 09:11:01] ~ Pupil B: here you go {link(STARTER)}
Cy: {link(CAREFUL)[:-20]}
李:{link(STARTER)}
"""
    found, faults = bots_in(chat)
    assert [each["name"] for each in found] == ["Viper", "", ""]
    assert found[1]["context"].endswith("today\n[02/01/2027, 09:11:01] ~ Pupil B: here you go")
    assert found[2]["context"] == "李:"
    assert faults == ["Link 3: This link holds no whole bot. Ask for it again.\nCy:"]


@pytest.mark.parametrize(
    "sent",
    [
        lambda text: "\r\n".join(
            textwrap.wrap(text, 33, initial_indent="> ", subsequent_indent="> ")
        ),
        lambda text: quopri.encodestring(text.encode()).decode(),
        lambda text: f"https://safe.example/?url={quote(text, safe='')}&data=05",
        lambda text: f'<a href="{text}?utm_source=mail">{text}</a>',
    ],
    ids=["wrapped and quoted", "raw mail", "through a scanner", "as HTML"],
)
def test_a_link_in_a_mail_reads_like_a_clean_one(sent):
    mail = f'From: "Ben Smith" <ben@example.org>\nSubject: my bot\n\n{sent(link(CAREFUL))}\nBen'
    (found,), faults = bots_in(mail)
    assert (found["name"], found["text"], faults) == ("", CAREFUL, [])
    assert "Ben Smith" in found["context"]


@pytest.mark.parametrize(
    ("text", "message"),
    [("hello", "no link"), ("#bot=" * 401, "400 links"), ("x" * (LONGEST_PASTE + 1), "2,000,000")],
    ids=["none", "many", "long"],
)
def test_a_paste_that_cannot_be_used_says_why(text, message):
    with pytest.raises(BotError, match=message):
        bots_in(text)


def names(visit):
    return [bot.name for bot in Roster(visit.store).entries().values()]


def chat_of(*bots):
    return bots_in("\n".join(link(code, name) for name, code in bots))[0]


def rows_of(files):
    """Return (name, source) for each submission among `files`, which maps paths to text."""
    submissions, _ = bots_in_files((path, text.encode()) for path, text in files.items())
    return [entry[:2] for entry in entries_of(merged({}, submissions)).values()]


def zip_of(files):
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for path, text in files.items():
            archive.writestr(path, text)
    return file.getvalue()


def test_a_roster_keeps_its_names_through_removal_a_second_paste_and_a_backup():
    visit, other = Visit(), Visit()
    roster = Roster(visit.store)
    bots = chat_of(("", "1"), ("", "2"), ("Sam", "3"), ("Sam", "4"), ("Ana", "4"))
    assert roster.add(bots) == 5
    ana, _, _, first, _ = roster.entries()
    roster.rename(ana, "Zoe")
    assert roster.add(bots) == 0
    roster.remove(first)
    other.import_backup(visit.export())
    assert names(other) == names(visit) == ["Sam (Link 3)", "Sam (Link 4)", "Unnamed 2", "Zoe"]
    assert not other.import_backup(visit.export())
    with pytest.raises(BotError, match=f"at most {MAX_BOTS}"):
        roster.add(chat_of(*((str(number), "pass") for number in range(MAX_BOTS))))
    assert len(names(visit)) == 4


def test_pasting_a_longer_chat_adds_only_its_new_links_and_keeps_typed_names():
    roster = Roster((visit := Visit()).store)

    def paste(text):
        return roster.add(bots_in(text)[0])

    chat = f"Today\n{link(STARTER)}\n" * 2 + f"{link('2', 'Sam')}\n{link('1', 'Sam')}\n"
    assert paste(chat) == 4
    roster.rename([*roster.entries()][2], "Ana")
    assert paste(f"{chat}Di: {link(STARTER)}") == 1
    assert names(visit) == ["Ana", "Sam (Link 3)", "Sam (Link 4)", "Unnamed 2", "Unnamed 5"]
    assert [bot.code for bot in roster.entries().values()][1:3] == ["2", "1"]
    assert (paste(f"Ed: {link(STARTER)}"), paste(f"Ed: {link(STARTER)}")) == (1, 0)


def test_other_pupils_with_the_same_unnamed_code_are_never_taken_for_repeats():
    roster = Roster(Visit().store)
    for first, second in ("Ann", "Bo"), ("Cy", "Di"):
        assert roster.add(bots_in(f"{first}: {link('1')}\n{second}: {link('2')}")[0]) == 2
    assert len({entry.source for entry in roster.entries().values()}) == 4


def test_a_version_that_is_sent_again_becomes_the_latest_and_a_deleted_pupil_returns():
    roster = Roster(Visit().store)
    for added in (3, 1):
        assert roster.add(chat_of(("Bo", "0"), ("Sam", "1"), ("Sam", "2"), ("Sam", "1"))) == added
        assert list(roster.entries().values()) == [
            ("Bo", "Link 1", "0"),
            ("Sam (Link 3)", "Link 3", "2"),
            ("Sam (Link 4)", "Link 4", "1"),
        ]
        roster.remove(next(iter(roster.entries())))


@pytest.mark.parametrize(
    "expected",
    [
        {"7A/Ann/mybot.py": "Ann", "7A/Bob/bob.py": "bob", "7B/Cy/mybot.py": "Cy"},
        {"solution.py": "solution", "submissions/Al/a.py": "Al", "submissions/Bo/a.py": "Bo"},
        {"Ana/mybot.py": "Ana"},
        {"Sam (1).py": "Sam (1)", "Sam.py": "Sam"},
        {"Ada Lovelace_123456_assignsubmission_file_/bot.py": "Ada Lovelace"},
        {"Ada Lovelace_123456_assignsubmission_file_bot.py": "Ada Lovelace"},
        {"lovelaceada_LATE_123_4567_mybot-1.py": "lovelaceada"},
    ],
)
def test_an_unsigned_file_is_named_by_its_path(expected):
    assert {path: name for name, path in rows_of(dict.fromkeys(expected, "# Viper"))} == expected


def test_a_typed_name_wins_and_equal_names_show_their_sources():
    signed = file_of("1", "Sam")
    assert rows_of({"b.py": signed, "Ana/a.py": signed, "Ana/old.py": "1"}) == [
        ("old", "Ana/old.py"),
        ("Sam (Ana/a.py)", "Ana/a.py"),
        ("Sam (b.py)", "b.py"),
    ]
    moodle = {f"Sam {last}_1_assignsubmission_file_/a.py": signed for last in ("Hill", "Li")}
    assert [name for name, _ in rows_of(moodle)] == ["Sam (Sam Hill)", "Sam (Sam Li)"]


PATHS = st.lists(st.sampled_from(["7A", "Ann", "ann", "mybot", ".git"]), min_size=1, max_size=3)
FILES = st.dictionaries(
    st.builds(lambda parts, end: "/".join(parts) + end, PATHS, st.sampled_from([".py", ".pdf"])),
    st.sampled_from(["", "1", "2", file_of("1", "Ann"), file_of("2", "Ann")]),
    max_size=8,
)


@given(FILES, st.randoms(use_true_random=False))
def test_no_file_is_dropped_silently_and_the_order_of_adding_changes_nothing(files, random):
    submissions, skipped = bots_in_files(files_in_zip(zip_of(files)))
    entries = entries_of(merged({}, submissions))
    assert sorted([*(entry.source for entry in entries.values()), *dict(skipped)]) == sorted(files)
    assert len({entry.name for entry in entries.values()}) == len(entries)
    roster = Roster(Visit().store)
    for path in random.sample(sorted(files), len(files)):
        roster.add(bots_in_files([(path, files[path].encode())])[0])
    assert list(roster.entries().items()) == list(entries.items())


def test_a_zip_reports_what_it_cannot_read():
    files = {"7A/Bo/essay.pdf": "3", "7A/Cy/mybot.py": "#" * 10**6, "__MACOSX/7A/._a.py": "4"}
    submissions, skipped = bots_in_files(files_in_zip(zip_of(files)))
    assert (submissions, dict(skipped).keys()) == ([], files.keys())
    with pytest.raises(BotError, match="damaged"):
        files_in_zip(zip_of(files)[:-30])


def test_a_zips_names_are_utf_8_even_without_the_flag():
    unflagged = zip_of({"Jos~~.py": "1"})
    assert files_in_zip(unflagged.replace(b"~~", "é".encode())) == [("José.py", b"1")]
    with pytest.raises(BotError, match="Windows encoding"):
        files_in_zip(unflagged.replace(b"~~", "ée".encode("cp850")))


def test_a_terminal_reads_a_folder_a_zip_and_a_chat_as_the_page_does(tmp_path):
    files = {"b.py": file_of("1", "Sam"), "a.py": file_of("2", "Sam"), "李.py": "3"}
    (folder := tmp_path / "class").mkdir()
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    (archive := tmp_path / "class.zip").write_bytes(zip_of(files))
    for source in folder, archive:
        assert [entry[:2] for entry in read_class(source).values()] == rows_of(files)
    (chat := tmp_path / "chat.txt").write_text(f"Hi\r\n{link('1', 'Sam')}", "utf-8-sig")
    assert list(read_class(chat).values()) == [("Sam", "Link 1", "1")]


def test_a_link_that_is_cut_inside_its_name_is_reported():
    unnamed, named = link(CAREFUL), link(CAREFUL, "Alexandra")
    for length in range(len(unnamed) + 2, len(named) - 1):
        found, faults = bots_in(named[:length])
        assert (found, len(faults)) == ([], 1), length


def test_a_released_roster_still_opens():
    visit = Visit()
    visit.import_backup((FOLDER / "backup-v1-roster.json").read_bytes())
    roster = Roster(visit.store)
    assert list(roster.entries().values()) == [("Ana", "", "pass\n"), ("李", "", "# 蛇\n")]
    visit.import_backup((FOLDER / "backup-v1-roster-unnamed.json").read_bytes())
    assert names(visit) == ["Ana", "Sam", "Sam (2)", "Unnamed 1", "李"]
    assert roster.pupils()[[*roster.entries()][3]]["context"] == "Bo: here"
    roster = Roster(Visit(dict(SOURCES_AND_PLACES_V1["storage"])).store)
    assert [*roster.entries().values()] == [
        ("José", "7A/José/mybot.py", "1"),
        ("Sam", "Link 1", "pass"),
    ]


@pytest.mark.parametrize("shape", ["{0}<{0}>", "{0} <{0}>", "[{0}]({0})"])
def test_a_link_that_a_mail_repeats_is_one_pupil(shape):
    found, faults = bots_in("\n".join([shape.format(link(CAREFUL))] * 2))
    assert (len(found), faults) == (2, [])


def test_a_cut_link_that_a_mail_repeats_is_named_once():
    cut = link(CAREFUL)[:-20]
    assert len(bots_in(f"From: Ann <a@example.org>\n\n{cut}<{cut}>")[1]) == 1
