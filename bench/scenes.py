"""Prepares games in progress for benchmarks, and opens them in the page as unfinished runs."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from playwright.sync_api import Browser

from engine import Turned
from game.bots.autopilot import Autopilot
from game.bots.rival import Rival
from game.modes import mode_named
from game.runs.codec import encode
from game.runs.run import Play
from game.saves.kinds import UNFINISHED, VERSION, Unfinished
from game.saves.store import key_of
from snake_site.builder.site import build
from tools.browser import chromium, hosted
from tools.forager import Forager
from tools.player import PHONE, Player

KEYS = """window.press = code => dispatchEvent(new KeyboardEvent('keydown', {code, key: code}))"""


class Scene(NamedTuple):
    """A saved game in progress, and the keys that continue it."""

    saved: Unfinished
    turns: dict[int, str]  # The key to press before each coming step.
    last_step: int


def scene(query: str, length: int, steps: int, *, ghost: bool = False) -> Scene:
    """Return a scene that starts when a bot's snake has this length, and lasts `steps` steps."""
    rules = mode_named(query).rules
    play = Play(rules, seed=1)
    play.bots = {0: Forager() if "peaceful" in rules.twists else Autopilot()}
    while len(play.game.snakes[0].body) < length:
        play.step()
    return _record_scene(play, query, steps, ghost=ghost)


def match_scene(query: str, steps: int) -> Scene:
    """Return a scene from the start of a match, with the hard rival playing for the person."""
    mode = mode_named(query)
    play = Play(mode.rules, 1, {0: Rival("hard")} | mode.bots())
    play.step()
    play.bots |= mode.bots()  # The page's rivals start afresh on resuming.
    return _record_scene(play, query, steps, ghost=False)


def _record_scene(play: Play, query: str, steps: int, *, ghost: bool) -> Scene:
    """Save the run so far, play `steps` more steps, and return both as a scene."""
    start, turns = play.run, {}
    while not play.finished and play.game.steps < start.steps + steps:
        for event in play.step():
            if isinstance(event, Turned) and event.snake == 0:
                turns[play.game.steps - 1] = f"Arrow{event.heading.title()}"
    saved = Unfinished(
        at=1,
        link=query,
        run=encode(start),
        ghost=encode(play.run) if ghost else "",
        best_before=0,
        league="",
        tally="",
        is_outdated=False,
    )
    return Scene(saved, turns, play.game.steps - 1)


@contextmanager
def stage() -> Iterator[tuple[Browser, str]]:
    site = build(offline=False)
    with hosted(lambda: site) as address, chromium() as browser:
        yield browser, address


def new_player(browser: Browser, address: str, *, real_time: bool) -> Player:
    """Open the game on an emulated phone, on the real clock or a stopped one."""
    player = Player(browser.new_page(**PHONE), address)
    player.page.add_init_script(KEYS)
    if not real_time:
        player.stop_the_clock()
    return player.open()


def resume(player: Player, saved: Unfinished) -> None:
    """Replace everything in storage with this unfinished run, and resume it in the page."""
    player.press("p")
    player.page.evaluate(
        """([key, entry]) => {
            history.replaceState(null, '', location.pathname);
            dispatchEvent(new Event('popstate'));  // Leaving a game saves it.
            localStorage.clear();
            localStorage[key] = entry;
            dispatchEvent(new Event('popstate'));
        }""",
        [key_of(UNFINISHED, "1"), json.dumps({"v": VERSION, "data": saved})],
    )
    player.page.click("#continue")
    wait_for_check(player)


def wait_for_check(player: Player) -> None:
    """Advance the clock until the page has finished verifying the run that it is loading."""
    while player.state == "loading":
        player.page.evaluate("window.clock?.frame(20)")
