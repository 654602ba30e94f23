"""The parts of the page that a first game does not need. Each is built on first use."""

from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from typing import Any

from game.query import parameters
from game.session.controller import CARD_DELAY_MS
from game.session.events import SettingsChanged, StateChanged
from game.session.leagues import LeagueVisited
from game.session.session import Session
from ui.browser.dom import Timer, add_to_page, by_id

PREPARATION_GAP_MS = 30
# Each part is a module in `ui`, and a class in it that takes the session. A button whose
# `data-action` names a part calls its `show`.
PARTS = {
    "menu": ("dialogs.chooser", "ChooserDialog"),
    "friends": ("dialogs.friends", "FriendsDialog"),
    "records": ("dialogs.records", "RecordsDialog"),
    "settings": ("dialogs.settings", "SettingsDialog"),
    "past-days": ("dialogs.days", "DaysDialog"),
    "journey": ("dialogs.journey", "JourneyDialog"),
    "wardrobe": ("dialogs.wardrobe", "WardrobeDialog"),
    "editor": ("dialogs.editor", "EditorDialog"),
    "league": ("dialogs.league", "LeagueDialog"),
    "assists": ("assists", "Assists"),
    "party": ("party", "PartyControls"),
}


class DeferredParts:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._parts: dict[str, Any] = {}
        self._actions: dict[str, Callable[[], object]] = {
            "export": lambda: self._part("records").backup.export(),
            "import": lambda: by_id("import-file").click(),
            "erase": lambda: by_id("erase-dialog").showModal(),
            "confirm-end": lambda: _confirm("end"),
            "confirm-restart": lambda: _confirm("restart"),
            "start-sharing-league": lambda: self._part("league").share_table(),
        }
        session.bus.on(StateChanged, lambda _: self._add_what_the_mode_needs())
        session.bus.on(SettingsChanged, lambda _: self._start_assists_if_wanted())
        session.bus.on(LeagueVisited, lambda visit: self._part("league").show_table(visit))
        self._preparations: list[Callable[[], object]] = [
            _add_markup,
            partial(parameters, "a=1"),  # This compiles the patterns that read a record's name.
            *(partial(import_module, f"ui.{module}") for module, _ in PARTS.values()),
        ]
        self._idle_timer = Timer(self._prepare)
        session.bus.on(StateChanged, lambda _: self._idle_timer.start(CARD_DELAY_MS, repeat=False))

    def open(self, action: str) -> None:
        """Run the action, or open the dialog, that a button's `data-action` names."""
        _add_markup()
        if action in self._actions:
            self._actions[action]()
            return
        # The new dialog replaces the one that it was opened from.
        for parent in (by_id("menu-dialog"), by_id("share-dialog")):
            parent.close()
        self._part(action).show()

    def press_in_dialog(self, press: str) -> None:
        import_module("ui.dialogs.gamepad").press_in_dialog(press)

    def _part(self, name: str) -> Any:
        if name not in self._parts:
            _add_markup()
            module, class_name = PARTS[name]
            self._parts[name] = getattr(import_module(f"ui.{module}"), class_name)(self._session)
        return self._parts[name]

    def _prepare(self) -> None:
        """Do one small preparation while no snake moves, so that a dialog opens sooner."""
        if self._preparations and not self._session.controller.moving:
            self._preparations.pop(0)()
            self._idle_timer.start(PREPARATION_GAP_MS, repeat=False)

    def _start_assists_if_wanted(self) -> None:
        settings = self._session.preferences.values
        if settings.steering or settings.by_ear or settings.bindings:
            self._part("assists")

    def _add_what_the_mode_needs(self) -> None:
        mode = self._session.controller.mode
        if mode.rules.course or mode.lessons:
            _add_markup()  # It has the walls' textures and the lessons' styles.
        if mode.rules.is_match:
            self._part("party")
        if mode.lessons:
            import_module("ui.dialogs.lessons").draw_lessons()


@cache
def _add_markup() -> None:
    files = import_module("deferred_files")  # The build makes it from static/deferred.*.
    add_to_page(files.MARKUP, files.STYLE)


def _confirm(action: str) -> None:
    dialog = by_id("discard-dialog")
    for words in dialog.querySelectorAll("[data-for]"):
        words.hidden = words.getAttribute("data-for") != action
    dialog.showModal()
