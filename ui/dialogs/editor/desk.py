"""The open draft: every change goes through here, and is saved at once."""

from collections.abc import Callable

from game.levels.draft import BLANK, Draft, Revisions, read_draft
from game.saves.kinds import DRAFT, Document
from game.saves.records import fresh_name
from game.saves.store import Store
from ui.browser.page import window


class Desk:
    def __init__(self, store: Store, on_change: Callable[[], None]) -> None:
        self._store = store
        self._on_change = on_change
        self._open_latest()

    @property
    def draft(self) -> Draft:
        return self.revisions.draft

    def drafts(self) -> dict[str, Draft]:
        """By name, the latest first."""
        read = ((name, read_draft(self._stored(name))) for name in self._names())
        return {name: draft for name, draft in read if draft}

    def open(self, draft: Draft, name: str = "") -> None:
        """One without a name is not stored until it is changed or tried."""
        self.revisions = Revisions(draft)
        self.name = name or fresh_name()
        self.is_refused = False  # Whether storage turned the last change down.
        self._known = self._stored(self.name)

    def change(self, draft: Draft, gesture: object = None) -> None:
        self._revise(lambda: self.revisions.change(draft, gesture))

    def undo(self) -> None:
        self._revise(self.revisions.undo)

    def redo(self) -> None:
        self._revise(self.revisions.redo)

    def save(self) -> None:
        text, stored = self.draft.text, self._stored(self.name)
        if text == stored:
            return
        if stored != self._known:  # Another tab's work, of which no news has come: keep both.
            self.name = fresh_name()
        at = max(int(window.Date.now()), self._store.read(DRAFT, self.name)["at"] + 1)
        self.is_refused = not self._store.write(DRAFT, self.name, Document(at=at, text=text))
        self._known = text

    def catch_up(self) -> bool:
        """Follow what has changed or removed the stored draft. Tells whether anything had."""
        stored = self._stored(self.name)
        if stored == self._known:
            return False
        if draft := read_draft(stored):
            self.open(draft, self.name)
        else:
            self._open_latest()
        return True

    def _revise(self, revise: Callable[[], None]) -> None:
        before = self.draft
        revise()
        if self.draft != before:
            self.save()
            self._on_change()

    def _open_latest(self) -> None:
        for name in self._names():
            if draft := read_draft(self._stored(name)):
                self.open(draft, name)
                return
        self.open(BLANK)

    def _names(self) -> list[str]:
        names = list(self._store.names(DRAFT))
        return sorted(names, key=lambda name: -self._store.read(DRAFT, name)["at"])

    def _stored(self, name: str) -> str:
        return self._store.read(DRAFT, name)["text"]
