"""Elements on the board's grid. Each remembers what it shows, so nothing is read back."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from engine import Cell
from ui.board.art import svg_of
from ui.browser.dom import clone, make
from ui.browser.page import Element

SHEET_SIZE = 48


@dataclass
class Sheet:
    append: Callable[[Element], None]
    pieces: int = 0


class Grid:
    """Hands out pieces, and spreads the plain ones over sheets that lie on the board.

    A browser lays out and paints a whole grid when one item moves. With a long snake on
    many small grids, a step redoes only one of them.
    """

    def __init__(self, board: Element) -> None:
        self._board = Sheet(board.append)
        self._sheets = [self._board]

    def piece(self, template: str = "plain", snake: str = "") -> "Piece":
        element = clone(template)
        if snake:
            element.dataset.snake = snake
        return Piece(element, self._sheet_with_room() if template == "plain" else self._board)

    def drawn_piece(self, role: str, kind: str, mark: int = 0) -> "Piece":
        """Food, a wall or a flash, in the art that its twist gives it."""
        return Piece(
            _drawing(role, kind, mark)(True),
            self._sheet_with_room() if role == "wall" else self._board,
        )

    def _sheet_with_room(self) -> Sheet:
        for sheet in self._sheets:
            if sheet.pieces < SHEET_SIZE:
                return sheet
        element = make("div", className="grid-sheet")
        self._board.append(element)
        self._sheets.append(Sheet(element.append))
        return self._sheets[-1]


@cache
def _drawing(role: str, kind: str, mark: int) -> Callable[[bool], Element]:
    element = make("div", className=role)
    element.dataset.kind = kind
    if kind != "wall":  # A plain wall is only CSS.
        element.innerHTML = svg_of(kind, mark)
    if mark:
        element.dataset.mark = mark
    return element.cloneNode


class Piece:
    def __init__(self, element: Element, sheet: Sheet) -> None:
        self.element = element
        self._sheet = sheet
        sheet.append(element)
        sheet.pieces += 1
        self._style = element.style
        self._css = self.classes = ""

    def show(self, cell: Cell, classes: str = "", css: str = "") -> "Piece":
        css = f"grid-column:{cell[0] + 1};grid-row:{cell[1] + 1};{css}"
        if css != self._css:
            self._style.cssText = self._css = css
        if classes:
            self.set_classes(classes)
        return self

    def set_classes(self, classes: str) -> None:
        if classes != self.classes:
            self.element.className = self.classes = classes

    def remove(self) -> None:
        self.element.remove()
        self._sheet.pieces -= 1
