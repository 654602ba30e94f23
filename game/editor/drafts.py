"""The level editor's open draft, its undo history and its unapplied text, saved on each change."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import copy

from game.levels.draft import BLANK, Draft, read_draft
from game.levels.text import MAX_TEXT_LENGTH
from game.saves.kinds import DRAFT, DatedText, EntryKind
from game.saves.shapes import load_json, to_json
from game.saves.store import Store, fresh_name

UNDO_STEPS = 200
# Unapplied text is stored among the drafts, as this prefix followed by a JSON string.
TYPED_PREFIX = "typed: "


class StoredText:
    """One stored draft entry, which never overwrites what another tab has written there."""

    def __init__(self, store: Store, name: str = "") -> None:
        self._store = store
        self.name = name or fresh_name()
        # A write must make this entry the latest one, even if the clock has gone back.
        self._latest_at = max((entry["at"] for _, entry in latest_first(store, DRAFT)), default=0)
        self.known = self.stored  # What this tab last read or wrote.

    @property
    def is_refused(self) -> bool:
        """Whether the text is only in memory, because storage has refused it so far."""
        return self._store.is_unsaved(DRAFT, self.name)

    @property
    def stored(self) -> str:
        return self._store.read(DRAFT, self.name)["text"]

    def write(self, text: str) -> None:
        """Store the text, under a new name if another tab changed the entry."""
        store = self._store
        if self.stored not in (self.known, text):
            self.name = fresh_name()
        at = max(store.calendar.now(), store.read(DRAFT, self.name)["at"] + 1, self._latest_at + 1)
        store.write(DRAFT, self.name, DatedText(at=at, text=text))
        self.known = text

    def remove(self) -> None:
        """Remove the stored text, unless it has changed since this object last saw it."""
        if self.stored == self.known:
            self._store.remove(DRAFT, self.name)


class DraftEditor:
    """Holds the open draft and its undo history, and saves every change."""

    def __init__(self, store: Store, on_change: Callable[[], None]) -> None:
        self._store = store
        self.on_change = on_change
        self._open_latest()

    def drafts(self) -> Iterator[tuple[str, Draft]]:
        for name, entry in latest_first(self._store, DRAFT):
            if draft := read_draft(entry["text"]):
                yield name, draft

    def open(self, name: str, draft: Draft) -> None:
        """Open a draft and clear the undo history, without saving. An empty name gets a new one."""
        self.draft, self.entry = draft, StoredText(self._store, name)
        self.past: deque[tuple[Draft, StoredText]] = deque(maxlen=UNDO_STEPS)
        self.future: deque[tuple[Draft, StoredText]] = deque()
        self._gesture: object = None

    def change(self, draft: Draft, gesture: object = None) -> None:
        """Replace and save the open draft. Changes with one `gesture` (a drag) undo together."""
        if draft != self.draft:
            self._push_undo(gesture)
            self._switch_to(draft, self.entry)

    def before(self, gesture: object) -> Draft:
        """Return the draft as it was before `gesture` (such as a drag) began changing it."""
        return self.past[-1][0] if gesture == self._gesture else self.draft

    def branch(self, draft: Draft) -> None:
        """Open `draft` and save it apart from the previous draft, which Undo returns to."""
        if (text := draft.text) != self.draft.text:
            same = (name for name, it in latest_first(self._store, DRAFT) if it["text"] == text)
            self._push_undo()
            self._switch_to(draft, StoredText(self._store, next(same, "")))

    def undo(self) -> None:
        self._move_in_history(self.past, self.future)

    def redo(self) -> None:
        self._move_in_history(self.future, self.past)

    def save(self) -> None:
        self.entry.write(self.draft.saved_text)

    def sync_with_storage(self) -> bool:
        """Reload the open draft if another tab changed or deleted it, and return whether it did.

        If this tab's last save failed, save its draft under a new name instead of replacing it.
        """
        entry = self.entry
        if entry.stored == entry.known:
            return False
        if not (theirs := read_draft(entry.stored)):
            self._open_latest()
        elif entry.is_refused:  # This tab's draft was never stored, so both are kept.
            self.save()
            return False
        else:
            if theirs != self.draft:
                self._push_undo()
            self.draft, entry.known = theirs, entry.stored
        return True

    def _push_undo(self, gesture: object = None) -> None:
        """Push the open draft for Undo, once for each `gesture` (a drag), and clear Redo."""
        if gesture is None or gesture != self._gesture:
            self.past.append((self.draft, self.entry))
        self.future.clear()
        self._gesture = gesture

    def _move_in_history(
        self, source: deque[tuple[Draft, StoredText]], target: deque[tuple[Draft, StoredText]]
    ) -> None:
        """Undo or redo: open the last draft of `source`, and push the open one on `target`."""
        if source:
            target.append((self.draft, self.entry))
            self._gesture = None
            self._switch_to(*source.pop())

    def _switch_to(self, draft: Draft, entry: StoredText) -> None:
        """Make this the open draft, save it, and call `on_change`."""
        self.draft, self.entry = draft, entry
        self.save()
        self.on_change()

    def _open_latest(self) -> None:
        self.open(*next(self.drafts(), ("", BLANK)))


class UnappliedText:
    """Level text that was typed but not applied. It is stored apart from every draft."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._refused: list[StoredText] = []
        self._hidden: set[str] = set()  # The names of entries that wait for the next visit.
        self._open_latest()

    def keep(self, text: str) -> None:
        """Set the typed level text, and store it cut to one character over the length limit."""
        self.text = text
        # A long text is cut so that it cannot fill storage, but is still refused as too long.
        self.entry.write(TYPED_PREFIX + to_json(text[: MAX_TEXT_LENGTH + 1]))

    def start_new(self) -> None:
        """Start a new, empty text. The current one stays stored, and returns after `drop`."""
        self.text, self.entry = "", StoredText(self._store)

    def drop(self) -> None:
        self.entry.remove()
        self._open_latest()

    def note_refused(self) -> None:
        """Remember that this level text was invalid, so that applying a later text deletes it."""
        self._refused.append(copy(self.entry))

    def note_applied(self) -> None:
        """Delete the text that just became a level, and earlier invalid ones, and start a new one.

        Any other stored texts stay hidden until the next visit.
        """
        for entry in (*self._refused, self.entry):
            entry.remove()
        self._refused, self._hidden = [], set(self._store.names(DRAFT))
        self.start_new()

    def sync_with_storage(self) -> None:
        """Open the latest stored text, if the current one is empty or was changed elsewhere."""
        if not self.text or self.entry.stored != self.entry.known:
            self._open_latest()

    def _open_latest(self) -> None:
        """Open the latest stored text that `note_applied` has not hidden, or else an empty one."""
        self.start_new()
        for name, entry in latest_first(self._store, DRAFT):
            if name not in self._hidden and entry["text"].startswith(f'{TYPED_PREFIX}"'):
                with suppress(ValueError):
                    self.text = load_json(entry["text"].removeprefix(TYPED_PREFIX))
                    self.entry = StoredText(self._store, name)
                    return


def latest_first(store: Store, kind: EntryKind[DatedText]) -> list[tuple[str, DatedText]]:
    entries = [(name, store.read(kind, name)) for name in list(store.names(kind))]
    return sorted(entries, key=lambda pair: -pair[1]["at"])
