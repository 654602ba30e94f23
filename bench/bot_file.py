"""Plays a lab bot from its file, on CPython. It runs with your rights, like any script."""

import sys
from collections.abc import Iterable
from pathlib import Path
from statistics import fmean

from game.rules import Rules
from game.runs.codec import encode
from game.runs.run import Run
from lab import words
from lab.games import Entrant, Played, play
from lab.links import BotError, bot_in_file
from lab.referee import Setup
from lab.terminal.processes import with_processes


def _show(played: Played) -> None:
    for step, note in played.notes.at.items():
        if note.text:
            print(f"{step:>6} | {note.text.rstrip()}")
    ending = words.trouble(played.fault) if played.fault else words.ending(played.referee)
    print(words.summary(played.referee), ending, flush=True)
    if played.fault and (text := words.traceback(played.fault)):
        print(text)


def report(path: Path, rules: Rules, seeds: Iterable[int], address: str) -> int:
    """Print each game, and links to the worst and the best. Returns the exit status."""
    try:
        code = bot_in_file(path.name, path.read_bytes()).code
    except (BotError, OSError) as error:
        sys.exit(f"{path}: {error}")
    return with_processes(lambda host: _report(host(code).entrant, rules, seeds, address))


async def _report(entrant: Entrant, rules: Rules, seeds: Iterable[int], address: str) -> int:
    games: list[tuple[int, Run]] = []
    for seed in seeds:
        played = await play(Setup(rules, seed), [entrant], heard=None if games else 0)
        _show(played)
        games.append((played.referee.game.snakes[0].score, played.referee.play.run))
        if played.fault:
            print(f"Watch it: {address}#replay={encode(games[-1][1])}")
            return 1
    print(f"Mean score: {fmean(score for score, _ in games):.1f}")
    for label, pick in (("worst", min), ("best", max)):
        _, run = pick(games, key=lambda game: game[0])
        print(f"Watch the {label}: {address}#replay={encode(run)}")
    return 0
