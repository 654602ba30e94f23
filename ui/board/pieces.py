"""Elements on the board's grid. Each remembers what it shows, so nothing is read back."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache

from engine import Cell
from ui.board.art import svg_of
from ui.browser.dom import clone, make
from ui.browser.page import Element

SHEET_SIZE = 48


@dataclass
class Sheet:
    append: Callable[[Element], None]
    pieces: dict["Piece", None] = field(default_factory=dict)  # A set that keeps its order.


class Grid:
    """Hands out pieces, and once they are many spreads them over sheets that lie on the board.

    A browser lays out and paints a whole grid when one item moves. With a long snake on
    many small grids, a step redoes only one of them.
    """

    def __init__(self, board: Element) -> None:
        self._board = Sheet(board.append)
        self._sheets = [self._board]
        self._food_sheet = self._board
        self._layers: list[Element] = []  # The sheets' elements.
        self._gliders = Sheet(board.append)  # These stay on the board itself.

    def piece(self, template: str = "plain", snake: str = "") -> "Piece":
        element = clone(template)
        if snake:
            element.dataset.snake = snake
        return Piece(element, self._sheet_with_room() if template == "plain" else self._gliders)

    def drawn_piece(self, role: str, kind: str, mark: int = 0) -> "Piece":
        """Food, a wall or a flash, in the art that its twist gives it."""
        sheet = self._sheet_with_room() if role == "wall" else self._food_sheet
        return Piece(_drawing(role, kind, mark)(True), sheet, role, (kind, mark))

    def gather(self) -> None:
        """Go back to one grid, if few pieces are left."""
        sheets = [*self._sheets, self._food_sheet]
        if self._layers and sum(len(sheet.pieces) for sheet in sheets) < SHEET_SIZE // 2:
            for piece in [piece for sheet in sheets for piece in sheet.pieces]:
                piece.move_to(self._board)
            while self._layers:
                self._layers.pop().remove()
            self._sheets, self._food_sheet = [self._board], self._board

    def _sheet_with_room(self) -> Sheet:
        for sheet in self._sheets:
            if len(sheet.pieces) < SHEET_SIZE:
                return sheet
        if not self._layers:
            self._clear_board()
        self._sheets.append(self._new_sheet("grid-sheet"))
        return self._sheets[-1]

    def _clear_board(self) -> None:
        """The board's own grid is redone at every step, so it keeps only what moves."""
        self._sheets = [self._new_sheet("grid-sheet")]
        self._food_sheet = self._new_sheet("grid-sheet foods")
        for piece in list(self._board.pieces):
            piece.move_to(self._food_sheet if piece.role in ("food", "flash") else self._sheets[0])

    def _new_sheet(self, classes: str) -> Sheet:
        element = make("div", className=classes)
        self._board.append(element)
        self._layers.append(element)
        return Sheet(element.append)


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
    def __init__(
        self, element: Element, sheet: Sheet, role: str = "", art: tuple[str, int] = ("", 0)
    ) -> None:
        self.element = element
        self.role = role
        self.art = art  # Its kind and mark.
        self._sheet = sheet
        sheet.append(element)
        sheet.pieces[self] = None
        self._style = element.style
        self._css, self.classes = "", role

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

    def move_to(self, sheet: Sheet) -> None:
        self._sheet.pieces.pop(self)
        self._sheet = sheet
        sheet.append(self.element)
        sheet.pieces[self] = None

    def remove(self) -> None:
        self.element.remove()
        self._sheet.pieces.pop(self, None)
