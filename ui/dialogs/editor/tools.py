"""The toolbox, and what a stroke with the chosen tool does to the draft."""

from engine import Cell
from game.levels.draft import APPLE, TOADSTOOL, line
from game.levels.picture import EMPTY, FOODS, WALL
from game.saves.desk import Desk
from game.twists.looks import look_of
from ui.browser.dom import by_id, find, listen

START = "0"
TOOLS = (WALL, APPLE, TOADSTOOL, START, EMPTY)  # The buttons' values, in their order.


class Tools:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._box = by_id("editor-tools")
        for mark in (APPLE, TOADSTOOL):
            find(self._box, f'[value="{mark}"] + span svg').innerHTML = look_of(
                FOODS[mark].kind
            ).art
        listen(by_id("editor-turn"), "click", lambda _event: self.turn())
        listen(by_id("editor-undo"), "click", lambda _event: desk.undo())
        listen(by_id("editor-redo"), "click", lambda _event: desk.redo())

    @property
    def chosen(self) -> str:
        return find(self._box, "[name=tool]:checked").value

    def choose(self, tool: str) -> str:
        """Returns the tool's name."""
        choice = find(self._box, f'[value="{tool}"]')
        choice.checked = True
        return choice.parentElement.textContent.strip()

    def draw(self) -> None:
        # Not `disabled`, which would drop the focus at the last press.
        revisions = self._desk.revisions
        by_id("editor-undo").setAttribute("aria-disabled", str(not revisions.past).lower())
        by_id("editor-redo").setAttribute("aria-disabled", str(not revisions.future).lower())

    def turn(self) -> None:
        self._desk.change(self._desk.draft.turned())

    def press(self, cell: Cell, tool: str = "") -> "Stroke":
        """A press on what the tool would paint rubs it out, and one on the head turns it."""
        draft, tool = self._desk.draft, tool or self.chosen
        stroke = Stroke(self._desk, EMPTY if draft.marks.get(cell) == tool else tool, cell)
        if tool == START and cell == draft.start.body[0]:
            self._desk.change(draft.turned(), stroke)
        else:
            stroke.reach(cell)
        return stroke


class Stroke:
    """One drag, which is undone as one."""

    def __init__(self, desk: Desk, tool: str, cell: Cell) -> None:
        self.cell = cell
        self._desk = desk
        self._tool = tool

    def reach(self, cell: Cell) -> None:
        desk, passed, self.cell = self._desk, line(self.cell, cell), cell
        if self._tool == START:
            desk.change(desk.revisions.before(self).started_at(cell), self)
            return
        cells = desk.draft.mirrored(
            passed,
            left_right=by_id("editor-left-right").checked,
            up_down=by_id("editor-up-down").checked,
        )
        desk.change(desk.draft.painted(cells, self._tool), self)
