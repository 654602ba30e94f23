"""Answers the requests of `lab.play.games` for one bot. In a browser, it runs in the sandbox.

A request starts a game or asks for more moves. An answer holds a few moves of one snake.
"""

import json
import sys
from collections.abc import Callable
from io import StringIO
from time import monotonic
from typing import Any

from engine import Direction
from game.match import is_between_rounds
from game.query import parameters, read_rules
from lab.play.faults import Fault
from lab.play.referee import Referee, Setup
from lab.sandbox.bot_runner import BotRunner, CapturedOutput, fault_from_exception

SLICE_SECONDS = 0.1
MAX_NOTES = 50


class RedirectedIO:
    """A reusable context in which a bot has its own standard streams and recursion limit."""

    def __init__(self, printer: CapturedOutput) -> None:
        self._other: tuple[Any, Any, Any] = StringIO(), printer, printer
        self._other_depth = sys.getrecursionlimit()

    def __enter__(self) -> None:
        """Swap the current streams and recursion limit with the saved ones."""
        streams, depth = (sys.stdin, sys.stdout, sys.stderr), sys.getrecursionlimit()
        sys.setrecursionlimit(self._other_depth)
        sys.stdin, sys.stdout, sys.stderr = self._other
        self._other, self._other_depth = streams, depth

    def __exit__(self, *_error: object) -> None:
        self.__enter__()


class SandboxServer:
    """Runs one bot on a local copy of the game, and replies with its moves."""

    def __init__(self, on_new_game: Callable[[], None] = lambda: None) -> None:
        self._on_new_game = on_new_game

    def answer(self, text: str) -> str:
        """Run the bot for a JSON request, and return its next moves, prints and any error as JSON.

        A request that includes the bot's code starts a new game.
        """
        request = json.loads(text)
        if "code" in request:
            self._start_game(request)
            self._on_new_game()
        self._moves: list[Direction] = []
        self._notes: list[tuple[int, str, list[int]]] = []
        try:
            with self._redirected_io:
                if self._referee.setup.rules.people == 2:
                    self._play_duel_step(request.get("last"))
                else:
                    self._play_batch()
        except BaseException as error:
            return self.answer_with_error(error)
        return self._encode_answer(None)

    def answer_with_error(self, error: BaseException) -> str:
        """Return a JSON answer with the moves so far and the fault that this exception means."""
        fault = fault_from_exception(error)
        self._collect_note()
        return self._encode_answer(fault)

    def _encode_answer(self, fault: Fault | None) -> str:
        return json.dumps({"moves": self._moves, "notes": self._notes, "fault": fault})

    def _start_game(self, request: dict[str, Any]) -> None:
        rules, seed, _ = read_rules(parameters(request["link"]))
        self._referee = Referee(Setup(rules, seed or 0, request["apples"]))
        self._runner = BotRunner(request["code"], self._referee.game)
        self._runner.printer.is_strict = request["strict"]
        self._redirected_io = RedirectedIO(self._runner.printer)
        self._snake: int = request["snake"]
        self._is_quiet: bool = request["quiet"]

    def _play_batch(self) -> None:
        """Play the bot until the game ends, one reply can hold no more, or `SLICE_SECONDS` pass."""
        referee, deadline = self._referee, monotonic() + SLICE_SECONDS
        while not referee.finished:
            referee.step(self._choose_move())
            is_full = len(self._moves) == referee.moves_per_answer or len(self._notes) == MAX_NOTES
            if is_full or monotonic() > deadline:
                break

    def _play_duel_step(self, last: list[str] | None) -> None:
        """Apply both bots' previous moves, then choose one move without seeing the opponent's."""
        if last:
            self._referee.step(*map(Direction, last))
        self._choose_move()

    def _choose_move(self) -> Direction:
        game = self._referee.game
        snake = game.snakes[self._snake]
        direction = snake.heading if is_between_rounds(game) else self._runner.turn(snake)
        self._collect_note()
        self._moves.append(direction)
        return direction

    def _collect_note(self) -> None:
        """Add what the bot has just printed and marked to the answer, unless notes are off."""
        text, marks = self._runner.take_note()
        if (text or marks) and not self._is_quiet:
            self._notes.append((self._referee.game.steps, text, marks))
