"""Keeps the address bar a link to what is on the board, and follows it when it changes."""

from contextlib import suppress

from pyodide.ffi import JsException

from game.links import Link
from game.runs.codec import encode, replay_in
from game.session.controller import Controller
from game.session.events import Opened
from game.session.lobby import Lobby
from game.session.modes import Mode
from ui.browser.dom import find, listen
from ui.browser.language import language_query
from ui.browser.page import document, window

TODAY = "today"  # The state of a history entry whose daily was today's when it was opened.


class Address:
    def __init__(self, controller: Controller, lobby: Lobby) -> None:
        self._controller = controller
        self._lobby = lobby
        self._known = ""  # The address as it was last read or written.
        self._shown: Mode | None = None
        self._is_arriving = False
        controller.bus.on(Opened, self._update)
        listen(window, "popstate", lambda _: self.open())
        listen(window, "hashchange", lambda _: self._open_if_changed())

    def open(self, *, is_page_load: bool = False) -> None:
        self._known, self._is_arriving = _ending(), True
        meant_today = is_page_load and window.history.state == TODAY
        self._lobby.arrive(self._known, meant_today=meant_today)

    def _open_if_changed(self) -> None:
        if _ending() != self._known:
            self.open()

    def _update(self, _: Opened) -> None:
        if self._controller.mode is self._shown:
            return
        self._shown = self._controller.mode
        mode, is_arriving, self._is_arriving = self._controller.mode, self._is_arriving, False
        # A refused link stays, so that a reload or a newer release can try it again.
        if self._lobby.is_refused or (
            mode.link == Link() and self._known in ("", f"?{language_query()}")
        ):
            return
        ending = _ending_for(mode)
        if ending == self._known and not is_arriving:
            return
        # Back leads to a replay that the player has left, or out of one.
        is_new_page = not is_arriving and (mode.replay or replay_in(self._known) is not None)
        write = window.history.pushState if is_new_page else window.history.replaceState
        with suppress(JsException):  # Safari limits how often, and a sandbox forbids it.
            write(
                TODAY if mode.link.daily == self._lobby.today else "", "", page_address() + ending
            )
            self._known = ending


def page_address() -> str:
    return str(window.location.origin + window.location.pathname)


def public_address() -> str:
    """Inside another site's frame, the page's own address is not one to give to a friend."""
    site_url = find(document.documentElement, "[property='og:url']").getAttribute("content")
    return site_url if site_url and window.top != window.self else page_address()


def _ending_for(mode: Mode) -> str:
    is_named = not (mode.replay or mode.link.is_players_level)
    query = "&".join(filter(None, (mode.link.query if is_named else "", language_query())))
    fragment = f"#replay={encode(mode.replay.run)}" if mode.replay else ""
    return f"?{query}{fragment}" if query else fragment


def _ending() -> str:
    return str(window.location.search + window.location.hash)
