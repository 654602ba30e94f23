"""`Run` is the record of a game. `Play` records one, and `Playback` replays one."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple, Protocol

from engine import DIRECTIONS, Direction, Event, Game, Snake, Turned
from game.notices import RefusedError, Topic
from game.rules import Rules


class TurnCursor(NamedTuple):
    """A turn read from a run, and where the next one starts."""

    step: int
    snake: int
    heading: Direction
    next_byte: int


class Run(NamedTuple):
    """Everything needed to replay a game: its rules, seed, turns and number of steps."""

    rules: Rules
    seed: int
    turns: bytes  # docs/formats.md describes how the turns are packed.
    steps: int

    def continues(self, earlier: "Run") -> bool:
        """Return whether this run is the earlier one, possibly with more steps after it."""
        if (self.rules, self.seed) != (earlier.rules, earlier.seed) or self.steps < earlier.steps:
            return False
        return self.turns.startswith(earlier.turns) and all(
            turn.step > earlier.steps
            for turn in self._turns()
            if turn.next_byte > len(earlier.turns)
        )

    def shortened(self, steps: int) -> "Run":
        end = max((turn.next_byte for turn in self._turns() if turn.step <= steps), default=0)
        return self._replace(turns=self.turns[:end], steps=steps)

    def turn_after(self, last: TurnCursor | None) -> TurnCursor | None:
        """Decode the turn after `last`, or the first if that is None. Return None at the end."""
        start, step = (last.next_byte, last.step) if last else (0, 0)
        if start == len(self.turns):
            return None
        number = 0
        for place, byte in enumerate(self.turns[start : start + 4]):
            number += byte % 128 * 128**place
            if byte < 128:
                gap, snake = divmod(number // 4, self.rules.player_count)
                return TurnCursor(step + gap, snake, DIRECTIONS[number % 4], start + place + 1)
        raise RefusedError(Topic.REPLAY_ALTERED)

    def _turns(self) -> Iterator[TurnCursor]:
        """Yield each turn of the run, stopping at any damaged data."""
        turn = None
        with suppress(RefusedError):  # Damage is reported when the run is played back.
            while turn := self.turn_after(turn):
                yield turn


class Bot(Protocol):
    def turn(self, game: Game, snake: Snake) -> Direction:
        """Return the direction that the snake should take in the next step."""


class Play:
    """A game in progress, which records each turn that a snake takes."""

    def __init__(
        self, rules: Rules, seed: int, bots: dict[int, Bot] | None = None, game: Game | None = None
    ) -> None:
        self.rules = rules
        self.game = game or rules.new_game(seed)
        self.bots = bots or {}
        self.turns = bytearray()
        self.last_turn_step = 0
        self._decided: set[int] = set()  # These bots have chosen their turn for the next step.

    @property
    def run(self) -> Run:
        return Run(self.rules, self.game.seed, bytes(self.turns), self.game.steps)

    @property
    def finished(self) -> bool:
        return self.game.outcome is not None

    def allows(self, direction: Direction) -> bool:
        """Return whether a press may move the snake this way, in step-by-step play."""
        return True

    def think(self) -> bool:
        """Let one undecided bot choose and queue its next turn. Return False if all had chosen."""
        for index, bot in self.bots.items():
            if index not in self._decided and (snake := self.game.snakes[index]).cells:
                self._decided.add(index)
                snake.queue_turn(bot.turn(self.game, snake))
                return True
        return False

    def step(self) -> list[Event]:
        """Let the bots choose, advance one step, record its turns and return its events."""
        while self.think():
            pass
        self._decided.clear()
        events = self.game.step()
        for event in events:
            if isinstance(event, Turned) and event.snake < self.rules.player_count:
                self._record_turn(event)
        return events

    def _record_turn(self, turn: Turned) -> None:
        """Append the turn's snake, direction and steps since the last to `turns`, as a varint."""
        gap, self.last_turn_step = self.game.steps - self.last_turn_step, self.game.steps
        number = (gap * self.rules.player_count + turn.snake) * 4 + DIRECTIONS.index(turn.heading)
        while number >= 128:
            self.turns.append(number % 128 + 128)
            number //= 128
        self.turns.append(number)


class Playback:
    """A game that replays a run's turns, and refuses any turn that is impossible."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.game = run.rules.new_game(run.seed)
        self.last_turn_step = 0
        self.upcoming = run.turn_after(None)

    @property
    def finished(self) -> bool:
        return self.game.outcome is not None or self.game.steps >= self.run.steps

    def think(self) -> bool:
        """Return False, as a replay has no bots to run."""
        return False

    def is_due(self, run_ms: float) -> bool:
        """Return whether the replay has a next step that happens within `run_ms` of its start."""
        return self.game.elapsed_ms + self.game.step_ms <= run_ms and not self.finished

    def step(self) -> list[Event]:
        """Replay one step and return its events. Raise RefusedError for an impossible turn."""
        while (turn := self.upcoming) and turn.step <= self.game.steps + 1:
            snake = self.game.snakes[turn.snake]
            if turn.step == 0 or snake.turns or not snake.queue_turn(turn.heading):
                raise RefusedError(Topic.REPLAY_ALTERED)
            self.last_turn_step = turn.step
            self.upcoming = self.run.turn_after(turn)
        return self.game.step()

    def continued(self, bots: dict[int, Bot]) -> Play:
        """Replay to the end, and return a `Play` that continues the run from there."""
        while not self.finished:
            self.step()
        play = Play(self.run.rules, self.run.seed, bots, self.game)
        play.turns += self.run.turns
        play.last_turn_step = self.last_turn_step
        return play
