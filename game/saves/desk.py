"""The editor's open draft and its unapplied text. Every change is saved at once."""

from collections.abc import Callable
from contextlib import suppress

from game.levels.draft import BLANK, Draft, Revisions, read_draft
from game.levels.text import LONGEST_TEXT
from game.saves.kinds import DRAFT, Document
from game.saves.shapes import load_json, to_json
from game.saves.store import Store, fresh_name

TYPED = "typed: "  # Then a JSON string. With no picture, such an entry is listed as no draft.


class Entry:
    """One stored text, which never writes over what another tab has put there."""

    def __init__(self, store: Store, now: Callable[[], int], name: str = "") -> None:
        self._store = store
        self._now = now
        self.name = name or fresh_name()
        # So that a write makes it the latest, even if the clock has gone back.
        self._after = max((entry["at"] for entry in _entries(store).values()), default=0)
        self.known = self.stored  # What this tab last read or wrote.
        self.is_refused = False  # Whether storage turned the last write down.

    @property
    def stored(self) -> str:
        return self._store.read(DRAFT, self.name)["text"]

    def write(self, text: str) -> None:
        if self.stored not in (self.known, text):
            self.name = fresh_name()
        at = max(self._now(), self._store.read(DRAFT, self.name)["at"] + 1, self._after + 1)
        self.is_refused = not self._store.write(DRAFT, self.name, Document(at=at, text=text))
        self.known = text


class Desk:
    def __init__(self, store: Store, now: Callable[[], int], on_change: Callable[[], None]) -> None:
        self._store = store
        self._now = now
        self._on_change = on_change
        self._open_latest()

    @property
    def draft(self) -> Draft:
        return self.revisions.draft

    def drafts(self) -> dict[str, Draft]:
        """By name, the latest first."""
        texts = _latest_first(self._store).items()
        return {name: draft for name, text in texts if (draft := read_draft(text))}

    def open(self, draft: Draft, name: str = "") -> None:
        """One without a name is not stored until it is changed or tried."""
        self.revisions = Revisions(draft)
        self.entry = Entry(self._store, self._now, name)
        self._crossings: list[tuple[Draft, Entry]] = []  # Where Undo and Redo change entry.

    def change(self, draft: Draft, gesture: object = None) -> None:
        self._revise(lambda: self.revisions.change(draft, gesture))

    def branch(self, draft: Draft) -> None:
        """Go on with this as a draft of its own. The open one stays saved, and Undo returns."""
        if draft.text != self.draft.text:
            twins = (
                name for name, text in _latest_first(self._store).items() if text == draft.text
            )
            entry = Entry(self._store, self._now, next(twins, ""))
            self._crossings += [(self.draft, self.entry), (draft, entry)]
            self.change(draft)

    def undo(self) -> None:
        self._revise(self.revisions.undo)

    def redo(self) -> None:
        self._revise(self.revisions.redo)

    def save(self) -> None:
        self.entry.write(self.draft.saved_text)

    def catch_up(self) -> bool:
        """Follow what has changed or removed the stored draft. Tells whether it has followed."""
        entry = self.entry
        if entry.stored == entry.known:
            return False
        if not (theirs := read_draft(entry.stored)):
            self._open_latest()
        elif entry.is_refused:  # Ours is nowhere else, so keep both.
            self.save()
            return False
        else:
            self.revisions.change(theirs)
            entry.known = entry.stored
        return True

    def _revise(self, revise: Callable[[], None]) -> None:
        before = self.draft
        revise()
        if self.draft != before:
            entries = (entry for draft, entry in self._crossings if draft is self.draft)
            self.entry = next(entries, self.entry)
            self.save()
            self._on_change()

    def _open_latest(self) -> None:
        for name, text in _latest_first(self._store).items():
            if draft := read_draft(text):
                self.open(draft, name)
                return
        self.open(BLANK)


class Typing:
    """Text that has not been applied. It belongs to no draft, so it outlasts any change of one."""

    def __init__(self, store: Store, now: Callable[[], int]) -> None:
        self._store = store
        self._now = now
        self._open_latest()

    def keep(self, text: str) -> None:
        self.text = text
        # Enough to be refused as too long, and too little to fill storage.
        self.entry.write(TYPED + to_json(text[: LONGEST_TEXT + 1]))

    def put_by(self) -> None:
        """Start another text. This one comes back when that is dropped."""
        self.text, self.entry = "", Entry(self._store, self._now)

    def drop(self) -> None:
        if self.entry.stored == self.entry.known:
            self._store.remove(DRAFT, self.entry.name)
        self._open_latest()

    def catch_up(self) -> None:
        if not self.text or self.entry.stored != self.entry.known:
            self._open_latest()

    def _open_latest(self) -> None:
        self.put_by()
        for name, stored in _latest_first(self._store).items():
            if stored.startswith(f'{TYPED}"'):
                with suppress(ValueError):
                    self.text = load_json(stored.removeprefix(TYPED))
                    self.entry = Entry(self._store, self._now, name)
                    return


def _entries(store: Store) -> dict[str, Document]:
    return {name: store.read(DRAFT, name) for name in list(store.names(DRAFT))}


def _latest_first(store: Store) -> dict[str, str]:
    entries = _entries(store)
    return {
        name: entries[name]["text"] for name in sorted(entries, key=lambda n: -entries[n]["at"])
    }
