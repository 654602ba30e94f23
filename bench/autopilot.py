"""Measures a bot's steps to fill the board and its thinking time, against the fixed tour."""

import json
import platform
import subprocess
import sys
from argparse import ArgumentParser, ArgumentTypeError
from array import array
from collections.abc import Callable, Iterable
from itertools import product
from pathlib import Path
from pkgutil import resolve_name
from shutil import which
from statistics import fmean, pstdev
from typing import NamedTuple

from bench.timing import Timed
from engine import Outcome
from game.rules import CHOICES, Rules
from game.runs.run import Play

SIZES = [size for size in CHOICES["size"] if size and Rules(size=size).has_a_tour]
AUTOPILOT = "game.bots.autopilot:Autopilot"
TOUR = "game.bots.tour:Tour"
FIRST_SEED = 1_000_000
TOUR_GAMES = 20  # The tour plays at most this many games, which are long and much alike.
PYODIDE_GAMES = 5
PYODIDE = Path(__file__).parents[1] / "node_modules/pyodide"


class Trial(NamedTuple):
    """A batch of games for one bot. The fields are plain values, so that Node can receive it."""

    bot: str
    games: int
    size: int | str
    apples: int
    wrap: bool


class Figures(NamedTuple):
    """The results of a trial: wins, losses and the time of each decision."""

    wins: list[int]  # The length of each won game, in steps.
    losses: int
    mean_ms: float
    p99_ms: float
    worst_ms: float


def run_here(trial: Trial) -> Figures:
    """Play a trial's games in this interpreter, and return the results."""
    rules = Rules(size=trial.size, apples=trial.apples, twists=("wrap",) if trial.wrap else ())
    new_bot = resolve_name(trial.bot)
    wins, times = [], array("f")
    for seed in range(FIRST_SEED, FIRST_SEED + trial.games):
        play = Play(rules, seed, {0: Timed(new_bot(), times)})
        game = play.game
        while not play.finished and game.steps < (game.width * game.height) ** 2:
            play.step()
        if game.outcome == Outcome.WON:
            wins.append(game.steps)
    ranked = sorted(times)
    p99 = ranked[len(ranked) * 99 // 100]
    return Figures(wins, trial.games - len(wins), fmean(ranked), p99, ranked[-1])


def run_in_pyodide(trial: Trial) -> Figures:
    command = ["node", str(Path(__file__).with_suffix(".mjs")), json.dumps(trial)]
    output = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    return Figures(*json.loads(output.splitlines()[-1]))  # A bot may print, too.


def print_row(label: str, columns: Iterable[str]) -> None:
    print(f"{label:<24}" + "".join(f"{column:>9}" for column in columns), flush=True)


def print_header(label: str, *extra: str) -> None:
    steps = "games", "losses", "steps", "sd", "fewest", "most"
    print_row(label, [*steps, "mean ms", "p99 ms", "worst ms", *extra])


def print_result(label: str, result: Figures, *extra: str) -> None:
    """Print a trial's results as one row of the table."""
    wins = result.wins
    steps = [f"{figure(wins):,.0f}" if wins else "-" for figure in (fmean, pstdev, min, max)]
    times = [f"{ms:.4f}" for ms in (result.mean_ms, result.p99_ms, result.worst_ms)]
    print_row(label, [str(len(wins) + result.losses), str(result.losses), *steps, *times, *extra])


def compare(runtime: str, run: Callable[[Trial], Figures], trial: Trial) -> int:
    """Print the bot's figures beside the tour's, and return its losses."""
    print_header(runtime, "ms/tour")
    tour = run(trial._replace(bot=TOUR, games=min(trial.games, TOUR_GAMES)))
    print_result("  Tour", tour, "1.0")
    bot = run(trial)
    print_result(f"  {trial.bot.rpartition(':')[2]}", bot, f"{bot.mean_ms / tour.mean_ms:.1f}")
    return bot.losses


def sweep(bot: str, games: int) -> int:
    """Print the bot's figures on every board, and return its losses."""
    print_header("size, apples, edges")
    losses = 0
    for size, apples, wrap in product(SIZES, CHOICES["apples"], (False, True)):
        assert size and isinstance(apples, int)
        result = run_here(Trial(bot, games, size, apples, wrap))
        print_result(f"{size}, {apples}, {'open' if wrap else 'closed'}", result)
        losses += result.losses
    return losses


def bot_name(text: str) -> str:
    """Return a `module:Class` argument, after checking that it names a bot."""
    if text.endswith(".py"):
        raise ArgumentTypeError(f"for a lab bot, run `python -m lab play {text}`")
    try:
        resolve_name(text).turn  # noqa: B018
    except (ImportError, AttributeError, ValueError) as error:
        raise ArgumentTypeError(f"not a module:Class with a turn() method: {error}") from error
    return text


def positive_int(text: str) -> int:
    if int(text) < 1:
        raise ArgumentTypeError("must be at least 1")
    return int(text)


def main() -> int:
    """Run the benchmark, and return exit status 1 if the bot lost any game."""
    parser = ArgumentParser(prog="python -m bench.autopilot", description=__doc__)
    parser.add_argument("--bot", type=bot_name, default=AUTOPILOT, help="module:Class")
    parser.add_argument(
        "--seeds", type=positive_int, metavar="N", help="games (100, or 1 in a sweep)"
    )
    parser.add_argument(
        "--size",
        type=lambda text: text if "x" in text else int(text),
        choices=SIZES,
        default=20,
    )
    parser.add_argument("--apples", type=int, choices=CHOICES["apples"], default=1)
    parser.add_argument("--wrap", action="store_true", help="open the edges")
    parser.add_argument("--sweep", action="store_true", help="play every board, on CPython only")
    options = parser.parse_args()
    if options.sweep:
        losses = sweep(options.bot, options.seeds or 1)
    else:
        trial = Trial(options.bot, options.seeds or 100, options.size, options.apples, options.wrap)
        print(f"size: {trial.size}, apples: {trial.apples}, seeds from {FIRST_SEED:,}")
        losses = compare(f"CPython {platform.python_version()}", run_here, trial)
        shorter = trial._replace(games=min(trial.games, PYODIDE_GAMES))
        if which("node") and PYODIDE.exists():
            losses += compare("Pyodide in Node", run_in_pyodide, shorter)
        else:
            print("To time it in Pyodide too, install Node and run `npm ci`.")
    return 1 if losses else 0


if __name__ == "__main__":
    sys.exit(main())
