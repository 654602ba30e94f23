"""A sprint's finishing line."""

from engine import Game, Outcome, Twist


class Goal(Twist):
    def __init__(self, apples: int) -> None:
        self.apples = apples

    def end_step(self, game: Game) -> None:
        if game.apples_eaten >= self.apples:
            game.outcome = Outcome.WON
