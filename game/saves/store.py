"""Versioned entries in a storage that may be blocked, full, damaged or shared with a tab."""

import json
import zlib
from collections.abc import Iterator, MutableMapping
from typing import Any, TypeVar

from game.bus import Bus, Notice
from game.saves.kinds import KINDS, Kind
from game.saves.shapes import fits, load_json

T = TypeVar("T")

VERSION = 1
PREFIX = "snake:"
CAPPED_SPACE = 1_000_000
CAPPED = [kind for kind in KINDS.values() if kind.capped]

CANNOT_SAVE = "Snake cannot save: this browser’s storage is blocked or full. You can still play."
DAMAGED = "Some saved data was damaged, so Snake cannot use it and has set it aside."
NEWER = "Some data was saved by a newer Snake, so this one cannot save over it. Reload to update."


def key_of(kind: Kind[Any], name: str) -> str:
    return f"{PREFIX}{kind.name}:{name}"


to_json = json.JSONEncoder(separators=(",", ":")).encode


class Store:
    def __init__(self, storage: MutableMapping[str, str], bus: Bus) -> None:
        """`storage` raises OSError for a write that it refuses."""
        self._storage = storage
        self._bus = bus
        self._unsaved: dict[str, Any] = {}  # What could not be written lasts for the visit.
        self._merged: dict[str, tuple[Kind[Any], str, Any]] = {}
        self._not_ours: set[str] = set()
        self._said: set[str] = set()

    @property
    def is_all_saved(self) -> bool:
        return not self._unsaved

    def read(self, kind: Kind[T], name: str = "") -> T | None:
        key = key_of(kind, name)
        stored: T | None = self._load(kind, key)
        unsaved: T | None = self._unsaved.get(key)
        if stored is None or unsaved is None:
            return stored if unsaved is None else unsaved
        return kind.merge(unsaved, stored)

    def entries(self, kind: Kind[T]) -> Iterator[tuple[str, T]]:
        prefix = key_of(kind, "")
        for key in sorted(
            key for key in {*self._storage, *self._unsaved} if key.startswith(prefix)
        ):
            name = key.removeprefix(prefix)
            if (value := self.read(kind, name)) is not None:
                yield name, value

    def write(self, kind: Kind[T], name: str, value: T) -> None:
        """Replace an entry that has been read before, or is new."""
        key = key_of(kind, name)
        text = to_json({"v": VERSION, "data": value})
        if key in self._not_ours:
            self._unsaved[key] = value
        elif self._set(key, text) or (not kind.capped and self._squeeze_in(key, text)):
            self._unsaved.pop(key, None)
        else:
            self._unsaved[key] = value
            self._say_once(CANNOT_SAVE)

    def merge(self, kind: Kind[T], name: str, value: T) -> bool:
        """Add to an entry, and tell whether that changed it."""
        key, stored = key_of(kind, name), self.read(kind, name)
        merged = value if stored is None else kind.merge(stored, value)
        if merged != stored:
            self.write(kind, name, merged)
            self._merged[key] = kind, name, merged
        return merged != stored

    def remove(self, kind: Kind[Any], name: str) -> None:
        self._delete(key_of(kind, name))

    def set_aside(self, kind: Kind[Any], name: str) -> None:
        self._set_aside(key_of(kind, name))

    def erase(self) -> None:
        for key in {*self._storage, *self._unsaved}:
            if key.startswith(PREFIX):
                self._delete(key)

    def notice_other_tab(self, key: str | None) -> None:
        """Two tabs that write at once overwrite each other, so put back what this one added."""
        for ours in [key] if key else list(self._merged):
            if ours not in self._storage:
                self._merged.pop(ours, None)
            elif ours in self._merged:
                self.merge(*self._merged[ours])

    def trim(self) -> None:
        """Drop the oldest runs and history until the rest fit their space."""
        sizes = self._capped_sizes()
        self._drop_oldest(sizes, sum(sizes.values()) - CAPPED_SPACE)

    def _capped_sizes(self) -> dict[str, int]:
        prefixes = tuple(key_of(kind, "") for kind in CAPPED)
        keys = [key for key in self._storage if key.startswith(prefixes)]
        return {key: len(key) + len(self._storage.get(key, "")) for key in keys}

    def _drop_oldest(self, sizes: dict[str, int], excess: int) -> None:
        if excess <= 0:
            return
        ages = [(e["at"], key_of(kind, name)) for kind in CAPPED for name, e in self.entries(kind)]
        for _, key in sorted(ages):
            if excess > 0 and key in sizes and key not in self._not_ours:
                excess -= sizes[key]
                self._delete(key)

    def _squeeze_in(self, key: str, text: str) -> bool:
        """In full storage, a score takes the place of old runs."""
        sizes = self._capped_sizes()
        needed = len(key) + len(text) - len(self._storage.get(key, ""))
        # Storage that refuses even what it already holds is not full, and deleting would not help.
        sample = next(iter(sizes), "")
        if sum(sizes.values()) < needed or not self._set(sample, self._storage.get(sample, "")):
            return False
        self._drop_oldest(sizes, needed)
        return self._set(key, text)

    def _load(self, kind: Kind[Any], key: str) -> Any:
        text = self._storage.get(key)
        if text is None:
            return None
        try:
            entry = load_json(text)
        except ValueError:
            entry = None
        match entry:
            case {"v": int(version)} if version > VERSION:
                self._not_ours.add(key)
                self._say_once(NEWER)
            case {"v": version, "data": data} if version == VERSION and fits(data, kind.shape):
                return data
            case _:
                self._set_aside(key)
        return None

    def _set_aside(self, key: str) -> None:
        text = self._storage.get(key, "")
        fingerprint = zlib.crc32(ascii(text).encode())
        if self._set(f"{PREFIX}damaged:{fingerprint:x}:{key.removeprefix(PREFIX)}", text):
            self._delete(key)
            self._say_once(DAMAGED)
        else:
            self._not_ours.add(key)
            self._say_once(CANNOT_SAVE)

    def _set(self, key: str, text: str) -> bool:
        try:
            self._storage[key] = text
        except OSError:
            return False
        return True

    def _delete(self, key: str) -> None:
        self._storage.pop(key, None)
        self._unsaved.pop(key, None)
        self._merged.pop(key, None)
        self._not_ours.discard(key)

    def _say_once(self, text: str) -> None:
        if text not in self._said:
            self._said.add(text)
            self._bus.emit(Notice(text))
