"""What lab/static/worker.js runs."""

import gc
import sys
from collections.abc import Callable
from types import TracebackType

from lab.late_library import Buffer, LateLibrary
from lab.seat import Seat

ROOM = 100  # Calls, for reporting an error.


def start(take_library: Callable[[], Buffer]) -> tuple[Callable[[str], str], Callable[[], str]]:
    LateLibrary(take_library).install()
    gc.freeze()
    gc.enable()  # The build switches it off for start-up.
    seat = Seat()
    return seat.answer, lambda: seat.answer_after(_overflow())


def _overflow() -> RecursionError:
    """JavaScript's stack has overflowed and unwound. Python still thinks that it is in there."""
    sys.setrecursionlimit(sys.getrecursionlimit() + ROOM)
    frame, traceback = sys._getframe().f_back, None
    while frame:
        traceback = TracebackType(traceback, frame, frame.f_lasti, frame.f_lineno)
        frame = frame.f_back
    return RecursionError("maximum recursion depth exceeded").with_traceback(traceback)
