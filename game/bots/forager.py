"""A simple bot that copes with any twist. Benchmarks and pinned runs use it."""

from engine import DIRECTIONS, Direction, Game, Snake


class Forager:
    """Takes the shortest way to any food that scores."""

    def turn(self, game: Game, snake: Snake) -> Direction:
        ways = [way for way in DIRECTIONS if way != snake.backward]
        frontier = [(game.neighbour(snake.head, way), way) for way in ways]
        seen, fallback = set(), snake.heading
        for cell, first in frontier:
            if cell not in seen and (game.is_open(cell) or cell == snake.body[-1]):
                seen.add(cell)
                fallback = first
                if cell not in game.foods:
                    frontier += [(game.neighbour(cell, way), first) for way in DIRECTIONS]
                elif game.foods[cell].points > 0:
                    return first
        return fallback
