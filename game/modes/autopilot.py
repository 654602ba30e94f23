"""The mode in which the autopilot fills the board while the player watches."""

from collections.abc import Sequence

from engine import Cell
from game.bots.autopilot import Autopilot
from game.modes.base import Mode
from game.phrases import BoardName, Phrase
from game.runs.run import Bot
from game.runs.status import RunStatus
from game.saves.records import Records


class AutopilotDemo(Mode):
    def bots(self) -> dict[int, Bot]:
        self._autopilot = Autopilot()
        return {0: self._autopilot}

    def plan(self) -> Sequence[Cell]:
        return self._autopilot.plan()

    def share_text(self, status: RunStatus, result: str, records: Records) -> list[object]:
        """Return the message to share, which names the board as if a person had played it."""
        board = BoardName(self.rules._replace(people=1))
        return [Phrase("Snake, {rules}: {result}. Can you beat it?", rules=board, result=result)]
