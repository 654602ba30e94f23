"""An element on the board's grid. It remembers what it shows, so nothing is read back."""

from engine import Cell
from ui.dom import Js, clone


class Piece:
    def __init__(self, board: Js, template: str, snake: str = "") -> None:
        self.element = clone(template)
        if snake:
            self.element.dataset.snake = snake
        self._style = self.element.style
        self._css = self._classes = ""
        board.append(self.element)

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
