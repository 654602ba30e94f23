"""Drives the real page in a browser, using only its controls and what it shows."""

from collections import deque
from collections.abc import Callable
from itertools import groupby
from pathlib import Path
from typing import Any

from playwright.sync_api import Locator, Page

from engine import DIRECTIONS, Cell, Direction

Steer = Callable[[Direction], object]

DESKTOP: dict[str, Any] = {"viewport": {"width": 1440, "height": 900}}
PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 844},
    "has_touch": True,
    "is_mobile": True,
}

SIZE = """['--columns', '--rows'].map(name => +getComputedStyle(board).getPropertyValue(name))"""
CELLS = """selector => [...document.querySelectorAll(`#board ${selector}`)]
    .map(piece => [piece.style.gridColumnStart - 1, piece.style.gridRowStart - 1])"""


class Player:
    """A Playwright page with methods to open the game, read its state and play it."""

    def __init__(self, page: Page, address: str) -> None:
        self.page = page
        self.address = address

    def stop_the_clock(self) -> None:
        """Give pages that open from now on a fake clock, which only this class advances."""
        self.page.add_init_script(path=Path(__file__).with_name("clock.js"))

    def open(self, link: str = "") -> "Player":
        """Load a link afresh, and wait until the game is ready."""
        self.page.goto("about:blank")
        self.page.goto(self.address + link)
        return self.wait_for_python()

    def reload(self) -> "Player":
        """Reload the page, and wait until the game is ready."""
        self.page.reload()
        return self.wait_for_python()

    def wait_for_python(self) -> "Player":
        settled = "#board:not([data-state=loading]), #checking-screen:not([hidden])"
        self.page.wait_for_selector(settled, state="attached", timeout=60_000)
        return self

    @property
    def state(self) -> str:
        """The board's `data-state`, such as "ready" or "playing"."""
        return str(self.page.evaluate("board.dataset.state"))

    @property
    def screen(self) -> str:
        return str(self.page.evaluate("document.body.dataset.screen"))

    @property
    def step(self) -> int:
        return int(self.page.evaluate("board.dataset.step"))

    @property
    def head(self) -> Cell:
        return self.cells(".head[data-snake='0']")[0]

    def cells(self, selector: str) -> list[Cell]:
        return [(x, y) for x, y in self.page.evaluate(CELLS, selector)]

    def text(self, selector: str) -> str:
        return self.page.inner_text(selector)

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def click(self, name: str) -> None:
        self.wait_for_card()
        self.button(name).click()

    def press(self, *keys: str) -> None:
        for key in keys:
            self.page.keyboard.press(key)

    def steer(self, direction: Direction) -> None:
        self.press(f"Arrow{direction.title()}")

    def wait(self, ms: float, frame_ms: float = 20) -> None:
        """Advance the fake clock by `ms`, in frames of `frame_ms`."""
        self.page.evaluate(f"clock.run({ms}, {frame_ms})")

    def wait_for_card(self) -> None:
        """Advance the fake clock until a pause or result card has its buttons."""
        self.page.evaluate("window.clock?.runUntilCard()")

    def take_steps(self, count: int = 1) -> None:
        """Advance the fake clock until the game has made `count` steps or has stopped."""
        self.page.evaluate(f"clock.runSteps({count})")

    def follow(self, directions: list[Direction], steer: Steer | None = None) -> None:
        for direction, straight in groupby(directions):
            (steer or self.steer)(direction)
            self.take_steps(len(list(straight)))

    def eat(self, apples: int = 1, steer: Steer | None = None) -> None:
        for _ in range(apples):
            self.follow(self.route(), steer)

    def route(self) -> list[Direction]:
        """Return the directions of a shortest path to an apple that avoids every obstacle."""
        width, height = self.page.evaluate(SIZE)
        apples = self.cells(".food[data-kind=apple]")
        blocked = self.cells(":is(.body:not([data-snake=ghost]), .wall, [data-kind=toadstool])")
        head = self.head
        seen = {head, *blocked}
        frontier: deque[tuple[Cell, list[Direction]]] = deque([(head, [])])
        while True:
            cell, directions = frontier.popleft()
            if cell in apples:
                return directions
            for direction in DIRECTIONS:
                if (
                    (to := direction.beside(cell)) not in seen
                    and 0 <= to[0] < width
                    and 0 <= to[1] < height
                ):
                    seen.add(to)
                    frontier.append((to, [*directions, direction]))

    def crash(self) -> None:
        """Go straight on until the run ends, and wait until the result screen accepts a press."""
        self.take_steps(1000)
        self.wait_for_card()
