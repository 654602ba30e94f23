"""The lists of drafts, and of the levels that arrived as links."""

from collections.abc import Callable

from engine import Level
from game.levels.draft import BLANK, read_draft
from game.levels.picture import read_level
from game.phrases import duration
from game.query import query_of
from game.rules import CLASSIC
from game.runs.codec import run_of
from game.saves.desk import Desk
from game.saves.kinds import DRAFT, OPENED_LEVEL, Document, Kind
from game.saves.records import Records
from game.saves.store import Store, fresh_name
from game.session.lobby import Lobby
from ui.board.thumbnail import thumbnail
from ui.browser.dom import by_id, clone, find, listen
from ui.browser.page import DomEvent, Element
from ui.dialogs.editor.status import report
from ui.text.saying import say
from ui.text.translation import _


class Shelf:
    def __init__(
        self,
        desk: Desk,
        lobby: Lobby,
        store: Store,
        records: Records,
        *,
        on_open: Callable[[], None],
        on_change: Callable[[], None],
    ) -> None:
        self._desk = desk
        self._lobby = lobby
        self._store = store
        self._records = records
        self._on_open = on_open
        self._on_change = on_change
        self._deleted: list[tuple[Kind[Document], str, Document]] = []
        listen(by_id("editor-new"), "click", lambda _event: self._open_draft(""))
        listen(by_id("editor-restore"), "click", lambda _event: self._restore())
        listen(by_id("erase-for-good"), "click", lambda _event: self._deleted.clear())
        listen(by_id("editor-drafts"), "click", lambda event: self._pick(DRAFT, event))
        listen(by_id("editor-opened"), "click", lambda event: self._pick(OPENED_LEVEL, event))

    def draw(self) -> None:
        drafts = []
        for name, draft in self._desk.drafts().items():
            drafts.append(
                _row(
                    name, draft.title, draft.level, self._record(query_of(draft.rules, draft.seed))
                )
            )
            is_open = name == self._desk.entry.name
            find(drafts[-1], ".open").setAttribute("aria-current", str(is_open).lower())
        by_id("editor-drafts").replaceChildren(*drafts)
        entries = {
            name: self._store.read(OPENED_LEVEL, name)
            for name in list(self._store.names(OPENED_LEVEL))
        }
        opened = [
            _row(name, course.title, read_level(course.picture), self._record(name))
            for name in sorted(entries, key=lambda name: -entries[name]["at"])
            if (run := run_of(entries[name]["text"])) and (course := run.rules.course)
        ]
        by_id("editor-opened").replaceChildren(*opened)
        by_id("editor-no-drafts").hidden = bool(drafts)
        by_id("editor-none-opened").hidden = bool(opened)
        by_id("editor-restore").hidden = not self._deleted

    def _record(self, query: str) -> str:
        if splits := self._records.bests(query).splits:
            return _("Your best is {time}.").format(time=say(duration(CLASSIC, splits[-1])))
        return _("You have not finished it yet.")

    def _pick(self, kind: Kind[Document], event: DomEvent) -> None:
        if not (button := event.target.closest("button")):
            return
        if button.matches(".delete"):
            if event.detail < 2:  # A double click would take the next row too.
                self._delete(kind, button.value)
        elif kind is DRAFT:
            self._open_draft(button.value)
        elif run := run_of(self._store.read(kind, button.value)["text"]):
            by_id("editor-dialog").close()
            self._lobby.offer(run)

    def _open_draft(self, name: str) -> None:
        if name != self._desk.entry.name:
            self._desk.open(read_draft(self._store.read(DRAFT, name)["text"]) or BLANK, name)
        self._on_open()

    def _delete(self, kind: Kind[Document], name: str) -> None:
        self._deleted.append((kind, name, self._store.read(kind, name)))
        self._store.remove(kind, name)
        self._desk.catch_up()
        self._on_change()
        by_id("editor-restore").focus()
        report(_("The level is deleted."))

    def _restore(self) -> None:
        kind, name, entry = self._deleted.pop()
        is_taken = kind is DRAFT and name in self._store.names(DRAFT)
        self._store.write(kind, fresh_name() if is_taken else name, entry)
        self._on_change()
        if not self._deleted:
            by_id("editor-new").focus()
        report(_("The level is back."))


def _row(name: str, title: str, level: Level, record: str) -> Element:
    row, title = clone("editor-level"), title or _("Untitled level")
    find(row, ".picture").append(thumbnail(level))
    find(row, "b").textContent = title
    find(row, "small").textContent = record
    find(row, ".open").value = find(row, ".delete").value = name
    find(row, ".delete").setAttribute("aria-label", _("Delete “{title}”").format(title=title))
    return row
