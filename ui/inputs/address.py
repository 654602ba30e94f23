"""Keeps the address bar a link to what is on the board, and follows it when it changes."""

from game.notices import Notice, Topic
from game.session.events import Judged, Opened, Opening, Origin, Readdressed
from game.session.session import Session
from ui.browser.dom import if_available, listen
from ui.browser.language import language_query
from ui.browser.location import page_address
from ui.browser.page import window

TODAY = "today"  # The state of a history entry whose daily was today's when it was opened.


class Address:
    def __init__(self, session: Session) -> None:
        self._session = session
        session.bus.on(Opened, lambda event: self._update(event.opening))
        for change in (Judged, Readdressed):
            session.bus.on(change, lambda _: self._update(session.controller.opening))
        listen(window, "popstate", lambda _: self._open())
        listen(window, "hashchange", lambda _: self._open() if _ending() != self._known else None)
        if window.snakeLanguage.asked and not language_query():
            text, code = window.snakeLanguage.asked[:40], window.snakeLanguage.code
            session.bus.emit(Notice(Topic.UNKNOWN_VALUE, name="lang", text=text, default=code))
        self._open(meant_today=window.history.state == TODAY)

    def _open(self, *, meant_today: bool = False) -> None:
        self._known = _ending()  # The address as it was last read or written.
        self._session.lobby.arrive(self._known, meant_today=meant_today)

    def _update(self, opening: Opening) -> None:
        mode, origin = opening.mode, opening.origin
        is_bare = mode.address == "?size=20" and self._known in ("", _with_language(""))
        # A refused link stays, so that a reload or a newer release can try it again.
        if origin is Origin.REFUSAL or is_bare:
            return
        ending = _with_language(mode.address)
        state = TODAY if mode.day == self._session.records.today() else ""
        # Entering or leaving a replay adds to the history, so that Back undoes it.
        has_replay = mode.replay or "#" in self._known
        is_new_page = has_replay and origin is Origin.PRESS and ending != self._known
        if "#league=" in ending and "#league=" in self._known:  # The same table, with more runs.
            is_new_page = False
        write = window.history.pushState if is_new_page else window.history.replaceState
        if ending != self._known or state != (window.history.state or ""):
            with if_available:  # Safari limits how often, and a sandbox forbids it.
                write(state, "", page_address() + ending)
                self._known = ending


def _with_language(address: str) -> str:
    query, hash_sign, fragment = address.removeprefix("?").partition("#")
    query = "&".join(filter(None, (query, language_query())))
    return (query and f"?{query}") + hash_sign + fragment


def _ending() -> str:
    return str(window.location.search + window.location.hash)
