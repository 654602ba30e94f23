"""Handles events of the page as a whole, such as changes from other tabs."""

from functools import cache

from game.saves.store import PREFIX
from game.session.events import ResultRecorded, StateChanged
from game.session.session import Session
from ui.browser.dom import Timer, listen, on_failure, spawn
from ui.browser.page import DomEvent, document, window
from ui.browser.storage import ask_to_persist
from ui.browser.wake_lock import WakeLock

DATE_CHECK_MS = 10_000


def listen_to_page_events(session: Session) -> None:
    """Add the listeners that notice other tabs' saves and a change of date.

    Others keep the screen awake during play, ask for persistent storage after a new best, and
    tell the JavaScript loader whether everything is saved if Python fails.
    """
    launcher, wake_lock = session.launcher, WakeLock()
    persist_once = cache(lambda: spawn(ask_to_persist()))

    def persist_after_new_best(event: ResultRecorded) -> None:
        if event.status.record.bests and event.status.achieved.points:
            persist_once()

    def on_storage_changed(event: DomEvent) -> None:
        """Reload the saved data if another tab has changed it."""
        if not event.key or event.key.startswith(PREFIX):
            launcher.notice_other_tab()

    def publish_save_status() -> None:
        """Tell the JavaScript loader, through `data-saved`, whether everything has been saved."""
        document.documentElement.dataset.saved = "all" if session.store.is_all_saved else "some"

    session.bus.on(ResultRecorded, persist_after_new_best)
    session.bus.on(StateChanged, lambda _: wake_lock.hold(session.controller.moving))
    listen(window, "storage", on_storage_changed)
    # A page that comes out of the browser's cache has missed its storage events.
    listen(
        window, "pageshow", lambda event: launcher.notice_other_tab() if event.persisted else None
    )
    listen(window, "focus", lambda _: launcher.check_date())
    listen(document, "visibilitychange", lambda _: launcher.check_date())
    listen(window, "blur pagehide", lambda _: session.store.retry_unsaved())
    Timer(launcher.check_date).start(DATE_CHECK_MS, repeat=True)
    on_failure(publish_save_status)
