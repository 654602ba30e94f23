"""Playing a puzzle, with undo, restart and hints."""

import pickle
from collections.abc import Sequence

from engine import DIRECTIONS, Direction, Event, Turned
from game.rules import Rules
from game.runs.run import Play, Playback, Run

# An undo restores a checkpoint and replays fewer than this many moves, however long the run is.
CHECKPOINT_STEPS = 8


class PuzzlePlay(Play):
    """A puzzle in progress, which detects moves that would crash and can undo moves."""

    def __init__(self, rules: Rules, seed: int) -> None:
        super().__init__(rules, seed)
        self.moves: list[Direction] = []  # The heading of each step.
        self._restarted: list[list[Direction]] = []  # The moves that each restart discarded.
        # Pickling is the quickest deep copy. These bytes never leave memory.
        self._checkpoints = [self._checkpoint()]

    @classmethod
    def resuming(cls, run: Run) -> "PuzzlePlay":
        """Replay a saved run, and return it as a puzzle in progress, minus any crashing move."""
        play, playback = cls(run.rules, run.seed), Playback(run)
        while not playback.finished:
            turns = (event.heading for event in playback.step() if isinstance(event, Turned))
            if play.allows(direction := next(turns, play.game.snakes[0].heading)):
                play.make_moves([direction])
        return play

    @property
    def is_dead_end(self) -> bool:
        return not any(map(self.allows, DIRECTIONS))

    def allows(self, direction: Direction) -> bool:
        """Return whether the snake can move in this direction without crashing."""
        snake = self.game.snakes[0]
        heading, snake.heading = snake.heading, direction
        is_safe = direction != snake.backward and not self.game.is_about_to_crash(snake)
        snake.heading = heading
        return is_safe

    def step(self) -> list[Event]:
        """Advance one step, remember the move for undo, and return the events."""
        snake = self.game.snakes[0]
        self.moves.append(snake.turns[0] if snake.turns else snake.heading)
        events = super().step()
        if len(self.moves) % CHECKPOINT_STEPS == 0:
            self._checkpoints.append(self._checkpoint())
        return events

    def make_moves(self, moves: Sequence[Direction]) -> None:
        for direction in moves:
            self.game.snakes[0].queue_turn(direction)
            self.step()

    def undo(self, *, repeated: bool = False) -> bool:
        """Undo the last move or, if there is none, the last restart. Return whether it did.

        A `repeated` undo comes from a held button, and never undoes a restart.
        """
        if self.moves:
            self._rewind(len(self.moves) - 1)
        elif self._restarted and not repeated:
            self.make_moves(self._restarted.pop())
        else:
            return False
        return True

    def restart(self) -> None:
        """Go back to the start, in a way that `undo` can take back."""
        if self.moves:
            self._restarted.append(self.moves.copy())
            self._rewind(0)

    def _checkpoint(self) -> bytes:
        return pickle.dumps((self.game, len(self.turns), self.last_turn_step))

    def _rewind(self, step: int) -> None:
        """Go back to an earlier step, by restoring a checkpoint and replaying from there."""
        index = step // CHECKPOINT_STEPS
        self.game, turns_length, self.last_turn_step = pickle.loads(self._checkpoints[index])
        to_replay = self.moves[self.game.steps : step]
        del self.moves[self.game.steps :], self.turns[turns_length:], self._checkpoints[index + 1 :]
        self.make_moves(to_replay)


def next_hint(
    moves: Sequence[Direction], solutions: Sequence[Sequence[Direction]]
) -> Direction | int | None:
    """Return the next move of the closest solution, or how many moves to undo to be back on it.

    `moves` are the player's moves so far. Return None if there are no solutions.
    """

    def shared_moves(solution: Sequence[Direction]) -> int:
        pairs = enumerate(zip(moves, solution, strict=False))
        return next((index for index, (ours, theirs) in pairs if ours != theirs), len(moves))

    if not solutions:
        return None
    closest = max(solutions, key=shared_moves)
    return len(moves) - shared_moves(closest) or closest[len(moves)]
