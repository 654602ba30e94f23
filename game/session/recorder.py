"""The listener that saves: a best when it is earned, the run so far, and the result.

It also holds the records that a mode needs, so it is the one that announces each `Standing`.
"""

from collections.abc import Callable
from dataclasses import dataclass

from engine import Ate, Event
from game.match import RoundEnded
from game.runs.codec import encode
from game.runs.standing import Bests, Standing, Verdict
from game.saves.kinds import BEST, DAYS, STARS, Result, Unfinished
from game.saves.paused import PausedRun, Slot
from game.saves.records import Records
from game.saves.store import Store
from game.session.clock import Calendar
from game.session.controller import Controller
from game.session.events import Abandoned, Changed, Finished, Opened, Settled, State


@dataclass
class PassedBest(Event):
    """The run has just overtaken an earlier best."""


@dataclass
class Judged(Event):
    """The run has ended, and is in the records."""

    standing: Standing


class Recorder:
    standing: Standing
    slot: Slot
    _before: Bests  # The records as they would be without this run.

    def __init__(
        self,
        controller: Controller,
        store: Store,
        calendar: Calendar,
        when_idle: Callable[[Callable[[], None]], None],
    ) -> None:
        self.records = Records(store)
        self._controller = controller
        self._store = store
        self._calendar = calendar
        self._when_idle = when_idle
        self._resumed: PausedRun | None = None
        self._bus = bus = controller.bus
        self._begin()
        bus.on(Opened, lambda _: self._begin())
        bus.on(Settled, self._after_step)
        bus.on(Ate, lambda _: self._after_meal())
        bus.on(RoundEnded, lambda _: self._after_round())
        bus.on(Changed, self._after_change)
        bus.on(Finished, lambda _: self._record())
        bus.on(Abandoned, lambda _: self._abandon())

    def adopt(self, paused: PausedRun) -> None:
        """The next run to be opened came from this entry, and goes on in it."""
        self._resumed = paused

    def refresh(self) -> None:
        """Read the records again: another tab, an import or an erase may have changed them."""
        self._name = self._mode.record_name(self._calendar.today())
        self._bests = now = self._read_bests()
        if now and not self._is_over:
            # The stored best is this run's own, unless it is higher than this run has been.
            points = now.points
            if points == self._controller.game.snakes[0].peak_score:
                top = self.records.top(self._name or "")
                points = max([min(self._before.points, points), *(each["score"] for each in top)])
            self._before = now._replace(points=points)
        self._announce()

    def _read_bests(self) -> Bests | None:
        mode = self._mode
        if mode.rival_level:
            return Bests(wins=self.records.matches(mode.rival_level)["total"])
        bests = self.records.bests(self._name) if self._name else None
        if mode.link.journey and mode.is_played:
            return (bests or Bests())._replace(stars=self.records.stars(mode.link.journey))
        return bests

    def _announce(self) -> None:
        game = self._controller.game
        self.standing = self._mode.standing(game, self._is_over, self._bests, self._before)
        self._bus.emit(self.standing)

    def _begin(self) -> None:
        resumed, self._resumed = self._resumed, None
        self._mode = mode = self._controller.mode
        self._ghost = encode(mode.ghost.run) if mode.ghost else ""
        self._is_over = bool(mode.watched) and self._controller.play.finished
        self._before = Bests(resumed.entry["best_before"] if resumed else 0)
        self.slot = Slot(self._store, resumed)
        self.refresh()

    def _after_step(self, _: Settled) -> None:
        is_told = self.standing.achieved.ms == self._controller.game.elapsed_ms  # By a meal.
        if self.standing.is_timed and not is_told:
            self._announce()

    def _after_meal(self) -> None:
        game, link, had_passed = self._controller.game, self._mode.link, self.standing.is_new_best
        points = game.snakes[0].peak_score
        # A sprint is for time, and may be restarted, so it records nothing until it ends.
        if (
            self._name
            and self._bests
            and points > self._bests.points
            and not link.rules.apples_wanted
        ):
            self._bests = self._bests._replace(points=points)
            self._store.merge(BEST, self._name, points)
        is_todays = self._name and link.daily and link.daily == self._calendar.today()
        if is_todays and game.apples_eaten and str(link.daily) not in self._store.read(DAYS):
            self._store.merge(DAYS, "", [str(link.daily)])
        self._when_idle(self._save_if_playing)
        self._announce()
        if self.standing.is_new_best and not had_passed and self._before.points:
            self._bus.emit(PassedBest())

    def _after_round(self) -> None:
        self._save_run(is_paused=False)
        self._announce()

    def _save_if_playing(self) -> None:
        """A run that has since paused is saved already, and one that has ended must not be."""
        if self._controller.state is State.PLAYING:
            self._save_run(is_paused=False)

    def _after_change(self, _: Changed) -> None:
        if self._controller.is_held:
            self._save_run(is_paused=True)

    def _save_run(self, *, is_paused: bool) -> None:
        play = self._controller.play
        if self._mode.is_played and play.game.steps and not play.finished:
            entry = Unfinished(
                at=self._calendar.now(),
                link=self._mode.link.query,
                run=encode(play.run, quickly=True),
                ghost=self._ghost,
                best_before=self._before.points,
            )
            self.slot.save(entry, self._calendar.today(), is_paused=is_paused)

    def _abandon(self) -> None:
        with self.slot.closing(self._calendar.today()):
            pass

    def _record(self) -> None:
        self.refresh()
        self._is_over = True
        play = self._controller.play
        standing = self._mode.standing(play.game, True, self._bests, self._before)
        tally = self.slot.own_tally(play.run)
        with self.slot.closing(self._calendar.today()):
            if standing.stars_gained:
                self._store.merge(STARS, str(standing.link.journey), standing.stars)
            if self._name and play.game.steps:
                self.records.add_result(self._name, self._result(standing), encode(play.run), tally)
            if self._mode.rival_level and standing.verdict is Verdict.MATCH_DECIDED:
                self.records.add_match(self._mode.rival_level, standing.is_victory, tally)
        self.refresh()
        self._bus.emit(Judged(self.standing))

    def _result(self, standing: Standing) -> Result:
        pause = self.slot.last_pause
        is_as_paused = pause and pause.run == self._controller.play.run
        return Result(
            at=pause.entry["at"] if pause and is_as_paused else self._calendar.now(),
            score=standing.achieved.points,
            length=standing.lengths[0],
            ms=standing.achieved.ms,
            splits=list(standing.splits) if standing.achieved.goal_reached else [],
        )
