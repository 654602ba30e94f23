"""All that a first game does without: the dialogs and the assists. Each is built on first use.

Only `ui/browser/later.py` lets this be imported, once its archive has come.
"""

from dataclasses import dataclass
from functools import cached_property

from later_files import MARKUP, STYLE  # The build makes this from static/later.*.

from game.saves.records import Records
from game.saves.store import Store
from game.session.controller import Controller
from game.session.events import Changed, State
from game.session.lobby import Lobby
from ui.assists import Assists
from ui.browser.page import document, window
from ui.browser.preferences import Preferences
from ui.browser.sound import Sound
from ui.dialogs.backup import Backup
from ui.dialogs.days import DaysDialog
from ui.dialogs.editor import EditorDialog
from ui.dialogs.journey import JourneyDialog
from ui.dialogs.language import LanguageChoice
from ui.dialogs.menu import MenuDialog
from ui.dialogs.records import RecordsDialog
from ui.dialogs.settings import SettingsDialog
from ui.inputs.gamepads import Gamepads
from ui.inputs.keys import Keys
from ui.screens.screens import Screens


@dataclass
class Extras:
    _controller: Controller
    _lobby: Lobby
    _store: Store
    _records: Records
    _preferences: Preferences
    _screens: Screens
    _sound: Sound
    _keys: Keys
    _gamepads: Gamepads

    def __post_init__(self) -> None:
        _add_to_page()
        self.backup = Backup(self._store, self._records, self._lobby)

    @cached_property
    def menu(self) -> MenuDialog:
        return MenuDialog(self._controller, self._lobby, self._preferences)

    @cached_property
    def records(self) -> RecordsDialog:
        return RecordsDialog(self._controller.bus, self._lobby, self._store, self._records)

    @cached_property
    def settings(self) -> SettingsDialog:
        LanguageChoice(self._store, self._preferences)
        return SettingsDialog(self._controller.bus, self._preferences)

    @cached_property
    def days(self) -> DaysDialog:
        return DaysDialog(self._controller.bus, self._lobby, self._records)

    @cached_property
    def journey(self) -> JourneyDialog:
        return JourneyDialog(self._controller, self._lobby, self._records, self._preferences)

    @cached_property
    def editor(self) -> EditorDialog:
        return EditorDialog(self._controller, self._lobby, self._store, self._records)

    @cached_property
    def assists(self) -> Assists:
        assists = Assists(
            self._controller,
            self._lobby,
            self._preferences,
            self._screens,
            self._sound,
            self._keys,
            self._gamepads,
        )
        if self._controller.state is not State.LOADING:
            # They have come after the panel was drawn, and have hints of their own.
            self._controller.bus.emit(Changed(self._controller.state))
        return assists


def _add_to_page() -> None:
    sheet = window.CSSStyleSheet.new()
    sheet.replaceSync(STYLE)
    document.adoptedStyleSheets.push(sheet)
    template = document.createElement("template")
    template.innerHTML = MARKUP
    window.snakeLanguage.translate(template.content)
    document.body.append(template.content)
