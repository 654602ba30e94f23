"""Decides what goes on the board: a link's game, a paused run, or a replay."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass
from datetime import date

from engine import Event
from game.daily import day_of, streak
from game.journey import number_of
from game.links import Link, link_of, read_link
from game.notices import Notice, RefusedError, Topic
from game.rules import CLASSIC, GENTLE_SPEEDS, PRESETS, Option, Rules
from game.runs.codec import decode, encode, replay_in, run_of
from game.runs.run import Run
from game.runs.timeline import Timeline
from game.saves.kinds import CHOICE, DAYS, OPENED_LEVEL, REPLAY, UNFINISHED, Choice, Document
from game.saves.paused import PausedRun, paused_runs
from game.saves.store import Store, key_of
from game.session.clock import Calendar
from game.session.controller import Controller
from game.session.events import Opened, State
from game.session.modes import Race, Watch, mode_for
from game.session.recorder import Recorder


@dataclass
class Outdated(Event):
    """The saves or the date have changed under whatever is on screen."""


class Lobby:
    def __init__(
        self, controller: Controller, recorder: Recorder, store: Store, calendar: Calendar
    ) -> None:
        self.link = Link()  # Of what is on the board, or on its way there.
        self.is_refused = False  # Whether the board shows something else than the address asked.
        self.shared: Run | None = None  # The last run that arrived as a link.
        self.today = calendar.today()
        self._controller = controller
        self._recorder = recorder
        self._store = store
        self._calendar = calendar
        self._own_game: Link | None = None
        self._bus = controller.bus
        self._bus.on(Opened, self._note_opened)

    def arrive(self, address: str, *, meant_today: bool = False) -> None:
        """Open what an address names. `meant_today` says that its daily was then today's."""
        self._controller.pause()
        self._store.list_names()
        self.is_refused, self.today = False, self._calendar.today()
        if (text := replay_in(address)) is not None:
            self._controller.load(self._arriving(text))
            return
        link, faults = read_link(address)
        if link and link.is_players_level:
            link, faults = None, [Notice(Topic.LEVEL_NEEDS_PROOF)]
        if faults:
            self._refuse(*faults)
        if link is None:
            self._open_the_usual()
            return
        left = [paused for paused in self.paused_runs() if _is_named_by(link, paused)]
        self._open(Link.for_day(self.today) if meant_today and not left else link, left)

    def choose(self, rules: Rules) -> None:
        link = Link(rules)
        choice = Choice(at=self._calendar.now(), link=link.query)
        self._store.write(CHOICE, "", self._store.read(CHOICE) | choice)
        self.open(link)

    def open(self, link: Link) -> None:
        """Go on with the run that was left on this very link, if there is one."""
        self.is_refused = False
        self._open(link, [])

    def open_daily(self, day: date | None = None) -> None:
        self.today = self._calendar.today()
        self.open(Link.for_day(day or self.today))

    def open_journey(self, number: int, speed: Option = None) -> None:
        self.open(Link.for_journey(number, speed))

    def change_speed(self, speed: Option) -> None:
        """Put the player's own pick on the board at a gentle speed, or with None at its usual."""
        link = self.link
        if self._controller.mode.replay:
            return
        if link.journey:
            self.open_journey(link.journey, speed)
        elif link == self._last_choice():
            presets = (
                each for each in PRESETS.values() if each.at_speed(link.rules.speed) == link.rules
            )
            has_own_speed = link.rules.speed not in (CLASSIC.speed, *GENTLE_SPEEDS)
            if usual := next(
                presets, None if has_own_speed else link.rules.at_speed(CLASSIC.speed)
            ):
                self.choose(usual.at_speed(speed))

    def best_finish(self, link: Link) -> Run | None:
        """The fastest run that has reached this link's goal."""
        replay = self._store.read(REPLAY, link.query)
        return run_of(replay["run"]) if replay and replay["result"]["splits"] else None

    def offer(self, run: Run) -> None:
        self._load(self._offering(run))

    def leave_replay(self) -> None:
        """Return to the friend's run after watching it, and from there to the player's own game."""
        watched = self._controller.mode.watched
        if watched and watched.run == self.shared and self._controller.state is not State.READY:
            self.offer_shared()
        else:
            link = self._own_game or self._last_choice()
            self.open(Link() if link.rules.players == "autopilot" else link)

    def cancel(self) -> None:
        """Give up on checking a run, and go back to the player's own game."""
        self._controller.open(mode_for(self._own_game or self._last_choice()))

    def offer_shared(self) -> None:
        if self.shared:
            self.offer(self.shared)

    def resume(self, paused: PausedRun) -> None:
        self._load(self._resuming(paused))

    def watch(self, run: Run) -> None:
        self._load(self._replaying(run, Watch))

    def race(self, run: Run) -> None:
        self._load(self._replaying(run, Race))

    def paused_runs(self) -> list[PausedRun]:
        return paused_runs(self._store)

    def streak(self) -> int:
        return streak(self._store.read(DAYS), self.today)

    def notice_other_tab(self, key: str | None) -> None:
        self._store.notice_other_tab(key)
        if self._is_overtaken():
            self._controller.open(self._controller.mode)
            self._bus.emit(Notice(Topic.RUN_CHANGED_ELSEWHERE))
        self._refresh()

    def notice_import(self) -> None:
        if self._is_overtaken():
            self._open(self._controller.mode.link, [])
        self._refresh()

    def erase(self) -> None:
        self._controller.pause()
        self._store.erase()
        self._controller.open(self._controller.mode)
        self._refresh()

    def notice_date(self) -> None:
        """After midnight, a daily that was waiting to be played makes way for the new one."""
        last, self.today = self.today, self._calendar.today()
        if self.today != last:
            mode, state = self._controller.mode, self._controller.state
            if state is State.READY and mode.link.daily == last and not mode.replay:
                self.open_daily()
            elif state is State.READY:
                self._controller.open(mode)
            self._refresh()

    def _last_choice(self) -> Link:
        return Link(link_of(self._store.read(CHOICE)["link"]).rules.without_level())

    def _is_overtaken(self) -> bool:
        return self._controller.is_held and self._recorder.slot.is_overtaken()

    def _refresh(self) -> None:
        self._recorder.refresh()
        self._bus.emit(Outdated())

    def _note_opened(self, _: Opened) -> None:
        mode = self._controller.mode
        self.link = mode.link
        if mode.is_played and not mode.ghost:
            self._own_game = mode.link

    def _refuse(self, *reasons: Notice) -> None:
        self.is_refused = True
        self._bus.emit(*reasons)

    def _open_the_usual(self) -> None:
        """The last choice from the menu, or a run that was left since."""
        choice, left = self._store.read(CHOICE), self.paused_runs()
        if left and left[0].entry["at"] > choice["at"] and left[0].link.daily in (None, self.today):
            self._controller.load(self._resuming(left[0]))
        else:
            self._open(self._last_choice(), [])

    def _open(self, link: Link, else_resume: list[PausedRun]) -> None:
        self._controller.pause()
        same = [
            each for each in self.paused_runs() if each.link == link and not each.entry["ghost"]
        ]
        if left := same or else_resume:
            self._controller.load(self._resuming(left[0]))
        else:
            self._controller.open(mode_for(link))

    # Playing a run back takes time, so these are jobs that yield the share that is done.

    def _load(self, job: Iterator[float]) -> None:
        self.is_refused = False
        self._controller.load(job)

    def _arriving(self, text: str) -> Iterator[float]:
        try:
            run = decode(text)
        except RefusedError as error:
            self._refuse(error.notice)
            self._open_the_usual()
        else:
            yield from self._offering(run)

    def _offering(self, run: Run) -> Iterator[float]:
        """Show a run's result, to watch or race. A race against it that was left goes on."""
        self.shared = run
        if races := [each for each in self.paused_runs() if run_of(each.entry["ghost"]) == run]:
            yield from self._resuming(races[0])
        else:
            yield from self._replaying(run)

    def _resuming(self, paused: PausedRun) -> Iterator[float]:
        self.link, mode = paused.link, mode_for(paused.link)
        try:
            if ghost := paused.entry["ghost"]:
                mode = Race(paused.link, (yield from self._checked(decode(ghost))))
            timeline = yield from self._checked(decode(paused.entry["run"]), seekable=False)
            play = timeline.continued(mode.bots())
            if play.finished or play.rules != paused.link.rules or not mode.is_played:
                raise RefusedError(Topic.REPLAY_ALTERED)
        except RefusedError as error:
            if error.notice.topic is Topic.REPLAY_NEWER:
                self._bus.emit(error.notice)
            else:
                self._store.set_aside(key_of(UNFINISHED, paused.name))
            self._controller.open(mode_for(paused.link))
        else:
            self._recorder.adopt(paused)
            self._controller.open(mode, play)

    def _replaying(self, run: Run, start: type[Race | Watch] | None = None) -> Iterator[float]:
        try:
            timeline = yield from self._checked(run)
        except RefusedError as error:
            self.shared = None if self.shared == run else self.shared
            self._refuse(error.notice)
            self._controller.open(mode_for(Link()))
            return
        link = self._link_of(run)
        if run == self.shared and link.is_players_level:
            self._list_level(link, timeline)
        mode = Watch if start is Watch or run.rules.player_count > 1 else Race
        is_attended = not self._controller.was_left_loading
        self._controller.open(mode(link, timeline))
        if start and is_attended:
            self._controller.start()

    def _link_of(self, run: Run) -> Link:
        """A run on a daily's board, or on a level of the Journey, counts as that."""
        if not run.rules.course:
            return Link(run.rules, run.seed, day_of(run.rules, run.seed, self.today))
        return Link(run.rules, run.seed, journey=number_of(run.rules, run.seed))

    def _list_level(self, link: Link, timeline: Timeline) -> None:
        if link.query not in self._store.names(OPENED_LEVEL):
            opened = Document(at=self._calendar.now(), text=encode(timeline.run))
            self._store.write(OPENED_LEVEL, link.query, opened)

    def _checked(self, run: Run, *, seekable: bool = True) -> Generator[float, None, Timeline]:
        on_board = self._controller.mode.replay
        if seekable and on_board and on_board.run == run:
            return on_board
        timeline = Timeline(run, seekable=seekable)
        yield from timeline.check()
        return timeline


def _is_named_by(link: Link, paused: PausedRun) -> bool:
    """Whether the run has the link's rules, and its seed if it names one."""
    if paused.link.rules != link.rules or paused.link.daily != link.daily or paused.entry["ghost"]:
        return False
    return bool((run := paused.run) and link.seed in (None, run.seed))
