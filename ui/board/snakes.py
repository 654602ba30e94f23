"""Passes each event about a snake to the view that draws it."""

from collections.abc import Collection
from math import inf

from engine import Ate, Cell, Died, Moved, Removed, Reversed, Shrank, Snapshot, Turned
from game.bus import Bus
from game.session.events import MoveRefused, StepStarted, TurnQueued
from ui.board.glides import Timing, timing_of
from ui.board.name_tags import tag_spots
from ui.board.pieces import Grid
from ui.board.snake_view import SnakeView

FALLEN_STEPS = 6  # A knocked-out snake stays visible for this many steps.


class SnakesView:
    """Draws all the snakes of one game, which is either the players' game or a ghost's."""

    def __init__(self, grid: Grid, bus: Bus, names: tuple[str, ...], apples: set[Cell]) -> None:
        self._grid, self._names, self._apples = grid, names, apples
        self._views: dict[int, SnakeView] = {}
        self._fallen: list[tuple[int, SnakeView]] = []  # (step of removal, view)
        self._step = 0
        self._size = 1, 1
        self._timing = Timing(0, 0)
        bus.on(Snapshot, self._draw)
        bus.on(StepStarted, self._begin_step)
        bus.on(Moved, lambda event: self._views[event.snake].advance(event, self._timing))
        bus.on(Ate, lambda event: self._views[event.snake].swallow(event.food))
        bus.on(Shrank, lambda event: self._views[event.snake].shrink(event.cells))
        bus.on(Reversed, lambda event: self._views[event.snake].reverse(event.shape))
        bus.on(TurnQueued, self._lean)
        bus.on(MoveRefused, lambda event: self._views[0].bump(event.turn))
        bus.on(Turned, lambda event: self._views[event.snake].unlean())
        bus.on(Died, lambda event: self._views[event.snake].crash(event.heading))
        bus.on(Removed, self._knock_out)

    def rename(self, names: tuple[str, ...]) -> None:
        """Set the snakes' names, such as "0" or "ghost", which select their skins.

        If the names change, the snakes disappear until the next `Snapshot` redraws them.
        """
        if names != self._names:
            self.show_only(())
            self._names = names

    def show_only(self, indexes: Collection[int]) -> None:
        """Keep a view for each snake with one of these indexes, and remove all other views."""
        self._remove_fallen(until=inf)
        for index in self._views.keys() - indexes:
            self._views.pop(index).remove()
        for index in indexes:
            if index not in self._views:
                self._views[index] = SnakeView(self._grid, self._names[index], self._apples)

    def place_name_tags(self) -> None:
        """Position a name tag by each head, if there is more than one snake."""
        views = self._views.values()
        if len(views) > 1:
            in_sight = self._apples | {view.body[1] for view in views}
            spots = tag_spots([view.body[0] for view in views], in_sight, self._size)
            for view, spot in zip(views, spots, strict=True):
                view.place_name_tag(f"--across:{spot.across:.0%};--side:{spot.side}")

    def _draw(self, snapshot: Snapshot) -> None:
        self._size = snapshot.width, snapshot.height
        self.show_only(
            [index for index in range(len(snapshot.snakes)) if index not in snapshot.removed]
        )
        for index, view in self._views.items():
            view.draw(snapshot.snakes[index], snapshot.tiles)
        for death in snapshot.deaths:
            self._views[death.snake].crash(death.heading)

    def _lean(self, queued: TurnQueued) -> None:
        view = self._views[queued.snake]
        if queued.is_near_miss:
            view.face.startle()
        view.lean(queued.turn)

    def _begin_step(self, step: StepStarted) -> None:
        self._timing, self._step = timing_of(step), step.step
        self._remove_fallen(until=step.step)

    def _knock_out(self, removed: Removed) -> None:
        view = self._views.pop(removed.snake)
        view.knock_out()
        self._fallen.append((self._step + FALLEN_STEPS, view))

    def _remove_fallen(self, until: float) -> None:
        """Remove the knocked-out snakes that are due to disappear by step `until`."""
        while self._fallen and self._fallen[0][0] <= until:
            self._fallen.pop(0)[1].remove()
