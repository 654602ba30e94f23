"""The level editor: joins its parts, and tries and shares the draft."""

from game.levels.draft import read_draft
from game.levels.text import text_of
from game.links import Link
from game.notices import Notice, Topic
from game.runs.codec import encode
from game.saves.desk import Desk, Typing
from game.saves.kinds import OPENED_LEVEL
from game.saves.records import Records
from game.saves.store import Store
from game.session.controller import Controller
from game.session.lobby import Lobby, Outdated
from ui.browser.dom import by_id, find, listen
from ui.browser.page import window
from ui.browser.sharing import share
from ui.dialogs.editor.canvas import Canvas
from ui.dialogs.editor.cursor import Cursor
from ui.dialogs.editor.rules_form import RulesForm
from ui.dialogs.editor.shelf import Shelf
from ui.dialogs.editor.status import say
from ui.dialogs.editor.text_form import TextForm
from ui.dialogs.editor.tools import Tools
from ui.text import formats, results
from ui.text.messages import sentence
from ui.text.translation import _


class EditorDialog:
    def __init__(
        self, controller: Controller, lobby: Lobby, store: Store, records: Records
    ) -> None:
        self._controller = controller
        self._lobby = lobby
        self._store = store
        self._records = records
        self._dialog = by_id("editor-dialog")
        self._followed: Link | None = None  # What was last on the board, as far as we know.
        self._desk = desk = Desk(store, _now, self._draw)
        self._typing = Typing(store, _now)
        self._tools = Tools(desk)
        self._canvas = Canvas(desk, self._tools, self._draw)
        self._cursor = Cursor(desk, self._tools)
        self._rules = RulesForm(desk)
        self._text = TextForm(desk, self._typing, self._draw)
        self._shelf = Shelf(
            desk, lobby, store, records, on_open=self._show_drawing, on_change=self._draw
        )
        controller.bus.on(Outdated, lambda _event: self._catch_up())
        listen(by_id("editor-tabs"), "change", lambda _event: self._draw())
        listen(by_id("editor-try"), "click", lambda _event: self._try())
        listen(by_id("editor-share"), "click", lambda _event: self._share())

    def show(self) -> None:
        self._desk.catch_up()
        self._typing.catch_up()
        self._follow_board()
        self._canvas.let_go()
        self._dialog.showModal()
        self._show_drawing()

    @property
    def _tab(self) -> str:
        return find(by_id("editor-tabs"), ":checked").value

    def _show_drawing(self) -> None:
        find(by_id("editor-tabs"), "[value=draw]").checked = True
        self._draw()
        by_id("editor-canvas").focus()

    def _follow_board(self) -> None:
        """A level that has come on to the board is the one to edit: a friend's, as a copy."""
        link, last, self._followed = self._lobby.link, self._followed, self._lobby.link
        if not link.rules.course or link.journey or link in (last, self._desk.draft.link):
            return
        for name, draft in self._desk.drafts().items():
            if draft.link == link:
                self._desk.open(draft, name)
                return
        is_opened = link.query in self._store.names(OPENED_LEVEL)
        if is_opened and (copy := read_draft(text_of(link.rules, link.seed or 0))):
            self._desk.open(copy._replace(goal=0) if copy.goal == copy.automatic_goal else copy)

    def _catch_up(self) -> None:
        self._typing.catch_up()
        is_changed = self._desk.catch_up()
        if self._dialog.open and (is_changed or self._tab in ("text", "levels")):
            self._canvas.let_go()
            self._draw()
            if is_changed:
                say(_("That draft has been changed, or deleted, in another tab."))

    def _draw(self) -> None:
        self._canvas.draw()
        if self._canvas.is_pressed:  # The rest waits, so that a stroke keeps up with the finger.
            return
        tab = self._tab
        self._dialog.setAttribute("data-tab", tab)
        self._tools.draw()
        self._cursor.draw()
        if tab == "rules":
            self._rules.draw()
        elif tab == "text":
            self._text.draw()
        elif tab == "levels":
            self._shelf.draw()
        self._judge()

    def _judge(self) -> None:
        draft = self._desk.draft
        fault = draft.fault
        time = "" if fault else self._finishing_time(draft.link)
        self._canvas.point_at(fault)
        by_id("editor-share").hidden = not time
        if self._desk.entry.is_refused or self._typing.entry.is_refused:
            refusals = filter(None, (fault, Notice(Topic.CANNOT_SAVE)))
            say(" ".join(map(sentence, refusals)), is_fault=True)
        elif self._tab == "text" and self._typing.text:
            say(_("This text is not applied yet."))
        elif fault:
            say(sentence(fault), is_fault=True)
        elif time:
            say(_("You finished it in {time}, so it is ready to share.").format(time=time))
        else:
            say(_("Finish your level once, and you can share it."))

    def _finishing_time(self, link: Link) -> str:
        splits = self._records.bests(link.query).splits
        return formats.seconds(splits[-1]) if splits and self._lobby.best_finish(link) else ""

    def _try(self) -> None:
        if self._tab == "text" and self._typing.text and not self._text.apply():
            return
        if self._desk.draft.fault:
            say("")  # So that a screen reader hears it again.
            self._show_drawing()
            return
        self._desk.save()
        self._dialog.close()
        self._followed = self._desk.draft.link
        self._lobby.open(self._followed)
        self._controller.get_set()

    def _share(self) -> None:
        link = self._desk.draft.link
        if run := self._lobby.best_finish(link):
            self._dialog.close()  # It would cover the news that the link is copied.
            text = results.invitation(link, self._finishing_time(link))
            share(text, encode(run), self._controller.bus)
        else:
            self._draw()


def _now() -> int:
    return int(window.Date.now())
