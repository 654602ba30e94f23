"""One game in the lab. The sandbox and the page each play their own copy of it."""

from typing import NamedTuple

from engine import Direction, Outcome
from game.bots.rival import Rival
from game.match import winners_of
from game.rules import Rules
from game.runs.run import Bot, Play

MOST_STEPS = 200_000
HUNGER = 3  # A game ends once no apple is eaten for this many steps for each cell.
LONGEST_PRINT = 1000  # Characters a step.


class Setup(NamedTuple):
    rules: Rules
    seed: int
    apples: int = 0  # The game stops once this many are eaten.


class Referee:
    def __init__(self, setup: Setup) -> None:
        rules = setup.rules
        rival: dict[int, Bot] = {1: Rival(rules.skill)} if rules.players == "rival" else {}
        self.setup = setup
        self.play = Play(rules, setup.seed, rival)
        self.game = self.play.game
        self.patience = HUNGER * self.game.width * self.game.height
        self.asked_to_reverse = False  # The first snake, in the last step.
        self.moves_per_answer = {"rival": 10, "duo": 1}.get(rules.players, 500)
        self._apples_placed = self._last_meal = 0

    @property
    def is_starved(self) -> bool:
        return self.game.steps - self._last_meal >= self.patience

    @property
    def has_won(self) -> bool:
        game = self.game
        if len(game.snakes) > 1:
            return bool(game.outcome) and winners_of(game)[-1] == 0
        return game.outcome is Outcome.WON or 0 < self.setup.apples <= game.apples_eaten

    @property
    def finished(self) -> bool:
        is_endless = self.is_starved or self.game.steps >= MOST_STEPS
        return self.play.finished or self.has_won or is_endless

    def step(self, *ways: Direction) -> None:
        """Takes a way for each snake that a lab bot steers."""
        game = self.game
        self.asked_to_reverse = ways[0] == game.snakes[0].backward
        if game.apples_placed != self._apples_placed:
            self._apples_placed, self._last_meal = game.apples_placed, game.steps
        for snake, way in zip(game.snakes, ways, strict=False):
            snake.queue_turn(way)
        self.play.step()
