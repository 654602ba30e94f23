"""Keeps the screen awake."""

from asyncio import Future

from ui.browser.dom import if_available, spawn
from ui.browser.page import window


class WakeLock:
    _release: Future[None] | None = None

    def hold(self, is_wanted: bool) -> None:
        if is_wanted and not self._release:
            self._release = Future()
            spawn(_hold_until(self._release))
        elif self._release and not is_wanted:
            self._release.set_result(None)
            self._release = None


async def _hold_until(release: Future[None]) -> None:
    with if_available:
        lock = await window.navigator.wakeLock.request("screen")
        await release
        await lock.release()
