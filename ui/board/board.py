"""Draws the engine's events on the CSS grid."""

from collections import defaultdict, deque
from functools import partial

from engine import (
    Ate,
    Cell,
    Died,
    Flashed,
    Food,
    FoodMoved,
    FoodPlaced,
    FoodRemoved,
    Moved,
    Reversed,
    Shrank,
    Snapshot,
    Turned,
    WallBuilt,
    WallRemoved,
)
from game.bus import Bus
from game.session.events import Changed, Opened, Queued, Stepped
from ui.board.chores import FOOD_WAIT_MS, SNAKE_WAIT_MS, Chores
from ui.board.pieces import Grid, Piece
from ui.board.snake_view import SnakeView
from ui.browser.dom import by_id
from ui.browser.page import document

FLASH_STEPS = 3


class Snakes:
    """The snakes of one game: the players', or a ghost."""

    def __init__(self, grid: Grid, bus: Bus, names: tuple[str, ...], apples: set[Cell]) -> None:
        self._grid = grid
        self._chores = Chores(SNAKE_WAIT_MS)
        self._names = names
        self._apples = apples
        self._views: list[SnakeView] = []
        self._impacts: list[Piece] = []
        self._timing = ""
        bus.on(Snapshot, self._draw)
        bus.on(Changed, lambda _: self._chores.finish())
        bus.on(Stepped, self._time)
        bus.on(Moved, self._advance)
        bus.on(Ate, self._feed)
        bus.on(Shrank, lambda event: self._views[event.snake].shrink(event.cells))
        bus.on(Reversed, self._reverse)
        bus.on(Queued, lambda event: self._views[event.snake].lean(event.turn))
        bus.on(Turned, lambda event: self._views[event.snake].unlean())
        bus.on(Died, self._crash)

    def keep(self, count: int) -> None:
        self._chores.finish()
        while self._impacts:
            self._impacts.pop().remove()
        while len(self._views) > count:
            self._views.pop().remove()
        while len(self._views) < count:
            self._views.append(SnakeView(self._grid, self._chores, self._names[len(self._views)]))

    def _draw(self, snapshot: Snapshot) -> None:
        self.keep(len(snapshot.snakes))
        for view, shape in zip(self._views, snapshot.snakes, strict=True):
            view.draw(shape, self._nearest_apple(shape.body[0]), snapshot.gaps)
        for death in snapshot.deaths:
            self._crash(death)

    def _time(self, step: Stepped) -> None:
        self._chores.finish()
        # Starting as late as the frame was keeps the glide even at any refresh rate.
        self._timing = f"animation:none {int(step.lasts_ms)}ms {-int(step.late_ms)}ms"

    def _advance(self, move: Moved) -> None:
        self._views[move.snake].advance(move, self._timing, self._nearest_apple(move.head))

    def _feed(self, meal: Ate) -> None:
        if meal.food.points > 0:
            self._views[meal.snake].swallow()

    def _reverse(self, event: Reversed) -> None:
        self._views[event.snake].reverse(event.shape, self._nearest_apple(event.shape.body[0]))

    def _crash(self, death: Died) -> None:
        view = self._views[death.snake]
        view.lean(death.heading, "crashed")
        classes = f"impact skin-{self._names[death.snake]} {death.heading}"
        self._impacts.append(self._grid.piece("impact").show(view.head, classes))

    def _nearest_apple(self, head: Cell) -> Cell | None:
        nearest, least = None, 1000
        for apple in self._apples:
            if (distance := abs(apple[0] - head[0]) + abs(apple[1] - head[1])) < least:
                nearest, least = apple, distance
        return nearest


