"""Editing a level with the keyboard alone."""

from engine import DOWN, LEFT, RIGHT, UP, Cell, Direction
from game.editor.drafts import DraftEditor
from game.levels.draft import APPLE, TOADSTOOL, Draft
from game.levels.picture import EMPTY, WALL
from game.notices import N_
from ui.browser.dom import by_id, listen
from ui.browser.page import DomEvent
from ui.dialogs.editor.tools import TOOLS, PaintStroke, button_of
from ui.text.translation import _

ARROWS = {"ArrowUp": UP, "ArrowRight": RIGHT, "ArrowDown": DOWN, "ArrowLeft": LEFT}
DIGITS = {f"Digit{number}": tool for number, tool in enumerate(TOOLS, 1)}
CELL_DESCRIPTIONS = {
    EMPTY: N_("Floor at column {column}, row {row}."),
    WALL: N_("Wall at column {column}, row {row}."),
    APPLE: N_("Apple at column {column}, row {row}."),
    TOADSTOOL: N_("Mushroom at column {column}, row {row}."),
}
HEAD_DESCRIPTIONS = {
    UP: N_("Start, facing up, at column {column}, row {row}."),
    RIGHT: N_("Start, facing right, at column {column}, row {row}."),
    DOWN: N_("Start, facing down, at column {column}, row {row}."),
    LEFT: N_("Start, facing left, at column {column}, row {row}."),
}
BODY_DESCRIPTION = N_("Snake’s body at column {column}, row {row}.")


class EditorCursor:
    """A cursor that moves and paints by keyboard, and describes its cell to a screen reader."""

    def __init__(self, editor: DraftEditor) -> None:
        self._editor = editor
        self._cell = editor.draft.start.body[0]
        self._stroke: PaintStroke | None = None  # Set while Shift is held.
        listen(by_id("editor-canvas"), "keydown", self._on_key_down)
        listen(by_id("editor-canvas"), "focus", lambda _: self._announce_cell())
        listen(by_id("editor-dialog"), "keydown", self._on_undo_key)

    def draw(self) -> None:
        """Show the cursor on its cell, after moving it inside the board if that has shrunk."""
        (x, y), draft = self._cell, self._editor.draft
        self._cell = x, y = min(x, draft.width - 1), min(y, draft.height - 1)
        by_id("editor-cursor").style.setProperty("grid-area", f"{y + 1} / {x + 1}")

    def _on_key_down(self, event: DomEvent) -> None:
        stroke, self._stroke = self._stroke, None
        if event.ctrlKey or event.metaKey or event.altKey:
            return
        if event.code in DIGITS:
            button = button_of(DIGITS[event.code])
            button.checked = True
            by_id("editor-voice").textContent = button.parentElement.textContent.strip()
            event.preventDefault()
            return
        if event.key in ARROWS:
            if event.shiftKey:
                self._stroke = stroke or PaintStroke(self._editor, self._cell)
            self._move_cursor(ARROWS[event.key])
        elif event.key in (" ", "Enter"):
            if not event.repeat:
                PaintStroke(self._editor, self._cell).begin()
        elif event.key in ("Delete", "Backspace"):
            PaintStroke(self._editor, self._cell, EMPTY).begin()
        elif _letter(event) == "r":
            self._editor.change(self._editor.draft.turned())
            self._cell = self._editor.draft.start.body[0]
        else:
            return
        event.preventDefault()
        self.draw()
        self._announce_cell()

    def _move_cursor(self, direction: Direction) -> None:
        """Move the cursor one cell within the board, and paint that cell if Shift is held."""
        if self._editor.draft.holds(cell := direction.beside(self._cell)):
            self._cell = cell
        if self._stroke:
            self._stroke.drag_to(self._cell)

    def _on_undo_key(self, event: DomEvent) -> None:
        """Undo or redo on Ctrl+Z or Ctrl+Y, except in a text field, which has its own undo."""
        if not hasattr(event, "key") or event.target.matches("textarea, [type=text]"):
            return
        if (event.ctrlKey or event.metaKey) and (letter := _letter(event)) in ("y", "z"):
            event.preventDefault()
            (self._editor.redo if letter == "y" or event.shiftKey else self._editor.undo)()
            self._announce_cell()

    def _announce_cell(self) -> None:
        by_id("editor-voice").textContent = _describe(self._editor.draft, self._cell)


def _letter(event: DomEvent) -> str:
    """Return the key's letter in lower case. On a non-Latin layout, go by the key's position."""
    return (event.key if event.key.isascii() else event.code.removeprefix("Key")).lower()


def _describe(draft: Draft, cell: Cell) -> str:
    body, trail = draft.start
    if cell in body:
        message = HEAD_DESCRIPTIONS[trail[0]] if cell == body[0] else BODY_DESCRIPTION
    else:
        message = CELL_DESCRIPTIONS[draft.symbols.get(cell, EMPTY)]
    return _(message).format(column=cell[0] + 1, row=cell[1] + 1)
