"""Draws what lies on the board: food, walls and flashes.

The frame of a meal is the busiest, so there an item only takes or gives up its cell.
What is seen of that follows in the next few frames.
"""

from collections import deque
from functools import partial

from engine import (
    Ate,
    Cell,
    Flashed,
    Food,
    FoodMoved,
    FoodPlaced,
    FoodRemoved,
    Snapshot,
    WallBuilt,
    WallRemoved,
)
from game.bus import Bus
from game.session.events import Changed, Stepped
from game.twists.looks import look_of
from ui.board.glides import Glide, Metronome, Timing
from ui.board.pieces import Grid, Item
from ui.browser.chores import Chores, Urgency

FLASH_STEPS = 3


class Items:
    def __init__(self, grid: Grid, metronome: Metronome, bus: Bus) -> None:
        self.apples: set[Cell] = set()  # Food that is good to eat.
        self._grid = grid
        self._metronome = metronome
        self._arrivals, self._tidying = Chores(Urgency.ARRIVALS), Chores(Urgency.LOOKS)
        self._foods: dict[Cell, Item] = {}
        self._walls: dict[Cell, Item] = {}
        self._glides: dict[Item, Glide] = {}
        self._flashes: deque[tuple[int, Item]] = deque()  # With the step that ends it.
        self._eaten: Item | None = None
        self._step = Stepped(0, 0, 0)
        bus.on(Snapshot, self._draw)
        bus.on(Changed, lambda _: self._catch_up())
        bus.on(Stepped, self._begin_step)
        bus.on(Ate, self._eat)
        bus.on(FoodPlaced, lambda event: self._place(event.food, "new"))
        bus.on(FoodMoved, self._slide)
        bus.on(FoodRemoved, lambda event: self._take_food(event.cell))
        bus.on(WallBuilt, lambda event: self._build(event.cell, *event.wall, "new"))
        bus.on(WallRemoved, lambda event: self._walls.pop(event.cell).remove())
        bus.on(Flashed, self._flash)

    def _draw(self, snapshot: Snapshot) -> None:
        self._catch_up()
        self._digest()
        while self._flashes:
            self._flashes.pop()[1].remove()
        for cell in self._foods.keys() - {food.cell for food in snapshot.foods}:
            self._take_food(cell)
        for food in snapshot.foods:
            self._place(food)
        for glide in self._glides.values():
            glide.finish()
        for cell in self._walls.keys() - snapshot.walls:
            self._walls.pop(cell).remove()
        for cell, wall in snapshot.walls.items():
            self._build(cell, *wall)
        self._catch_up()

    def _catch_up(self) -> None:
        self._arrivals.finish()
        self._tidying.finish()

    def _begin_step(self, step: Stepped) -> None:
        self._catch_up()
        self._step = step
        while self._flashes and self._flashes[0][0] <= step.step:
            self._flashes.popleft()[1].remove()

    def _place(self, food: Food, entrance: str = "") -> None:
        old = self._foods.get(food.cell)
        css = ""
        if gauge := look_of(food.kind).gauge:
            css = f"--fresh:{100 * (food.points - gauge[0]) // (gauge[1] - gauge[0])}%"
        if old and (old.kind, old.mark) == (food.kind, food.mark):
            self._tidying.add(partial(self._refresh, food.cell, css))
            return
        if old:  # An apple has become a portal.
            self._take_food(food.cell)
        self._foods[food.cell] = item = self._grid.item("food", food.kind, food.mark)
        item.place(food.cell, css)
        self._arrivals.add(partial(item.reveal, entrance))
        if food.points >= 0:
            self.apples.add(food.cell)

    def _refresh(self, cell: Cell, css: str) -> None:
        if item := self._foods.get(cell):
            item.place(cell, css)

    def _slide(self, move: FoodMoved) -> None:
        dx, dy = (_one_cell(start - end) for start, end in zip(move.start, move.end, strict=True))
        item = self._foods[move.end] = self._foods.pop(move.start)
        item.place(move.end)
        if item not in self._glides:
            self._glides[item] = Glide(item.reveal())
        start_ms, lasts_ms = self._metronome.timing(self._step)
        # Food covers one row or column a step, so a diagonal takes two.
        timing = Timing(start_ms, (abs(dx) + abs(dy)) * lasts_ms)
        self._glides[item].play(f"translate({dx}00%,{dy}00%)", timing)
        if move.start in self.apples:
            self.apples ^= {move.start, move.end}

    def _eat(self, meal: Ate) -> None:
        """The head is still gliding towards what it ate, so that lingers."""
        if item := self._foods.get(meal.food.cell):
            self._digest()
            self._eaten = item
            self._tidying.add(partial(item.reveal, "eaten"))

    def _digest(self) -> None:
        if self._eaten:
            self._tidying.add(self._eaten.remove)
            self._eaten = None

    def _take_food(self, cell: Cell) -> None:
        item = self._foods.pop(cell)
        item.retire()
        if item is not self._eaten:
            self._tidying.add(item.remove)
        self._glides.pop(item, None)
        self.apples.discard(cell)

    def _build(self, cell: Cell, kind: str, mark: int, entrance: str = "") -> None:
        old = self._walls.get(cell)
        if old and (old.kind, old.mark) == (kind, mark):
            return
        if old:
            old.retire()
            self._arrivals.add(old.remove)
        self._walls[cell] = item = self._grid.item("wall", kind, mark)
        item.place(cell)
        self._arrivals.add(partial(item.reveal, "" if old else entrance))

    def _flash(self, flash: Flashed) -> None:
        item = self._grid.item("flash", flash.kind)
        item.place(flash.cell)
        self._arrivals.add(item.reveal)
        self._flashes.append((self._step.step + FLASH_STEPS, item))


def _one_cell(offset: int) -> int:
    """A longer move has crossed an open edge, so it is really one cell the other way."""
    return offset if abs(offset) <= 1 else -offset // abs(offset)
