"""The dialogs. Each is imported and built when it is first opened: the first game needs none."""

from functools import cached_property
from typing import TYPE_CHECKING

from game.saves.records import Records
from game.saves.store import Store
from game.session.controller import Controller
from game.session.lobby import Lobby
from ui.browser.preferences import Preferences

if TYPE_CHECKING:
    from ui.dialogs.backup import Backup
    from ui.dialogs.days import DaysDialog
    from ui.dialogs.editor import EditorDialog
    from ui.dialogs.journey import JourneyDialog
    from ui.dialogs.menu import MenuDialog
    from ui.dialogs.records import RecordsDialog
    from ui.dialogs.settings import SettingsDialog


class Dialogs:
    def __init__(
        self,
        controller: Controller,
        lobby: Lobby,
        store: Store,
        records: Records,
        preferences: Preferences,
    ) -> None:
        self._controller = controller
        self._bus = controller.bus
        self._lobby = lobby
        self._store = store
        self._records = records
        self._preferences = preferences

    @cached_property
    def menu(self) -> "MenuDialog":
        from ui.dialogs.menu import MenuDialog

        return MenuDialog(self._controller, self._lobby, self._preferences)

    @cached_property
    def records(self) -> "RecordsDialog":
        from ui.dialogs.records import RecordsDialog

        _ = self.backup  # Its file field is in this dialog.
        return RecordsDialog(self._bus, self._lobby, self._store, self._records)

    @cached_property
    def backup(self) -> "Backup":
        from ui.dialogs.backup import Backup

        return Backup(self._store, self._records, self._lobby)

    @cached_property
    def settings(self) -> "SettingsDialog":
        from ui.dialogs.language import LanguageChoice
        from ui.dialogs.settings import SettingsDialog

        LanguageChoice(self._store, self._preferences)
        return SettingsDialog(self._bus, self._preferences)

    @cached_property
    def days(self) -> "DaysDialog":
        from ui.dialogs.days import DaysDialog

        return DaysDialog(self._bus, self._lobby, self._records)

    @cached_property
    def journey(self) -> "JourneyDialog":
        from ui.dialogs.journey import JourneyDialog

        return JourneyDialog(self._controller, self._lobby, self._records, self._preferences)

    @cached_property
    def editor(self) -> "EditorDialog":
        from ui.dialogs.editor import EditorDialog

        return EditorDialog(self._controller, self._lobby, self._store, self._records)
