"""Audio cues for playing by ear: where the food and obstacles are, and the tones for them."""

import pickle
from typing import NamedTuple

from engine import DIRECTIONS, Ate, Cell, Direction, Game, Moved, Snake

BASE_HERTZ = 523
MAX_DISTANCE = 12  # Pan and pitch stop changing beyond this many cells.
WARNING_HERTZ = (392, 294, 220, 165)  # The index is the number of free cells ahead.


class Tone(NamedTuple):
    kind: str  # "food" or "warning".
    hertz: tuple[int, ...]
    pan: float = 0  # This runs from -1 (the left ear) to 1 (the right ear).


class Surroundings(NamedTuple):
    head: Cell
    heading: Direction
    food: tuple[int, int] | None  # The nearest food is this many cells right and down.
    room: dict[Direction, int]  # This counts the free cells in a line in each direction.


def surroundings(game: Game, snake: Snake) -> Surroundings:
    """Return the snake's head, heading, offset to the nearest food and safe steps each way."""
    free = {direction: room(game, snake, direction, game.size) for direction in DIRECTIONS}
    return Surroundings(snake.head, snake.heading, _offset_to_food(game, snake), free)


def tones(game: Game, snake: Snake) -> list[Tone]:
    free, food = room(game, snake, snake.heading, len(WARNING_HERTZ)), _offset_to_food(game, snake)
    warnings = [warning_tone(free)] if free < len(WARNING_HERTZ) else []
    return [*warnings, food_tone(*food)] if food else warnings


def food_tone(right: int, down: int) -> Tone:
    """Return two notes panned towards the food. They rise for food above, and fall for below."""
    return Tone(
        "food",
        (BASE_HERTZ, round(BASE_HERTZ * 2 ** -_scale_offset(down, 0.2))),
        _scale_offset(right, 0.5),
    )


def warning_tone(free: int) -> Tone:
    """Return the tone for an obstacle `free` cells ahead: lower if nearer, two beeps at 0."""
    return Tone("warning", (WARNING_HERTZ[free],) * (1 if free else 2))


def _scale_offset(cells: int, minimum: float) -> float:
    """Map an offset in cells to the range -1 to 1, where one cell already gives `minimum`."""
    share = minimum + (1 - minimum) * (min(abs(cells), MAX_DISTANCE) - 1) / (MAX_DISTANCE - 1)
    return ((cells > 0) - (cells < 0)) * share


def room(game: Game, snake: Snake, direction: Direction, limit: int) -> int:
    """Return how many steps, up to `limit`, the snake can go this way unblocked and unharmed.

    The steps are simulated on a copy of the game. Food that costs points counts as harm.
    """
    if direction == snake.backward:
        return 0
    # Simulating on a copy makes every rule count.
    trial: Game = pickle.loads(pickle.dumps(game))  # Pickling is the quickest deep copy.
    ours = trial.snakes[snake.index]
    ours.heading = direction
    ours.turns.clear()
    steered = {each.index for each in trial.snakes if each.player is ours}
    for count in range(limit):
        trial.outcome = None  # Only this snake's own end stops the count.
        events = Game.step(trial)  # A match's own `step` would begin another round.
        moved = {event.snake for event in events if isinstance(event, Moved)}
        meals = (event for event in events if isinstance(event, Ate) and event.snake in steered)
        if not steered <= moved or any(meal.food.points < 0 for meal in meals):
            return count
    return limit


def _offset_to_food(game: Game, snake: Snake) -> tuple[int, int] | None:
    """Return (right, down) to the nearest harmless food, across an open edge if shorter."""

    def offset(start: int, end: int, side: int) -> int:
        return (end - start + side // 2) % side - side // 2 if game.open_edges else end - start

    offsets = (
        (offset(snake.head[0], x, game.width), offset(snake.head[1], y, game.height))
        for (x, y), food in game.foods.items()
        if food.points >= 0
    )
    return min(offsets, key=lambda gap: abs(gap[0]) + abs(gap[1]), default=None)
