"""localStorage as a mapping, and the browser's part in keeping it safe."""

import json
from collections.abc import Iterator, MutableMapping
from contextlib import suppress

from pyodide.ffi import JsException, create_proxy

from game.saves.store import PREFIX
from game.session.events import Judged
from game.session.session import Session
from ui.browser.dom import listen, on_failure, spawn
from ui.browser.page import DomEvent, Storage, document, window

DATE_CHECK_MS = 10_000


class LocalStorage(MutableMapping[str, str]):
    """Blocked storage is empty, and refuses every write."""

    def __init__(self) -> None:
        self._storage: Storage | None = None
        with suppress(JsException):
            if hasattr(window.localStorage, "getItem"):  # Some web views make it null.
                self._storage = window.localStorage

    def __getitem__(self, key: str) -> str:
        with suppress(JsException):
            if self._storage is not None and isinstance(text := self._storage.getItem(key), str):
                return text
        raise KeyError(key)

    def __setitem__(self, key: str, text: str) -> None:
        if self._storage is None:
            raise OSError
        try:
            self._storage.setItem(key, text)
        except JsException as error:
            raise OSError from error

    def __delitem__(self, key: str) -> None:
        if self._storage is not None:
            with suppress(JsException):
                self._storage.removeItem(key)

    def __iter__(self) -> Iterator[str]:
        if self._storage is not None:
            # As one string, years of keys cross over several times faster.
            yield from json.loads(window.JSON.stringify(window.Object.keys(self._storage)))

    def __len__(self) -> int:
        return sum(1 for _ in self)


def guard_records(session: Session) -> None:
    """Keep up with other tabs and with the date, and keep the browser from tidying records away."""
    bus, store, lobby, asked = session.bus, session.store, session.lobby, False

    def after_run(event: Judged) -> None:
        nonlocal asked
        if event.standing.bests and event.standing.achieved.points and not asked:
            asked = True
            spawn(_ask_to_persist())

    def after_other_tab(event: DomEvent) -> None:
        if not event.key or event.key.startswith(PREFIX):
            lobby.notice_other_tab()

    def after_return(event: DomEvent) -> None:
        if event.persisted:  # Out of the browser's cache, having missed its storage events.
            lobby.notice_other_tab()

    def tell_the_loader() -> None:
        document.documentElement.dataset.saved = "all" if store.is_all_saved else "some"

    bus.on(Judged, after_run)
    listen(window, "storage", after_other_tab)
    listen(window, "pageshow", after_return)
    listen(window, "focus", lambda _: lobby.notice_date())
    listen(document, "visibilitychange", lambda _: lobby.notice_date())
    window.setInterval(create_proxy(lobby.notice_date), DATE_CHECK_MS)
    on_failure(tell_the_loader)


async def _ask_to_persist() -> None:
    # Firefox alone asks the player, and no API tells whether a browser will.
    if "Firefox/" not in window.navigator.userAgent and hasattr(window.navigator, "storage"):
        with suppress(JsException):
            await window.navigator.storage.persist()
