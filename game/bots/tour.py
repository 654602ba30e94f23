"""A bot that laps one fixed tour of every cell. It is slow, and never loses."""

from engine import DOWN, LEFT, RIGHT, UP, Direction, Game, Snake


class Tour:
    """Mows the board row by row, and comes back along the first column."""

    def turn(self, game: Game, snake: Snake) -> Direction:
        x, row = snake.head
        right, bottom = game.width - 1, game.height - 1
        onward, back = DOWN, UP
        if game.height // 2 % 2:  # Mow from the bottom, so that the starting row runs right.
            row, onward, back = bottom - row, UP, DOWN
        if x == 0:
            return back if row else RIGHT
        if row % 2 == 0:
            return RIGHT if x < right else onward
        return LEFT if x > 1 or row == bottom else onward
