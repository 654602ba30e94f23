"""localStorage as a mapping, and the browser's part in keeping it safe."""

from collections.abc import Iterator, MutableMapping
from contextlib import suppress

from pyodide.ffi import JsException

from game.controller import Finished
from game.lobby import Lobby
from ui.dom import Js, listen, spawn, window


class LocalStorage(MutableMapping[str, str]):
    """Blocked storage is empty, and refuses every write."""

    def __init__(self) -> None:
        self._storage: Js = None
        with suppress(JsException):
            self._storage = window.localStorage

    def __getitem__(self, key: str) -> str:
        with suppress(JsException, AttributeError):
            if isinstance(text := self._storage.getItem(key), str):
                return text
        raise KeyError(key)

    def __setitem__(self, key: str, text: str) -> None:
        try:
            self._storage.setItem(key, text)
        except (JsException, AttributeError) as error:
            raise OSError from error

    def __delitem__(self, key: str) -> None:
        with suppress(JsException):
            self._storage.removeItem(key)

    def __iter__(self) -> Iterator[str]:
        with suppress(JsException):
            yield from window.Object.keys(self._storage).to_py()

    def __len__(self) -> int:
        return sum(1 for _ in self)


def guard_records(lobby: Lobby) -> None:
    """Keep records from being lost to another tab, or to the browser's own tidying."""
    asked = False

    def after_run(_: Finished) -> None:
        nonlocal asked
        if lobby.keeper.best and not asked:
            asked = True
            spawn(_ask_to_persist())

    lobby.controller.bus.on(Finished, after_run)
    listen(window, "storage", lambda event: lobby.notice_other_tab(event.key or None))


async def _ask_to_persist() -> None:
    # Firefox alone asks the player, and no API tells whether a browser will.
    if "Firefox/" not in window.navigator.userAgent:
        with suppress(JsException, AttributeError):
            await window.navigator.storage.persist()
