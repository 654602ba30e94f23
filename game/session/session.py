"""Creates and connects the parts of the game that need no browser."""

from collections.abc import Callable, MutableMapping

from game.modes.base import Action, Goal, without
from game.phrases import Phrase
from game.saves.records import Records
from game.saves.stars import total_stars
from game.saves.store import Calendar, Store
from game.session.controller import Controller
from game.session.launcher import Launcher
from game.session.leagues import Leagues
from game.session.next_goal import next_goal
from game.session.preferences import Preferences
from game.session.puzzle_commands import PuzzleCommands
from game.session.recorder import Recorder
from game.session.replays import Replays


class Session:
    """Holds the controller, storage, records and launcher. The page's parts are given this."""

    def __init__(
        self, storage: MutableMapping[str, str], calendar: Calendar, now: Callable[[], float]
    ) -> None:
        """Create the parts. `now` returns the frame clock's time in milliseconds."""
        self.controller = Controller(now)
        self.bus = self.controller.bus
        self.store = Store(storage, self.bus, calendar)
        self.records = Records(self.store)
        self.preferences = Preferences(self.store, self.bus)
        self.recorder = Recorder(self.controller, self.store, self.records)
        self.launcher = Launcher(
            self.controller, self.recorder, self.store, self.records, self.preferences
        )
        self.puzzle = PuzzleCommands(self.controller, self.recorder)
        self.replays = Replays(self.controller, self.launcher, self.recorder, self.records)
        self.leagues = Leagues(self.controller, self.launcher, self.replays, self.store)

    def watch(self) -> None:
        """Do what Watch offers now: the end of the player's own run, or else the replay's run."""
        controller = self.controller
        if controller.ended and controller.is_played:
            self.replays.review()
        elif (replay := controller.style.replay) and (table := self.leagues.table):
            self.leagues.watch(replay.run, table)
        elif replay:
            self.replays.watch(replay.run, controller.mode)

    def race(self) -> None:
        """Race the run that is on offer or being watched."""
        if (replay := self.controller.style.replay) and (table := self.leagues.table):
            self.leagues.race(replay.run, table)
        elif replay:
            self.replays.race(replay.run, self.controller.mode)

    def stop_watching(self) -> None:
        if table := self.leagues.table:
            self.leagues.visit(table.key)
        else:
            self.replays.leave()

    def result_notes(self) -> list[Phrase]:
        controller, status = self.controller, self.recorder.status
        earned = controller.mode.notes(status, self.records) if controller.is_played else []
        return controller.style.notes(status) + earned

    def next_goal(self) -> Goal | None:
        """Return the goal that the result names. A viewer has none."""
        if not self.controller.is_played:
            return None
        stars = total_stars(self.store)
        return next_goal(self.controller.mode, self.recorder.status, self.records, stars)

    def result_actions(self) -> list[Action]:
        controller = self.controller
        usual = controller.mode.actions_after(self.recorder.status)
        return controller.style.actions_after(
            usual if controller.is_played else without(usual, "watch")
        )

    def share_text(self, result: str) -> list[object]:
        """Return the parts of the message that shares the ended run, whose summary is `result`."""
        mode, style, status = self.controller.mode, self.controller.style, self.recorder.status
        return style.share_text(mode, status, result) or mode.share_text(
            status, result, self.records
        )
