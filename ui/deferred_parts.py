"""Lists the parts of the game that a first game does not need, as main.py lists those that it does.

This module and its imports are in an archive that ui/deferred_loader.py fetches after the start.
"""

from collections.abc import Callable
from functools import cache

from later_files import MARKUP, STYLE  # The build makes this module from static/later.*.

from game.modes.base import Mode
from game.session.leagues import LeagueVisited
from game.session.session import Session
from ui.assists import Assists
from ui.browser.archive import add_to_page
from ui.browser.dom import by_id
from ui.dialogs import gamepad
from ui.dialogs.backup import Backup
from ui.dialogs.chooser import ChooserDialog
from ui.dialogs.days import DaysDialog
from ui.dialogs.editor import EditorDialog
from ui.dialogs.friends import FriendsDialog
from ui.dialogs.journey import JourneyDialog
from ui.dialogs.league import LeagueDialog
from ui.dialogs.lessons import draw_lessons
from ui.dialogs.records import RecordsDialog
from ui.dialogs.settings import SettingsDialog
from ui.dialogs.wardrobe import WardrobeDialog
from ui.party import PartyControls


class DeferredParts:
    """Adds the dialogs' markup to the page. Each part is built when it is first needed."""

    def __init__(self, session: Session) -> None:
        add_to_page(MARKUP, STYLE)
        backup = Backup(session)
        self.press_in_dialog = gamepad.press_in_dialog
        self.assists = cache(lambda: Assists(session))
        self._league = cache(lambda: LeagueDialog(session))
        self._party = cache(lambda: PartyControls(session))
        self._dialogs: dict[str, Callable[[], Callable[[], None]]] = {
            "menu": cache(lambda: ChooserDialog(session).show),
            "friends": cache(lambda: FriendsDialog(session).show),
            "records": cache(lambda: RecordsDialog(session).show),
            "settings": cache(lambda: SettingsDialog(session).show),
            "past-days": cache(lambda: DaysDialog(session).show),
            "journey": cache(lambda: JourneyDialog(session).show),
            "wardrobe": cache(lambda: WardrobeDialog(session).show),
            "editor": cache(lambda: EditorDialog(session).show),
            "league": lambda: self._league().show,
            "assists": lambda: self.assists().show,
        }
        self._actions: dict[str, Callable[[], object]] = {
            "export": backup.export,
            "import": by_id("import-file").click,
            "erase": by_id("erase-dialog").showModal,
            "confirm-end": lambda: _confirm("end"),
            "confirm-restart": lambda: _confirm("restart"),
            "start-sharing-league": lambda: self._league().share_table(),
        }

    def run_action(self, action: str) -> None:
        """Run the action, or open the dialog, that a button's `data-action` names."""
        if action in self._actions:
            self._actions[action]()
            return
        # The new dialog replaces the one that it was opened from.
        for parent in (by_id("menu-dialog"), by_id("share-dialog")):
            parent.close()
        self._dialogs[action]()()

    def show_league(self, visit: LeagueVisited) -> None:
        self._league().show_table(visit)

    def add_mode_extras(self, mode: Mode) -> None:
        """Draw the twists' lessons. If `mode` is a match, also add its controls and podium."""
        if mode.rules.is_match:
            self._party()
        draw_lessons()


def _confirm(action: str) -> None:
    """Open the dialog that asks before a match's rounds are lost, in the words for this action."""
    dialog = by_id("discard-dialog")
    for words in dialog.querySelectorAll("[data-for]"):
        words.hidden = words.getAttribute("data-for") != action
    dialog.showModal()
