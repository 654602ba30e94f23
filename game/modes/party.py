"""Several people round one screen, in a match of three or four snakes."""

from game.modes.base import Action, Mode
from game.rules import Rules
from game.runs.standing import Standing
from game.saves.records import Records


class Party(Mode):
    takes_roll = True

    def __init__(self, rules: Rules, seed: int | None = None) -> None:
        super().__init__(rules, seed)
        self.seating = "party"

    def actions_before(self, records: Records) -> list[Action]:
        return ["proceed", "menu"]

    def suggestion(self, standing: Standing, records: Records) -> list[Action]:
        return []
