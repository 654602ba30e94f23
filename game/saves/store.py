"""Reads and writes versioned entries in storage that may be blocked, full, damaged or shared."""

import re
import zlib
from collections import defaultdict
from collections.abc import Collection, Mapping, MutableMapping
from datetime import date, timedelta
from functools import lru_cache
from random import getrandbits
from typing import Any, Protocol, TypeVar

from game.bus import Bus
from game.notices import Notice, Topic
from game.saves.kinds import BROWSER, HISTORY, REPLAY, VERSION, EntryKind
from game.saves.registry import KINDS
from game.saves.shapes import load_json, to_json

T = TypeVar("T")

PREFIX = "snake:"
DAILY_REPLAYS_KEPT = timedelta(days=90)
KEY_PATTERNS = (f"{kind.name}:(?:{kind.names})" for kind in KINDS.values())
GAME_KEY = "|".join([*KEY_PATTERNS, "damaged:[0-9a-f]+:.+"])
GAME_TEXT = r'\{"v": ?\d+, ?"data":'


class Calendar(Protocol):
    """The source of the current date and time."""

    def now(self) -> int:
        """Return the time in milliseconds since 1970."""

    def today(self) -> date:
        """Return the player's local date."""

    def minutes_to_midnight(self) -> int:
        """Return the minutes until the local date changes, rounded up."""


class NewerError(ValueError):
    """Raised for an entry that only a later release can read."""


def fresh_name() -> str:
    return f"{getrandbits(40):010x}"


def key_of(kind: EntryKind[Any], name: str) -> str:
    return f"{PREFIX}{kind.name}:{name}"


def split_key(key: str) -> tuple[str, str]:
    kind_name, _, name = key.removeprefix(PREFIX).partition(":")
    return kind_name, name


def is_game_key(key: str, texts: Mapping[str, str]) -> bool:
    """Return whether a storage key belongs to this game, judged by it or its value in `texts`.

    Other games may share the storage and even the prefix, and a later release may add kinds.
    """
    if not key.startswith(PREFIX) or key.count(":") < 2:
        return False
    return bool(
        re.fullmatch(GAME_KEY, key[len(PREFIX) :]) or re.match(GAME_TEXT, texts.get(key, ""))
    )


@lru_cache(maxsize=256)
def parse_value(kind: EntryKind[T], text: str) -> T:
    """Parse a stored entry. Raise ValueError if damaged, or NewerError if from a later release."""
    match load_json(text):
        case {"v": int(version)} if version > VERSION:
            raise NewerError
        case {"v": int(version), "data": data} if version > 0:
            return kind.read(data, version)
    raise ValueError(text)


