"""A bot's own process. It answers each line of its input with one line."""

import os
import signal
import sys
from _thread import interrupt_main
from math import inf
from threading import Thread
from time import monotonic, sleep

from lab.seat import Seat


class Watchdog(Thread):
    """A turn that takes too long is interrupted, as by Ctrl+C."""

    deadline = inf

    def run(self) -> None:
        while True:
            sleep(0.05)
            if monotonic() > self.deadline:
                self.deadline = inf
                interrupt_main()


def serve(turn_seconds: float) -> None:
    # On copies, so that nothing which a bot reads or writes can get into the conversation.
    requests, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    for standard in range(3):
        os.dup2(os.open(os.devnull, os.O_RDWR), standard)
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it.
    seat, watchdog = Seat(), Watchdog(daemon=True)
    watchdog.start()
    print("ready", file=answers, flush=True)
    for request in requests:
        watchdog.deadline = monotonic() + turn_seconds
        answer = seat.answer(request)
        watchdog.deadline = inf
        print(answer, file=answers, flush=True)


if __name__ == "__main__":
    serve(float(sys.argv[1]))
