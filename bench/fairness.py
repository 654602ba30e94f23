"""Looks for unfair moments in seeded games.

- An ambush: stone or a crate appears beside the head.
- A trap: because of new stone or a crate, no sequence of moves survives for 10 steps.
- An unwarned crash: `is_about_to_crash` was wrong about a straight step.
- Food out of reach: it is missing, cut off or in a dead end.

It judges with searches of its own, not with the ones that the twists use.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from random import Random

from engine import DIRECTIONS, Cell, Game, Snake, WallBuilt, all_cells
from game.levels.picture import read_level
from game.rules import Rules, conflicts
from game.twists import TWISTS
from tools.forager import Forager

CHECKED = ("mirror", "holes", "drift", "magnet", "statue", "keys")
FAULTS = ("ambush", "trap", "unwarned", "out of reach")
HORIZON = 10  # Steps that a snake must be able to live for.
MAX_STEPS = 300
# Lopsided, with an odd width and height, a dead end, a sealed cell and fixed apples.
AUTHORED = read_level("""
    ...........#.#.
    ..###......#.#.
    ..#.#..@...#...
    ..###..........
    .>>0.......@...
    ...............
    ......##.......
    ..@...#........
    ...............
    ...............
    ...............
""")


def mixes(name: str) -> list[tuple[str, ...]]:
    others = [other for other in TWISTS if other != name]
    every = (Rules(twists=(name, *more)) for n in range(3) for more in combinations(others, n))
    return [rules.normalised().twists for rules in every if not any(conflicts(rules))]


def random_game_with(name: str, seed: int) -> Game:
    """Return a game with this twist, whose other rules are chosen at random from the seed.

    A third of the games have the twist alone. For some twists, a fifth of those use AUTHORED.
    """
    choice = Random(seed).choice
    twists = choice(_mixes[name]) if seed % 3 else (name,)
    rules = Rules(size=choice((10, 14, 20, "12x20")), apples=choice((1, 1, 3, 5)), twists=twists)
    # Nothing but these three keeps a random apple out of an author's dead ends.
    is_authored = seed % 15 == 0 and name in ("mirror", "statue", "keys")
    return (
        rules._replace(apples=3).new_game(seed, AUTHORED) if is_authored else rules.new_game(seed)
    )


_mixes = {name: mixes(name) for name in CHECKED}


def faults(game: Game, most_steps: int = MAX_STEPS) -> Iterator[str]:
    """Play the game with a bot, and yield the kind of each unfair moment."""
    bot, snake, chance = Forager(), game.snakes[0], Random(game.seed)
    while not game.outcome and game.steps < most_steps:
        turn = chance.choice(DIRECTIONS) if chance.random() < 0.01 else bot.turn(game, snake)
        goes_straight = not snake.queue_turn(turn)
        was_warned = game.is_about_to_crash(snake)
        before = set(game.walls), set(game.foods)
        events = game.step()
        if goes_straight and was_warned != any(each.crash for each in game.snakes):
            yield "unwarned"
        if game.outcome:
            return
        # Blocks belong to `walls`, which has its own rule and its own tests.
        built = {e.cell for e in events if isinstance(e, WallBuilt) and e.wall.kind != "wall"}
        if built := built - before[0]:
            if any(game.neighbour(snake.head, direction) in built for direction in DIRECTIONS):
                yield "ambush"
            if not can_live(game, snake, set()) and can_live(game, snake, built):
                yield "trap"
        if (built or not before[1].issuperset(game.foods)) and not is_food_in_reach(game):
            yield "out of reach"


def can_live(game: Game, snake: Snake, ignored: set[Cell]) -> bool:
    """Return whether the snake can survive HORIZON steps, treating `ignored` walls as floor."""
    leaves_on = {cell: step for step, cell in enumerate(reversed(snake.body), 1)}

    def lasts(path: list[Cell]) -> bool:
        """Return whether the path can be extended to HORIZON steps without a crash."""
        return len(path) > HORIZON or any(
            lasts([*path, cell])
            for cell in (game.neighbour(path[-1], direction) for direction in DIRECTIONS)
            if (game.is_floor(cell) or cell in ignored)
            and cell != (path[-2] if path[1:] else snake.body[1])
            and (
                game.tiles.get(cell) == "gap"
                or (leaves_on.get(cell, 0) <= len(path) and cell not in path[-len(snake.body) :])
            )
        )

    return lasts([snake.head])


def is_food_in_reach(game: Game) -> bool:
    """Return whether an apple or key exists, and all are reachable and outside dead ends."""
    has_mirror = len(game.snakes) > 1
    floor = set(all_cells(game.width, game.height)).difference(game.walls)
    if has_mirror:
        floor = {cell for cell in floor if cell != game.level.opposite(cell) in floor}
    sides = {
        cell: {game.neighbour(cell, direction) for direction in DIRECTIONS} & floor
        for cell in floor
    }
    joined, frontier = set(), [game.snakes[0].head]
    while frontier:
        if (cell := frontier.pop()) not in joined:
            joined.add(cell)
            frontier += sides[cell]
    frontier = [cell for cell in joined if len(sides[cell]) < 2]
    while frontier:
        if (cell := frontier.pop()) in joined and len(sides[cell] & joined) < 2:
            joined.remove(cell)
            frontier += sides[cell]
    if has_mirror:
        joined |= set(map(game.level.opposite, joined))
    wanted = [cell for cell, food in game.foods.items() if food.kind in ("apple", "key")]
    return bool(wanted) and joined.issuperset(wanted)


def main() -> None:
    """Print a table of the unfair moments found for each twist."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("twists", nargs="*", default=CHECKED)
    parser.add_argument("--games", type=int, default=500, help="for each twist")
    options = parser.parse_args()
    print("| Twist | Mixes | Games | Steps | Apples |", " | ".join(FAULTS), "| Seeds at fault |")
    for name in options.twists:
        found: Counter[str] = Counter()
        steps, apples, seeds = 0, 0, []
        for seed in range(options.games):
            game = random_game_with(name, seed)
            if kinds := set(faults(game)):
                found.update(kinds)
                seeds.append(seed)
            steps, apples = steps + game.steps, apples + game.apples_eaten
        counts = len(_mixes[name]), options.games, steps, apples, *(found[f] for f in FAULTS)
        print("|", " | ".join(map(str, (name, *counts, seeds[:8]))), "|", flush=True)


if __name__ == "__main__":
    main()
