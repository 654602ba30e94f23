"""Eating swaps head and tail."""

from collections import deque

from engine import OPPOSITE, Food, Game, Reversed, Snake
from game.twists.base import NamedTwist
from game.twists.geometry import has_room


class Twin(NamedTwist):
    name = "twin"
    summary = "Eating swaps head and tail"
    icon = "M4 8h16m-4-4 4 4-4 4M20 16H4m4-4-4 4 4 4"
    picture = "....... / .v<<<@. / .v..... / .>>0... / ......."
    can_fill = True
    suits_two = False

    def after_meal(self, game: Game, snake: Snake, food: Food) -> None:
        if food.kind != "apple" or not has_room(game, snake.body[-1], snake.trail[-2]):
            return
        # Each cell is now entered by the side that it was left by.
        snake.trail.pop()
        snake.trail = deque(map(OPPOSITE.__getitem__, reversed(snake.trail)))
        snake.trail.append(snake.trail[-1])
        snake.body.reverse()
        snake.heading = snake.trail[0]
        pressed, snake.turns = snake.turns, deque()
        for turn in pressed:
            snake.queue_turn(turn)
        game.events.append(Reversed(snake.index, snake.shape()))
