"""Runs a bot's code, collects what it prints and marks, and explains its errors."""

import inspect
import io
import linecache
import random
import reprlib
import sys
import traceback
from collections.abc import Iterable
from types import FunctionType, ModuleType

from engine import Direction, Game, Snake
from lab.faults import FLOOD, Fault, FaultError, Trouble
from lab.referee import LONGEST_PRINT
from lab.view import WAYS, view_of

FILE = "bot.py"
MOST_FRAMES = 8


class Printer(io.TextIOBase):
    """Stands in for standard output. It keeps only the start of a flood."""

    text = ""
    count = 0
    is_strict = False

    def write(self, text: str) -> int:
        self.count += len(text)
        if self.is_strict and self.count > FLOOD:
            raise FaultError(Trouble.FLOOD)
        if len(self.text) <= LONGEST_PRINT:
            self.text += text[: LONGEST_PRINT + 1]
        return len(text)


class Pilot:
    """One bot in one game. Its globals last for that game."""

    def __init__(self, code: str, game: Game) -> None:
        self.printer = Printer()
        self._code = code
        self._game = game
        self._marks: set[int] = set()
        self._module: ModuleType | None = None

    def turn(self, snake: Snake) -> Direction:
        module = self._module or self._load()
        way = module.turn(view_of(self._game, snake, self._mark))
        if way is None:
            return snake.heading
        if not isinstance(way, str) or way not in WAYS:
            raise FaultError(Trouble.BAD_RETURN, text=reprlib.repr(way))
        return Direction(way)

    def take_note(self) -> tuple[str, list[int]]:
        """What it has printed and marked since the last call."""
        text, marks = self.printer.text, list(self._marks)
        self.printer.text, self.printer.count = "", 0
        self._marks.clear()
        return text if len(text) <= LONGEST_PRINT else text[: LONGEST_PRINT - 1] + "…", marks

    def _load(self) -> ModuleType:
        linecache.cache[FILE] = len(self._code), None, self._code.splitlines(True), FILE
        random.seed(self._game.seed)  # So that a game with chance in it can be played again.
        module = self._module = sys.modules["bot"] = ModuleType("bot")
        exec(compile(self._code, FILE, "exec", dont_inherit=True), vars(module))
        _check_turn(vars(module).get("turn"))
        return module

    def _mark(self, *cells: object) -> None:
        """Each is a cell, or a collection of cells such as `view.body`."""
        for given in cells:
            match given:
                case (int(), int()) | str():
                    self._mark_one(given)
                case Iterable():
                    for cell in given:
                        self._mark_one(cell)
                case _:
                    self._mark_one(given)

    def _mark_one(self, cell: object) -> None:
        match cell:
            case (int(x), int(y)):
                if self._game.on_board((x, y)):
                    self._marks.add(y * self._game.width + x)
            case _:
                raise TypeError(f"mark() takes cells such as (3, 4), not {reprlib.repr(cell)}")


def _check_turn(turn: object) -> None:
    if not callable(turn):
        raise FaultError(Trouble.NO_TURN)
    if isinstance(turn, FunctionType) and turn.__code__.co_filename == FILE:
        try:
            inspect.signature(turn, follow_wrapped=False).bind("view")
        except TypeError:
            raise FaultError(Trouble.NO_TURN, turn.__code__.co_firstlineno) from None


def fault_of(error: BaseException) -> Fault:
    """An exception as Python would show it, but with only the bot's own frames."""
    if isinstance(error, FaultError):
        return error.fault
    report = traceback.TracebackException.from_exception(error, lookup_lines=False)
    frames = [frame for frame in report.stack if frame.filename == FILE][-MOST_FRAMES:]
    line = (frames[-1].lineno or 0) if frames else 0
    if isinstance(error, SyntaxError) and error.filename == FILE:
        line = error.lineno or 0
    lines = traceback.StackSummary.from_list(frames).format()
    if isinstance(error, KeyboardInterrupt):  # How a turn that takes too long is ended.
        return FaultError(Trouble.SLOW_TURN, line, "".join(lines).rstrip()).fault
    text = "".join([*lines, *report.format_exception_only()]).rstrip()
    return FaultError(Trouble.ERROR, line, text).fault
