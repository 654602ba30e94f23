"""The level editor: joins its parts, and tries and shares the draft."""

from game.levels.draft import read_draft
from game.levels.text import text_of
from game.modes.trial import Trial
from game.notices import Notice, Topic
from game.phrases import duration
from game.saves.kinds import OPENED_LEVEL
from game.session.desk import Desk, Typing
from game.session.events import Outdated
from game.session.session import Session
from ui.browser.dom import by_id, find, listen
from ui.dialogs.editor.canvas import Canvas
from ui.dialogs.editor.cursor import Cursor
from ui.dialogs.editor.rules_form import RulesForm
from ui.dialogs.editor.shelf import Shelf
from ui.dialogs.editor.status import report
from ui.dialogs.editor.text_form import TextForm
from ui.dialogs.editor.tools import draw_history, set_up_tools
from ui.screens.sharing import share_best
from ui.text.saying import say
from ui.text.translation import _


class EditorDialog:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._dialog = by_id("editor-dialog")
        self._followed = ""  # The query that was on the board when the editor last looked.
        self._desk = desk = Desk(session.store, self._draw)
        self._typing = Typing(session.store)
        self._canvas, self._cursor = Canvas(desk), Cursor(desk)
        self._text = TextForm(desk, self._typing)
        self._panes = {
            "rules": RulesForm(desk).draw,
            "text": self._text.draw,
            "levels": Shelf(session, desk, on_open=self._show_drawing).draw,
        }
        set_up_tools(desk)
        session.bus.on(Outdated, lambda _: self._catch_up())
        listen(by_id("editor-tabs"), "change", lambda _: self._draw())
        listen(by_id("editor-try"), "click", lambda _: self._try())
        listen(by_id("editor-share"), "click", lambda _: self._share())

    def show(self) -> None:
        self._desk.catch_up()
        self._typing.catch_up()
        self._follow_board()
        self._canvas.stroke = None
        self._dialog.showModal()
        self._show_drawing()

    @property
    def _trial(self) -> Trial:
        return Trial(self._desk.draft.rules, self._desk.draft.seed)

    @property
    def _tab(self) -> str:
        return find(by_id("editor-tabs"), ":checked").value

    def _show_drawing(self) -> None:
        find(by_id("editor-tabs"), "[value=draw]").checked = True
        self._draw()
        by_id("editor-canvas").focus()

    def _follow_board(self) -> None:
        """If another level has come on to the board, open its draft, or a copy of a friend's."""
        mode, last = self._session.controller.mode, self._followed
        self._followed = query = mode.query
        if not mode.rules.course or query in (last, self._trial.query):
            return
        for name, draft in self._desk.drafts():
            if Trial(draft.rules, draft.seed).query == query:
                self._desk.open(name, draft)
                return
        is_opened = query in self._session.store.names(OPENED_LEVEL)
        if is_opened and (copy := read_draft(text_of(mode.rules, mode.seed or 0))):
            self._desk.open("", copy._replace(goal=0) if copy.goal == copy.automatic_goal else copy)

    def _catch_up(self) -> None:
        self._typing.catch_up()
        is_changed = self._desk.catch_up()
        if self._dialog.open and (is_changed or self._tab in ("text", "levels")):
            self._canvas.stroke = None
            self._draw()
            if is_changed:
                report(_("That draft has been changed, or deleted, in another tab."))

    def _draw(self) -> None:
        self._canvas.draw()
        if self._canvas.stroke:  # The rest waits, so that a stroke keeps up with the finger.
            return
        self._dialog.setAttribute("data-tab", self._tab)
        draw_history(self._desk)
        self._cursor.draw()
        if draw_pane := self._panes.get(self._tab):
            draw_pane()
        self._judge()

    def _judge(self) -> None:
        fault = self._desk.draft.fault
        time = "" if fault else self._finishing_time(self._trial)
        self._canvas.point_at(fault)
        by_id("editor-share").hidden = not time
        if self._desk.entry.is_refused or self._typing.entry.is_refused:
            refusals = filter(None, (fault, Notice(Topic.CANNOT_SAVE)))
            report(" ".join(map(say, refusals)), is_fault=True)
        elif self._tab == "text" and self._typing.text:
            report(_("This text is not applied yet."))
        elif fault:
            report(say(fault), is_fault=True)
        elif time:
            report(_("You finished it in {time}, so it is ready to share.").format(time=time))
        else:
            report(_("Finish your level once, and you can share it."))

    def _finishing_time(self, trial: Trial) -> str:
        splits = self._session.records.bests(trial.query).splits
        is_shown = splits and self._session.records.best_finish(trial.query)
        return say(duration(trial.rules, splits[-1])) if is_shown else ""

    def _try(self) -> None:
        if self._tab == "text" and self._typing.text and not self._text.apply():
            return
        if self._desk.draft.fault:
            report("")  # So that a screen reader hears it again.
            self._show_drawing()
            return
        self._desk.save()
        self._dialog.close()
        self._followed = self._trial.query
        self._session.lobby.open(self._trial)
        self._session.controller.get_set()

    def _share(self) -> None:
        if self._session.records.best_finish(self._trial.query):
            self._dialog.close()  # It would cover the news that the link is copied.
            share_best(self._session, self._trial)
        else:
            self._draw()
