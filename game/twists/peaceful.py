"""Nothing kills: a blocked snake waits, and a trapped one sheds its tail."""

from engine import DIRECTIONS, Game, Move
from game.twists.base import NamedTwist
from game.twists.geometry import is_passable


class Peaceful(NamedTwist):
    name = "peaceful"
    summary = "Nothing kills: a blocked snake waits"
    icon = "M5 20C5 9 10 4 20 4c0 10-4 14-12 13M9 15l5-5"
    picture = "....... / ....#.. / .>>0#.. / .^..#@. / ......."
    suits_two = False

    def set_up(self, game: Game) -> None:
        game.crashes_kill = False

    def collide(self, game: Game, move: Move) -> None:
        move.crash, move.waits = None, True
        snake = move.snake
        ways = [game.neighbour(snake.head, way) for way in DIRECTIONS if way != snake.backward]
        if not any(is_passable(game, cell) or cell == snake.body[-1] for cell in ways):
            game.shorten(snake, len(snake.body) - 1)
