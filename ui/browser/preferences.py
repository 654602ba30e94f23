"""The player's settings: remembered, and applied to the page."""

from engine import Event
from game.bus import Bus
from game.rules import Option, gentle_speed
from game.saves.kinds import SETTINGS, Settings
from game.saves.store import Store
from game.session.lobby import Outdated
from ui.browser.page import document


class SettingsApplied(Event):
    """The settings may have changed: here, in another tab, or by an import or an erase."""


class Preferences:
    def __init__(self, store: Store, bus: Bus) -> None:
        self._store = store
        self._bus = bus
        self._apply()
        bus.on(Outdated, lambda _: self._apply())

    @property
    def speed(self) -> Option:
        return gentle_speed(self.values["speed"])

    @property
    def wants_assists(self) -> bool:
        return bool(self.values["steering"] or self.values["by_ear"] or self.values["bindings"])

    def change(self, changes: Settings) -> None:
        self._store.write(SETTINGS, "", self._store.read(SETTINGS) | changes)
        self._apply()

    def _apply(self) -> None:
        self.values = self._store.read(SETTINGS)
        page = document.documentElement.dataset
        page.theme, page.pad = self.values["theme"], self.values["pad"]
        page.skin, page.fruit = self.values["skin"], self.values["fruit"]
        page.tallPad = "hidden" if self.values["tall_hides_pad"] else "shown"
        self._bus.emit(SettingsApplied())
