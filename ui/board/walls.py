"""Keeps one drawing of all the plain walls. Their own elements are empty."""

from engine import Cell, Snapshot, WallBuilt, WallRemoved
from game.bus import Bus
from ui.board.wall_shapes import joined
from ui.browser.dom import make
from ui.browser.page import Element


class Walls:
    def __init__(self, board: Element, bus: Bus) -> None:
        self._board = board
        self._cells: set[Cell] = set()
        self._drawing = make("div", className="walls")
        bus.on(Snapshot, self._reset)
        bus.on(WallBuilt, lambda event: self._set(event.cell, event.wall.kind == "wall"))
        bus.on(WallRemoved, lambda event: self._set(event.cell, False))

    def _reset(self, snapshot: Snapshot) -> None:
        self._size = f"{snapshot.width} {snapshot.height}"
        self._cells = {cell for cell, wall in snapshot.walls.items() if wall.kind == "wall"}
        self._draw()

    def _set(self, cell: Cell, is_plain: bool) -> None:
        if is_plain != (cell in self._cells):
            self._cells ^= {cell}
            self._draw()

    def _draw(self) -> None:
        if self._cells:
            art = joined(self._cells, "board-walls")
            self._drawing.innerHTML = (
                f'<svg aria-hidden="true" viewBox="0 0 {self._size}">{art}</svg>'
            )
            self._board.append(self._drawing)
        else:
            self._drawing.remove()
