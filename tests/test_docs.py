"""Every example in the docs runs."""

import re
import shlex
import subprocess
import sys
from shutil import copy, copytree

import pytest

from game.links import read_link
from game.rules import Rules
from game.twists import TWISTS
from game.twists.looks import look_of
from snake_site.builder import ROOT
from tests.drivers import played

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


def test_example_links_are_read_without_fault():
    links = [link for text in PAGES.values() for link in re.findall(r"`(\?\w+=[^`]+)`", text)]
    assert links
    assert [link for link in links if read_link(link)[1]] == []


def test_make_has_every_target_that_the_docs_name():
    named = {
        name for text in PAGES.values() for name in re.findall(r"(?:^|`)make (\w+)", text, re.M)
    }
    assert named <= set(re.findall(r"^(\w+):", (ROOT / "Makefile").read_text(), re.MULTILINE))


@pytest.mark.slow
def test_the_example_bot_runs_through_the_bench_command(tmp_path):
    page = PAGES["autopilot.md"]
    (tmp_path / "mybot.py").write_text(blocks("python", page)[0])
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    copy(ROOT / "engine.py", tmp_path)
    for folder in ("bench", "game"):
        copytree(ROOT / folder, tmp_path / folder)
    _, *command = shlex.split(blocks("sh", page)[0])
    done = subprocess.run(
        [sys.executable, *command, "--size", "10"], cwd=tmp_path, capture_output=True
    )
    assert (done.returncode, done.stdout.count(b"Tour")) == (0, 4), done.stderr
