"""Draws the items on the board: food, walls and flashes, which are brief effects in a cell."""

from collections import deque
from functools import cache
from math import ceil

from engine import (
    Ate,
    Cell,
    Flashed,
    Food,
    FoodMoved,
    FoodPlaced,
    FoodRemoved,
    Snapshot,
    Wall,
    WallBuilt,
    WallRemoved,
)
from game.bus import Bus
from game.session.events import StepStarted
from game.twists.looks import look_of
from ui.board.art import EMBLEMS, svg_of, wall_images_css
from ui.board.glides import Glide, timing_of
from ui.board.pieces import Grid, Piece
from ui.browser.dom import add_style, make
from ui.browser.page import Element

LINGER_STEPS = 3
VAST_GAUGE_STEP = 10  # In per cent. It is coarse because each change repaints all the food.
PLAIN_APPLE = "apple", 0  # A kind and a pair number. An apple that is one of a pair is a portal.


class ItemView(Piece):
    """The element of one food, wall or flash."""

    def __init__(self, grid: Grid, role: str, kind: str, pair: int = 0, art: str = "") -> None:
        """Add the item to the grid. `art` names a drawing to use instead of its kind's own."""
        emblem = pair and (pair - 1) % len(EMBLEMS) + 1
        element = _prototype(role, kind, emblem, art or kind).cloneNode(True)
        if pair:
            element.dataset.mark = pair
        super().__init__(element, grid, "below" if role == "wall" else "above")
        self.identity = kind, pair
        self.glide = Glide(self.look)


