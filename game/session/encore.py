"""The last seconds of a run that has ended, shown again while its result stays up."""

from game.bus import Bus
from game.runs.run import Playback, Run
from game.runs.timeline import STEPS_PER_SLICE
from game.session.events import Stepped

SHOWN_MS = 3000
SLOWDOWN = 1.5


class Encore:
    def __init__(self, run: Run, step_ms: int, board_bus: Bus) -> None:
        self._playback = Playback(run)
        self._first_step = max(0, run.steps - SHOWN_MS // step_ms)
        self._bus = board_bus
        self._owed_ms: float | None = None

    @property
    def finished(self) -> bool:
        return self._playback.finished

    def frame(self, elapsed: float) -> None:
        if self._owed_ms is None:
            self._wind_on()
            return
        game = self._playback.game
        self._owed_ms += elapsed
        while self._owed_ms >= (lasts := game.step_ms * SLOWDOWN) and not self.finished:
            self._owed_ms -= lasts
            events = self._playback.step()
            self._bus.emit(Stepped(game.steps, lasts, self._owed_ms), *events)

    def _wind_on(self) -> None:
        game = self._playback.game
        for _ in range(min(STEPS_PER_SLICE, self._first_step - game.steps)):
            self._playback.step()
        if game.steps == self._first_step:
            self._owed_ms = 0
            self._bus.emit(game.snapshot())
