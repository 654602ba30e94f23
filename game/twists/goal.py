"""How a sprint or a level ends: at its goal of apples, or at its time limit."""

from engine import Food, Game, Outcome, Snake, Twist


class Goal(Twist):
    def __init__(self, apples: int) -> None:
        self.apples = apples
        self.splits: list[int] = []  # The run's clock at each apple, up to the goal.

    def after_meal(self, game: Game, snake: Snake, food: Food) -> None:
        uncounted = min(game.apples_eaten, self.apples) - len(self.splits)
        self.splits += [game.elapsed_ms] * uncounted

    def end_step(self, game: Game) -> None:
        if game.apples_eaten >= self.apples:
            game.end(Outcome.WON)


class Deadline(Twist):
    """It counts steps, so that it is as fair at any speed."""

    def __init__(self, steps: int) -> None:
        self.steps = steps

    def end_step(self, game: Game) -> None:
        if game.steps >= self.steps:
            game.end(Outcome.OVER)


def splits_of(game: Game) -> list[int]:
    """A game without a goal has none."""
    return next((twist.splits for twist in game.twists if isinstance(twist, Goal)), [])
