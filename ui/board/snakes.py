"""Passes each event about a snake to the view that draws it."""

from engine import Ate, Cell, Died, Moved, Reversed, Shrank, Snapshot, Turned
from game.bus import Bus
from game.session.events import Queued, Stepped
from ui.board.glides import Timing, timing_of
from ui.board.pieces import Grid
from ui.board.snake_view import SnakeView


class Snakes:
    """The snakes of one game: the players', or a ghost."""

    def __init__(self, grid: Grid, bus: Bus, names: tuple[str, ...], apples: set[Cell]) -> None:
        self._grid, self._names, self._apples = grid, names, apples
        self._views: list[SnakeView] = []
        self._timing = Timing(0, 0)
        bus.on(Snapshot, self._draw)
        bus.on(Stepped, self._time)
        bus.on(Moved, lambda event: self._views[event.snake].advance(event, self._timing))
        bus.on(Ate, lambda event: self._views[event.snake].swallow(event.food))
        bus.on(Shrank, lambda event: self._views[event.snake].shrink(event.cells))
        bus.on(Reversed, lambda event: self._views[event.snake].reverse(event.shape))
        bus.on(Queued, self._lean)
        bus.on(Turned, lambda event: self._views[event.snake].unlean())
        bus.on(Died, lambda event: self._views[event.snake].crash(event.heading))

    def keep(self, count: int) -> None:
        while len(self._views) > count:
            self._views.pop().remove()
        while len(self._views) < count:
            self._views.append(SnakeView(self._grid, self._names[len(self._views)], self._apples))

    def _draw(self, snapshot: Snapshot) -> None:
        self.keep(len(snapshot.snakes))
        for view, shape in zip(self._views, snapshot.snakes, strict=True):
            view.draw(shape, snapshot.tiles)
        for death in snapshot.deaths:
            self._views[death.snake].crash(death.heading)

    def _lean(self, queued: Queued) -> None:
        view = self._views[queued.snake]
        if queued.is_near_miss:
            view.face.startle()
        view.lean(queued.turn)

    def _time(self, step: Stepped) -> None:
        self._timing = timing_of(step)
