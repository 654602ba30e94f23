"""The picture of the draft, and painting on it with a finger, pen or mouse."""

from collections.abc import Callable
from math import floor

from engine import Cell
from game.levels.picture import EMPTY
from game.notices import Notice
from game.saves.desk import Desk
from ui.board.thumbnail import thumbnail
from ui.browser.dom import by_id, listen
from ui.browser.page import DomEvent, Element
from ui.dialogs.editor.tools import Stroke, Tools

LEFT_BUTTON, RIGHT_BUTTON = 0, 2


class Canvas:
    def __init__(self, desk: Desk, tools: Tools, on_lift: Callable[[], None]) -> None:
        self._desk = desk
        self._tools = tools
        self._on_lift = on_lift
        self._element = by_id("editor-canvas")
        self._stroke: Stroke | None = None
        self._pointer = 0
        listen(self._element, "pointerdown", self._land)
        listen(self._element, "contextmenu", lambda event: event.preventDefault())
        listen(self._element, "pointermove", self._move)
        listen(self._element, "pointerup", self._lift)
        listen(self._element, "lostpointercapture", self._lift)

    @property
    def is_pressed(self) -> bool:
        return self._stroke is not None

    def draw(self) -> None:
        draft = self._desk.draft
        self._element.style.setProperty("--across", draft.width)
        self._element.style.setProperty("--down", draft.height)
        by_id("editor-picture").replaceChildren(thumbnail(draft.level))

    def point_at(self, fault: Notice | None) -> None:
        """Ring the cell that a fault names, if it names one."""
        ring = by_id("editor-fault")
        match fault.values if fault else None:
            case {"column": int(column), "row": int(row)}:
                place(ring, (column - 1, row - 1))
                ring.hidden = False
            case _:
                ring.hidden = True

    def let_go(self) -> None:
        self._stroke = None

    def _land(self, event: DomEvent) -> None:
        if self._stroke or event.button not in (LEFT_BUTTON, RIGHT_BUTTON):
            return
        self._pointer, cell = event.pointerId, self._cell_at(event)
        self._element.setPointerCapture(event.pointerId)
        self._stroke = self._tools.press(cell, EMPTY if event.button == RIGHT_BUTTON else "")

    def _move(self, event: DomEvent) -> None:
        is_ours = event.pointerId == self._pointer
        if self._stroke and is_ours and (cell := self._cell_at(event)) != self._stroke.cell:
            self._stroke.reach(cell)

    def _lift(self, event: DomEvent) -> None:
        if self._stroke and event.pointerId == self._pointer:
            self.let_go()
            self._on_lift()

    def _cell_at(self, event: DomEvent) -> Cell:
        """It may lie off the board."""
        box, draft = self._element.getBoundingClientRect(), self._desk.draft
        return (
            floor((event.clientX - box.x) / box.width * draft.width),
            floor((event.clientY - box.y) / box.height * draft.height),
        )


def place(marker: Element, cell: Cell) -> None:
    marker.style.setProperty("grid-area", f"{cell[1] + 1} / {cell[0] + 1}")
