"""A run is a small value. `Play` makes one, and `Playback` follows one."""

from typing import NamedTuple, Protocol

from engine import DIRECTIONS, Direction, Event, Game, Snake, Turned
from game.rules import Rules


class Run(NamedTuple):
    rules: Rules
    seed: int
    turns: bytes  # docs/formats.md has the packing.
    steps: int


class BadRunError(ValueError):
    """A run that cannot be opened. The message is for the player."""


class NewerRunError(BadRunError):
    """A run that a later release could open."""


ALTERED = "This replay has been altered or damaged, so it cannot be opened."


class Bot(Protocol):
    def turn(self, game: Game, snake: Snake) -> Direction: ...


class Play:
    """A game in progress that notes each turn that a snake really takes."""

    def __init__(self, rules: Rules, seed: int) -> None:
        self.rules = rules
        self.game = rules.new_game(seed)
        self.bots: dict[int, Bot] = {}
        self.turns = bytearray()
        self.last_turn_step = 0
        self.splits: list[int] = []  # The run's clock at each apple.

    @property
    def run(self) -> Run:
        return Run(self.rules, self.game.seed, bytes(self.turns), self.game.steps)

    @property
    def finished(self) -> bool:
        return self.game.outcome is not None

    def step(self) -> list[Event]:
        game = self.game
        for index, bot in self.bots.items():
            game.snakes[index].queue_turn(bot.turn(game, game.snakes[index]))
        events = game.step()
        for event in events:
            if isinstance(event, Turned):
                self._note(event)
        if game.apples_eaten > len(self.splits):
            self.splits.append(game.elapsed_ms)
        return events

    def _note(self, turn: Turned) -> None:
        gap, self.last_turn_step = self.game.steps - self.last_turn_step, self.game.steps
        number = (gap * self.game.players + turn.snake) * 4 + DIRECTIONS.index(turn.heading)
        while number >= 128:
            self.turns.append(number % 128 + 128)
            number //= 128
        self.turns.append(number)


class Cursor(NamedTuple):
    """A turn read from a run, and where the next one starts."""

    step: int
    snake: int
    heading: Direction
    next_byte: int


class Playback:
    """A game that follows a run's turns, and refuses any that could not have been taken."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.game = run.rules.new_game(run.seed)
        self.last_turn_step = 0
        self.upcoming = self._read(0)

    @property
    def finished(self) -> bool:
        return self.game.outcome is not None or self.game.steps >= self.run.steps

    def is_due(self, run_ms: float) -> bool:
        """Whether its next step comes by this time on the run's clock."""
        return self.game.elapsed_ms + self.game.step_ms <= run_ms and not self.finished

    def step(self) -> list[Event]:
        while (turn := self.upcoming) and turn.step <= self.game.steps + 1:
            snake = self.game.snakes[turn.snake]
            if turn.step == 0 or snake.turns or not snake.queue_turn(turn.heading):
                raise BadRunError(ALTERED)
            self.last_turn_step = turn.step
            self.upcoming = self._read(turn.next_byte)
        return self.game.step()

    def _read(self, start: int) -> Cursor | None:
        if start == len(self.run.turns):
            return None
        number = 0
        for place, byte in enumerate(self.run.turns[start : start + 4]):
            number += byte % 128 * 128**place
            if byte < 128:
                gap, snake = divmod(number // 4, self.game.players)
                heading = DIRECTIONS[number % 4]
                return Cursor(self.last_turn_step + gap, snake, heading, start + place + 1)
        raise BadRunError(ALTERED)
