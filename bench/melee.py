"""Checks seeded games of four snakes, by the thousand. Tests run the first few.

In each, no two bodies share a cell, a twin whose snakes are renumbered plays out alike, and the
run's link plays back to the same end.
"""

import argparse
from collections import Counter
from collections.abc import Callable
from random import Random

from engine import DIRECTIONS, Direction, Game, Snake
from game.bots.rival import LEVELS, Rival
from game.match import winners_of
from game.match.sudden_death import ROUND_STEPS
from game.rules import Rules, resolve_conflicts
from game.runs.codec import decode, encode
from game.runs.run import Bot, Play, Playback
from game.twists import TWISTS

SHARED_TWISTS = [name for name, twist in TWISTS.items() if twist.suits_matches]
MAX_ROUNDS = 20  # Careful snakes can draw many times.


class Brawler:
    """A bot that heads for the middle of the board, often carelessly, to cause collisions."""

    def __init__(self, chance: Random) -> None:
        self._chance = chance.random
        self._care = chance.choice((0.3, 0.6, 0.9))

    def turn(self, game: Game, snake: Snake) -> Direction:
        """Return the direction that leads nearest to the middle, with some randomness."""

        def cost(direction: Direction) -> float:
            """Return the distance from the middle, plus noise and a penalty for crashing."""
            x, y = to = game.neighbour(snake.head, direction)
            risk = 9 * (is_careful and not game.is_open(to))
            return risk + abs(x - game.width / 2) + abs(y - game.height / 2) + 3 * self._chance()

        is_careful = self._chance() < self._care
        return min((direction for direction in DIRECTIONS if direction != snake.backward), key=cost)


class Circler:
    """A bot that turns the same way at every step, and so goes round in a circle."""

    def turn(self, game: Game, snake: Snake) -> Direction:
        return DIRECTIONS[DIRECTIONS.index(snake.heading) - 1]


def check_round(seed: int) -> Game:
    return _play_and_check(seed, lambda chance: [Brawler(chance)] * 4, rounds=1)


def check_match(seed: int) -> Game:
    """Play and check a whole match, with rounds long enough for sudden death. Return the game."""

    def careful(chance: Random) -> list[Bot]:
        levels = chance.choices([*LEVELS, ""], k=4)
        return [Rival(level) if level else Circler() for level in levels]

    return _play_and_check(seed, careful, MAX_ROUNDS)


def _play_and_check(seed: int, players: Callable[[Random], list[Bot]], rounds: int) -> Game:
    chance = Random(seed)
    size = chance.choice((14, 14, 14, "17x15", "12x20", "20x12"))
    twists = tuple(chance.sample(SHARED_TWISTS, chance.choice((0, 0, 1, 1, 2))))
    wanted = Rules(size, apples=chance.choice((1, 3, 10)), twists=twists, people=4)
    rules = resolve_conflicts(wanted)[0]
    play = Play(rules, seed, dict(enumerate(players(chance))))
    game, order = play.game, chance.sample(range(4), 4)
    starts = tuple(game.level.starts[index] for index in order)
    twin = rules.new_game(seed, game.level._replace(starts=starts))
    while len(winners_of(game)) < rounds and not play.finished:
        _check_round(play, twin, order)
    replay = Playback(decode(encode(play.run, quickly=True))).continued({}).game
    assert replay.snapshot() == game.snapshot(), f"Seed {seed}: the replay differs"
    return game


def _check_round(play: Play, twin: Game, order: list[int]) -> None:
    """Play one round, asserting that nothing overlaps and that the renumbered twin ends alike."""
    game, label = play.game, f"Seed {play.game.seed}"
    if played := len(winners_of(game)):
        play.step()
        twin.step()
    pairs = [(game.snakes[index], copy) for index, copy in zip(order, twin.snakes, strict=True)]
    last_step = game.steps + ROUND_STEPS + game.width * game.height
    while len(winners_of(game)) == played:
        play.step()
        for snake, copy in pairs:
            copy.queue_turn(snake.heading)
        twin.step()
        cells = [cell for snake in game.remaining for cell in snake.body]
        assert len(cells) == len({*cells}), f"{label}: two bodies share a cell"
        assert game.walls.keys().isdisjoint(cells), f"{label}: a body is in a wall"
        assert game.steps < last_step, f"{label}: a round does not end"
    ends = [(ours.body, ours.crash) == (theirs.body, theirs.crash) for ours, theirs in pairs]
    is_alike = all(ends) and (game.foods, game.walls) == (twin.foods, twin.walls)
    assert is_alike and len(winners_of(twin)) > played, f"{label}: the order of the snakes matters"


def main() -> None:
    """Check many seeded games, and print totals of their rounds, steps and crashes."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--matches", action="store_true", help="whole ones, of careful snakes")
    options, tally = parser.parse_args(), Counter[str]()
    for seed in range(options.first, options.first + options.games):
        game = check_match(seed) if options.matches else check_round(seed)
        winners = winners_of(game)
        tally.update(snake.crash for snake in game.snakes if snake.crash)
        tally.update(rounds=len(winners), steps=game.steps, draws=winners.count(None))
    print(", ".join(f"{name} {count:,}" for name, count in tally.most_common()))


if __name__ == "__main__":
    main()
