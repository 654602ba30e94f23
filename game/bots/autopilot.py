"""The autopilot, which fills a Classic board and cannot lose. See docs/autopilot.md."""

from collections import deque
from collections.abc import Sequence

from engine import OFFSET, Cell, Direction, Game, Snake
from game.bots.routes import guaranteed_route, quick_route
from game.bots.streets import streets_of

DIRECTION_OF = {offset: direction for direction, offset in OFFSET.items()}


class Autopilot:
    """Steers one game from its first step, one route to an apple at a time."""

    def __init__(self) -> None:
        self._route: deque[Cell] = deque()
        self._next_search: int | None = None  # The step at which to try for a quicker route.

    def turn(self, game: Game, snake: Snake) -> Direction:
        """Return the direction for the next step, planning a new route if one is needed."""
        if self._route and self._route[0] == snake.head:
            self._route.popleft()
        if not self._route or game.steps == self._next_search:
            self._find_route(game, snake)
        (x, y), (next_x, next_y) = snake.head, self._route[0]
        return DIRECTION_OF[next_x - x, next_y - y]

    def plan(self) -> Sequence[Cell]:
        return tuple(self._route)

    def _find_route(self, game: Game, snake: Snake) -> None:
        """Plan a quick route to an apple. If there is none, schedule another search.

        Until then, the snake stays on its current route, or gets a slower one that always exists.
        """
        streets = streets_of(game.width, game.height)
        body = [streets.spots[cell] for cell in snake.body]
        apples = {streets.spots[cell] for cell in game.foods}
        route = quick_route(streets, body, apples)
        # A failed search is slow, especially on a large board, so retries are spaced out.
        self._next_search = None if route else game.steps + game.size // 4
        # The snake stays on a guaranteed route, because replanning it could loop for ever.
        if route or not self._route:
            spots = route or guaranteed_route(streets, body, apples)
            self._route = deque(streets.cells[spot] for spot in spots)
