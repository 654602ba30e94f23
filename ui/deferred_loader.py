"""Loads ui/deferred_parts.py after the start, and holds the requests that have to wait for it."""

from collections.abc import Callable
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Literal

from game.session.controller import CARD_DELAY_MS
from game.session.events import DownloadChanged, SettingsChanged, StateChanged
from game.session.leagues import LeagueVisited
from game.session.session import Session
from ui.browser.archive import deferred_modules, unpack
from ui.browser.dom import Timer, is_touch_screen, listen
from ui.browser.page import window

if TYPE_CHECKING:
    from ui.deferred_parts import DeferredParts

IMPORT_GAP_MS = 15


class DeferredLoader:
    """Queues requests for the deferred parts, and runs them when their download arrives."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._controller = session.controller
        self._waiting: dict[str, Callable[[], object]] = {}  # The latest request from each source.
        self._import_timer = Timer(self._import_next_module)
        session.bus.on(StateChanged, lambda _: self._on_state_changed())
        session.bus.on(SettingsChanged, lambda _: self._start_assists_if_wanted())
        session.bus.on(LeagueVisited, self._show_league)
        listen(window, "snake:later", lambda _: self._run_requests(otherwise="failed"))

    def open(self, action: str) -> None:
        """Run a button's action, such as opening a dialog, once the deferred code has arrived.

        Until then, a later button press or the start of play cancels it.
        """
        self._request("press", lambda: self._parts.run_action(action))

    def press_in_dialog(self, press: str) -> None:
        """Pass a gamepad press to the open dialog or card, if the deferred code has arrived."""
        if unpack():
            self._parts.press_in_dialog(press)

    def fetch(self) -> None:
        """Run the requests that wait for the deferred code, or download it if it is missing."""
        self._run_requests(otherwise="coming")
        if self._waiting:
            window.snakeLater.fetch()

    @cached_property
    def _parts(self) -> "DeferredParts":
        """The dialogs and other deferred UI, which are imported and built on first use."""
        from ui.deferred_parts import DeferredParts

        return DeferredParts(self._session)

    def _request(self, source: str, action: Callable[[], object]) -> None:
        """Run `action` once the deferred code arrives, replacing any request from `source`."""
        self._waiting[source] = action
        self.fetch()

    def _run_requests(self, otherwise: Literal["coming", "failed"]) -> None:
        """Run the queued requests if the deferred code has arrived, and schedule its import.

        Emit `DownloadChanged` with the status `otherwise` if requests remain, or else with None.
        """
        while unpack() and self._waiting:
            self._waiting.pop(next(iter(self._waiting)))()
        self._add_mode_extras()
        self._session.bus.emit(DownloadChanged(otherwise if self._waiting else None))
        self._import_timer.start(IMPORT_GAP_MS, repeat=False)

    def _add_mode_extras(self) -> None:
        """Add a match's controls and the twists' demonstrations, if needed and downloaded."""
        mode = self._controller.mode
        is_idle = not self._controller.moving or mode.has_check_in
        if is_idle and (mode.rules.course or mode.lessons or mode.rules.is_match) and unpack():
            self._parts.add_mode_extras(mode)

    def _import_next_module(self) -> None:
        """Import one deferred module and schedule the next, unless the game is moving.

        When none is left, add the match controls and the twists' animations.
        """
        if self._controller.moving or not unpack():
            return
        if module := next(deferred_modules(), None):
            import_module(module)
            self._import_timer.start(IMPORT_GAP_MS, repeat=False)
        else:
            self._parts.add_mode_extras(self._controller.mode)

    def _show_league(self, visit: LeagueVisited) -> None:
        """Show a league's table once the download has arrived, unless the player has left it."""
        is_late = not unpack()

        def show() -> None:
            if not is_late or self._controller.style.league:
                self._parts.show_league(visit)

        if is_late:  # The player may start the race first, and then never sees the table.
            self._session.bus.emit(*visit.faults)
        self._request("press", show)

    def _start_assists_if_wanted(self) -> None:
        """Load and start the assists if any setting needs them."""
        settings = self._session.preferences.values
        if settings.steering or settings.by_ear or settings.bindings:
            self._request("assists", lambda: self._parts.assists())

    def _on_state_changed(self) -> None:
        """Load the deferred UI that the new state needs. Play cancels a queued button press.

        On a touch screen, a party match is paused until its buttons have been downloaded.
        """
        self._add_mode_extras()
        # A multiplayer match waits for the download, which contains the players' touch buttons.
        if self._controller.mode.has_check_in and self._controller.is_played and not unpack():
            if "buttons" not in self._waiting:
                self._request("buttons", self._add_mode_extras)
            elif is_touch_screen():
                self._controller.pause()
        if not self._controller.moving:
            self._import_timer.start(CARD_DELAY_MS, repeat=False)
        elif self._waiting.pop("press", None) and not self._waiting:
            self._session.bus.emit(DownloadChanged(None))
