"""The modes for matches: against the computer, for two people, and for a group."""

from game.modes.base import Goal, Mode
from game.notices import N_
from game.phrases import Phrase
from game.rules import CHOICES
from game.runs.status import Bests, RunStatus, Verdict
from game.saves.records import Finish, Records

SKILL_NAMES = {"easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard")}


class Duo(Mode):
    """A match for two people, who each have half of the screen."""

    layout = "duo"


class Party(Mode):
    """A match of three or four snakes, for several people around one screen."""

    layout = "party"
    has_check_in = True


class VsComputer(Mode):
    """A match of one person against computer snakes, in which wins are recorded."""

    layout = "rival"

    def bests(self, records: Records) -> Bests:
        """Return the number of matches won against this skill level, as `Bests`."""
        return Bests(wins=records.matches(self.rules.skill)["total"])

    def next_goal(self, status: RunStatus, records: Records) -> Goal | None:
        skill = next_skill(records)
        name = Phrase(SKILL_NAMES[skill])
        if records.matches(skill)["total"]:  # The hardest has been beaten.
            return None
        if skill == self.rules.skill:
            return Goal(Phrase("Win three rounds to beat {name}", name=name))
        if self.bests(records).wins:
            return Goal(Phrase("Next: {name}", name=name), "computer")
        return Goal(Phrase("Try {name}", name=name), "computer")

    def record(self, finish: Finish, records: Records) -> None:
        """Add a match to the played and won totals for its skill level, if it was decided."""
        if finish.status.verdict is Verdict.MATCH_DECIDED:
            records.add_match(self.rules.skill, finish)


def next_skill(records: Records) -> str:
    """Return the computer's skill level to offer: the one above the hardest that was beaten."""
    skills = [str(skill) for skill in CHOICES["skill"]]
    beaten = [index for index, skill in enumerate(skills) if records.matches(skill)["total"]]
    return skills[min(max(beaten, default=-1) + 1, len(skills) - 1)]
