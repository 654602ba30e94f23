"""Makes runs like those that people send to a league, for tests and benchmarks."""

from functools import cache
from itertools import count, islice

from engine import DIRECTIONS, Direction, Game, Snake
from game.rules import CLASSIC, Rules
from game.runs.run import Play, Run
from tools.person import Person


class Ditherer(Person):
    """A human-like bot that also makes needless turns, on the given share of its steps."""

    def __init__(self, seed: int, share: float) -> None:
        super().__init__(seed)
        self.share = share

    def turn(self, game: Game, snake: Snake) -> Direction:
        """Return the human-like bot's direction, or sometimes a random safe one."""
        direction = super().turn(game, snake)
        if self.random.random() < self.share:
            other = self.random.choice(DIRECTIONS)
            if game.is_open(cell := game.neighbour(snake.head, other)):
                direction, self.expected = other, cell
        return direction


@cache
def human_like_runs(
    how_many: int, apples: int, dithering: float = 0, rules: Rules = CLASSIC, seed: int = 7
) -> list[Run]:
    """Return `how_many` runs by human-like bots, each of which eats this many apples."""

    def attempt(person: int) -> Run | None:
        """Return one bot's run, or None if it ended before eating enough apples."""
        play = Play(rules, seed, {0: Ditherer(person, dithering)})
        while not play.finished and play.game.apples_eaten < apples:
            play.step()
        return play.run if play.game.apples_eaten == apples else None

    return list(islice(filter(None, map(attempt, count())), how_many))
