"""The player's settings: remembered, and applied to the page."""

from typing import Any

from game.saves.kinds import SETTINGS, Settings
from game.saves.store import Store
from ui.dom import document

DEFAULTS = Settings(theme="system", pad="centre", sound=True, vibration=True)


class Preferences:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.reload()

    def reload(self) -> None:
        self.values = self._store.read(SETTINGS) or DEFAULTS
        page = document.documentElement.dataset
        page.theme, page.pad = self.values["theme"], self.values["pad"]

    def change(self, changes: Any) -> None:
        self.reload()  # Another tab may have changed the rest.
        self._store.write(SETTINGS, "", self.values | changes)
        self.reload()
