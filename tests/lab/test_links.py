import base64
import json
import zlib

import pytest

from lab.course.lessons import Lesson, read_lesson
from lab.links import (
    LONGEST_BOT,
    BotError,
    bot_in_file,
    bot_in_link,
    encode_bot_fragment,
    file_name_of,
    file_of,
    name_in,
    title_of_file,
    titled_bot_in_link,
    with_sender,
)
from tests.pinned import FOLDER

CODE = "# Züngler 🐍\ndef turn(view):\n    return None\n"


def code_in_link(link):
    return bot_in_link(link).code


def code_in_file(content):
    return bot_in_file("bot.py", content).code


@pytest.mark.parametrize(
    ("file_name", "code", "name"),
    [
        ("ben_smith.py", "pass", "ben_smith"),
        ("ben_smith.PY.txt", "# Lesson 2", "ben_smith"),
        ("mybot (3).py", CODE, "Züngler 🐍"),
        (file_name_of("Züngler 🐍"), CODE, "Züngler 🐍"),
        ("mybot.py", "#!/usr/bin/env python", "mybot"),
    ],
)
def test_a_file_gives_its_bot_a_title_that_is_no_pupils_name(file_name, code, name):
    assert title_of_file(file_name, code) == name
    assert bot_in_file(file_name, code.encode()) == ("", code)


@pytest.mark.parametrize("code", [CODE, CODE.strip(), CODE + "\n\n"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_file_carries_the_pupils_name_and_opens_as_it_was(code, line_end):
    text = file_of(code, "李 Ada")
    assert bot_in_file("mybot.py", text.replace("\n", line_end).encode()) == ("李 Ada", code)
    edited = bot_in_file("mybot.py", f"{text}x = 1\n".encode())
    assert edited == ("李 Ada", f"{code}\nx = 1\n")


def test_a_file_is_read_in_the_encoding_that_it_declares_and_saved_as_utf8():
    code = "# -*- coding: cp1252 -*-\nprint('é€')\n"
    assert code_in_file(code.encode("cp1252")) == code
    assert code_in_file(file_of(code, "李").encode()) == code.replace("cp1252", "utf-8")


@pytest.mark.parametrize(
    ("file_name", "content", "cause"),
    [
        ("bot.py", b"# coding: klingon\n", "unknown encoding: klingon"),
        ("bot.py", b"# coding: hex\n", "not a text encoding"),
        ("bot.py", b"\n\nprint('\xe9')", "Save it as UTF-8"),
        ("bot.docx", b"PK\x03\x04\xe9", "not a Python file"),
        ("bot.py", b" \n", "empty"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(file_name, content, cause):
    with pytest.raises(BotError, match=cause):
        bot_in_file(file_name, content)


@pytest.mark.parametrize("name", ["", "Ada"])
def test_a_bots_title_is_encoded_separately_from_the_pupils_name(name):
    link = encode_bot_fragment(CODE, name, title="Challenge 2")
    assert bot_in_link(link) == (name, CODE)
    assert titled_bot_in_link(link) == ("Ada: Challenge 2" if name else "Challenge 2", CODE)


@pytest.mark.parametrize("next_line", ["", "\nA", "\nHi", "\nZed", "\nMine is better"])
def test_a_link_carries_a_name_whatever_follows_it(next_line):
    assert bot_in_link(encode_bot_fragment(CODE) + next_line) == ("", CODE)
    assert titled_bot_in_link(encode_bot_fragment(CODE) + next_line) == ("Züngler 🐍", CODE)
    assert bot_in_link(encode_bot_fragment(CODE, "李 <b>\u202e") + next_line) == ("李 <b>", CODE)


def test_a_link_carries_a_bot_through_a_chat():
    assert encode_bot_fragment(CODE).removeprefix("#bot=").isalnum()
    assert code_in_link(f"https://example.com/lab/{encode_bot_fragment(CODE)}).") == CODE


def test_a_link_that_is_cut_anywhere_is_refused():
    link = encode_bot_fragment(CODE)
    for end in range(len(link)):
        with pytest.raises(BotError, match="no whole bot"):
            code_in_link(link[:end])


def test_the_size_limit_is_stated():
    assert code_in_link(encode_bot_fragment("é" * LONGEST_BOT))
    bomb = base64.b64encode(zlib.compress(b"#" * 10**6)).decode()
    bomb = bomb.replace("Z", "Z0").replace("+", "Z1").replace("/", "Z2")
    too_long = "#" * (LONGEST_BOT + 1)
    for read, given in (
        (encode_bot_fragment, too_long),
        (code_in_file, too_long.encode()),
        (code_in_link, f"#bot=1x{bomb}"),
    ):
        with pytest.raises(BotError, match="50,000 characters"):
            read(given)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_may_come_from_windows(encoding):
    assert code_in_file(CODE.replace("\n", "\r\n").encode(encoding)) == CODE


@pytest.mark.parametrize(
    ("query", "lesson", "message"),
    [
        ("?challenge=2&solutions=off&lang=de&utm_source=x", (2, False), ""),
        ("?Challenge=8&amp;solutions=OFF).", (8, False), ""),
        ("", (0, True), ""),
        ("?challenge=9", (0, True), "There is no challenge “9”. They go from 1 to 8."),
        ("?challenge=²", (0, True), "There is no challenge “²”. They go from 1 to 8."),
        ("?solutions=of", (0, False), "“solutions=of” is not valid. Using off instead."),
        (
            "?solution=off",
            (0, True),
            "Ignored “solution”: unknown option in the link.",
        ),
    ],
)
def test_a_lessons_link_is_read_or_explained(query, lesson, message):
    assert read_lesson(query) == (lesson, message)
    assert read_lesson(Lesson(*lesson).query()) == (lesson, "")


def test_a_released_lessons_link_still_opens():
    pinned = json.loads((FOLDER / "lesson-v1.json").read_bytes())
    assert read_lesson(pinned["query"]) == ((2, False), "")
    assert bot_in_link(pinned["fragment"], "starter").code == pinned["starter"]


def test_a_released_link_and_file_keep_the_pupils_name():
    pinned = json.loads((FOLDER / "named-bot-v1.json").read_bytes())
    sent = pinned["name"], pinned["code"]
    assert bot_in_link(pinned["fragment"]) == sent
    assert bot_in_file("Speedy.py", pinned["file"].encode()) == sent
    assert titled_bot_in_link(pinned["fragment"]).name == "{name}: {title}".format(**pinned)


def test_a_sender_comes_before_a_title_that_the_whole_class_shares():
    link = encode_bot_fragment(code := f"# Lesson 2: eat ten apples\n{CODE}", "Sam")
    assert titled_bot_in_link(link) == ("Sam: Lesson 2: eat ten apples", code)
    assert with_sender("Le", "Lesson 2") == "Le: Lesson 2"
    file_name = file_name_of(with_sender("Sam", name_in(code)))
    assert title_of_file(file_name, code, "Sam") == "Lesson 2: eat ten apples"
