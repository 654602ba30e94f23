"""Matches between several snakes. All rounds form one game, so they are saved as one run."""

from engine import Ended, Event, Game, Move, Outcome

ROUNDS_TO_WIN = 3


class RoundEnded(Event):
    winner: int | None


class RoundBegan(Event):
    """The board has been laid out again."""


class Match(Game):
    """A game of rounds, which ends when one snake has won `ROUNDS_TO_WIN` of them."""

    winners: tuple[int | None, ...] = ()  # Each round's winner, or None for a draw.
    between_rounds = False

    @property
    def rounds_won(self) -> list[int]:
        return [self.winners.count(snake.index) for snake in self.snakes]

    def step(self) -> list[Event]:
        """Advance the round by one step, or start the next round, and return the events."""
        if self.between_rounds:
            # A step of its own, so that the crash can be seen. Shared links count it.
            self.between_rounds = False
            self.steps += 1
            self.lay_out()
            return [self.snapshot(), RoundBegan()]
        events = super().step()
        if events and self.outcome:
            events[-1] = self._end_round()
        return events

    def lay_out(self) -> None:
        """Set up the board for a round, rotating the starting places if there are three."""
        # No symmetry of a board makes three starts alike, so three snakes take turns at each.
        first, *others = self.level.starts
        if self.steps and len(self.level.starts) == 3:
            self.level = self.level._replace(starts=(*others, first))
        super().lay_out()

    def eating_order(self, moves: list[Move]) -> list[Move]:
        """Return the moves in eating order: by target cell, for fairness, if over two play."""
        return sorted(moves, key=lambda move: move.to) if len(self.snakes) > 2 else moves

    def decide_outcome(self) -> None:
        """End the round if at most one snake survives or the board is full.

        With three or four snakes, crashed ones are first removed from the board.
        """
        if len(self.snakes) == 2:
            super().decide_outcome()
            return
        for snake in self.remaining:
            if snake.crash:
                self.take_away(snake)
        if len(self.remaining) < 2 or self.open_cells <= 0:
            self.end(Outcome.OVER)

    def _end_round(self) -> Event:
        """Record the round's winner. Return `Ended` if that wins the match, or else `RoundEnded`.

        In the second case, the outcome is cleared so that the next step starts a new round.
        """
        survivors = [snake.index for snake in self.snakes if not snake.crash]
        winner = survivors[0] if len(survivors) == 1 else None
        self.winners += (winner,)
        self.between_rounds = max(self.rounds_won) < ROUNDS_TO_WIN
        self.outcome = None if self.between_rounds else Outcome.OVER
        return RoundEnded(winner) if self.between_rounds else Ended(Outcome.OVER)


def is_between_rounds(game: Game) -> bool:
    return isinstance(game, Match) and game.between_rounds


def winners_of(game: Game) -> tuple[int | None, ...]:
    """Return the index of each round's winner (None for a draw), or () outside a match."""
    return game.winners if isinstance(game, Match) else ()
