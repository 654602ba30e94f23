"""A simple bot that copes with any twist. Benchmarks and pinned runs use it."""

from engine import DIRECTIONS, Cell, Direction, Game, Snake


class Forager:
    """A bot that takes the shortest path to any harmless food."""

    def turn(self, game: Game, snake: Snake) -> Direction:
        """Return the first direction of a shortest path to harmless food, or else a safe one."""
        has_mirror = game.snakes[-1] is not snake and game.snakes[-1].player is snake
        directions = [direction for direction in DIRECTIONS if direction != snake.backward]
        frontier = [(game.neighbour(snake.head, direction), direction) for direction in directions]
        seen, fallback = set(), snake.heading
        for cell, first in frontier:
            if cell in seen or not (game.is_passable(cell) or cell == snake.body[-1]):
                continue
            seen.add(cell)
            food = game.foods.get(cell)
            if has_mirror:
                if not _is_safe_for_mirror(game, cell):
                    continue
                food = food or game.foods.get(game.level.opposite(cell))
            fallback = first
            if not food:
                frontier += [(game.neighbour(cell, direction), first) for direction in DIRECTIONS]
            elif food.points >= 0:
                return first
        return fallback


def _is_safe_for_mirror(game: Game, cell: Cell) -> bool:
    opposite = game.level.opposite(cell)
    return opposite != cell and (game.is_passable(opposite) or opposite == game.snakes[1].body[-1])
