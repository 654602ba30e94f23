"""Where the run on the board is kept until it ends."""

from random import getrandbits
from typing import NamedTuple

from game.links import Link, link_of
from game.saves.kinds import ENDED, UNFINISHED, Unfinished
from game.saves.store import Store


class Saved(NamedTuple):
    name: str
    entry: Unfinished

    @property
    def link(self) -> Link:
        return link_of(self.entry["link"])


class Slot:
    def __init__(self, store: Store, saved: Saved | None = None) -> None:
        self._store = store
        self._name = saved.name if saved else fresh_name()
        self._run = saved.entry["run"] if saved else None

    def save(self, entry: Unfinished) -> None:
        if entry["run"] != self._run:
            self._run = entry["run"]
            self._store.write(UNFINISHED, self._name, entry)

    def is_overtaken(self) -> bool:
        """Whether another tab has played this run on, or ended it."""
        if self._run is None:
            return False
        stored = self._store.read(UNFINISHED, self._name)
        if stored is None:
            return self._name in (self._store.read(ENDED) or {})
        return stored["run"] != self._run

    def step_aside(self) -> None:
        """If both tabs go on with a run, each keeps its own."""
        if self.is_overtaken():
            self._name, self._run = fresh_name(), None

    def clear(self, now: int) -> None:
        self.step_aside()
        if self._run is not None:
            self._store.merge(ENDED, "", {self._name: now})
            self._store.remove(UNFINISHED, self._name)


def fresh_name() -> str:
    return f"{getrandbits(40):x}"
