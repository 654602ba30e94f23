"""The one-player mode, which records the highest score or, with a goal, the fastest time."""

from engine import Game
from game.modes.base import Goal, Mode
from game.phrases import Phrase, Plural
from game.runs.status import Bests, Comparison, RunStatus, sprint_lead
from game.saves.records import Finish, Records


class Solo(Mode):
    def has_record(self, records: Records) -> bool:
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

    def next_goal(self, status: RunStatus, records: Records) -> Goal | None:
        if count := status.apples_to_go:
            return Goal(
                Plural("{count} more apple to finish", "{count} more apples to finish", count)
            )
        bests = status.record.bests
        if not bests:
            return None
        if status.apples_to_go is None and (not status.peak or status.peak < bests.points):
            count = bests.points + 1 - status.peak
            return Goal(
                Plural(
                    "{count} more point for a new best", "{count} more points for a new best", count
                )
            )
        can_race = not status.race and records.best_run(self.query)
        return Goal(Phrase("Race your best game"), "race-best") if can_race else None

    def record_progress(self, game: Game, records: Records) -> None:
        """Save the peak score if it is a new best, in a recorded mode with no apple goal."""
        # A sprint is for time, and may be restarted, so it records nothing until it ends.
        if self.has_record(records) and not self.rules.apples_wanted:
            records.raise_best(self.query, game.snakes[0].peak_score)

    def record(self, finish: Finish, records: Records) -> None:
        """Add a finished run to the records, if this mode keeps any."""
        if self.has_record(records):
            records.add_result(self.query, finish)
