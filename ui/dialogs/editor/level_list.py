"""The editor's Levels tab."""

from collections.abc import Callable

from game.editor.bests import best_finish
from game.editor.drafts import DraftEditor, latest_first
from game.levels.draft import BLANK, copy_of
from game.levels.picture import read_level
from game.phrases import duration
from game.query import query_of
from game.rules import Rules
from game.runs.codec import run_of
from game.saves.kinds import DRAFT, OPENED_LEVEL, DatedText, EntryKind
from game.saves.store import fresh_name
from game.session.session import Session
from ui.board.thumbnail import thumbnail
from ui.browser.dom import by_id, clone, find, listen
from ui.browser.page import DomEvent, Element
from ui.dialogs.editor.status import report
from ui.text.phrases import say
from ui.text.translation import _


class LevelList:
    """Lists the player's drafts and the levels that arrived as links, to open, copy or delete."""

    def __init__(self, session: Session, editor: DraftEditor, on_open: Callable[[], None]) -> None:
        self._session = session
        self._editor = editor
        self._on_open = on_open
        self._deleted: list[tuple[EntryKind[DatedText], str, DatedText]] = []
        listen(by_id("editor-new"), "click", lambda _: self._open_draft(""))
        listen(by_id("editor-restore"), "click", lambda _: self._restore())
        listen(by_id("erase-for-good"), "click", lambda _: self._deleted.clear())
        listen(by_id("editor-drafts"), "click", lambda event: self._on_row_click(DRAFT, event))
        listen(
            by_id("editor-opened"), "click", lambda event: self._on_row_click(OPENED_LEVEL, event)
        )

    def draw(self) -> None:
        """Redraw the lists of the player's drafts and of the levels that they opened from links."""
        drafts = [self._row(name, draft.rules, draft.seed) for name, draft in self._editor.drafts()]
        for row in drafts:
            find(row, ".copy").remove()
        opened = [
            self._row(name, run.rules, run.seed)
            for name, entry in latest_first(self._session.store, OPENED_LEVEL)
            if (run := run_of(entry["text"])) and run.rules.course
        ]
        by_id("editor-drafts").replaceChildren(*drafts)
        by_id("editor-opened").replaceChildren(*opened)
        by_id("editor-no-drafts").hidden = bool(drafts)
        by_id("editor-none-opened").hidden = bool(opened)
        by_id("editor-restore").hidden = not self._deleted

    def _row(self, name: str, rules: Rules, seed: int) -> Element:
        """Return a list row with a level's thumbnail, title, best time and buttons.

        `name` is the name under which the level is stored.
        """
        assert rules.course
        row, title = clone("editor-level"), rules.course.title or _("Untitled level")
        find(row, ".picture").innerHTML = thumbnail(read_level(rules.course.picture))
        find(row, "b").textContent = title
        find(row, "small").textContent = self._best_time_text(rules, seed)
        find(row, ".open").value = find(row, ".copy").value = find(row, ".delete").value = name
        find(row, ".copy").setAttribute("aria-label", _("Copy “{title}”").format(title=title))
        find(row, ".open").setAttribute(
            "aria-current", str(name == self._editor.entry.name).lower()
        )
        find(row, ".delete").setAttribute("aria-label", _("Delete “{title}”").format(title=title))
        return row

    def _best_time_text(self, rules: Rules, seed: int) -> str:
        if best := best_finish(self._session.store, query_of(rules, seed)):
            return _("Your best is {time}.").format(time=say(duration(rules, best["result"]["ms"])))
        return _("Not finished yet.")

    def _on_row_click(self, kind: EntryKind[DatedText], event: DomEvent) -> None:
        if not (button := event.target.closest("button")):
            return
        if button.matches(".delete"):
            if event.detail < 2:  # A double click would delete the next row too.
                self._delete(kind, button.value)
        elif kind is DRAFT:
            self._open_draft(button.value)
        elif run := run_of(self._session.store.read(kind, button.value)["text"]):
            if not button.matches(".copy"):
                by_id("editor-dialog").close()
                self._session.replays.offer(run)
            elif copy := copy_of(run.rules, run.seed):
                self._editor.open("", copy)
                self._editor.save()
                self._on_open()

    def _open_draft(self, name: str) -> None:
        """Open the named draft for editing, or a blank one if the name is empty."""
        if name != self._editor.entry.name:
            self._editor.open(name, dict(self._editor.drafts()).get(name, BLANK))
        self._on_open()

    def _delete(self, kind: EntryKind[DatedText], name: str) -> None:
        """Remove a level from storage, and remember it so that it can be restored."""
        self._deleted.append((kind, name, self._session.store.read(kind, name)))
        self._session.store.remove(kind, name)
        self._editor.sync_with_storage()
        self._editor.on_change()
        by_id("editor-restore").focus()
        report(_("Level deleted."))

    def _restore(self) -> None:
        kind, name, entry = self._deleted.pop()
        is_taken = kind is DRAFT and name in self._session.store.names(DRAFT)
        self._session.store.write(kind, fresh_name() if is_taken else name, entry)
        self._editor.on_change()
        if not self._deleted:
            by_id("editor-new").focus()
        report(_("Level restored."))