class Store:
    """Typed access to stored entries. What storage refuses is kept in memory and retried."""

    def __init__(self, storage: MutableMapping[str, str], bus: Bus, calendar: Calendar) -> None:
        """Wrap `storage`, which must raise OSError for a write that it refuses."""
        self._storage = storage
        self.bus = bus
        self.calendar = calendar
        self._unsaved: dict[str, str] = {}
        self._stored_when_refused: dict[str, str | None] = {}
        self._protected: set[str] = set()  # These entries must not be overwritten.
        self._notified: set[Topic] = set()
        self.reindex_names()

    @property
    def is_all_saved(self) -> bool:
        return not self._unsaved

    def is_unsaved(self, kind: EntryKind[Any], name: str) -> bool:
        return key_of(kind, name) in self._unsaved

    def reindex_names(self) -> None:
        """Rebuild the index of entry names. It is slow, so call it only after outside changes."""
        self._names: dict[str, set[str]] = defaultdict(set)
        for kind_name, name in map(split_key, self._keys()):
            self._names[kind_name].add(name)

    def names(self, kind: EntryKind[Any]) -> Collection[str]:
        return self._names[kind.name]

    def read(self, kind: EntryKind[T], name: str = "") -> T:
        """Return an entry's value, or its kind's default. The value is cached: do not change it."""
        value = self._current_value(kind, key_of(kind, name))
        return kind.default if value is None else value

    def write(self, kind: EntryKind[T], name: str, value: T) -> bool:
        """Replace an entry, and return whether it reached storage.

        It stays in memory only if storage refuses it, or holds a later release's entry for it.
        """
        key = key_of(kind, name)
        # Reading sets a damaged entry aside, and protects a newer one.
        self._current_value(kind, key)
        is_saved = self._save_text(key, _text_of(value))
        if is_saved:
            self.retry_unsaved()
        return is_saved

    def write_quietly(self, kind: EntryKind[T], value: T) -> None:
        """Store a value that can be worked out again, or drop it if there is no room."""
        if self._try_write(key_of(kind, ""), _text_of(value)):
            self._names[kind.name].add("")

    def retry_unsaved(self) -> None:
        """Try again to store what storage refused, merged with what other tabs stored since."""
        for key in sorted(self._unsaved):
            target, text = self._retried_entry(key)
            if text and key not in self._protected and self._try_write(target, text):
                del self._unsaved[key]
                kind_name, name = split_key(target)
                self._names[kind_name].add(name)

    def merge(self, kind: EntryKind[T], name: str, value: T) -> bool:
        """Merge a value into an entry by its kind's rule. Return whether the result is stored."""
        stored = self._current_value(kind, key := key_of(kind, name))
        merged = kind.merge(value if stored is None else stored, value)
        return key not in self._unsaved if merged == stored else self.write(kind, name, merged)

    def remove(self, kind: EntryKind[Any], name: str) -> None:
        self._delete(key_of(kind, name))

    def set_aside(self, key: str) -> None:
        """Move a damaged entry to a key that only Export reads, and tell the player.

        This also deletes the browser's ID for counting games, as its count may have been lost.
        """
        text = self._storage.get(key) or self._unsaved.get(key, "")
        if self._save_text(_damaged_key(key, text), text):
            self._delete(key)
        else:
            self._protected.add(key)
        self.remove(BROWSER, "")  # A count that starts again needs a new tally.
        self._notify_once(Topic.DATA_DAMAGED)

    def texts(self) -> list[tuple[str, str]]:
        """Return the key and raw text of every entry, including unsaved and unreadable ones."""
        places = self._storage, self._unsaved
        return sorted((key, each[key]) for key in self._keys() for each in places if key in each)

    def import_unreadable(self, key: str, text: str) -> None:
        """Store an imported entry that this release cannot read, without overwriting anything."""
        if (ours := self._storage.get(key, self._unsaved.get(key))) != text:
            self._save_text(key if ours is None else _damaged_key(key, text), text)

    def erase(self) -> None:
        for key in self._keys():
            self._delete(key)

    def _retried_entry(self, key: str) -> tuple[str, str | None]:
        """Return the key and text that save a refused entry without undoing another tab's write."""
        kind, text = KINDS.get(split_key(key)[0]), self._unsaved.get(key)
        if not text or self._storage.get(key) in (None, self._stored_when_refused.get(key)):
            return key, text
        if kind is None:
            return _damaged_key(key, text), text
        if kind.keeps_both:
            return key_of(kind, fresh_name()), text
        merged = self._current_value(kind, key)
        return key, _text_of(merged) if key in self._unsaved else None

    def _keys(self) -> set[str]:
        return {*self._unsaved, *(key for key in self._storage if is_game_key(key, self._storage))}

    def _current_value(self, kind: EntryKind[T], key: str) -> T | None:
        """Return a key's stored value merged with any held only in memory, or None if neither.

        A damaged entry is moved aside, and a later release's entry is made read-only.
        """
        stored = self._parse(kind, key, self._storage.get(key))
        unsaved = self._parse(kind, key, self._unsaved.get(key))
        if stored is None or unsaved is None:
            return stored if unsaved is None else unsaved
        return kind.merge(unsaved, stored)

    def _parse(self, kind: EntryKind[T], key: str, text: str | None) -> T | None:
        """Return the value in an entry's text, or None if it is missing or unreadable.

        A damaged entry is moved aside, a later release's is made read-only, and the player is told.
        """
        try:
            return None if text is None else parse_value(kind, text)
        except NewerError:
            self._protected.add(key)
            self._notify_once(Topic.DATA_NEWER)
        except ValueError:
            self.set_aside(key)
        return None

    def _save_text(self, key: str, text: str) -> bool:
        """Store a text, freeing space if needed, or keep it in memory. Return True if stored."""
        kind_name, name = split_key(key)
        self._names[kind_name].add(name)
        self._unsaved[key] = text
        if key in self._protected:
            return False
        while not self._try_write(key, text):
            if not self._make_room(key):
                self._stored_when_refused[key] = self._storage.get(key)
                self._notify_once(Topic.CANNOT_SAVE)
                return False
        del self._unsaved[key]
        return True

    def _make_room(self, wanted: str) -> bool:
        """Free space for the key `wanted` by deleting one old daily challenge's replay or history.

        Return whether one was deleted. Entries within `DAILY_REPLAYS_KEPT` are never deleted.
        """
        limit = f"daily={self.calendar.today() - DAILY_REPLAYS_KEPT}"
        old = sorted(
            (name, key_of(kind, name))
            for kind in (REPLAY, HISTORY)
            for name in self.names(kind)
            if "daily=" < name < limit
        )
        for _, key in old:
            if key != wanted and key not in self._protected and key in self._storage:
                # Storage that refuses even what it holds is blocked, and deleting would not help.
                if is_full := self._try_write(key, self._storage[key]):
                    self._delete(key)
                return is_full
        return False

    def _try_write(self, key: str, text: str) -> bool:
        try:
            self._storage[key] = text
        except OSError:
            return False
        return True

    def _delete(self, key: str) -> None:
        kind_name, name = split_key(key)
        self._names[kind_name].discard(name)
        self._protected.discard(key)
        self._storage.pop(key, None)
        self._unsaved.pop(key, None)

    def _notify_once(self, topic: Topic) -> None:
        """Emit a notice on this topic, at most once in a visit."""
        if topic not in self._notified:
            self._notified.add(topic)
            self.bus.emit(Notice(topic))


def _text_of(value: object) -> str:
    return to_json({"v": VERSION, "data": value})


def _damaged_key(key: str, text: str) -> str:
    """Return the key under which a damaged or conflicting text is kept."""
    return f"{PREFIX}damaged:{zlib.crc32(ascii(text).encode()):x}:{key.removeprefix(PREFIX)}"
