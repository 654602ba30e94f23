"""A match of three or four snakes. A crash puts one out, and the round goes on."""

from dataclasses import dataclass

from engine import Event, Game, Move, Outcome, Twist
from game.match import Match

ROUND_STEPS = 400  # Until sudden death.
BEATS, BEAT_STEPS = 3, 8  # Its warning.


@dataclass
class Tolled(Event):
    """A beat of the count to sudden death, which begins at 0."""

    beat: int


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


class SuddenDeath(Twist):
    """Late in a round, or once no person is left, every step grows every snake. So rounds end."""

    def __init__(self, people: int) -> None:
        self.people = people

    def set_up(self, game: Game) -> None:
        self.steps_left = ROUND_STEPS

    def aim(self, game: Game, move: Move) -> None:
        if not self.steps_left:
            move.grow(1)

    def end_step(self, game: Game) -> None:
        if not self.steps_left:
            return
        is_attended = game.remaining[0].index < self.people
        self.steps_left = self.steps_left - 1 if is_attended else 0
        beat, rest = divmod(self.steps_left, BEAT_STEPS)
        if beat <= BEATS and not rest:
            game.events.append(Tolled(beat))


def beats_to_sudden_death(game: Game) -> int | None:
    """None until the count begins, and in a game that has no sudden death."""
    for twist in game.twists:
        if isinstance(twist, SuddenDeath) and twist.steps_left <= BEATS * BEAT_STEPS:
            return -(-twist.steps_left // BEAT_STEPS)
    return None
