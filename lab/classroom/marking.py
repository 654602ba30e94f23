"""Grades every bot of a class on the chosen challenges."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from game.runs.codec import encode
from lab import words
from lab.classroom.scheduler import HostFactory, raise_unless_bot_fault, run_concurrently
from lab.course.attempts import attempt
from lab.course.challenges import Challenge
from lab.play.faults import Fault


class Grade(NamedTuple):
    """One bot's result on one challenge."""

    has_passed: bool
    wins: int
    fault: Fault | None
    replay: str  # The encoded game that best explains the grade.
    ending: str  # For `words.with_names`.


class Grading:
    """Runs each bot on each challenge and collects the grades."""

    def __init__(self, codes: Mapping[str, str], challenges: Sequence[Challenge]) -> None:
        self.codes, self.challenges = codes, challenges
        self.grades: dict[tuple[str, int], Grade] = {}  # By the bot's key and a challenge's index.

    @property
    def progress(self) -> tuple[int, int]:
        """The number of grades finished, and the total number."""
        return len(self.grades), len(self.codes) * len(self.challenges)

    def among(self, keys: Collection[str]) -> "Grading":
        """Return the grades of only these bots."""
        kept = Grading({key: self.codes[key] for key in keys if key in self.codes}, self.challenges)
        kept.grades = {cell: grade for cell, grade in self.grades.items() if cell[0] in keys}
        return kept

    def row(self, bot: str) -> list[Grade | None]:
        return [self.grades.get((bot, each)) for each in range(len(self.challenges))]

    def passes(self, bot: str) -> int | None:
        """Return how many challenges the bot has passed, or None until it has tried them all."""
        row = self.row(bot)
        return sum(grade.has_passed for grade in row if grade) if all(row) else None

    async def run(self, open_host: HostFactory, on_progress: Callable[[], None]) -> None:
        """Grade every bot on every challenge, calling `on_progress` after each grade.

        `open_host` starts a bot's interpreter. If the user presses Stop, FaultError is raised.
        """

        async def grade_bot(bot: str) -> None:
            bot_host = open_host(self.codes[bot])
            try:
                for number, challenge in enumerate(self.challenges):
                    result = await attempt(challenge, bot_host.entrant, logged_snake=None)
                    raise_unless_bot_fault(fault := result.fault)
                    referee = result.example.referee
                    ending = (
                        words.reason(fault)
                        if fault
                        else words.ending(referee, words.NAME_MARKS[:1])
                    )
                    replay = encode(referee.play.run)
                    grade = Grade(result.has_passed, result.wins, fault, replay, ending)
                    self.grades[bot, number] = grade
                    on_progress()
            finally:
                bot_host.close()

        await run_concurrently(grade_bot, self.codes)
