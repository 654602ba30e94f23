"""Reads and changes the player's stored settings."""

from functools import cached_property

from game.bus import Bus
from game.key_bindings import Bindings
from game.rules import Option, gentle_speed
from game.saves.kinds import SETTINGS
from game.saves.store import Store
from game.session.events import SavesChanged, SettingsChanged
from game.settings import Settings


class Preferences:
    def __init__(self, store: Store, bus: Bus) -> None:
        self._store = store
        self._bus = bus
        bus.on(SavesChanged, lambda _: self.reload())

    @cached_property
    def values(self) -> Settings:
        """The current settings, cached until `reload` is called."""
        return Settings(*map(self._store.read(SETTINGS).__getitem__, Settings._fields))

    @property
    def speed(self) -> Option:
        """The slower speed that the player has set, or None for the normal speed."""
        return gentle_speed(self.values.speed)

    @property
    def steering(self) -> str:
        """The steering assist that the player has set, or "" for none."""
        steering = self.values.steering
        return steering if steering in ("buttons", "halves", "switch", "mouse") else ""

    @property
    def bindings(self) -> Bindings:
        return Bindings(self.values.bindings)

    def change(self, **changes: object) -> None:
        self._store.write(SETTINGS, "", self._store.read(SETTINGS) | changes)
        self.reload()

    def reload(self) -> None:
        vars(self).pop("values", None)
        self._bus.emit(SettingsChanged())
