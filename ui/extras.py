"""All that a first game does without: the dialogs and the assists. Each is built on first use."""

from collections.abc import Callable
from functools import cache
from typing import Protocol

from later_files import MARKUP, STYLE  # The build makes this from static/later.*.

from game.session.session import Session
from ui.assists import Assists
from ui.browser.dom import by_id
from ui.browser.page import document, window
from ui.dialogs.backup import Backup
from ui.dialogs.days import DaysDialog
from ui.dialogs.editor import EditorDialog
from ui.dialogs.journey import JourneyDialog
from ui.dialogs.menu import MenuDialog
from ui.dialogs.records import RecordsDialog
from ui.dialogs.settings import SettingsDialog


class Dialog(Protocol):
    def show(self) -> None: ...


DIALOGS: dict[str, Callable[[Session], Dialog]] = {  # By the action that opens each.
    "menu": MenuDialog,
    "records": RecordsDialog,
    "settings": SettingsDialog,
    "past-days": DaysDialog,
    "journey": JourneyDialog,
    "editor": EditorDialog,
}


class Extras:
    def __init__(self, session: Session) -> None:
        _add_to_page()
        backup = Backup(session)
        assists = cache(lambda: Assists(session))
        self._dialog = cache(lambda action: DIALOGS[action](session))
        self._actions: dict[str, Callable[[], object]] = {
            "export": backup.export,
            "import": backup.pick_file,
            "erase": backup.ask_to_erase,
            "assists": lambda: assists().show(),
            "start-assists": assists,
        }

    def do(self, action: str) -> None:
        if action in DIALOGS:
            by_id("menu-dialog").close()  # What is opened from the menu takes its place.
            self._dialog(action).show()
        else:
            self._actions[action]()


def _add_to_page() -> None:
    sheet = window.CSSStyleSheet.new()
    sheet.replaceSync(STYLE)
    document.adoptedStyleSheets.push(sheet)
    template = document.createElement("template")
    template.innerHTML = MARKUP
    window.snakeLanguage.translate(template.content)
    document.body.append(template.content)
