"""The listener that saves: a best when it is earned, the run so far, and the result."""

from collections.abc import Callable
from datetime import UTC, date, datetime
from typing import NamedTuple

from engine import Ate, Outcome
from game.codec import encode
from game.controller import Abandoned, Changed, Controller, Finished, Opened, State
from game.match import Match, RoundEnded
from game.modes import Race, Rivalry
from game.run import Play
from game.saves import kinds
from game.saves.kinds import History, Recent, Replay, Result, Scores, Tally, Unfinished, rank
from game.saves.slot import Saved, Slot, fresh_name
from game.saves.store import Store


class PassedBest(NamedTuple):
    """The run has just overtaken an earlier best."""


class Refreshed(NamedTuple):
    """The records have been read again."""


class Keeper:
    def __init__(self, controller: Controller, store: Store, now: Callable[[], int]) -> None:
        """`now` gives the time of day, in milliseconds since 1970."""
        self.controller = controller
        self.store = store
        self.now = now
        self.best = 0
        self.fastest: Result | None = None  # The sprint to beat.
        self.is_new_best = False
        self._best_before = 0
        self.slot = Slot(store)
        self._ghost = ""
        self._adopted: Saved | None = None
        self._visit = fresh_name()
        bus = controller.bus
        bus.on(Opened, self._begin)
        bus.on(Ate, self._after_meal)
        bus.on(RoundEnded, lambda _: self._save_run())
        bus.on(Changed, self._after_change)
        bus.on(Finished, self._record)
        bus.on(Abandoned, lambda _: self.slot.clear(now()))

    def today(self) -> date:
        return datetime.fromtimestamp(self.now() / 1000, UTC).date()

    @property
    def has_won(self) -> bool:
        """A full board, a sprint's goal, or a match won by a person."""
        game, mode = self.controller.play.game, self.controller.mode
        if isinstance(game, Match):
            return game.outcome is not None and game.winners[-1] in mode.seats
        return game.outcome is Outcome.WON and not (isinstance(mode, Race) and mode.has_lost(game))

    @property
    def is_triumph(self) -> bool:
        return self.has_won or self.is_new_best

    def adopt(self, saved: Saved) -> None:
        """The next run to be opened came from this entry, and goes on in it."""
        self._adopted = saved

    def refresh(self) -> None:
        """Read the records of the run's rules again."""
        book = self.controller.mode.book
        self.best, self.fastest = 0, None
        if book:
            scores = self.store.read(kinds.SCORES, book)
            top = scores["top"] if scores else []
            self.best = best_of(self.store, book, top)
            self.fastest = next((result for result in top if result["splits"]), None)
        self.controller.bus.emit(Refreshed())

    @property
    def _score(self) -> int:
        return self.controller.play.game.snakes[0].score

    def _begin(self, _: Opened) -> None:
        ghost = self.controller.mode.ghost
        self.refresh()
        self._ghost = encode(ghost.run) if ghost else ""
        saved, self._adopted = self._adopted, None
        self.slot = Slot(self.store, saved)
        self._best_before = saved.entry["best_before"] if saved else self.best
        self.is_new_best = self._best_before < self.best <= self._score

    def _after_meal(self, _: Ate) -> None:
        mode = self.controller.mode
        if mode.book and self._score > self.best:
            self.best = self._score
            self.store.merge(kinds.BEST, mode.book, self.best)
            if not self.is_new_best and not mode.link.rules.goal:
                self.is_new_best = True
                if self._best_before:
                    self.controller.bus.emit(PassedBest())
        day, is_first = mode.link.daily, self.controller.play.game.apples_eaten == 1
        if mode.book and day and is_first and day == self.today():
            self.store.merge(kinds.DAYS, "", [str(day)])
        self._save_run()

    def _after_change(self, change: Changed) -> None:
        if change.state in (State.PLAYING, State.PAUSED):
            self.slot.step_aside()
        if change.state is State.PAUSED and not self.controller.counting:
            self._save_run()
            self.store.trim()

    def _save_run(self) -> None:
        mode, play = self.controller.mode, self.controller.play
        if mode.seats and play.game.steps and not play.finished:
            saved = Unfinished(
                at=self.now(),
                link=mode.link.query,
                run=encode(play.run, quickly=True),
                ghost=self._ghost,
                best_before=self._best_before,
            )
            self.slot.save(saved)

    def _record(self, _: Finished) -> None:
        mode, play = self.controller.mode, self.controller.play
        if mode.book and isinstance(play, Play) and play.game.steps:
            self._enter_in_book(mode.book, play)
        if isinstance(mode, Rivalry) and play.game.steps:
            level = mode.link.rules.level
            tally = self._one_more(self.store.read(kinds.WINS, level) or {}, int(self.has_won))
            self.store.merge(kinds.WINS, level, tally)
        self.slot.clear(self.now())
        self.store.trim()

    def _enter_in_book(self, book: str, play: Play) -> None:
        at, score, game = self.now(), self._score, play.game
        sprinted = game.apples_eaten == play.rules.goal
        splits = play.splits if sprinted else []
        length = len(game.snakes[0].body)
        result = Result(at=at, score=score, length=length, ms=game.elapsed_ms, splits=splits)
        if play.rules.goal:
            self.is_new_best = sprinted and (
                not self.fastest or game.elapsed_ms < self.fastest["ms"]
            )
        scores = self.store.read(kinds.SCORES, book)
        tally = self._one_more(scores["tallies"] if scores else {}, score)
        self.store.merge(kinds.SCORES, book, Scores(top=[result], tallies=tally))
        recent = Recent(at=at, score=score, sprint_ms=game.elapsed_ms if sprinted else 0)
        self.store.merge(kinds.HISTORY, book, History(at=at, runs=[recent]))
        if not scores or all(rank(result) < rank(other) for other in scores["top"]):
            self.store.merge(kinds.REPLAY, book, Replay(at=at, result=result, run=encode(play.run)))
        elif best_run := self.store.read(kinds.REPLAY, book):
            # Rules that are still played keep their best run the longest.
            touched = Replay(at=at, result=best_run["result"], run=best_run["run"])
            self.store.write(kinds.REPLAY, book, touched)
        self.refresh()

    def _one_more(self, tallies: kinds.Tallies, points: int) -> kinds.Tallies:
        so_far = tallies.get(self._visit, Tally(games=0, total=0))
        return {self._visit: Tally(games=so_far["games"] + 1, total=so_far["total"] + points)}


def best_of(store: Store, book: str, top: list[Result]) -> int:
    """The finished runs vouch for the best, should its own entry be lost."""
    return max([store.read(kinds.BEST, book) or 0, *(result["score"] for result in top)])


def totals(tallies: kinds.Tallies) -> tuple[int, int]:
    """Games played, and points in all of them."""
    return sum(t["games"] for t in tallies.values()), sum(t["total"] for t in tallies.values())
