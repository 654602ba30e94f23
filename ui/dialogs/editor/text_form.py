"""The draft as the Journey's text, to copy out and paste in."""

from contextlib import suppress

from pyodide.ffi import JsException

from game.levels.draft import read_pasted
from game.levels.text import read_level_file
from game.notices import RefusedError
from ui.browser.dom import by_id, listen, spawn
from ui.browser.page import window
from ui.dialogs.editor.desk import Desk
from ui.dialogs.editor.status import say
from ui.text.messages import sentence
from ui.text.translation import _


class TextForm:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._field = by_id("editor-source")
        self._shown = ""
        listen(by_id("editor-copy"), "click", lambda _event: spawn(self._copy()))
        listen(by_id("editor-paste"), "click", lambda _event: spawn(self._paste()))
        listen(by_id("editor-apply"), "click", lambda _event: self.apply())

    @property
    def is_edited(self) -> bool:
        return self._field.value != self._shown

    def draw(self) -> None:
        """What has been typed stays for as long as the draft does."""
        if (text := self._desk.draft.text) != self._shown:
            self._field.value = self._shown = text

    def apply(self) -> bool:
        """Tells whether the text was taken. If not, it and the draft both stay as they are."""
        text = self._field.value
        try:
            draft = read_pasted(text)
        except RefusedError as error:
            say(sentence(error.notice), is_fault=True)
            return False
        self._desk.change(draft)
        self._field.value = self._shown = draft.text
        with suppress(RefusedError):  # The fault is on show already.
            if read_level_file(text).rules.players == "rival":
                say(_("The rival is left out: the editor makes levels for one snake."))
            elif not self._desk.is_refused:
                say(_("The draft now matches this text. Undo brings back the old one."))
        return True

    async def _copy(self) -> None:
        if hasattr(window.navigator, "clipboard"):
            with suppress(JsException):
                await window.navigator.clipboard.writeText(self._field.value)
                say(_("Text copied."))
                return
        self._select(_("The text is selected. Copy it from the box."))

    async def _paste(self) -> None:
        if hasattr(window.navigator, "clipboard"):
            with suppress(JsException, AttributeError):
                self._field.value = await window.navigator.clipboard.readText()
                self.apply()
                return
        self._select(_("Paste into the box, then press Apply."))

    def _select(self, advice: str) -> None:
        self._field.focus()
        self._field.select()
        say(advice)
