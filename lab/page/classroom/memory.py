"""The class's results, kept for this tab. They can be played again, so no backup has them."""

from collections.abc import Callable
from contextlib import suppress

from lab.classroom.results import UNREADABLE
from ui.browser.dom import if_available
from ui.browser.page import window

PREFIX = "snake:class-"


def remember(name: str, text: str) -> None:
    with if_available:
        window.sessionStorage.removeItem(PREFIX + name)  # Or full storage would keep older results.
        window.sessionStorage.setItem(PREFIX + name, text)


def recall(name: str, show: Callable[[str], None]) -> None:
    with if_available, suppress(*UNREADABLE):
        if isinstance(text := window.sessionStorage.getItem(PREFIX + name), str):
            show(text)
