"""Places elements on the board's CSS grid.

A piece is two elements: the outer one has the position, and the inner one has the appearance. They
are separate because browsers share the work of styling among similar elements, unless those have a
`style` attribute.
"""

from typing import Literal

from engine import Cell
from ui.browser.dom import make
from ui.browser.page import Element

MAX_LAYER_PIECES = 48

Depth = Literal["below", "gliding", "above"]


class GridLayer:
    """One CSS grid element, and the pieces in it."""

    def __init__(self, element: Element) -> None:
        self.element = element
        self.pieces: set[Piece] = set()


class Grid:
    """Spreads pieces over the board and, when there are many, over extra grids on top of it.

    A browser lays out and paints a whole grid when one piece moves, so each grid is kept small.
    """

    def __init__(self, board: Element) -> None:
        self.is_vast = False  # Whether the cells are too small for fine details.
        self.is_crowded = False  # Whether there are so many snakes that details would be too slow.
        self._gliders, self._board = GridLayer(board), GridLayer(board)
        self._layers: dict[Depth, list[GridLayer]] = {}

    @property
    def is_plain(self) -> bool:
        """Whether to skip eating and new-item effects: on a very large board, or with 3+ snakes."""
        return self.is_vast or self.is_crowded

    def layer_with_room(self, depth: Depth) -> GridLayer:
        """Return a CSS grid with room for another piece, adding a grid if necessary.

        `depth` is the piece's stacking level. When the board's own grid first fills up, all its
        pieces except the "gliding" ones move to extra grids.
        """
        if depth == "gliding":
            return self._gliders
        if not self._layers:
            if len(self._board.pieces) < MAX_LAYER_PIECES:
                return self._board
            self._layers = {"below": [], "above": []}
            for piece in list(self._board.pieces):
                piece.move_to(self.layer_with_room(piece.depth))
        layers = self._layers[depth]
        for layer in layers:
            if len(layer.pieces) < MAX_LAYER_PIECES:
                return layer
        layers.append(GridLayer(make("div", className=f"grid-sheet {depth}")))
        self._board.element.append(layers[-1].element)
        return layers[-1]

    def merge_layers(self) -> None:
        """Move all pieces from the overflow grids back to the board's own grid, if they fit."""
        layers = [layer for group in self._layers.values() for layer in group]
        if sum(len(layer.pieces) for layer in layers) <= MAX_LAYER_PIECES:
            self._layers = {}
            for layer in layers:
                for piece in list(layer.pieces):
                    piece.move_to(self._board)
                layer.element.remove()


class Piece:
    """An element in one cell of the board. It writes to the DOM only when something changes."""

    def __init__(self, element: Element, grid: Grid, depth: Depth) -> None:
        self.element, self.look, self.depth = element, element.firstElementChild, depth
        self._css = self._classes = ""
        self._layer = grid.layer_with_room(depth)
        self.move_to(self._layer)

    def move_to(self, layer: GridLayer) -> None:
        """Move this piece's element into another of the board's stacked CSS grids."""
        self._layer.pieces.discard(self)
        self._layer = layer
        layer.pieces.add(self)
        layer.element.append(self.element)

    def place(self, cell: Cell, css: str = "") -> None:
        css = f"grid-area:{cell[1] + 1}/{cell[0] + 1};{css}"
        if css != self._css:
            self.element.style = self._css = css  # type: ignore[assignment]

    def show(self, cell: Cell, classes: str) -> None:
        self.place(cell)
        if classes != self._classes:
            self.look.className = self._classes = classes

    def remove(self) -> None:
        self.element.remove()
        self._layer.pieces.remove(self)
