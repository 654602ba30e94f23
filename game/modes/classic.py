"""Classic with no chosen seed, whose best score earns stars."""

from game.modes.base import Goal
from game.modes.solo import Solo
from game.phrases import Plural
from game.runs.status import Bests, RunStatus
from game.saves.records import Records
from game.saves.stars import MILESTONES, classic_best, milestones_reached


class Classic(Solo):
    world = 1
    first_apple_distances = (5,)  # The page draws this apple before Python has started.

    def stars_gained(self, status: RunStatus, before: Bests, records: Records) -> int:
        earlier = max(before.points, classic_best(records, without=self.query))
        return max(0, milestones_reached(status.peak) - milestones_reached(earlier))

    def next_goal(self, status: RunStatus, records: Records) -> Goal | None:
        if not (ahead := MILESTONES[milestones_reached(classic_best(records)) :]):
            return super().next_goal(status, records)
        count = ahead[0] - status.peak
        return Goal(
            Plural("{count} more apple for a star", "{count} more apples for a star", count)
        )
