"""The one door to what loads later: `ui/extras.py`, and every module that only it imports."""

from collections.abc import Callable
from functools import cached_property
from typing import Literal

from game.session.events import Awaited, Changed, SettingsChanged
from game.session.session import Session
from ui.browser.dom import listen
from ui.browser.later import unpack
from ui.browser.page import window


class Later:
    """Nothing blocks on the download. What is asked for meanwhile is done when it comes."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._waiting: dict[str, str] = {}  # Actions, by what asked for them.
        session.bus.on(Changed, lambda _: self._drop_press_if_playing())
        session.bus.on(SettingsChanged, lambda _: self._load_assists_if_wanted())
        listen(window, "snake:later", lambda _: self._deliver(otherwise="failed"))

    def open(self, action: str) -> None:
        """A later press, or a run that starts, cancels it."""
        self._waiting["press"] = action
        self.fetch()

    def fetch(self) -> None:
        self._deliver(otherwise="coming")
        if self._waiting:
            window.snakeLater.fetch()

    @cached_property
    def _do(self) -> Callable[[str], None]:
        from ui.extras import Extras

        return Extras(self._session).do

    def _deliver(self, otherwise: Literal["coming", "failed"]) -> None:
        while unpack() and self._waiting:
            self._do(self._waiting.pop(next(iter(self._waiting))))
        self._session.bus.emit(Awaited(otherwise if self._waiting else None))

    def _load_assists_if_wanted(self) -> None:
        settings = self._session.preferences.values
        if settings.steering or settings.by_ear or settings.bindings:
            self._waiting["settings"] = "start-assists"
            self.fetch()

    def _drop_press_if_playing(self) -> None:
        is_playing = self._session.controller.moving or self._session.controller.is_waiting
        if is_playing and self._waiting.pop("press", "") and not self._waiting:
            self._session.bus.emit(Awaited(None))
