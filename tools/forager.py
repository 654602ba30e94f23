"""A simple bot that copes with any twist. Benchmarks and pinned runs use it."""

from engine import DIRECTIONS, Cell, Direction, Game, Snake


class Forager:
    """Takes the shortest way to any food that does no harm."""

    def turn(self, game: Game, snake: Snake) -> Direction:
        has_image = game.snakes[-1] is not snake and game.snakes[-1].player is snake
        ways = [way for way in DIRECTIONS if way != snake.backward]
        frontier = [(game.neighbour(snake.head, way), way) for way in ways]
        seen, fallback = set(), snake.heading
        for cell, first in frontier:
            if cell in seen or not (game.is_passable(cell) or cell == snake.body[-1]):
                continue
            seen.add(cell)
            food = game.foods.get(cell)
            if has_image:
                if not _suits_image(game, cell):
                    continue
                food = food or game.foods.get(game.level.opposite(cell))
            fallback = first
            if not food:
                frontier += [(game.neighbour(cell, way), first) for way in DIRECTIONS]
            elif food.points >= 0:
                return first
        return fallback


def _suits_image(game: Game, cell: Cell) -> bool:
    """Whether a mirror image would live through its leader's move to this cell."""
    opposite = game.level.opposite(cell)
    return opposite != cell and (game.is_passable(opposite) or opposite == game.snakes[1].body[-1])
