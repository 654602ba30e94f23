"""Saves the run on the board as it is played: its best score, its progress and its result."""

from functools import lru_cache

from engine import Ate, Removed
from game.journey.wardrobe import unlocked
from game.match import RoundBegan, RoundEnded
from game.match.sudden_death import SuddenDeathTick
from game.runs.codec import encode
from game.runs.status import Bests, Comparison, Prize, RunStatus, status_of
from game.saves.kinds import Unfinished
from game.saves.paused import AutosaveSlot, drop_scoreless
from game.saves.records import Finish, Records
from game.saves.stars import total_stars
from game.saves.store import Store
from game.session import events
from game.session.controller import Controller

_ghost_text = lru_cache(maxsize=1)(encode)  # Every save of a race needs it.


class Recorder:
    """Saves the current run and its result, and emits its `RunStatus` against the records."""

    status: RunStatus
    _before: Bests  # The records as they would be without this run.

    def __init__(self, controller: Controller, store: Store, records: Records) -> None:
        self._controller = controller
        self._store = store
        self._records = records
        self._bus = bus = controller.bus
        self._track_run(controller.opening)
        bus.on(events.RunOpened, lambda event: self._track_run(event.opening))
        bus.on(events.StepStarted, lambda _: self._before_step())
        bus.on(events.StepFinished, lambda _: self._after_step())
        bus.on(Ate, self._after_meal)
        bus.on(RoundEnded, lambda _: self._after_round())
        for event_type in (Removed, SuddenDeathTick, RoundBegan):
            bus.on(event_type, lambda _: self._emit_status())
        bus.on(events.StateChanged, lambda _: self.save_run() if controller.is_paused else None)
        bus.on(events.RunFinished, lambda _: self._record_result())
        bus.on(events.RunAbandoned, lambda _: self.slot.close(controller.play.run))

    @property
    def recorded(self) -> tuple[Bests, Prize]:
        """The value of `Opening.recorded` that reopens the ended run's result."""
        return self._before, self._prize

    def refresh(self) -> None:
        """Reread the records, which may have changed elsewhere, and emit the run's status."""
        self._bests = now = self._read_bests()
        if now and not self._is_over:
            # The stored best is this run's own, unless it is higher than this run has been.
            points = now.points
            if points == self._controller.game.snakes[0].peak_score:
                points = max(min(self._before.points, points), now.finished_points)
            self._before = now._replace(points=points)
        self._emit_status()

    def _track_run(self, opening: events.Opening) -> None:
        play, resumed = opening.play, opening.resumed
        self.slot = AutosaveSlot(self._store, resumed)
        self._is_over = play.finished or opening.recorded is not None
        self._is_unstarted = opening.is_played and not resumed
        before = Bests(resumed.entry["best_before"] if resumed else 0)
        self._before, self._prize = opening.recorded or (before, Prize())
        self.refresh()

    def _read_bests(self) -> Bests | None:
        controller = self._controller
        return controller.mode.bests(self._records) if controller.is_played else None

    def _current_status(self) -> RunStatus:
        controller, mode, bests = self._controller, self._controller.mode, self._bests
        status = status_of(
            mode.rules, controller.game, is_over=self._is_over, is_played=controller.is_played
        )
        return status._replace(
            record=mode.compare(status, bests, self._before) if bests else Comparison(),
            awards=mode.awards(status, self._before if bests else None),
            race=controller.style.race_status(status),
            prize=self._prize,
        )

    def _emit_status(self) -> None:
        self.status = self._current_status()
        self._bus.emit(self.status)

    def _before_step(self) -> None:
        """Let a new run replace the paused runs on its board that have scored nothing."""
        if self._is_unstarted:
            self._is_unstarted = False
            drop_scoreless(self._store, self._controller.mode.query)

    def _after_step(self) -> None:
        """Emit the status after a step if the run is against the clock."""
        # A meal in this step has already emitted the status.
        is_up_to_date = self.status.achieved.ms == self._controller.game.elapsed_ms
        if self.status.is_timed and not is_up_to_date:
            self._emit_status()

    def save_shortened_run(self) -> None:
        """Replace the autosave with a new one, and emit the run's status.

        A new autosave is needed because merging two saves assumes that a run only grows.
        """
        self.slot.close(self._controller.play.run)
        self.slot = AutosaveSlot(self._store)
        self._emit_status()
        self.save_run()

    def _after_meal(self, meal: Ate) -> None:
        """After a meal (not a rival's), save the score and run. Emit the status and any best."""
        mode, had_passed = self._controller.mode, self.status.is_new_best
        if mode.rules.rivals and meal.snake >= mode.rules.people:
            return
        if self._controller.is_played:
            mode.record_progress(self._controller.game, self._records)
        self._bests = self._read_bests()
        self._emit_status()
        self.save_run()
        if self.status.is_new_best and not had_passed and self._before.points:
            self._bus.emit(events.PassedBest())

    def _after_round(self) -> None:
        self._emit_status()
        self.save_run()

    def save_run(self) -> None:
        """Autosave the run, if a person is playing it and it has started but not ended."""
        mode, style, play = self._controller.opening[:3]
        if self._controller.is_played and play.game.steps and not (play.finished or self._is_over):
            entry = Unfinished(
                at=self._store.calendar.now(),
                link=mode.query,
                run=encode(play.run, quickly=True),
                ghost=_ghost_text(style.replay.run) if style.replay else "",
                league=style.league,
                best_before=self._before.points,
                tally=self.status.tally,
                is_outdated=False,
            )
            self.slot.save(entry)

    def _record_result(self) -> None:
        """Record the finished run's result, delete its autosave, and emit `ResultRecorded`."""
        self.refresh()
        self._is_over, run = True, self._controller.play.run
        finish = Finish(self._current_status(), run, *self.slot.close(run))
        if run.steps and self._controller.is_played:
            self._controller.mode.record(finish, self._records)
            self._controller.style.record(finish, self._controller.mode, self._records)
            self._prize = self._prize_for(finish.status)
        self.refresh()
        if not self._controller.style.is_watched:
            self._bus.emit(events.ResultRecorded(self.status))

    def _prize_for(self, status: RunStatus) -> Prize:
        if not (gained := self._controller.mode.stars_gained(status, self._before, self._records)):
            return Prize()
        total = total_stars(self._store)
        return Prize(gained, unlocked(total - gained, total))
