"""The level editor's dialog."""

from game.editor.bests import best_finish, carry_over_best
from game.editor.drafts import DraftEditor, StoredText, UnappliedText
from game.editor.tries import old_tries
from game.levels.draft import copy_of
from game.modes.base import Mode
from game.modes.custom_level import CustomLevel
from game.notices import Notice, Topic
from game.phrases import duration
from game.saves.kinds import OPENED_LEVEL
from game.session.events import SavesChanged
from game.session.session import Session
from ui.browser.dom import by_id, find, listen
from ui.dialogs.editor.canvas import Canvas
from ui.dialogs.editor.cursor import EditorCursor
from ui.dialogs.editor.level_list import LevelList
from ui.dialogs.editor.rules_form import RulesForm
from ui.dialogs.editor.status import report
from ui.dialogs.editor.text_form import TextForm
from ui.dialogs.editor.tools import draw_undo_buttons, set_up_tools
from ui.screens.sharing import share_best
from ui.text.phrases import say
from ui.text.translation import _


class EditorDialog:
    """Connects the editor's canvas, tools and tabs, and plays or shares the open draft."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._dialog = by_id("editor-dialog")
        # What was on the board when the editor last opened, and the draft that it opened with.
        self._last_mode: Mode | None = None
        self._last_entry: StoredText | None = None
        self._editor = editor = DraftEditor(session.store, self._after_change)
        self._unapplied = UnappliedText(session.store)
        self._canvas, self._cursor = Canvas(editor), EditorCursor(editor)
        self._text = TextForm(editor, self._unapplied)
        self._panes = {
            "rules": RulesForm(editor).draw,
            "text": self._text.draw,
            "levels": LevelList(session, editor, on_open=self._show_draw_tab).draw,
        }
        set_up_tools(editor)
        session.bus.on(SavesChanged, lambda _: self._reload_from_storage())
        listen(self._dialog, "close", lambda _: session.launcher.retire(old_tries(session.store)))
        listen(by_id("editor-tabs"), "change", lambda _: self._draw())
        listen(by_id("editor-try"), "click", lambda _: self._play_draft())
        listen(by_id("editor-share"), "click", lambda _: self._share())

    def show(self) -> None:
        """Open the editor's Draw tab, with the level that is on the board if it is editable."""
        self._editor.sync_with_storage()
        self._unapplied.sync_with_storage()
        self._open_level_on_board()
        self._canvas.stroke = None
        self._dialog.showModal()
        self._show_draw_tab()

    @property
    def _draft_mode(self) -> CustomLevel:
        return CustomLevel(self._editor.draft.rules, self._editor.draft.seed)

    @property
    def _tab(self) -> str:
        return find(by_id("editor-tabs"), ":checked").value

    def _show_draw_tab(self) -> None:
        find(by_id("editor-tabs"), "[value=draw]").checked = True
        self._draw()
        by_id("editor-canvas").focus()

    def _open_level_on_board(self) -> None:
        """Load the game's current level into the editor, unless it was loaded on the last visit.

        A level from a link opens as a copy, and opens again if the player has since changed drafts.
        """
        mode = self._session.controller.mode
        is_received = mode.query in self._session.store.names(OPENED_LEVEL)
        has_left_copy = is_received and self._editor.entry is not self._last_entry
        if mode.rules.course and (mode is not self._last_mode or has_left_copy):
            self._open_level(mode, may_copy=is_received)
        self._last_mode, self._last_entry = mode, self._editor.entry

    def _open_level(self, level: Mode, *, may_copy: bool) -> None:
        """Open the draft that equals this level, or else a copy of the level if `may_copy`."""
        if level.query == self._draft_mode.query:
            return
        for name, draft in self._editor.drafts():
            if CustomLevel(draft.rules, draft.seed).query == level.query:
                self._editor.open(name, draft)
                return
        if may_copy and (copy := copy_of(level.rules, level.seed or 0)):
            self._editor.open("", copy)

    def _reload_from_storage(self) -> None:
        """Load changes to the stored drafts, and tell the player if the open one has changed."""
        self._unapplied.sync_with_storage()
        is_changed = self._editor.sync_with_storage()
        if self._dialog.open and (is_changed or self._tab in ("text", "levels")):
            self._canvas.stroke = None
            self._draw()
            if is_changed:
                report(_("That draft has been changed, or deleted, in another tab."))

    def _after_change(self) -> None:
        self._session.launcher.retire(old_tries(self._session.store))
        self._draw()

    def _draw(self) -> None:
        """Redraw the canvas and, unless the player is dragging on it, the rest of the editor."""
        self._canvas.draw()
        if self._canvas.stroke:  # Skipping the rest lets a stroke keep up with the finger.
            return
        self._dialog.setAttribute("data-tab", self._tab)
        draw_undo_buttons(self._editor)
        self._cursor.draw()
        if draw_pane := self._panes.get(self._tab):
            draw_pane()
        self._draw_status()

    def _draw_status(self) -> None:
        fault = self._editor.draft.fault
        time = "" if fault else self._finishing_time(self._draft_mode)
        self._canvas.highlight_fault(fault)
        by_id("editor-share").hidden = not time
        if self._editor.entry.is_refused or self._unapplied.entry.is_refused:
            refusals = filter(None, (fault, Notice(Topic.CANNOT_SAVE)))
            report(" ".join(map(say, refusals)), is_fault=True)
        elif self._tab == "text" and self._unapplied.text:
            report(_("This text is not applied yet."))
        elif fault:
            report(say(fault), is_fault=True)
        elif time:
            report(_("You finished it in {time}, so it is ready to share.").format(time=time))
        else:
            report(_("Finish your level once, and you can share it."))

    def _finishing_time(self, level: CustomLevel) -> str:
        """Return the player's best time on this level as text, or "" if it is unfinished."""
        best = best_finish(self._session.store, level.query)
        return say(duration(level.rules, best["result"]["ms"])) if best else ""

    def _play_draft(self) -> None:
        """Apply any pending text, save the draft and close the editor to play it.

        If the draft is invalid, stay in the editor and show why.
        """
        if self._tab == "text" and self._unapplied.text and not self._text.apply():
            return
        if self._editor.draft.fault:
            report("")  # Clearing the status makes a screen reader repeat the fault.
            self._show_draw_tab()
            return
        self._editor.save()
        self._dialog.close()
        carry_over_best(self._session.store, self._draft_mode)
        self._session.launcher.open(self._draft_mode)

    def _share(self) -> None:
        """Close the editor and share the draft with the player's best finish, if there is one."""
        carry_over_best(self._session.store, self._draft_mode)
        if self._session.records.best_finish(self._draft_mode.query):
            self._dialog.close()  # The dialog would hide the "link copied" notice.
            share_best(self._session, self._draft_mode)
        else:
            self._draw()
