"""The twists that end a sprint or a level: a goal of apples, and a time limit."""

from engine import Food, Game, Outcome, Snake, Twist


class Goal(Twist):
    """A twist that wins the game at a number of apples, and records the time of each."""

    def __init__(self, apples: int) -> None:
        self.apples = apples
        self.splits: list[int] = []  # The run's clock at each apple, up to the goal.

    def after_meal(self, game: Game, snake: Snake, food: Food) -> None:
        uncounted = min(game.apples_eaten, self.apples) - len(self.splits)
        self.splits += [game.elapsed_ms] * uncounted

    def end_step(self, game: Game) -> None:
        """End the game as won if enough apples have been eaten."""
        if game.apples_eaten >= self.apples:
            game.end(Outcome.WON)


class Deadline(Twist):
    """A twist that ends the game after a number of steps, which is equally fair at any speed."""

    def __init__(self, steps: int) -> None:
        self.steps = steps

    def end_step(self, game: Game) -> None:
        """End the game as lost if the step limit has been reached."""
        if game.steps >= self.steps:
            game.end(Outcome.OVER)


def splits_of(game: Game) -> list[int]:
    """Return the time at which each apple was eaten, or [] if the game has no goal."""
    return next((twist.splits for twist in game.twists if isinstance(twist, Goal)), [])
