"""Two snakes, round after round. A match is one game, so it is one run to save or share."""

from dataclasses import dataclass

from engine import Ended, Event, Game, Outcome

ROUNDS_TO_WIN = 3


@dataclass
class RoundEnded(Event):
    winner: int | None


@dataclass
class RoundBegan(Event):
    """The board has been laid out again."""


class Match(Game):
    @property
    def rounds_won(self) -> list[int]:
        return [self.winners.count(snake.index) for snake in self.snakes]

    def step(self) -> list[Event]:
        if self.between_rounds:
            # Laying out the next round is a step of its own, so the crash can be seen.
            self.between_rounds = False
            self.steps += 1
            self._start_level()
            return [self.snapshot(), RoundBegan()]
        events = super().step()
        if events and self.outcome:
            self._end_round(events)
        return events

    def _end_round(self, events: list[Event]) -> None:
        survivors = [snake.index for snake in self.snakes if not snake.crash]
        winner = survivors[0] if len(survivors) == 1 else None
        self.winners += (winner,)
        if max(self.rounds_won) < ROUNDS_TO_WIN:
            self.outcome, self.between_rounds = None, True
            events[-1] = RoundEnded(winner)
        else:
            self.outcome = Outcome.OVER
            events[-1] = Ended(self.outcome)
