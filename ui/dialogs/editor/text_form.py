"""The editor's Text tab."""

from contextlib import suppress

from pyodide.ffi import JsException

from game.editor.drafts import DraftEditor, UnappliedText
from game.levels.draft import read_pasted
from game.levels.text import split
from game.notices import RefusedError
from ui.browser.clipboard import copy
from ui.browser.dom import by_id, listen, spawn
from ui.browser.page import window
from ui.dialogs.editor.status import report
from ui.text.phrases import say
from ui.text.translation import _


class TextForm:
    """Shows the draft in the level text format, to edit, copy out or paste in."""

    def __init__(self, editor: DraftEditor, unapplied: UnappliedText) -> None:
        self._editor = editor
        self._unapplied = unapplied
        self._field = by_id("editor-source")
        self._pasted = ""
        listen(self._field, "input", lambda _: self._store_typed_text())
        listen(by_id("editor-copy"), "click", lambda _: spawn(self._copy()))
        listen(by_id("editor-paste"), "click", lambda _: spawn(self._paste()))
        listen(by_id("editor-apply"), "click", lambda _: self.apply())
        listen(by_id("editor-discard"), "click", lambda _: self._discard())

    def draw(self) -> None:
        """Fill the text box with the player's pending edits, or else with the draft as text."""
        text = self._unapplied.text or self._editor.draft.text
        # A box that the player has just emptied stays empty, so that they can type in it.
        is_cleared = not self._field.value and self._field.matches(":focus")
        if self._field.value != text and not is_cleared:
            self._field.value = text
        by_id("editor-discard").hidden = not self._unapplied.text

    def apply(self) -> bool:
        """Open the text in the box as a draft, and return whether it was accepted.

        If the text is refused, both it and the open draft stay as they are.
        """
        text, before = self._field.value, self._editor.draft
        try:
            self._editor.branch(read_pasted(text))
        except RefusedError as error:
            self._unapplied.note_refused()
            report(say(error.notice), is_fault=True)
            return False
        self._unapplied.note_applied()
        self._editor.on_change()
        if self._editor.entry.is_refused:
            return True
        news = _("Saved as a new draft. The previous one is under Levels.")
        is_new = self._editor.draft != before and before in dict(self._editor.drafts()).values()
        if fault := self._editor.draft.fault:
            report(f"{say(fault)} {news}" if is_new else say(fault), is_fault=True)
        elif "1" in split(text)[1]:  # "1" is the symbol for the second snake's head.
            report(_("The computer snake was removed: the editor makes solo levels only."))
        elif is_new:
            report(news)
        return True

    def _store_typed_text(self) -> None:
        """Store the text box's content as a pending edit, or drop it if empty or unchanged."""
        if self._field.value in ("", self._editor.draft.text):
            self._unapplied.drop()
            self._unapplied.start_new()
        else:
            self._unapplied.keep(self._field.value)
        self._editor.on_change()

    def _discard(self) -> None:
        """Throw away the edits in the text box that have not been applied to the draft."""
        self._unapplied.drop()
        by_id("editor-apply").focus()
        self._editor.on_change()

    async def _copy(self) -> None:
        """Copy the text to the clipboard, or select it if the browser refuses."""
        if await copy(self._field.value):
            report(_("Text copied."))
        else:
            self._select_text(_("The text is selected. Copy it from the box."))

    async def _paste(self) -> None:
        """Paste the clipboard into the text box and open it as a draft, or ask for a manual paste.

        Pending text that the player typed stays in storage, but an earlier paste is overwritten.
        """
        text = ""
        # The clipboard API may be missing, or permission may be refused.
        with suppress(AttributeError, JsException):
            text = await window.navigator.clipboard.readText()
        if not text:
            self._select_text(_("Paste into the box, then press Apply."))
            return
        self._field.value = text
        if self._unapplied.text not in (self._pasted, self._field.value):
            self._unapplied.start_new()
        self._pasted = self._field.value
        self._store_typed_text()
        self.apply()

    def _select_text(self, advice: str) -> None:
        self._field.focus()
        self._field.select()
        report(advice)
