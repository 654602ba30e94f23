"""Export, import and erase."""

from collections.abc import Callable

from pyodide.ffi import JsException, to_js

from game.saves.backup import BadBackupError, check_size, export_all, import_all
from game.saves.keeper import Keeper
from ui import words
from ui.dom import Js, by_id, listen, make, spawn, window
from ui.preferences import Preferences


class Backup:
    def __init__(
        self, keeper: Keeper, preferences: Preferences, redraw: Callable[[], None]
    ) -> None:
        self._keeper = keeper
        self._preferences = preferences
        self._redraw = redraw
        self._download = ""
        listen(by_id("export"), "click", self._export)
        listen(by_id("import"), "click", lambda _: by_id("import-file").click())
        listen(by_id("import-file"), "change", lambda event: spawn(self._import(event.target)))
        listen(by_id("erase"), "click", lambda _: by_id("erase-dialog").showModal())
        listen(by_id("erase-for-good"), "click", self._erase)

    def _export(self, _: Js) -> None:
        window.URL.revokeObjectURL(self._download)
        file = window.Blob.new(to_js([export_all(self._keeper.store)]), type="application/json")
        self._download = window.URL.createObjectURL(file)
        make("a", href=self._download, download=f"snake-{self._keeper.today()}.json").click()
        self._report("Exported. Look for the file among your downloads.")

    async def _import(self, field: Js) -> None:
        if not (file := field.files.item(0)):
            return
        try:
            check_size(file.size)
            changes = import_all(self._keeper.store, (await file.arrayBuffer()).to_bytes())
        except BadBackupError as error:
            self._report(f"{error} Nothing has changed.")
        except JsException:
            self._report("This file could not be read. Nothing has changed.")
        else:
            news = f"{words.count(changes, 'item')} added or improved" if changes else "nothing new"
            if not self._keeper.store.is_all_saved:
                news += ", but storage is blocked or full, so not all of it will outlast this page"
            self._report(f"Imported: {news}.")
        field.value = ""  # So that the same file can be picked again.

    def _erase(self, _: Js) -> None:
        self._keeper.store.erase()
        self._keeper.controller.open(self._keeper.controller.mode)
        self._report("Everything has been erased.")

    def _report(self, text: str) -> None:
        self._keeper.refresh()
        self._preferences.reload()
        self._redraw()
        status = by_id("records-status")
        status.textContent = text
        status.scrollIntoView(block="nearest")
