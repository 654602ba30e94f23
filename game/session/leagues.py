"""Opens a league from its link or from storage, and starts its races and replays."""

from collections.abc import Sequence

from engine import Event
from game.league import link as league_link
from game.league.joining import enter_own_bests_steps, merge_link_steps
from game.league.styles import LeagueRace, LeagueWatch, next_ghost
from game.league.table import LeagueTable, tables
from game.modes import mode_to_play
from game.modes.base import Mode
from game.notices import Notice
from game.runs.run import Run
from game.runs.timeline import Timeline
from game.saves.leagues import MAX_ROWS
from game.saves.paused import PausedRun
from game.saves.records import Records
from game.saves.store import Store
from game.session.controller import Controller, Loading
from game.session.events import Opening, SavesChanged
from game.session.launcher import Launcher
from game.session.replays import Replays
from game.styles.race import would_spoil


class LeagueVisited(Event):
    """The player has opened a league, so its table should be shown."""

    table: LeagueTable
    faults: Sequence[Notice] = ()


class Leagues:
    def __init__(
        self, controller: Controller, launcher: Launcher, replays: Replays, store: Store
    ) -> None:
        self._controller = controller
        self._launcher = launcher
        self._replays = replays
        self._store = store
        self._records = Records(store)
        launcher.fragments["league"] = self._load_link
        launcher.race_style = self._resumed_race
        controller.bus.on(SavesChanged, lambda _: self._leave_if_deleted())

    @property
    def table(self) -> LeagueTable | None:
        """The league that the game on the board belongs to, unless it has been deleted."""
        key = self._controller.style.league
        return table if key and (table := LeagueTable(self._store, key)).lines() else None

    def visit(self, key: str) -> None:
        """Add the player's best run to a stored league, load its next race, and show its table."""

        def job(table: LeagueTable) -> Loading:
            opening = yield from self._load_table(table)
            self._controller.bus.emit(LeagueVisited(table))
            return opening

        self._launcher.load(job(LeagueTable(self._store, key)))

    def play(self, table: LeagueTable) -> None:
        """Resume the race that is paused on the board, or else race the next run to beat."""
        if self._controller.is_paused and self._controller.is_played:
            self._controller.resume()
        else:
            self._launcher.load(self._load_next_race(table), then_start=True)

    def race(self, run: Run, table: LeagueTable) -> None:
        def job() -> Loading:
            return self._race_opening(table, (yield from self._replays.timeline_of(run)))

        self._launcher.load(job(), then_start=True)

    def watch(self, run: Run, table: LeagueTable) -> None:
        def job() -> Loading:
            style = LeagueWatch(table, (yield from self._replays.timeline_of(run)))
            return Opening.of(mode_to_play(*table.board, self._records), style)

        self._launcher.load(job(), then_start=True)

    def _leave_if_deleted(self) -> None:
        if self._controller.style.league and not (self._controller.moving or self.table):
            self._launcher.go_home()

    def _race_opening(self, table: LeagueTable, ghost: Timeline) -> Opening:
        mode = mode_to_play(*table.board, self._records)
        return Opening.of(
            mode, LeagueRace(table, ghost, is_hidden=would_spoil(mode, self._records))
        )

    def _resumed_race(self, paused: PausedRun, mode: Mode, ghost: Timeline) -> LeagueRace | None:
        for table in tables(self._store) if paused.league else ():
            if (table.key, table.board) == (paused.league, ghost.run[:2]):
                return LeagueRace(table, ghost, is_hidden=would_spoil(mode, self._records))
        return None

    def _load_next_race(self, table: LeagueTable) -> Loading:
        return self._race_opening(table, (yield from next_ghost(table)))

    def _load_link(self, text: str, is_revisit: bool) -> Loading:
        """Merge a link into its league, and load that. Back never restores a deleted league."""
        if (
            is_revisit
            and not LeagueTable(self._store, league_link.read(text, MAX_ROWS).key).lines()
        ):
            return self._launcher.home()
        table, has_changed, faults = yield from merge_link_steps(self._store, text)
        opening = yield from self._load_table(table)
        opening.mode.record_shared_run(table.lines()[0].entry.run, self._records)
        if has_changed or faults or not opening.resumed:  # A reload during a run is no visit.
            self._controller.bus.emit(LeagueVisited(table, faults))
        return opening

    def _load_table(self, table: LeagueTable) -> Loading:
        """Enter the player's best run in the league, then load its paused race or its next race."""
        yield from enter_own_bests_steps(self._store, [table])
        for paused in self._launcher.paused_runs():
            if paused.league == table.key:
                opening = yield from self._launcher.load_paused_run(paused)
                if opening.style.league:
                    return opening
        return (yield from self._load_next_race(table))
