"""Decides what goes on the board: Home, a link's game or a paused run."""

from collections.abc import Callable, Iterable, Sequence

from game.modes import mode_for, mode_named, mode_of_run, read_link
from game.modes.base import Mode
from game.modes.daily import Daily
from game.notices import MAYBE_NEWER, Notice, RefusedError, Topic
from game.rules import CLASSIC, Option, Rules, usual_speed
from game.runs.codec import MAX_CHARACTERS, decode, text_after
from game.runs.run import Run
from game.runs.timeline import Timeline, checked
from game.saves.kinds import CHOICE, UNFINISHED, LastChoice
from game.saves.paused import PausedRun, paused_runs
from game.saves.records import Records
from game.saves.store import Store, key_of
from game.session.controller import Controller, Loading
from game.session.events import Opening, Origin, RunOpened, SavesChanged
from game.session.preferences import Preferences
from game.session.recorder import Recorder
from game.session.states import State
from game.styles.base import ALONE, PlayStyle
from game.styles.race import race_against


class Launcher:
    """Loads the game that a player or a link asks for, and passes it to the controller."""

    def __init__(
        self,
        controller: Controller,
        recorder: Recorder,
        store: Store,
        records: Records,
        preferences: Preferences,
    ) -> None:
        # For each kind of fragment, such as "replay": a job that loads its text. The job is also
        # told whether the link came from Back or Forward.
        self.fragments: dict[str, Callable[[str, bool], Loading]] = {}
        # Returns the style in which a paused race continues, if it is not an ordinary race.
        self.race_style: Callable[[PausedRun, Mode, Timeline], PlayStyle | None] = lambda *_: None
        # The page replaces this with a job that opens a link in a newer release, if there is one.
        self.open_in_update: Callable[[str], Iterable[float]] = lambda link: ()
        self._controller = controller
        self._recorder = recorder
        self._store = store
        self._records = records
        self._preferences = preferences
        self._last_day = records.today()
        self._bus = controller.bus
        self._opened = controller.mode, self._last_day  # The last mode, and the date it opened on.
        controller.next_mode = self._next_mode
        self._bus.on(RunOpened, lambda event: self._note_date(event.opening.mode))

    # The player's requests.

    def arrive(
        self,
        address: str,
        *,
        meant_today: bool = False,
        is_revisit: bool = False,
        faults: Sequence[Notice] = (),
    ) -> None:
        """Open the game, replay or league that a URL's query or fragment names, or else Home.

        `meant_today` says that the address's daily was today's when the address was written.
        `is_revisit` says that it came from Back or Forward, which never restore a deleted league.
        `faults` are the problems that the page has found in its own parameters.
        """

        def job() -> Loading:
            """Load the address. If it is refused, first let a newer release try to open it."""
            yield from self._report_faults(address, faults)
            try:
                return (yield from self._load_address(address, meant_today, is_revisit))
            except RefusedError as error:
                if error.notice.topic in MAYBE_NEWER:
                    yield from self.open_in_update(address)
                raise

        self._store.reindex_names()
        self.load(job())

    def open(self, mode: Mode) -> None:
        """Open a mode, with its paused run if it has one, or else with a new game."""
        self.load(self._load_mode(mode))

    def open_new(self, mode: Mode) -> None:
        self._controller.open(Opening.of(mode))

    def choose(self, rules: Rules) -> None:
        choice = LastChoice(at=self._store.calendar.now(), link=mode_for(rules).query)
        self._store.write(CHOICE, "", self._store.read(CHOICE) | choice)
        self.open_new(mode_for(rules))

    def go_home(self) -> None:
        self._controller.open(self.home())

    def change_speed(self, speed: Option) -> None:
        """Reopen Home, a Journey level or the last chosen game at `speed` (None means normal)."""
        mode = self._controller.mode
        if self._controller.is_home:
            self.go_home()
        elif at_speed := mode.at_speed(speed):
            self.open(at_speed)
        elif mode.address == self.last_choice().address and (usual := usual_speed(mode.rules)):
            self.choose(usual.at_speed(speed))

    def resume(self, paused: PausedRun, *, then_start: bool = False) -> None:
        self.load(self.load_paused_run(paused), then_start=then_start)

    def erase(self) -> None:
        """Erase all saved data, and replace the run on the board with a new one."""
        self._controller.pause()
        self._store.erase()
        self._controller.open_again()
        self.refresh()

    def paused_runs(self) -> list[PausedRun]:
        """Return the paused runs, newest first, except those with rules unknown to this release."""
        known = [each for each in paused_runs(self._store) if not read_link(each.entry["link"])[1]]
        return sorted(known, key=lambda each: -each.entry["at"])

    def run_to_continue(self) -> PausedRun | None:
        return next((each for each in self.paused_runs() if not each.entry["is_outdated"]), None)

    def discard(self, paused: PausedRun) -> None:
        """Delete a paused run without recording it. If it is on the board, open a new game."""
        self._store.remove(UNFINISHED, paused.name)
        if self._has_run_changed_elsewhere():
            self._controller.open_again()
        self.refresh()

    def retire(self, tries: Iterable[PausedRun]) -> None:
        """Stop offering these paused runs on Home, and discard those that have no score."""
        for paused in tries:
            if paused.has_scored:
                self._store.write(UNFINISHED, paused.name, paused.entry | {"is_outdated": True})
            else:
                self.discard(paused)

    def last_choice(self) -> Mode:
        return mode_for(mode_named(self._store.read(CHOICE)["link"]).rules.without_level())

    # Changes from outside: another tab, an import or a new day.

    def notice_other_tab(self) -> None:
        """Refresh after another tab saves. If it changed the run paused here, open a new game."""
        self._store.reindex_names()
        self._store.retry_unsaved()
        if self._has_run_changed_elsewhere():
            self._controller.open_again()
            self._bus.emit(Notice(Topic.RUN_CHANGED_ELSEWHERE))
        self.refresh()

    def on_import(self) -> None:
        """Refresh after an import, and reopen Home or a paused run that the import changed."""
        if self._controller.is_home:
            self._preferences.reload()
            self.go_home()
        elif self._has_run_changed_elsewhere():
            self.open(mode_named(self._controller.mode.query))
        self.refresh()

    def check_date(self) -> None:
        """Refresh if the date has changed, and replace an unstarted daily with the new day's."""
        last, self._last_day = self._last_day, self._records.today()
        if self._last_day != last:
            controller = self._controller
            is_unstarted = controller.state is State.READY and not controller.style.replay
            if is_unstarted and controller.mode.day == last:
                self.open(Daily(self._last_day))
            self.refresh()

    def _has_run_changed_elsewhere(self) -> bool:
        """Return whether the current run is paused, and another tab or an import changed it."""
        return self._controller.is_paused and self._recorder.slot.has_changed_elsewhere()

    def refresh(self) -> None:
        """Reread the records, and emit the run's status and `SavesChanged`.

        Reopen Home if its speed setting has changed.
        """
        self._recorder.refresh()
        self._bus.emit(SavesChanged())
        # An erase or another tab may have changed the gentle speed.
        controller = self._controller
        if controller.is_home and controller.mode.query != self._home_mode().query:
            self.go_home()

    def _note_date(self, mode: Mode) -> None:
        if mode is not self._opened[0]:
            self._opened = mode, self._records.today()

    def _next_mode(self, mode: Mode) -> Mode:
        """Return the mode of the next game. A daily that was opened as today's stays today's."""
        today = self._records.today()
        return Daily(today) if mode.day == self._opened[1] != today else mode.restarted()

    def _home_mode(self) -> Mode:
        return mode_for(CLASSIC.at_speed(self._preferences.speed))

    def home(self) -> Opening:
        return Opening.of(self._home_mode())._replace(is_home=True)

    # Loading jobs. Playing a run back takes time, so these yield the fraction that is done.

    def load(self, loading: Loading, *, then_start: bool = False) -> None:
        """Have the controller run `loading`. On RefusedError, show its message and open Home."""

        def job() -> Loading:
            try:
                return (yield from loading)
            except RefusedError as error:
                self._bus.emit(error.notice)
                return self.home()._replace(origin=Origin.REFUSAL)

        self._controller.load(job(), then_start=then_start)

    def _report_faults(self, address: str, faults: Sequence[Notice]) -> Iterable[float]:
        """Emit a link's problem notices, first trying a newer release if that might fix them."""
        if any(fault.topic in MAYBE_NEWER for fault in faults):
            yield from self.open_in_update(address)
        self._bus.emit(*faults)

    def _load_address(self, address: str, meant_today: bool, is_revisit: bool) -> Loading:
        """Load the replay, league or game that an address names, or else Home, and report faults.

        A matching paused run is resumed. With none, `meant_today` opens today's daily instead.
        """
        if not address:  # Most visits then compile none of the patterns that read links.
            return self.home()._replace(origin=Origin.ADDRESS)
        if len(address) > MAX_CHARACTERS:
            raise RefusedError(Topic.LINK_TOO_LONG, limit=MAX_CHARACTERS)
        for name, load_fragment in self.fragments.items():
            if (text := text_after(name, address)) is not None:
                return (yield from load_fragment(text, is_revisit))._replace(origin=Origin.ADDRESS)
        mode, faults = read_link(address)
        if mode and not mode.address:
            raise RefusedError(Topic.LEVEL_NEEDS_PROOF)
        yield from self._report_faults(address, faults)
        paused = [each for each in self.paused_runs() if mode and _matches_mode(mode, each)]
        if mode and meant_today and not paused:
            mode = Daily(self._records.today())
        opening = (yield from self._load_mode(mode, paused)) if mode else self.home()
        return opening._replace(origin=Origin.REFUSAL if faults else Origin.ADDRESS)

    def _load_mode(self, mode: Mode, others: list[PausedRun] | None = None) -> Loading:
        """Load the mode's latest paused run (not a race), else `others[0]`, else a new game."""
        unraced = (each for each in self.paused_runs() if not each.entry["ghost"])
        if paused := [each for each in unraced if each.entry["link"] == mode.query] or others:
            return (yield from self.load_paused_run(paused[0]))
        return Opening.of(mode)

    def load_paused_run(self, paused: PausedRun) -> Loading:
        """Play back a paused run to verify it and load it, or load a new game if that fails.

        A damaged save is moved out of the paused runs. One from a newer release is only reported.
        """
        plain = mode_named(paused.entry["link"])
        try:
            run = decode(paused.entry["run"])
            mode = self._mode_to_resume(run, plain)
            style = ALONE
            if paused.entry["ghost"]:
                ghost = yield from checked(decode(paused.entry["ghost"]))
                style = self.race_style(paused, mode, ghost) or race_against(
                    ghost, mode, self._records
                )
            timeline = Timeline(run, seekable=False)
            yield from timeline.check()
            play = mode.resumed_play(timeline.end)
            if play.finished or not mode.rules.people:
                raise RefusedError(Topic.REPLAY_ALTERED)
            return Opening(mode, style, play, paused)
        except RefusedError as error:
            if error.notice.topic is Topic.REPLAY_NEWER:
                self._bus.emit(error.notice)
            else:
                self._store.set_aside(key_of(UNFINISHED, paused.name))
            return Opening.of(plain)

    def _mode_to_resume(self, run: Run, named: Mode) -> Mode:
        """Return `named`, the mode that a run was saved under, or the level edition it was on.

        Raise RefusedError if the run does not belong to that mode.
        """
        if run.rules.with_current_edition() == named.rules.with_current_edition():
            return named
        # A level of the Journey may have been changed since.
        mode = mode_of_run(run.rules, run.seed, self._records.today())
        if mode.query != named.query:
            raise RefusedError(Topic.REPLAY_ALTERED)
        return mode


def _matches_mode(mode: Mode, paused: PausedRun) -> bool:
    """Return whether a paused run has the mode's rules, date and any seed, and is not a race."""
    theirs, run = mode_named(paused.entry["link"]), paused.run
    is_alike = (theirs.rules, theirs.day) == (mode.rules, mode.day) and not paused.entry["ghost"]
    return bool(is_alike and run and mode.seed in (None, run.seed))
