"""One person against the computer, whose wins are counted. Two people's needs only `Mode`."""

from game.modes.base import Mode
from game.runs.standing import Bests, Verdict
from game.saves.records import Finish, Records


class AgainstRival(Mode):
    def bests(self, records: Records) -> Bests:
        return Bests(wins=records.matches(self.rules.skill)["total"])

    def record(self, finish: Finish, records: Records) -> None:
        if finish.standing.verdict is Verdict.MATCH_DECIDED:
            records.add_match(self.rules.skill, finish)
