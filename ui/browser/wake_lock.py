"""Keeps the screen awake while anything moves."""

from contextlib import suppress

from pyodide.ffi import JsException

from game.session.controller import Controller
from game.session.events import Changed
from ui.browser.dom import spawn
from ui.browser.page import ScreenLock, window


class WakeLock:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._lock: ScreenLock | None = None
        self._is_busy = False
        if hasattr(window.navigator, "wakeLock"):  # Not over plain http.
            controller.bus.on(Changed, lambda _: self._follow())

    def _follow(self) -> None:
        if not self._is_busy and self._is_behind():
            self._is_busy = True
            spawn(self._catch_up())

    def _is_behind(self) -> bool:
        return self._controller.moving != (self._lock is not None)

    async def _catch_up(self) -> None:
        with suppress(JsException):  # A low battery or an iframe may refuse.
            while self._is_behind():  # The game may stop or start while the browser answers.
                lock, self._lock = self._lock, None
                if lock is None:
                    self._lock = await window.navigator.wakeLock.request("screen")
                else:
                    await lock.release()
        self._is_busy = False
