"""Elements on the board's grid. Each remembers what it shows, so nothing is read back."""

from dataclasses import dataclass

from engine import Cell
from ui.dom import Js, clone, make

SHEET_SIZE = 48


@dataclass
class Sheet:
    append: Js
    pieces: int = 0


class Grid:
    """Hands out pieces, and spreads the plain ones over sheets that lie on the board.

    A browser lays out and paints a whole grid when one item moves. With a long snake on
    many small grids, a step redoes only one of them.
    """

    def __init__(self, board: Js) -> None:
        self._board = Sheet(board.append)
        self._sheets = [self._board]

    def piece(self, template: str = "plain", snake: str = "") -> "Piece":
        element = clone(template)
        if snake:
            element.dataset.snake = snake
        sheet = self._sheet_with_room() if template == "plain" else self._board
        sheet.append(element)
        sheet.pieces += 1
        return Piece(element, sheet)

    def _sheet_with_room(self) -> Sheet:
        for sheet in self._sheets:
            if sheet.pieces < SHEET_SIZE:
                return sheet
        element = make("div", className="grid-sheet")
        self._board.append(element)
        self._sheets.append(Sheet(element.append))
        return self._sheets[-1]


class Piece:
    def __init__(self, element: Js, sheet: Sheet) -> None:
        self.element = element
        self._sheet = sheet
        self._style = element.style
        self._css = self._classes = ""

    def show(self, cell: Cell, classes: str = "", css: str = "") -> "Piece":
        css = f"grid-column:{cell[0] + 1};grid-row:{cell[1] + 1};{css}"
        if css != self._css:
            self._style.cssText = self._css = css
        if classes:
            self.dress(classes)
        return self

    def dress(self, classes: str) -> None:
        if classes != self._classes:
            self.element.className = self._classes = classes

    def remove(self) -> None:
        self.element.remove()
        self._sheet.pieces -= 1
