"""The editor's canvas."""

from math import floor

from engine import Cell
from game.editor.drafts import DraftEditor
from game.levels.picture import EMPTY
from game.notices import Notice
from ui.board.thumbnail import thumbnail
from ui.browser.dom import by_id, listen
from ui.browser.page import DomEvent
from ui.dialogs.editor.tools import PaintStroke

LEFT_BUTTON, RIGHT_BUTTON = 0, 2


class Canvas:
    """Shows the draft, and lets the player paint on it with a finger, pen or mouse."""

    def __init__(self, editor: DraftEditor) -> None:
        self._editor = editor
        self._element = by_id("editor-canvas")
        self.stroke: PaintStroke | None = None  # Set while a pointer is down.
        self._pointer_id = 0
        listen(self._element, "pointerdown", self._begin_stroke)
        listen(self._element, "contextmenu", lambda event: event.preventDefault())
        listen(self._element, "pointermove", self._extend_stroke)
        listen(self._element, "pointerup", self._end_stroke)
        listen(self._element, "lostpointercapture", self._end_stroke)

    def draw(self) -> None:
        """Draw the open draft on the canvas."""
        draft = self._editor.draft
        self._element.style.setProperty("--across", draft.width)
        self._element.style.setProperty("--down", draft.height)
        by_id("editor-picture").innerHTML = thumbnail(draft.level)

    def highlight_fault(self, fault: Notice | None) -> None:
        """Ring the cell that a validation error points to, or hide the ring if there is none."""
        named, ring = fault.values if fault else {}, by_id("editor-fault")
        ring.hidden = "column" not in named
        ring.style.setProperty("grid-area", f"{named.get('row')} / {named.get('column')}")

    def _begin_stroke(self, event: DomEvent) -> None:
        """Start painting at the pressed cell. The right mouse button erases."""
        if self.stroke or event.button not in (LEFT_BUTTON, RIGHT_BUTTON):
            return
        self._pointer_id, cell = event.pointerId, self._cell_at(event)
        self._element.setPointerCapture(event.pointerId)
        self.stroke = PaintStroke(self._editor, cell, EMPTY if event.button == RIGHT_BUTTON else "")
        self.stroke.begin()

    def _extend_stroke(self, event: DomEvent) -> None:
        """Paint up to the cell under the pointer, if this pointer began the current drag."""
        is_same_pointer = event.pointerId == self._pointer_id
        if self.stroke and is_same_pointer and (cell := self._cell_at(event)) != self.stroke.cell:
            self.stroke.drag_to(cell)

    def _end_stroke(self, event: DomEvent) -> None:
        if self.stroke and event.pointerId == self._pointer_id:
            self.stroke = None
            self._editor.on_change()

    def _cell_at(self, event: DomEvent) -> Cell:
        """Return the cell under the pointer, which may be outside the board."""
        box, draft = self._element.getBoundingClientRect(), self._editor.draft
        return (
            floor((event.clientX - box.x) / box.width * draft.width),
            floor((event.clientY - box.y) / box.height * draft.height),
        )
