"""A level's time limit. It counts steps, so that it is as fair at any speed."""

from engine import Game, Outcome, Twist


class Deadline(Twist):
    def __init__(self, steps: int) -> None:
        self.steps = steps

    def end_step(self, game: Game) -> None:
        if game.steps >= self.steps:
            game.end(Outcome.OVER)
