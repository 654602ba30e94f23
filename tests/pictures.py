"""Rule tests as small pictures of the board. game/levels/picture.py explains the marks."""

from engine import Level
from game.levels.picture import ARROWS, picture_of, read_level, rows_of
from game.rules import Rules


def game_from(picture, *twists, seed=0):
    """No new apples appear unless one is eaten."""
    level = read_level(picture)
    apples = sum(food.kind == "apple" for food in level.foods)
    return Rules(apples=apples, twists=twists).new_game(seed, level)


def rows_now(game):
    """Snakes and walls. Food is left out, because new food lands at random."""
    snakes = tuple(snake.shape() for snake in game.snakes)
    return rows_of(picture_of(Level(game.width, game.height, snakes, frozenset(game.walls))))


def play(game, moves):
    """An arrow queues a turn for snake 0, and a dot takes a step. Returns the events."""
    events = []
    for move in moves.replace(" ", ""):
        if move == ".":
            events += game.step()
        else:
            game.snakes[0].queue_turn(next(way for way in ARROWS if ARROWS[way] == move))
    return events