class ItemsView:
    """Adds, moves and removes the elements of food, walls and flashes as the engine reports."""

    def __init__(self, grid: Grid, bus: Bus) -> None:
        self.apples: set[Cell] = set()  # The cells of all food that is good to eat.
        self._grid = grid
        self._fruit = "apple"
        self._foods: dict[Cell, ItemView] = {}
        self._walls: dict[Cell, ItemView] = {}
        self._fading: deque[tuple[int, ItemView]] = deque()  # (step of removal, item)
        self._step = StepStarted(0, 0, 0)
        bus.on(Snapshot, self._draw)
        bus.on(StepStarted, self._begin_step)
        bus.on(Ate, self._fade_eaten_food)
        bus.on(FoodPlaced, lambda event: self._place_food(event.food, is_new=True))
        bus.on(FoodMoved, self._move_food)
        bus.on(FoodRemoved, lambda event: self._remove_food(event.cell))
        bus.on(WallBuilt, lambda event: self._place_wall(event.cell, event.wall, is_new=True))
        bus.on(WallRemoved, lambda event: self._walls.pop(event.cell).remove())
        bus.on(Flashed, self._show_flash)

    def set_fruit(self, fruit: str) -> None:
        """Draw every apple as this fruit, including those that are already on the board."""
        if fruit != self._fruit:
            self._fruit = fruit
            for item in self._foods.values():
                if item.identity == PLAIN_APPLE:
                    item.look.innerHTML, item.look.dataset.art = svg_of(fruit), fruit

    def _draw(self, snapshot: Snapshot) -> None:
        while self._fading:
            self._fading.pop()[1].remove()
        for cell in list(self._foods):
            self._remove_food(cell)
        for cell in self._walls.keys() - snapshot.walls:
            self._walls.pop(cell).remove()
        for cell, wall in snapshot.walls.items():
            self._place_wall(cell, wall, is_new=False)
        for food in snapshot.foods:
            self._place_food(food, is_new=False)

    def _begin_step(self, step: StepStarted) -> None:
        self._step = step
        while self._fading and self._fading[0][0] <= step.step:
            self._fading.popleft()[1].remove()

    def _place_food(self, food: Food, *, is_new: bool) -> None:
        """Draw or update a food, and add its cell to `apples` unless it costs points.

        `is_new` animates its arrival, except on a very large board or with over two snakes.
        """
        item = self._foods.get(food.cell)
        identity = food.kind, food.mark
        if not item or item.identity != identity:
            self._remove_food(food.cell)
            art = self._fruit if identity == PLAIN_APPLE else food.kind
            item = self._foods[food.cell] = ItemView(self._grid, "food", *identity, art)
            if is_new and not self._grid.is_plain:
                item.look.classList.add("new")
        item.place(food.cell, _gauge_css(food, VAST_GAUGE_STEP if self._grid.is_vast else 1))
        if food.points >= 0:
            self.apples.add(food.cell)

    def _move_food(self, move: FoodMoved) -> None:
        dx, dy = (_unwrapped(start - end) for start, end in zip(move.start, move.end, strict=True))
        item = self._foods[move.end] = self._foods.pop(move.start)
        item.place(move.end)
        # Food moves one row or column a step, so a diagonal move takes two steps.
        timing = timing_of(self._step)
        timing = timing._replace(lasts_ms=(abs(dx) + abs(dy)) * timing.lasts_ms)
        item.glide.play(f"translate({dx}00%,{dy}00%)", timing)
        if move.start in self.apples:
            self.apples ^= {move.start, move.end}

    def _fade_eaten_food(self, meal: Ate) -> None:
        """Keep eaten food on show briefly, except on a very large board or with over two snakes."""
        if not self._grid.is_plain and (item := self._foods.pop(meal.food.cell, None)):
            item.element.className = "eaten"
            item.element.removeAttribute("data-kind")
            self._fading.append((self._step.step + LINGER_STEPS, item))

    def _remove_food(self, cell: Cell) -> None:
        self.apples.discard(cell)
        if item := self._foods.pop(cell, None):
            item.remove()

    def _place_wall(self, cell: Cell, wall: Wall, *, is_new: bool) -> None:
        """Draw a wall in a cell, replacing any different wall. `is_new` may animate its arrival."""
        old = self._walls.get(cell)
        if old and old.identity == wall:
            return
        item = self._walls[cell] = ItemView(self._grid, "wall", *wall)
        item.place(cell)
        if old:
            old.remove()
        elif is_new and not self._grid.is_plain:
            item.look.classList.add("new")

    def _show_flash(self, flash: Flashed) -> None:
        item = ItemView(self._grid, "flash", flash.kind)
        item.place(flash.cell)
        self._fading.append((self._step.step + LINGER_STEPS, item))


@cache
def _prototype(role: str, kind: str, emblem: int, drawing: str) -> Element:
    """Return a cached element to clone for a "food", "wall" or "flash", as `role` says.

    `drawing` names its picture, and a nonzero `emblem` picks the symbol that links it to another
    item. For a special wall, this also adds a stylesheet to the page.
    """
    art = make("div", className=f"{role}-art")
    art.dataset.art = drawing
    if role != "wall":
        art.innerHTML = svg_of(drawing, emblem)
    elif kind != "wall":  # Plain walls are drawn together, by walls.py.
        art.classList.add(f"{kind}-{emblem}")
        add_style(f".{kind}-{emblem}{{{wall_images_css(kind, emblem)}}}")
    element = make("div", art, className=role)
    element.dataset.kind = kind
    return element


def _gauge_css(food: Food, step: int) -> str:
    """Return CSS for the gauge of a food's remaining value, or "" if the food has no gauge.

    The percentage is rounded up to a multiple of `step`.
    """
    if gauge := look_of(food.kind).gauge:
        share = (food.points - gauge[0]) / (gauge[1] - gauge[0])
        return f"--fresh:{ceil(100 * share / step) * step}%"
    return ""


def _unwrapped(offset: int) -> int:
    """Return a move along one axis as -1, 0 or 1.

    A longer move has wrapped around an open edge, so it is really one cell the other way.
    """
    return offset if abs(offset) <= 1 else -offset // abs(offset)
