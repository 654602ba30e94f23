"""Passes each event about a snake to the view that draws it."""

from engine import Ate, Cell, Died, Moved, Reversed, Shrank, Snapshot, Turned
from game.bus import Bus
from game.session.events import Changed, Queued, Stepped
from ui.board.glides import Metronome, Timing
from ui.board.pieces import Grid, Piece
from ui.board.snake_view import SnakeView
from ui.browser.chores import Chores, Urgency


class Snakes:
    """The snakes of one game: the players', or a ghost."""

    def __init__(
        self, grid: Grid, metronome: Metronome, bus: Bus, names: tuple[str, ...], apples: set[Cell]
    ) -> None:
        self._grid = grid
        self._metronome = metronome
        self._chores = Chores(Urgency.LOOKS)
        self._names = names
        self._apples = apples
        self._views: list[SnakeView] = []
        self._impacts: list[Piece] = []
        self._timing = Timing(0, 0)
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
            view.draw(shape, self._nearest_apple(shape.body[0]), snapshot.tiles)
        for death in snapshot.deaths:
            self._crash(death)

    def _time(self, step: Stepped) -> None:
        self._chores.finish()
        self._timing = self._metronome.timing(step)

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
        self._impacts.append(self._grid.part("impact").show(view.head, classes))

    def _nearest_apple(self, head: Cell) -> Cell | None:
        nearest, least = None, 1000
        for apple in self._apples:
            if (distance := abs(apple[0] - head[0]) + abs(apple[1] - head[1])) < least:
                nearest, least = apple, distance
        return nearest
