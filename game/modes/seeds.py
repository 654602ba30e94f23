"""Picks the seed of a new game, so that its first apple is a few cells straight ahead."""

from random import randrange

from engine import Cell, Game, dice
from game.query import SEEDS
from game.rules import Rules

DISTANCES = 4, 5, 6  # The allowed numbers of cells from the head to the apple.
CLEAR_BEYOND = 2  # Free cells after the apple, which leave time to turn.
ATTEMPTS = 8  # Some rules have no such seed, for example a maze with a wall just ahead.


def friendly_seed(rules: Rules, distances: tuple[int, ...] = DISTANCES) -> int:
    """Return a random seed. For a lone player, prefer one whose first apple lies just ahead."""
    seed = randrange(SEEDS)
    if not rules.is_solo:
        return seed
    for _ in range(ATTEMPTS):
        game = rules.new_game(seed)
        targets = _safe_first_apple_cells(game, distances)
        if any(game.foods[cell].points > 0 for cell in targets if cell in game.foods):
            break
        # Rolling the first apple's cell is far quicker than setting up a game for each seed.
        rolls = {y * game.width + x for x, y in targets}
        seed = randrange(SEEDS)
        while rolls and dice(seed, "apple", 0)(game.width * game.height) not in rolls:
            seed = randrange(SEEDS)
    return seed


def _safe_first_apple_cells(game: Game, distances: tuple[int, ...]) -> list[Cell]:
    snake, line = game.snakes[0], []
    cell = snake.heading.beside(snake.head)
    while game.is_open(cell) and not (cell in game.foods and game.foods[cell].points < 0):
        line.append(cell)
        cell = snake.heading.beside(cell)
    return [line[each - 1] for each in distances if each + CLEAR_BEYOND <= len(line)]
