"""The one door to what loads later: `ui/extras.py`, and every module that only it imports.

They lie in an archive that the loader fetches once the first game is ready. Nothing blocks on it.
"""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from engine import Event
from game.session.controller import Controller
from game.session.events import Changed
from ui.browser.dom import listen
from ui.browser.page import DomEvent, window

ARCHIVE = "/later.zip"
Parts = TypeVar("Parts")


@dataclass
class Awaited(Event):
    """How the download stands, while something waits for it. None when nothing does."""

    status: Literal["coming", "failed"] | None


class Later(Generic[Parts]):
    def __init__(self, controller: Controller, build: Callable[[], Parts]) -> None:
        """`build` does the import. It is called once, when the parts are here and wanted."""
        self._controller = controller
        self._build = build
        self._parts: Parts | None = None
        self._press: Callable[[Parts], object] | None = None
        self._need: Callable[[Parts], object] | None = None
        controller.bus.on(Changed, self._drop_press_if_playing)
        listen(window, "snake:later", self._settle)

    def open(self, show: Callable[[Parts], object]) -> None:
        """Answer a press, now or on arrival. A later press, or a run that starts, cancels it."""
        self._press = show
        self.fetch()

    def need(self, use: Callable[[Parts], object]) -> None:
        """Use the parts now or on arrival, whatever the player does meanwhile."""
        self._need = use
        self.fetch()

    def fetch(self) -> None:
        if unpack():
            self._deliver()
        else:
            window.snakeLater.fetch()
            self._tell("coming")

    def _settle(self, _event: DomEvent) -> None:
        if unpack():
            self._deliver()
        else:
            self._tell("failed")

    def _deliver(self) -> None:
        waiting, self._need, self._press = (self._need, self._press), None, None
        self._tell(None)
        for use in filter(None, waiting):
            self._parts = self._parts or self._build()
            use(self._parts)

    def _drop_press_if_playing(self, _event: Changed) -> None:
        if self._press and (self._controller.moving or self._controller.is_waiting):
            self._press = None
            if not self._need:
                self._tell(None)

    def _tell(self, status: Literal["coming", "failed"] | None) -> None:
        self._controller.bus.emit(Awaited(status if self._press or self._need else None))


def unpack() -> bool:
    """Let Python import from the archive, if it has come. Returns whether it has."""
    if content := window.snakeLater.take():
        with open(ARCHIVE, "wb") as file:  # noqa: PTH123
            file.write(content.to_bytes())
        sys.path.append(ARCHIVE)
    return ARCHIVE in sys.path
