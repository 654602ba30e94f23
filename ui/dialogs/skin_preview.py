"""The wardrobe's animated snake: a real game that runs in a loop, drawn by the board's views."""

from pyodide.ffi import create_proxy

from engine import Cell, Food, Game, Twist
from game.bus import Bus
from game.journey.wardrobe import Outfit
from game.levels.picture import ARROWS, read_level, rows_of
from game.session.events import StepStarted
from ui.board.glides import reduced_motion
from ui.board.items import ItemsView
from ui.board.pieces import Grid
from ui.board.snakes import SnakesView
from ui.browser.page import Element, window

STEP_MS = 220
START = """
    > > v . . . . . .
    ^ . > > > 0 . @ .
    ^ . . . . . . . .
    ^ < . . . . . . .
"""
LAP = """
    > > v . . . . . .
    ^ . > > > > > > v
    ^ . . . v < < . v
    ^ < < < < . ^ < <
"""
FRUIT_CELLS = (7, 1), (4, 2), (0, 0)
DIRECTIONS = {arrow: direction for direction, arrow in ARROWS.items()}


class PreviewFruit(Twist):
    """A twist that places fruit only on the snake's route, and stops the snake from growing."""

    def allows_apple(self, game: Game, cell: Cell) -> bool:
        """Return whether the cell is one of the fixed places for fruit on the preview's route."""
        return cell in FRUIT_CELLS

    def prepare_apple(self, game: Game, apple: Food) -> Food:
        """Return a copy of the apple that does not make the snake grow."""
        return apple._replace(growth=0)


class SkinPreview:
    """Shows a skin and a fruit on a small board, where a snake follows a fixed route."""

    def __init__(self, element: Element) -> None:
        self._element = element
        self._game = Game(0, read_level(START), twists=[PreviewFruit()])
        self._bus, grid = Bus(), Grid(element)
        self._items = ItemsView(grid, self._bus)
        SnakesView(grid, self._bus, ("0",), self._items.apples)
        self._on_frame = create_proxy(self._frame)
        self._request = 0
        self._due_ms = 0.0

    def wear(self, outfit: Outfit) -> None:
        self._element.dataset.skin = outfit.skin
        self._items.set_fruit(outfit.fruit)

    def start(self) -> None:
        """Draw the snake, and animate it unless the player prefers reduced motion."""
        self._bus.emit(self._game.snapshot())
        if not (self._request or reduced_motion.matches):
            self._request = window.requestAnimationFrame(self._on_frame)

    def stop(self) -> None:
        window.cancelAnimationFrame(self._request)
        self._request = 0
        self._bus.emit(self._game.snapshot()._replace(snakes=(), foods=()))

    def _frame(self, now: float) -> None:
        """Take a step if one is due, and request the next animation frame."""
        if now >= self._due_ms:
            late_ms = (now - self._due_ms) % STEP_MS  # Steps that were missed are not made up.
            self._due_ms = now - late_ms + STEP_MS
            self._step(late_ms)
        self._request = window.requestAnimationFrame(self._on_frame)

    def _step(self, late_ms: float) -> None:
        game, snake = self._game, self._game.snakes[0]
        x, y = snake.head
        snake.queue_turn(DIRECTIONS[rows_of(LAP)[y][x]])
        events = game.step()
        self._bus.emit(StepStarted(game.steps, STEP_MS, late_ms), *events)
