"""Watching a run, with nobody steering."""

from game.modes.base import Action, Mode, when
from game.runs.run import Playback
from game.runs.timeline import Timeline
from game.styles.base import WithReplay

ENDING_MS = 3000


class Watch(WithReplay):
    is_watched = True

    def __init__(self, replay: Timeline, *, is_own: bool = False) -> None:
        super().__init__(replay, is_own=is_own)
        self.actions_before = ["watch", *when(not self.shown.rounds, "race")]

    def new_play(self, mode: Mode) -> Playback:
        return self.replay.at(0)

    def actions_during(self, usual: list[Action]) -> list[Action]:
        return []

    def actions_after(self, usual: list[Action]) -> list[Action]:
        return [*self.actions_before, *when("share" in usual, "share")]


class Review(Watch):
    """Watching the last seconds of the run that has just ended. Its result is shown afterwards."""

    def __init__(self, replay: Timeline, ghost: Timeline | None, address: str) -> None:
        super().__init__(replay, is_own=True)
        self.ghost, self._address = ghost, address

    def new_play(self, mode: Mode) -> Playback:
        return self.replay.at_time(max(0, self.shown.achieved.ms - ENDING_MS))

    def address(self, mode: Mode) -> str:
        return self._address
