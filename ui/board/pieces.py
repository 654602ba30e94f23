"""Elements on the board's grid. Each remembers what it shows, so nothing is read back.

A piece is two elements: the outer has the place, and the inner has the look. An element with
a `style` attribute is styled from nothing at each move, but looks that match share that work.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache

from engine import Cell
from ui.board.art import EMBLEMS, svg_of
from ui.browser.dom import clone, make
from ui.browser.page import Element

SHEET_SIZE = 48
BELOW, ON_TOP = ("middle", "wall"), ("food", "flash", "gate")  # Roles. The rest glide.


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
        self._top_sheet = self._board
        self._layers: list[Element] = []  # The sheets' elements.
        self.gliders = Sheet(board.append)  # These stay on the board itself.

    def part(self, name: str, snake: str = "") -> "Part":
        """A part of a snake, from its template. Only one that fills a cell names its snake."""
        return Part(_blank_part(name, snake)(True), self.sheet_for(name), name)

    def item(self, role: str, kind: str, mark: int = 0) -> "Item":
        """Food, a wall or a flash."""
        return Item(self, role, kind, mark)

    def gather(self) -> None:
        """Go back to one grid, if few pieces are left."""
        sheets = [*self._sheets, self._top_sheet]
        if self._layers and sum(len(sheet.pieces) for sheet in sheets) < SHEET_SIZE // 2:
            for piece in [piece for sheet in sheets for piece in sheet.pieces]:
                piece.move_to(self._board)
            while self._layers:
                self._layers.pop().remove()
            self._sheets, self._top_sheet = [self._board], self._board

    def sheet_for(self, role: str) -> Sheet:
        if role in BELOW:
            return self._sheet_with_room()
        return self._top_sheet if role in ON_TOP else self.gliders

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
        self._top_sheet = self._new_sheet("grid-sheet top")
        for piece in list(self._board.pieces):
            piece.move_to(self._top_sheet if piece.role in ON_TOP else self._sheets[0])

    def _new_sheet(self, classes: str) -> Sheet:
        element = make("div", className=classes)
        self._board.append(element)
        self._layers.append(element)
        return Sheet(element.append)


class Piece:
    def __init__(self, element: Element, sheet: Sheet, role: str) -> None:
        self.element = element
        self.role = role
        self._sheet = sheet
        sheet.append(element)
        sheet.pieces[self] = None
        self._css = ""

    def place(self, cell: Cell, css: str = "") -> None:
        css = f"grid-area:{cell[1] + 1}/{cell[0] + 1};{css}"
        if css != self._css:
            self._css = css
            self.element.style = css  # type: ignore[assignment]

    def move_to(self, sheet: Sheet) -> None:
        self._sheet.pieces.pop(self)
        self._sheet = sheet
        sheet.append(self.element)
        sheet.pieces[self] = None

    def remove(self) -> None:
        self.element.remove()
        self._sheet.pieces.pop(self, None)


class Part(Piece):
    """Its look is a set of classes."""

    def __init__(self, element: Element, sheet: Sheet, role: str) -> None:
        super().__init__(element, sheet, role)
        self._look = element.firstElementChild
        self.classes = ""

    def show(self, cell: Cell, classes: str, css: str = "") -> "Part":
        self.place(cell, css)
        self.set_classes(classes)
        return self

    def set_classes(self, classes: str) -> None:
        if classes != self.classes:
            self._look.className = self.classes = classes


class Item(Piece):
    """Its look is the art that its twist gives it.

    It starts bare among the gliders, whose grid each step redoes anyway, and goes home to show.
    """

    def __init__(self, grid: Grid, role: str, kind: str, mark: int) -> None:
        super().__init__(_blank_item(role, kind, mark)(True), grid.gliders, role)
        self.kind, self.mark = kind, mark
        self._grid = grid
        self._art: Element | None = None

    def reveal(self, classes: str = "") -> Element:
        """Returns the art, which is made once."""
        if not self._art:
            self._art = _art(
                self.role, self.kind, self.mark and (self.mark - 1) % len(EMBLEMS) + 1
            )(True)
            self.element.append(self._art)
            if self in self._sheet.pieces:  # It may have gone unseen.
                self.move_to(self._grid.sheet_for(self.role))
        if classes:
            self._art.classList.add(classes)
        return self._art

    def retire(self) -> None:
        """Count as food or wall no longer, and stay in sight."""
        self.element.className = "gone"
        self.element.removeAttribute("data-kind")


@cache
def _blank_part(name: str, snake: str) -> Callable[[bool], Element]:
    element = clone(name)
    if snake:
        element.dataset.snake = snake
    else:
        element.removeAttribute("class")
    return element.cloneNode


@cache
def _blank_item(role: str, kind: str, mark: int) -> Callable[[bool], Element]:
    element = make("div", className=role)
    element.dataset.kind = kind
    if mark:
        element.dataset.mark = mark
    return element.cloneNode


@cache
def _art(role: str, kind: str, mark: int) -> Callable[[bool], Element]:
    element = make("div", className=f"{role}-art marked" if mark else f"{role}-art")
    element.dataset.art = kind
    if kind != "wall":  # A plain wall is only CSS.
        element.innerHTML = svg_of(kind, mark)
    return element.cloneNode
