"""The modes for the Journey's levels, which earn stars. Some are matches, and some are puzzles."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from engine import Direction
from game.journey import NUMBERS, PUZZLES, find_level, journey_level, solutions_of, world_of
from game.modes.base import Action, Goal, Mode, when
from game.modes.custom_level import countdown_meter, seconds_phrase, task_phrase, time_limit_phrase
from game.modes.solo import Solo
from game.notices import N_
from game.phrases import Phrase, Plural, SpeedName
from game.rules import Option, Rules, gentle_speed
from game.runs.meters import Meter, draining
from game.runs.puzzle import next_hint
from game.runs.status import Awards, Bests, Comparison, RunStatus, Verdict
from game.saves.records import Finish, Records

JOURNEY_COMPLETE = N_("Journey complete!")


class Journey(Solo):
    parameter = "journey"
    menu = "journey"

    def __init__(self, number: int, speed: Option = None, edition: str = "") -> None:
        """Set up a level. `edition` names an earlier board of the level, for an old run."""
        rules, seed, self.thresholds = journey_level(number, edition)
        query = f"journey={number}" + (f"&speed={speed}" if speed else "")
        super().__init__(rules.at_speed(speed), seed, query)
        assert rules.course
        self.name = Phrase("{number}. {title}", number=number, title=Phrase(rules.course.title))
        if speed:
            self.name = Phrase("{game} ({details})", game=self.name, details=SpeedName(speed))
        self.number, self.speed, self.world = number, speed, world_of(number)
        self.edition = edition
        self.is_explained = number > 1  # The first level teaches without words.

    @classmethod
    def from_link(cls, text: str, values: dict[str, Any]) -> Mode:
        """Return the level numbered `text`, or raise ValueError if there is none.

        A gentle speed in `values` is removed from there and applied to the level.
        """
        if int(text) not in NUMBERS:
            raise ValueError(text)
        speed = values.pop("speed") if gentle_speed(values.get("speed")) else None
        return journey_mode(int(text), speed)

    @classmethod
    def of_run(cls, rules: Rules, seed: int, today: date) -> Mode | None:
        found = rules.course and find_level(rules, seed)
        return (
            journey_mode(found[0], gentle_speed(rules.speed), edition=found[1]) if found else None
        )

    def restarted(self) -> Mode:
        """Return the level's current edition, even after a run on an earlier one."""
        return journey_mode(self.number, self.speed) if self.edition else self

    def at_speed(self, speed: Option) -> Mode:
        return journey_mode(self.number, speed)

    def next(self, speed: Option) -> Mode:
        """Return the next level, at this level's slower speed if it has one, or else at `speed`."""
        return journey_mode(self.number + 1, self.speed or speed)

    def bests(self, records: Records) -> Bests:
        return (super().bests(records) or Bests())._replace(stars=records.stars(self.number))

    def stars_for(self, status: RunStatus) -> int:
        """Return a run's stars: 0 if unfinished, else 1 plus one for each target that it met.

        The two targets limit the steps taken or, in a match, the rounds lost.
        """
        if status.rounds:
            won, lost = status.rounds
            is_finished = status.ending is Verdict.MATCH_DECIDED and won > lost
        else:
            is_finished = bool(status.achieved.goal_reached)
        return (
            1 + sum(self._cost(status) <= threshold for threshold in self.thresholds)
            if is_finished
            else 0
        )

    def compare(self, status: RunStatus, now: Bests, before: Bests) -> Comparison:
        return Comparison() if status.rounds else super().compare(status, now, before)

    def awards(self, status: RunStatus, before: Bests | None) -> Awards:
        stars = self.stars_for(status)
        meters = (
            self._star_meter(3, status),
            self._star_meter(2, status),
            *self._limit_meter(status),
        )
        return Awards(stars, meters=meters)

    def stars_gained(self, status: RunStatus, before: Bests, records: Records) -> int:
        return max(0, status.awards.stars - before.stars)

    def record(self, finish: Finish, records: Records) -> None:
        if finish.status.awards.stars:
            records.raise_stars(self.number, finish.status.awards.stars)
        super().record(finish, records)

    def goal(self, records: Records) -> list[Phrase]:
        """Return the sentences shown before the start: twists, task and stars. Level 1 has none."""
        goal = [
            *super().goal(records),
            task_phrase(self.rules),
            self._star_requirement(2),
            self._star_requirement(3),
        ]
        return goal if self.is_explained else []

    def notes(self, status: RunStatus, records: Records) -> list[Phrase]:
        return [Phrase(JOURNEY_COMPLETE)] if _completes_journey(status, records) else []

    def next_goal(self, status: RunStatus, records: Records) -> Goal | None:
        if not status.awards.stars:
            return super().next_goal(status, records) or Goal(task_phrase(self.rules))
        stars = records.stars(self.number)
        return Goal(self._star_requirement(stars + 1)) if stars < 3 else None

    def actions_after(self, status: RunStatus) -> list[Action]:
        usual = super().actions_after(status)
        if not status.awards.stars:
            return usual
        last: Action = "wear" if status.prize.rewards else self.menu
        return [*when(self.number < NUMBERS[-1], "next"), "proceed", "share", last]

    def _cost(self, status: RunStatus) -> int:
        """Return the figure that decides a run's stars: rounds lost in a match, or else steps."""
        return status.rounds[1] if status.rounds else status.achieved.ms // self.rules.step_ms

    def _limit_meter(self, status: RunStatus) -> list[Meter]:
        """Return the meter for a time limit, which is the target for one star."""
        if not (limit := self.rules.course and self.rules.course.step_limit):
            return []
        meter = countdown_meter("star", status, limit)
        return [
            meter if self.rules.is_stepped else meter._replace(label=time_limit_phrase(self.rules))
        ]

    def _star_meter(self, count: int, status: RunStatus) -> Meter:
        threshold = self.thresholds[count - 2]
        if status.rounds:
            return draining("star", f"3–{threshold}", status.rounds[1], threshold, count)
        return countdown_meter("star", status, threshold, count)

    def _star_requirement(self, count: int) -> Phrase:
        threshold, stars = self.thresholds[count - 2], "★" * count
        if self.rules.rivals:
            return Phrase("{stars}: win 3–{lost}.", stars=stars, lost=threshold)
        if self.rules.is_stepped:
            return Plural(
                "{stars}: within {count} step.",
                "{stars}: within {count} steps.",
                threshold,
                stars=stars,
            )
        return Phrase(
            "{stars}: within {time}.", stars=stars, time=seconds_phrase(self.rules, threshold)
        )


class Puzzle(Journey):
    """A Journey level that is played step by step, with undo and hints."""

    def hint(self, moves: Sequence[Direction]) -> Direction | int | None:
        """Return the next direction of a solution, or how many steps to undo to rejoin one."""
        return next_hint(moves, solutions_of(self.number, self.edition))

    def actions_during(self) -> list[Action]:
        return ["undo", "restart", "hint"]


def _completes_journey(status: RunStatus, records: Records) -> bool:
    is_first_finish = 0 < status.awards.stars == status.prize.stars
    return is_first_finish and all(records.stars_by_level().values())


def journey_mode(number: int, speed: Option = None, edition: str = "") -> Journey:
    """Return the mode for a level of the Journey. A puzzle ignores `speed`."""
    return Puzzle(number, None, edition) if number in PUZZLES else Journey(number, speed, edition)
