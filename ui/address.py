"""Keeps the address bar a link to what is on the board, and follows it when it changes."""

from contextlib import suppress

from pyodide.ffi import JsException

from game.codec import encode
from game.controller import Opened
from game.links import Link
from game.lobby import Lobby
from game.modes import Mode, replay_of
from ui.dom import listen, window


class Address:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._shown: Mode | None = None
        lobby.controller.bus.on(Opened, self._update)
        listen(window, "hashchange", lambda _: self.open())

    def open(self) -> None:
        pairs = window.URLSearchParams.new(window.location.search).entries()
        self._lobby.arrive("&".join(map("=".join, pairs)), window.location.hash)

    def _update(self, _: Opened) -> None:
        mode, first = self._lobby.controller.mode, self._shown is None
        if mode is self._shown:
            return
        self._shown = mode
        if replay := replay_of(mode):
            ending = f"#replay={encode(replay.run)}"
        elif first and mode.link == Link() and not window.location.search:
            ending = ""
        else:
            ending = f"?{mode.link.query}"
        with suppress(JsException):  # Safari limits how often, and a sandbox forbids it.
            window.history.replaceState(None, "", page_address() + ending)


def page_address() -> str:
    return str(window.location.origin + window.location.pathname)
