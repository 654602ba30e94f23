"""The one-player mode, which records the highest score or, with a goal, the fastest time."""

from engine import Game
from game.modes.base import Mode
from game.runs.status import Bests, Comparison, RunStatus, sprint_lead
from game.saves.records import Finish, Records


class Solo(Mode):
    def has_record(self, records: Records) -> bool:
        """Return whether runs of this mode count for the records."""
        return self.rules.is_solo

    def bests(self, records: Records) -> Bests | None:
        return records.bests(self.query) if self.has_record(records) else None

    def compare(self, status: RunStatus, now: Bests, before: Bests) -> Comparison:
        if self.rules.apples_wanted:
            ms = status.achieved.ms
            is_faster = not before.splits or ms < before.splits[-1]
            is_better = bool(status.achieved.goal_reached) and is_faster and ms in now.splits[-1:]
        else:
            is_better = before.points < status.peak == now.points
        lead = sprint_lead(status, before.splits) if before.splits else None
        return Comparison(now, bool(before.points or before.splits), is_better, before.splits, lead)

    def record_progress(self, game: Game, records: Records) -> None:
        """Save the peak score if it is a new best, in a recorded mode with no apple goal."""
        # A sprint is for time, and may be restarted, so it records nothing until it ends.
        if self.has_record(records) and not self.rules.apples_wanted:
            records.raise_best(self.query, game.snakes[0].peak_score)

    def record(self, finish: Finish, records: Records) -> None:
        """Add a finished run to the records, if this mode keeps any."""
        if self.has_record(records):
            records.add_result(self.query, finish)
