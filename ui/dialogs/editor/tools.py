"""The editor's toolbox, and the strokes that paint with its tools."""

from engine import Cell
from game.editor.drafts import DraftEditor
from game.levels.draft import APPLE, TOADSTOOL, line
from game.levels.picture import EMPTY, FOODS, WALL
from game.twists.looks import look_of
from ui.browser.dom import by_id, find, listen
from ui.browser.page import Element

START = "0"
TOOLS = (WALL, APPLE, TOADSTOOL, START, EMPTY)  # The buttons' values, in their order.


def set_up_tools(editor: DraftEditor) -> None:
    """Draw the food tools' icons, and connect the rotate, undo and redo buttons."""
    for symbol in (APPLE, TOADSTOOL):
        find(button_of(symbol).parentElement, "svg").innerHTML = look_of(FOODS[symbol].kind).art
    listen(by_id("editor-turn"), "click", lambda _: editor.change(editor.draft.turned()))
    listen(by_id("editor-undo"), "click", lambda _: editor.undo())
    listen(by_id("editor-redo"), "click", lambda _: editor.redo())


def draw_undo_buttons(editor: DraftEditor) -> None:
    # The `disabled` attribute would make a button lose the focus at its last press.
    by_id("editor-undo").setAttribute("aria-disabled", str(not editor.past).lower())
    by_id("editor-redo").setAttribute("aria-disabled", str(not editor.future).lower())


def button_of(tool: str) -> Element:
    return find(by_id("editor-tools"), f'[value="{tool}"]')


class PaintStroke:
    """One drag on the canvas, which is one undo step. `tool` overrides the selected tool."""

    def __init__(self, editor: DraftEditor, cell: Cell, tool: str = "") -> None:
        self.cell = cell
        self._editor = editor
        self._tool = tool or find(by_id("editor-tools"), "[name=tool]:checked").value

    def begin(self) -> None:
        """Apply the tool to the first cell, or erase the cell if it already holds the tool's item.

        The tool that places the snake rotates it instead when the cell is its head.
        """
        draft = self._editor.draft
        if draft.symbols.get(self.cell) == self._tool:
            self._tool = EMPTY
        if self._tool == START and self.cell == draft.start.body[0]:
            self._editor.change(draft.turned(), self)
        else:
            self.drag_to(self.cell)

    def drag_to(self, cell: Cell) -> None:
        """Paint a line from the previous cell to `cell`, mirrored if symmetry is switched on.

        The tool that places the snake moves it to `cell` instead.
        """
        editor, passed, self.cell = self._editor, line(self.cell, cell), cell
        if self._tool == START:
            editor.change(editor.before(self).started_at(cell), self)
            return
        left_right, up_down = by_id("editor-left-right").checked, by_id("editor-up-down").checked
        cells = editor.draft.mirrored(passed, left_right=left_right, up_down=up_down)
        editor.change(editor.draft.painted(cells, self._tool), self)
