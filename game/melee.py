"""A match of three or four snakes. A crash puts one out, and the round goes on."""

from engine import Move, Outcome
from game.match import Match


class Melee(Match):
    def _start_level(self) -> None:
        # No symmetry of a board makes three starts alike, so three snakes take turns at each.
        first, *others = self.level.starts
        if self.steps and len(self.level.starts) == 3:
            self.level = self.level._replace(starts=(*others, first))
        super()._start_level()

    def _eat(self, moves: list[Move]) -> None:
        """By cell, or the order of the snakes would decide which of two crates opens first."""
        super()._eat(sorted(moves, key=lambda move: move.to))

    def _decide(self) -> None:
        for snake in self.remaining:
            if snake.crash:
                self.take_away(snake)
        if len(self.remaining) < 2 or self.open_cells <= 0:
            self.end(Outcome.OVER)
