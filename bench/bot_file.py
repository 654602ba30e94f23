"""Plays a lab bot from its file, on CPython. It runs with your rights, like any script."""

import signal
import sys
from _thread import interrupt_main
from collections.abc import Iterable
from pathlib import Path
from statistics import fmean
from threading import Event, Timer

from game.rules import Rules
from game.runs.codec import encode
from game.runs.run import Run
from lab import words
from lab.faults import TURN_SECONDS
from lab.games import Entrant, Played, play
from lab.links import BotError, bot_in_file
from lab.referee import Setup
from lab.seat import Seat


def local_entrant(code: str) -> Entrant:
    seat = Seat()

    async def ask(request: str) -> str:
        return seat.answer(request)

    return Entrant(code, ask)


def play_now(setup: Setup, entrants: list[Entrant], *, heard: int | None = 0) -> Played:
    """Local entrants never wait, so this needs no event loop."""
    try:
        play(setup, entrants, heard=heard).send(None)
    except StopIteration as finished:
        played: Played = finished.value
        return played
    raise RuntimeError("an entrant waited")


def _timed(entrant: Entrant) -> Entrant:
    """A turn that takes too long is interrupted, as by Ctrl+C."""
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it.

    async def ask(request: str) -> str:
        is_late = Event()

        def interrupt() -> None:
            is_late.set()
            interrupt_main()

        timer = Timer(TURN_SECONDS, interrupt)
        timer.start()
        try:
            answer = await entrant.ask(request)
        finally:
            timer.cancel()
        if '"fault": ["slow turn"' in answer and not is_late.is_set():
            raise KeyboardInterrupt  # It really was Ctrl+C.
        return answer

    return entrant._replace(ask=ask)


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
        entrant = _timed(local_entrant(bot_in_file(path.name, path.read_bytes()).code))
    except (BotError, OSError) as error:
        sys.exit(f"{path}: {error}")
    games: list[tuple[int, Run]] = []
    for seed in seeds:
        played = play_now(Setup(rules, seed), [entrant], heard=None if games else 0)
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
