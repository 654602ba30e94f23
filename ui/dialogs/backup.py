"""The Export, Import and Erase actions of the Records dialog."""

from pyodide.ffi import JsException

from game.notices import Notice, RefusedError, Topic
from game.saves.backup import check_size, export_all, import_all
from game.session.session import Session
from ui.browser.dom import by_id, listen, spawn
from ui.browser.download import Download
from ui.browser.page import Element
from ui.text.phrases import say
from ui.text.translation import _


class Backup:
    """Exports, imports and erases everything that the player has saved."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._download = Download()
        listen(by_id("import-file"), "change", lambda event: spawn(self._import(event.target)))
        listen(by_id("erase-for-good"), "click", lambda _: self._erase())

    def export(self) -> None:
        """Download all saved data as a JSON file."""
        store = self._session.store
        name = f"snake-{store.calendar.today()}.json"
        self._download.offer(name, export_all(store), "application/json")
        _report(_("Exported. Check your downloads."))

    async def _import(self, field: Element) -> None:
        if not field.files.length:  # Test the count, because an empty file is itself falsy.
            return
        file = field.files.item(0)
        try:
            check_size(file.size)
            content = (await file.arrayBuffer()).to_bytes()
            has_changed = import_all(self._session.store, content)
        except RefusedError as error:
            _report_refusal(error.notice)
        except JsException:
            _report_refusal(Notice(Topic.FILE_UNREADABLE))
        else:
            self._session.launcher.on_import()
            if not self._session.store.is_all_saved:
                _report(_("Imported, but there is no room to save it all. Keep the file."))
            else:
                _report(_("Imported.") if has_changed else _("Nothing new to import."))
        field.value = ""  # Clearing the field lets the player pick the same file again.

    def _erase(self) -> None:
        """Erase all of the player's saved data, and say so in the Records dialog."""
        self._session.launcher.erase()
        _report(_("Everything has been erased."))


def _report_refusal(notice: Notice) -> None:
    """Show in the Records dialog why a backup file was not imported."""
    _report(_("{reason} Nothing has changed.").format(reason=say(notice)))


def _report(text: str) -> None:
    status = by_id("records-status")
    status.textContent = text
    status.scrollIntoView(block="nearest")
