"""The autopilot fills the board, for the player to watch."""

from collections.abc import Sequence

from engine import Cell
from game.bots.autopilot import Autopilot
from game.modes.base import Mode
from game.runs.run import Bot


class Demonstration(Mode):
    rates = (1, 2, 4, 8, 16, 32)

    def bots(self) -> dict[int, Bot]:
        self._pilot = Autopilot()
        return {0: self._pilot}

    def plan(self) -> Sequence[Cell]:
        return self._pilot.plan()
