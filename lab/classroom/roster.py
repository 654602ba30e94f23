"""A class's submissions. Each is identified by its source: a path, or a link's place in a chat."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.names import plain_name, unique_labels
from game.saves.kinds import PUPIL, Pupil
from game.saves.store import Store
from lab.classroom.folders import name_from_path, name_on_course_site
from lab.classroom.inbox import fingerprint
from lab.links import BotError, tidy_name
from ui.text.translation import _

MAX_BOTS, LONGEST_PATH = 40, 300


class Entry(NamedTuple):
    """A submission as every table shows it."""

    name: str  # No two are alike.
    source: str
    code: str


Entries = Mapping[str, Entry]  # By key, in the order of their names.


def merged(pupils: Mapping[str, Pupil], submissions: Sequence[Pupil]) -> dict[str, Pupil]:
    """Return the submissions by key, without repeats. Raise BotError if there are too many."""
    result, copies = dict(pupils), Counter[str]()
    for new in submissions:
        # Pupils may share code, so a link with no name repeats only the same message.
        sender = new["name"] or "".join(new["context"].splitlines()[-2:])
        key = fingerprint(new["path"] + sender) + fingerprint(new["text"])
        if not (new["name"] or new["path"]):
            copies[key] += 1
            key += str(copies[key])
        old = result.setdefault(key, new)
        if (new["chat"], new["number"]) > (old["chat"], old["number"]):  # It was sent again.
            result[key] = new | {"name": old["name"]}
    check_class_size(len(result))
    return result


def entries_of(pupils: Mapping[str, Pupil]) -> Entries:
    """Name the submissions. The result does not depend on the order in which they were added."""
    paths = [pupil["path"] for pupil in pupils.values() if pupil["path"]]
    places = {key: _place(pupil) for key, pupil in pupils.items()}
    rows = []
    for key, pupil in pupils.items():
        source = places[key]
        if source and [*places.values()].count(source) > 1:  # From two folders, or two chats.
            source += f" #{(pupil['chat'] or fingerprint(key))[:4]}"
        name = tidy_name(pupil["name"] or (pupil["path"] and name_from_path(pupil["path"], paths)))
        rows.append((name or _("Unnamed {number}").format(number=pupil["number"]), source, key))
    rows.sort(key=lambda row: (*map(_natural, row[:2]), pupils[row[2]]["number"], row[2]))
    names = Counter(name.casefold() for name, _source, _key in rows)
    labels = unique_labels(
        f"{name} ({name_on_course_site(source) or source})"
        if source and names[name.casefold()] > 1
        else name
        for name, source, _key in rows
    )
    return {
        key: Entry(label, source, pupils[key]["text"])
        for label, (_name, source, key) in zip(labels, rows, strict=True)
    }


def codes_of(entries: Entries) -> dict[str, str]:
    return {key: entry.code for key, entry in entries.items()}


def check_class_size(bots: int) -> None:
    if bots > MAX_BOTS:
        raise BotError(_("A class can have at most {limit} bots.").format(limit=MAX_BOTS))


class Roster:
    """The submissions that this browser has stored."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def pupils(self) -> dict[str, Pupil]:
        stored = {key: self._store.read(PUPIL, key) for key in list(self._store.names(PUPIL))}
        return {key: pupil for key, pupil in stored.items() if pupil["text"]}

    def entries(self) -> Entries:
        return entries_of(self.pupils())

    def add(self, submissions: Sequence[Pupil]) -> int:
        """Store the new submissions and return how many. Raise BotError if they do not all fit."""
        pupils = merged(known := self.pupils(), submissions)
        for key, pupil in pupils.items():
            if pupil != known.get(key):
                self._store.write(PUPIL, key, pupil | {"at": self._store.calendar.now()})
        return len(pupils) - len(known)

    def rename(self, key: str, name: str) -> None:
        if (pupil := self.pupils().get(key)) and (name := tidy_name(name)):
            self._store.write(PUPIL, key, pupil | {"name": name, "at": self._store.calendar.now()})

    def remove(self, key: str) -> None:
        self._store.remove(PUPIL, key)


def _place(pupil: Pupil) -> str:
    link = _("Link {number}").format(number=pupil["number"]) if pupil["chat"] else ""
    return plain_name(pupil["path"], LONGEST_PATH) or link


def _natural(text: str) -> str:
    """Return a sort key by which Bot 2 comes before Bot 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(4), text.casefold())