class Board:
    def __init__(self, bus: Bus, ghost_bus: Bus) -> None:
        self._board = by_id("board")
        self._grid = Grid(self._board)
        self._data = self._board.dataset
        self._chores = Chores(FOOD_WAIT_MS)
        self._foods: dict[Cell, Piece] = {}
        # Food that has just gone, by its art. A meal mostly puts the same back elsewhere.
        self._spares: dict[tuple[str, int], list[Piece]] = defaultdict(list)
        self._walls: dict[Cell, tuple[tuple[str, int], Piece]] = {}  # With its kind and mark.
        self._flashes: deque[tuple[int, Piece]] = deque()  # With the step that ends it.
        self._step = Stepped(0, 0, 0)
        self._apples: set[Cell] = set()
        self._eaten: Piece | None = None
        bus.on(Snapshot, self._draw)
        bus.on(Changed, self._show_state)
        bus.on(Opened, self._show_step)
        bus.on(Stepped, self._begin_step)
        bus.on(Flashed, self._flash)
        bus.on(Ate, lambda event: self._swallow(event.food.cell))
        bus.on(FoodPlaced, lambda event: self._place(event.food))
        bus.on(FoodRemoved, lambda event: self._remove(event.cell))
        bus.on(WallBuilt, lambda event: self._build(event.cell, event.kind, event.mark, "wall new"))
        bus.on(WallRemoved, lambda event: self._walls.pop(event.cell)[1].remove())
        bus.on(FoodMoved, self._slide)
        Snakes(self._grid, bus, ("0", "1"), self._apples)
        ghost = Snakes(self._grid, ghost_bus, ("ghost", "ghost"), set())
        bus.on(Snapshot, lambda _: ghost.keep(0))
        bus.on(Snapshot, lambda _: self._grid.gather())

    def _draw(self, snapshot: Snapshot) -> None:
        self._chores.finish()
        page = document.documentElement
        page.style.setProperty("--columns", snapshot.width)
        page.style.setProperty("--rows", snapshot.height)
        page.classList.toggle("tall", snapshot.height > snapshot.width)
        self._board.parentElement.classList.toggle("open-edges", snapshot.open_edges)
        self._swallow(None)
        while self._flashes:
            self._flashes.pop()[1].remove()
        for cell in list(self._foods):
            self._remove(cell)
        self._chores.finish()
        for food in snapshot.foods:
            self._place(food)
        self._chores.finish()
        for cell in self._walls.keys() - snapshot.walls:
            self._walls.pop(cell)[1].remove()
        for cell, kind in snapshot.walls.items():
            self._build(cell, kind, snapshot.wall_marks.get(cell, 0), "wall")

    def _show_state(self, change: Changed) -> None:
        self._chores.finish()
        self._data.state = change.state.value
        # Outside the board, CSS reads the copy: a :has() would restyle the page at every meal.
        document.body.setAttribute("data-board", change.state.value)

    def _show_step(self, event: Opened | Stepped) -> None:
        self._data.step = str(event.step)

    def _begin_step(self, step: Stepped) -> None:
        self._chores.finish()
        self._step = step
        self._show_step(step)
        while self._flashes and self._flashes[0][0] <= step.step:
            self._flashes.popleft()[1].remove()

    def _flash(self, flash: Flashed) -> None:
        piece = self._grid.drawn_piece("flash", flash.kind).show(flash.cell)
        self._flashes.append((self._step.step + FLASH_STEPS, piece))

    def _place(self, food: Food) -> None:
        if food.mark and food.cell in self._foods:  # An apple has become a portal.
            self._remove(food.cell)
        css = f"--fresh:{int(100 * food.freshness)}%"
        if food.cell in self._foods:
            self._chores.add(partial(self._refresh, food.cell, css))
        else:
            self._foods[food.cell] = piece = self._food_piece(food).show(food.cell, "food due", css)
            self._chores.add(partial(_reveal, piece))
        if food.points >= 0:
            self._apples.add(food.cell)

    def _refresh(self, cell: Cell, css: str) -> None:
        if piece := self._foods.get(cell):
            piece.show(cell, css=css)

    def _food_piece(self, food: Food) -> Piece:
        spares = self._spares[food.kind, food.mark]
        return spares.pop() if spares else self._grid.drawn_piece("food", food.kind, food.mark)

    def _slide(self, move: FoodMoved) -> None:
        dx, dy = (_one_cell(start - end) for start, end in zip(move.start, move.end, strict=True))
        # Food covers one row or column a step, so a diagonal takes two.
        steps, step = abs(dx) + abs(dy), self._step
        timing = f"--lasts:{int(steps * step.lasts_ms)}ms;--late:{-int(step.late_ms)}ms"
        piece = self._foods[move.end] = self._foods.pop(move.start)
        piece.show(move.end, css=f"--from:{dx}00% {dy}00%;{timing}")
        piece.set_classes("food glide-1" if piece.classes == "food glide-0" else "food glide-0")
        if move.start in self._apples:
            self._apples ^= {move.start, move.end}

    def _remove(self, cell: Cell) -> None:
        piece = self._foods.pop(cell)
        if piece is not self._eaten:
            self._set_aside(piece)
        self._apples.discard(cell)

    def _set_aside(self, piece: Piece) -> None:
        piece.set_classes("spare")
        self._spares[piece.art].append(piece)
        self._chores.add(self._remove_spares)

    def _remove_spares(self) -> None:
        while self._spares:
            for piece in self._spares.popitem()[1]:
                piece.remove()

    def _swallow(self, cell: Cell | None) -> None:
        """The head is still gliding towards what it ate, so that lingers, no longer as food."""
        piece = self._foods.get(cell) if cell else None
        if self._eaten and self._eaten is not piece:
            self._eaten.element.setAttribute("data-kind", self._eaten.art[0])
            self._set_aside(self._eaten)
        self._eaten = piece
        if piece:
            piece.set_classes("eaten")
            piece.element.removeAttribute("data-kind")

    def _build(self, cell: Cell, kind: str, mark: int, classes: str) -> None:
        shown, old = self._walls.get(cell, (None, None))
        if (kind, mark) != shown:
            if old:
                old.remove()
            piece = self._grid.drawn_piece("wall", kind, mark)
            self._walls[cell] = (kind, mark), piece.show(cell, "wall" if old else classes)


def _reveal(piece: Piece) -> None:
    """Unless it has moved or gone while it was due."""
    if piece.classes == "food due":
        piece.set_classes("food")


def _one_cell(offset: int) -> int:
    """A longer move has crossed an open edge, so it is really one cell the other way."""
    return offset if abs(offset) <= 1 else -offset // abs(offset)
