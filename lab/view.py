"""What a bot is given: a copy of what a player sees."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from engine import OFFSET, Cell, Game, Snake

WAYS = {str(way): offset for way, offset in OFFSET.items()}


@dataclass(frozen=True)
class View:
    head: Cell
    body: tuple[Cell, ...]  # From head to tail.
    heading: str
    apples: tuple[Cell, ...]
    walls: frozenset[Cell]
    size: tuple[int, int]
    other: tuple[Cell, ...]  # The other snake's body, if there is one.
    step: int
    mark: Callable[..., None] = field(repr=False)

    @property
    def apple(self) -> Cell:
        """The nearest. With no room left for an apple, the head."""
        x, y = self.head
        return min(self.apples, key=lambda at: abs(at[0] - x) + abs(at[1] - y), default=self.head)

    def neighbour(self, way: str, cell: Cell | None = None) -> Cell:
        """The next cell this way, from the head unless another cell is given."""
        if way not in WAYS:
            raise ValueError(f"a way is 'up', 'down', 'left' or 'right', not {way!r}")
        (x, y), (dx, dy) = cell or self.head, WAYS[way]
        return x + dx, y + dy

    def is_free(self, cell: Cell) -> bool:
        """On the board, with no wall or snake on it. The bot's own tail is about to leave."""
        (x, y), (width, height) = cell, self.size
        return 0 <= x < width and 0 <= y < height and (x, y) not in self._taken

    def is_safe(self, way: str) -> bool:
        return self.is_free(self.neighbour(way))

    @cached_property
    def _taken(self) -> frozenset[Cell]:
        return self.walls.union(self.body[:-1], self.other)


def view_of(game: Game, snake: Snake, mark: Callable[..., None]) -> View:
    return View(
        head=snake.head,
        body=tuple(snake.body),
        heading=str(snake.heading),
        apples=tuple(game.foods),
        walls=frozenset(game.walls),
        size=(game.width, game.height),
        other=tuple(game.snakes[1 - snake.index].body) if len(game.snakes) > 1 else (),
        step=game.steps,
        mark=mark,
    )
