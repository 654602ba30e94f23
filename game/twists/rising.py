"""The `rising` speed: each apple makes the steps shorter."""

from engine import Game, Twist

FIRST_MS, LESS_PER_APPLE, MIN_MS = 120, 5, 30


class Rising(Twist):
    def end_step(self, game: Game) -> None:
        game.step_ms = max(MIN_MS, FIRST_MS - LESS_PER_APPLE * game.apples_eaten)
