"""Every example in the docs runs."""

import re
import shlex
import subprocess
import sys
from shutil import copy, copytree

import pytest

from game import modes
from game.modes import read_link
from game.notices import Topic
from game.rules import Rules
from game.runs.codec import decode, replay_in
from game.twists import TWISTS
from game.twists.looks import look_of
from lab.course import challenges
from snake_site.builder import ROOT
from tests.drivers import Visit, played
from tests.lab.bots import play_bots
from ui.text.phrases import say

PAGES = {
    path.name: path.read_text("utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
}


def blocks(language, text):
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def run(example):
    names = {"__name__": __name__}
    exec(example, names)
    return names


@pytest.mark.parametrize("page", [name for name, text in PAGES.items() if "```python" in text])
def test_python_examples_run(page):
    for example in blocks("python", PAGES[page]):
        assert len(run(example)) > 2


def test_the_example_twist_plays_and_its_food_has_art(monkeypatch):
    (example,) = (each for each in blocks("python", PAGES["architecture.md"]) if "Plums" in each)
    monkeypatch.setitem(TWISTS, "plums", run(example)["Plums"])
    game = played(Rules(twists=("plums",)), 1, 300).game
    assert game.snakes[0].score > game.apples_eaten
    assert "ellipse" in look_of("plum").art


def test_the_example_mode_opens_from_its_link_and_keeps_its_record(monkeypatch):
    (example,) = (each for each in blocks("python", PAGES["architecture.md"]) if "Week" in each)
    monkeypatch.setattr(modes, "NAMED", (*modes.NAMED, run(example)["Week"]))
    visit = Visit(address="?week=12").finish(2)
    assert (say(visit.title), visit.games("week=12")) == ("Week 12", (1, 2))
    assert Visit(address="?week=99").notices == [Topic.UNKNOWN_VALUE]


def test_example_links_are_read_without_errors():
    links = [link for text in PAGES.values() for link in re.findall(r"`(\?\w+=[^`]+)`", text)]
    assert links
    assert [link for link in links if read_link(link)[1]] == []


def test_make_has_every_target_that_the_docs_name():
    named = {
        name for text in PAGES.values() for name in re.findall(r"(?:^|`)make (\w+)", text, re.M)
    }
    assert named <= set(re.findall(r"^(\w+):", (ROOT / "Makefile").read_text(), re.MULTILINE))


def run_command(page, folder, *more):
    """Run the first command of a docs page in a copy of the checkout."""
    for name in ("engine.py", "package.json"):
        copy(ROOT / name, folder)
    for package in ("bench", "game", "lab", "ui"):
        copytree(ROOT / package, folder / package)
    _, *command = shlex.split(blocks("sh", PAGES[page])[0])
    done = subprocess.run([sys.executable, *command, *more], cwd=folder, capture_output=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.decode()


def test_the_lab_page_starts_with_the_starter_and_its_bots_play():
    examples = blocks("python", PAGES["lab.md"])
    assert examples[0] == challenges.example("starter")
    for code in examples:
        game = play_bots(code)
        assert game.fault is None and game.referee.game.apples_eaten > 2


@pytest.mark.slow
def test_a_lab_bot_runs_in_a_terminal(tmp_path):
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    (tmp_path / "mybot.py").write_text(blocks("python", PAGES["lab.md"])[0])
    output = run_command("lab.md", tmp_path)
    assert blocks("text", PAGES["lab.md"])[0].splitlines()[0] in output
    assert decode(replay_in(output.splitlines()[-1])).steps > 100


@pytest.mark.slow
@pytest.mark.parametrize("has_npm", [False, True])
def test_a_class_runs_through_the_bench_command(tmp_path, has_npm):
    if has_npm:
        (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    assert run_command("autopilot.md", tmp_path, "--size", "10").count("Tour") == 2 + 2 * has_npm
