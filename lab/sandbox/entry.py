"""The entry point of a bot's interpreter, which lab/static/bot-python.js calls."""

import gc
import sys
from collections.abc import Callable
from types import TracebackType

from lab.sandbox.server import SandboxServer

EXTRA_DEPTH = 100  # Reporting an overflow needs this many calls beyond the recursion limit.


def start() -> tuple[Callable[[str], str], Callable[[], str]]:
    """Enable garbage collection, create the sandbox's server, and return two callbacks.

    The first answers a JSON request. The second reports a stack overflow in the bot.
    """
    gc.freeze()
    gc.enable()  # The build disables garbage collection during start-up.
    server = SandboxServer(on_new_game=_free_last_game)
    return server.answer, lambda: server.answer_with_error(_stack_overflow_error())


def _free_last_game() -> None:
    if module := sys.modules.pop("bot", None):
        vars(module).clear()  # A cache in the standard library may still refer to the bot's code.
        gc.collect()


def _stack_overflow_error() -> RecursionError:
    """Return a RecursionError whose traceback has the frames that overflowed JavaScript's stack.

    The recursion limit is increased, so that there is room to report the error.
    """
    sys.setrecursionlimit(sys.getrecursionlimit() + EXTRA_DEPTH)
    # JavaScript's stack has already unwound, but Python still holds the interrupted frames.
    frame, traceback = sys._getframe().f_back, None
    while frame:
        traceback = TracebackType(traceback, frame, frame.f_lasti, frame.f_lineno)
        frame = frame.f_back
    return RecursionError("maximum recursion depth exceeded").with_traceback(traceback)
