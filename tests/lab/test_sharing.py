import base64
import zlib
from datetime import date
from itertools import count

import pytest

from game.bus import Bus
from game.saves.kinds import BOT
from game.saves.store import Store
from lab.links import LONGEST_BOT, BotError, bot_in_file, bot_in_link, file_name_of, fragment_of
from lab.shelf import Shelf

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
def test_a_file_names_its_bot(file_name, code, name):
    assert bot_in_file(file_name, code.encode()).name == name


@pytest.mark.parametrize("next_line", ["", "\nA", "\nHi", "\nZed", "\nMine is better"])
def test_a_link_carries_a_name_whatever_follows_it(next_line):
    assert bot_in_link(fragment_of(CODE) + next_line) == ("Züngler 🐍", CODE)
    assert bot_in_link(fragment_of(CODE, "李 <b>\u202e") + next_line) == ("李 <b>", CODE)


def test_a_link_carries_a_bot_through_a_chat():
    assert fragment_of(CODE).removeprefix("#bot=").isalnum()
    assert code_in_link(f"https://example.com/lab/{fragment_of(CODE)}).") == CODE


def test_a_link_that_is_cut_anywhere_is_refused():
    link = fragment_of(CODE)
    for end in range(len(link)):
        with pytest.raises(BotError, match="no whole bot"):
            code_in_link(link[:end])


def test_the_size_limit_is_stated():
    assert code_in_link(fragment_of("é" * LONGEST_BOT))
    bomb = base64.b64encode(zlib.compress(b"#" * 10**6)).decode()
    bomb = bomb.replace("Z", "Z0").replace("+", "Z1").replace("/", "Z2")
    too_long = "#" * (LONGEST_BOT + 1)
    for read, given in (
        (fragment_of, too_long),
        (code_in_file, too_long.encode()),
        (code_in_link, f"#bot=1x{bomb}"),
    ):
        with pytest.raises(BotError, match="50,000 characters"):
            read(given)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_may_come_from_windows(encoding):
    assert code_in_file(CODE.replace("\n", "\r\n").encode(encoding)) == CODE


def test_a_shared_bot_is_stored_only_once_edited_and_replaces_no_draft():
    store = Store({}, Bus(), date.today)
    shelf = Shelf(store, count(1).__next__)
    shelf.save(mine := shelf.add(""), "mine")
    theirs = shelf.welcome(CODE)
    assert shelf.welcome(CODE) == theirs
    assert list(map(shelf.title, shelf.names())) == ["Bot 1", "Züngler 🐍 (shared)"]
    assert (set(store.names(BOT)), shelf.latest()) == ({mine}, mine)
    shelf.save(theirs, "edited")
    assert [store.read(BOT, name)["text"] for name in shelf.names()] == ["mine", "edited"]


def test_a_bot_that_another_tab_erases_and_imports_is_listed_once():
    store = Store({}, Bus(), date.today)
    shelf = Shelf(store, count(1).__next__)
    shelf.hold("mine", "on screen")
    assert (shelf.names(), shelf.code("mine")) == (["mine"], "on screen")
    store.write(BOT, "mine", {"at": 1, "text": "imported"})
    assert (shelf.names(), shelf.code("mine")) == (["mine"], "imported")
