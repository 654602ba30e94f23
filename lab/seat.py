"""The bot's end of the conversation with `games.py`. In a browser, this is inside the sandbox.

A request starts a game or asks for more of it. An answer holds a few moves of one snake.
"""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from io import StringIO
from time import monotonic
from typing import Any

from engine import Direction
from game.match import is_between_rounds
from game.query import parameters, read_rules
from lab.pilot import Pilot, fault_of
from lab.referee import Referee, Setup

SLICE_SECONDS = 0.1
MOST_NOTES = 50


@contextmanager
def _no_input() -> Iterator[None]:
    """In a terminal, `input()` would wait for ever behind a prompt that nobody sees."""
    keyboard, sys.stdin = sys.stdin, StringIO()
    try:
        yield
    finally:
        sys.stdin = keyboard


class Seat:
    def answer(self, text: str) -> str:
        request = json.loads(text)
        if "code" in request:
            self._start(request)
        self._moves: list[Direction] = []
        self._notes: list[tuple[int, str, list[int]]] = []
        fault, printer = None, self._pilot.printer
        try:
            with redirect_stdout(printer), redirect_stderr(printer), _no_input():
                if self._referee.setup.rules.players == "duo":
                    self._play_one(request.get("last"))
                else:
                    self._play_on()
        except BaseException as error:
            fault = fault_of(error)
            self._keep_note()
        return json.dumps({"moves": self._moves, "notes": self._notes, "fault": fault})

    def _start(self, request: dict[str, Any]) -> None:
        rules, seed, _ = read_rules(parameters(request["link"]))
        self._referee = Referee(Setup(rules, seed or 0, request["apples"]))
        self._pilot = Pilot(request["code"], self._referee.game)
        self._snake: int = request["snake"]
        self._is_quiet: bool = request["quiet"]

    def _play_on(self) -> None:
        referee, deadline = self._referee, monotonic() + SLICE_SECONDS
        while not referee.finished:
            referee.step(self._decide())
            is_full = len(self._moves) == referee.moves_per_answer or len(self._notes) == MOST_NOTES
            if is_full or monotonic() > deadline:
                break

    def _play_one(self, last: list[str] | None) -> None:
        """Against another sandbox, it learns both moves only once both are made."""
        if last:
            self._referee.step(*map(Direction, last))
        self._decide()

    def _decide(self) -> Direction:
        game = self._referee.game
        snake = game.snakes[self._snake]
        way = snake.heading if is_between_rounds(game) else self._pilot.turn(snake)
        self._keep_note()
        self._moves.append(way)
        return way

    def _keep_note(self) -> None:
        text, marks = self._pilot.take_note()
        if (text or marks) and not self._is_quiet:
            self._notes.append((self._referee.game.steps, text, marks))
