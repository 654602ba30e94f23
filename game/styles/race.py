"""Racing the ghost of a run."""

from collections.abc import Generator

from game.modes.base import Action, Mode, when, without
from game.phrases import Phrase, Plural, duration, points
from game.query import query_of
from game.runs.codec import encode
from game.runs.ranking import final_lead
from game.runs.run import Play
from game.runs.status import Lead, RaceStatus, RunStatus, Unit, sprint_lead
from game.runs.timeline import Timeline, checked
from game.saves.records import Finish, Records
from game.styles.base import PlayStyle, WithReplay

MENUS: tuple[Action, ...] = ("menu", "past-days", "journey", "editor")


class Race(WithReplay):
    counts_down = True
    actions_before = ["race", "watch"]
    opponent = ""  # The name of the ghost's player, if it is known.

    def __init__(self, ghost: Timeline, *, is_own: bool = False, is_hidden: bool = False) -> None:
        super().__init__(ghost, is_own=is_own)
        self.ghost = None if is_hidden else ghost
        self._run_to_beat = ghost.run

    def new_play(self, mode: Mode) -> Play:
        return mode.new_play(self.replay.run.seed)

    def again(self, *, is_restart: bool) -> Generator[float, None, PlayStyle]:
        if self._run_to_beat == self.replay.run:
            return self
        return Race((yield from checked(self._run_to_beat)), is_own=True)

    def race_status(self, status: RunStatus) -> RaceStatus:
        lead = self._lead(status)
        margin = self._margin(status, lead) if status.ending and lead.amount else None
        return RaceStatus(self.shown.achieved, self.shown.splits, lead, margin, self.opponent)

    def record(self, finish: Finish, mode: Mode, records: Records) -> None:
        if mode.seed is None:  # A league on this board may turn up later, and the run can join it.
            records.keep_run(query_of(*finish.run[:2]), finish)
        self.ghost = self.replay  # The ghost can no longer give a puzzle's solution away.
        if self.is_own and finish.status.is_victory:
            self._run_to_beat = finish.run

    def address(self, mode: Mode) -> str:
        return f"#replay={encode(self._run_to_beat)}"

    def share_text(self, mode: Mode, status: RunStatus, result: str) -> list[object]:
        if self.is_own:
            return []
        margin = (status.race and status.race.margin) or Phrase("It’s a tie.")
        values = {"rules": mode.name, "result": result, "margin": margin}
        return [
            Phrase("Snake, {rules}: I raced you and got {result}. {margin} Your turn:", **values)
        ]

    def actions_during(self, usual: list[Action]) -> list[Action]:
        return without(usual, *MENUS)

    def actions_paused(self, usual: list[Action]) -> list[Action]:
        return [*without(usual, *MENUS), "watch"]

    def actions_after(self, usual: list[Action]) -> list[Action]:
        kept = without(usual, *MENUS, "watch")
        return [*kept, *when(len(kept) < 4, "watch")]

    def _lead(self, status: RunStatus) -> Lead:
        """Return the player's lead over the ghost, which is final once the run has ended.

        Until then it is in time if the ghost reached an apple goal, and otherwise in points.
        """
        mine = status.achieved
        if status.ending or mine.goal_reached:
            return final_lead(status, self.shown)
        if self.shown.achieved.goal_reached:
            return sprint_lead(status, self.shown.splits)
        return Lead(mine.points - self.replay.score_at(mine.ms), Unit.POINTS)

    def _margin(self, status: RunStatus, lead: Lead) -> Phrase:
        if lead.unit is not Unit.FINISH:
            amount = abs(lead.amount)
            gap = points(amount) if lead.unit is Unit.POINTS else duration(status.rules, amount)
            return self._gap_phrase(gap, is_ahead=lead.amount > 0)
        if lead.amount > 0:
            return Phrase("The ghost did not finish.")
        if not status.apples_to_go:
            return Phrase("Only the ghost finished.")
        return Plural(
            "You were {count} apple from the finish.",
            "You were {count} apples from the finish.",
            status.apples_to_go,
        )

    def _gap_phrase(self, gap: Phrase, *, is_ahead: bool) -> Phrase:
        if self.opponent and is_ahead:
            return Phrase("{gap} ahead of {name}.", gap=gap, name=self.opponent)
        if self.opponent:
            return Phrase("{gap} behind {name}.", gap=gap, name=self.opponent)
        if is_ahead:
            return Phrase("{gap} ahead of the ghost.", gap=gap)
        return Phrase("{gap} behind the ghost.", gap=gap)


def would_spoil(mode: Mode, records: Records) -> bool:
    """Return whether a ghost would show the solution of a puzzle that the player has not solved."""
    return mode.rules.is_puzzle and not records.bests(mode.query).splits


def race_against(ghost: Timeline, mode: Mode, records: Records) -> Race:
    is_own = records.best_run(mode.query) == ghost.run
    return Race(ghost, is_own=is_own, is_hidden=would_spoil(mode, records))
