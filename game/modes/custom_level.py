"""The mode for a level made in the editor. Such a level is shared only as part of a run."""

from game.modes.base import Action, Goal, when, without
from game.modes.solo import Solo
from game.phrases import Phrase, Plural, apples, duration
from game.rules import Rules, gentle_speed
from game.runs.meters import Meter, draining
from game.runs.run import Run
from game.runs.status import RunStatus
from game.saves.records import Records


class CustomLevel(Solo):
    menu = "editor"

    def __init__(self, rules: Rules, seed: int | None) -> None:
        super().__init__(rules, seed)
        self.address = ""
        self.name = (rules.course and rules.course.title) or Phrase("Untitled level")

    def record_shared_run(self, run: Run, records: Records) -> None:
        records.add_opened_level(self.query, run)

    def goal(self, records: Records) -> list[Phrase]:
        return [*super().goal(records), task_phrase(self.rules)]

    def next_goal(self, status: RunStatus, records: Records) -> Goal | None:
        if status.achieved.goal_reached:
            return Goal(Phrase("Challenge a friend"), "share")
        return super().next_goal(status, records)

    def actions_during(self) -> list[Action]:
        return [*super().actions_during(), *when(self.can_undo, "editor")]

    def actions_paused(self) -> list[Action]:
        return [*super().actions_paused(), "editor"]

    def actions_after(self, status: RunStatus) -> list[Action]:
        usual = super().actions_after(status)
        return usual if status.achieved.goal_reached else without(usual, "share")


def task_phrase(rules: Rules) -> Phrase:
    """Return the sentence that says how to finish a level, such as how many apples to eat."""
    if not rules.apples_wanted:
        return Phrase("Beat the computer.")
    goal, limit = apples(rules.apples_wanted), rules.course and rules.course.step_limit
    if not limit:
        return Phrase("Eat {apples}.", apples=goal)
    if rules.is_stepped:
        return Plural(
            "Eat {apples} within {count} step.",
            "Eat {apples} within {count} steps.",
            limit,
            apples=goal,
        )
    return Phrase("Eat {apples} within {time}.", apples=goal, time=time_limit_phrase(rules))


def time_limit_phrase(rules: Rules) -> Phrase:
    return Phrase("{seconds} s", seconds=-(-rules.time_limit_ms // 1000))


def countdown_meter(sign: str, status: RunStatus, steps: int, signs: int = 1) -> Meter:
    """Return a gauge of how much of a limit of `steps` is left, with `signs` icons named `sign`."""
    rules = status.rules
    label = (
        duration(rules, steps * rules.step_ms) if rules.is_stepped else seconds_phrase(rules, steps)
    )
    return draining(sign, label, status.achieved.ms // rules.step_ms, steps, signs)


def seconds_phrase(rules: Rules, steps: int) -> Phrase:
    """Return how long this many steps take as a phrase such as "12 s", rounded up.

    At a gentle speed it is rounded down, so that a run within the time is also within the steps.
    """
    ms = steps * rules.step_ms
    return Phrase(
        "{seconds} s", seconds=ms // 1000 if gentle_speed(rules.speed) else -(-ms // 1000)
    )
