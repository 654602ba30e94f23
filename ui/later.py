"""The one door to what loads later. Each dialog is imported and built at its first opening."""

from collections.abc import Callable
from functools import cached_property, partial
from importlib import import_module
from typing import Literal, Protocol

from game.session.events import Awaited, Changed, SettingsChanged
from game.session.session import Session
from ui.browser.dom import by_id, listen
from ui.browser.later import add_to_page, unpack
from ui.browser.page import window

DIALOGS = {  # By the action that opens each: its module and class.
    "menu": ("ui.dialogs.menu", "MenuDialog"),
    "records": ("ui.dialogs.records", "RecordsDialog"),
    "settings": ("ui.dialogs.settings", "SettingsDialog"),
    "past-days": ("ui.dialogs.days", "DaysDialog"),
    "journey": ("ui.dialogs.journey", "JourneyDialog"),
    "editor": ("ui.dialogs.editor", "EditorDialog"),
    "assists": ("ui.assists", "Assists"),
}


class Dialog(Protocol):
    def show(self) -> None: ...


class Later:
    """Nothing blocks on the download. What is asked for meanwhile is done when it comes."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._built: dict[str, Dialog] = {}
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
    def _actions(self) -> dict[str, Callable[[], object]]:
        from later_files import MARKUP, STYLE  # The build makes this from static/later.*.

        from ui.dialogs.backup import Backup

        add_to_page(MARKUP, STYLE)
        backup = Backup(self._session)
        return {action: partial(self._show, action) for action in DIALOGS} | {
            "export": backup.export,
            "import": by_id("import-file").click,
            "erase": by_id("erase-dialog").showModal,
            "start-assists": partial(self._dialog, "assists"),
        }

    def _dialog(self, action: str) -> Dialog:
        if action not in self._built:
            module, name = DIALOGS[action]
            self._built[action] = getattr(import_module(module), name)(self._session)
        return self._built[action]

    def _show(self, action: str) -> None:
        by_id("menu-dialog").close()  # What is opened from the menu takes its place.
        self._dialog(action).show()

    def _deliver(self, otherwise: Literal["coming", "failed"]) -> None:
        while unpack() and self._waiting:
            self._actions[self._waiting.pop(next(iter(self._waiting)))]()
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
