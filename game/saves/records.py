"""The records of each set of rules, and the counts of games and wins.

Games are counted in *tallies*. Each browser has its own tally and adds only to that one, so a merge
can take the higher count of each tally without losing or doubling games.
"""

from contextlib import suppress
from datetime import date
from typing import Literal, NamedTuple

from game.daily import streak
from game.journey import NUMBERS
from game.notices import RefusedError
from game.runs.codec import encode, run_of
from game.runs.run import Run
from game.runs.status import Bests, RunStatus
from game.runs.timeline import Timeline
from game.saves import kinds
from game.saves.kinds import History, Recent, Replay, Result, Scores, Tallies, Tally, rank
from game.saves.paused import this_browser
from game.saves.store import Store, fresh_name

ARCHIVED = "archived-"  # Starts the name of a tally that only sums up an `archive` entry.


class Finish(NamedTuple):
    """A run that has ended, with what is needed to record it."""

    status: RunStatus
    run: Run
    at: int
    own_tally: str | None  # Set if another device has a copy, so that the run counts once.

    @property
    def result(self) -> Result:
        score, ms, goal_reached = self.status.achieved
        splits = list(self.status.splits) if goal_reached else []
        return Result(at=self.at, score=score, length=self.status.lengths[0], ms=ms, splits=splits)


class Records:
    """Reads and updates the stored records. A record's name is its mode's query."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.today = store.calendar.today
        self.now = store.calendar.now
        self.minutes_to_midnight = store.calendar.minutes_to_midnight

    def names(self) -> set[str]:
        return {*self._store.names(kinds.BEST), *self._store.names(kinds.SCORES)}

    def top(self, name: str) -> list[Result]:
        return self._store.read(kinds.SCORES, name)["top"]

    def bests(self, name: str) -> Bests:
        """Return a record's best score, best score of an ended run, and fastest sprint's times."""
        top = self.top(name)
        finished = max([0, *(result["score"] for result in top)])
        # The top results also give the best score, in case its own entry has been lost.
        points = max(finished, self._store.read(kinds.BEST, name))
        return Bests(points, finished, splits=top[0]["splits"] if top else ())

    def best_run(self, name: str) -> Run | None:
        replay = self._store.read(kinds.REPLAY, name)
        return run_of(replay["run"]) if replay else None

    def best_finish(self, name: str) -> Run | None:
        """Return the named record's fastest run that reached its goal of apples, or None."""
        replay = self._store.read(kinds.REPLAY, name)
        return run_of(replay["run"]) if replay and replay["result"]["splits"] else None

    def best_run_peak(self, name: str, replay: Replay) -> int:
        """Return the highest score reached during `replay`, the named record's best run.

        Poison can lower a score, so this may replay the whole run. A sprint gives its final score.
        """
        score, run = replay["result"]["score"], run_of(replay["run"])
        # Only the final score is stored. If the best score is no higher, then it was the peak.
        if run and not run.rules.apples_wanted and self.bests(name).points > score:
            timeline = Timeline(run, seekable=False)
            with suppress(RefusedError):
                for _ in timeline.check():
                    pass
                return timeline.end.game.snakes[0].peak_score
        return score

    def streak(self) -> int:
        """Return the current streak of days on which the daily was played."""
        return streak(self._store.read(kinds.DAYS), self.today())

    def days_played(self) -> int:
        return len(self._store.read(kinds.DAYS))

    def has_played(self, day: date) -> bool:
        return str(day) in self._store.read(kinds.DAYS)

    def stars(self, journey: int) -> int:
        return min(3, self._store.read(kinds.STARS, str(journey)))

    def stars_by_level(self) -> dict[int, int]:
        starred = self._store.names(kinds.STARS)
        return {number: self.stars(number) if str(number) in starred else 0 for number in NUMBERS}

    def recent(self, name: str) -> list[Recent]:
        return self._store.read(kinds.HISTORY, name)["runs"]

    def games(self, name: str) -> Tally:
        """Return the number of games played for a record, and in `total` their points."""
        return self._sum_tallies(name, self._store.read(kinds.SCORES, name)["tallies"])

    def matches(self, level: str) -> Tally:
        """Return the matches played at this computer difficulty, and in `total` the wins."""
        return self._sum_tallies(level, self._store.read(kinds.WINS, level))

    def raise_best(self, name: str, points: int) -> None:
        """Store these points as the record's best score, if they are higher."""
        if points:
            self._store.merge(kinds.BEST, name, points)
            if name.startswith("daily=") and name <= self._store.read(kinds.MEDAL_SUM)["last"]:
                self._store.remove(kinds.MEDAL_SUM, "")

    def raise_stars(self, journey: int, stars: int) -> None:
        """Store these stars for a Journey level, if they are more than it has."""
        self._store.merge(kinds.STARS, str(journey), stars)

    def add_to_streak(self, day: date) -> None:
        """Store this day as one on which the daily was played."""
        if not self.has_played(day):
            self._store.merge(kinds.DAYS, "", [str(day)])

    def add_opened_level(self, name: str, run: Run) -> None:
        """Store `run`, which carries a shared level, among the opened levels if `name` is new."""
        if name not in self._store.names(kinds.OPENED_LEVEL):
            opened = kinds.DatedText(at=self._store.calendar.now(), text=encode(run))
            self._store.write(kinds.OPENED_LEVEL, name, opened)

    def add_result(self, name: str, finish: Finish) -> None:
        """Add an ended run to a record's scores, count and history. Store its replay if best."""
        store, at, status = self._store, finish.at, finish.status
        (score, ms, goal_reached), scores = status.achieved, store.read(kinds.SCORES, name)
        result = finish.result
        tallies = self._incremented_tally(name, scores["tallies"], score, finish.own_tally)
        self._renew_tally_if_unsaved(
            store.merge(kinds.SCORES, name, Scores(top=[result], tallies=tallies))
        )
        if all(rank(result) < rank(other) for other in scores["top"]):
            self.keep_run(name, finish)
        recent = Recent(at=at, score=score, sprint_ms=ms if goal_reached else 0)
        store.merge(kinds.HISTORY, name, History(at=at, runs=[recent]))

    def keep_run(self, name: str, finish: Finish) -> None:
        """Store the run as the record's best game, unless that is better."""
        replay = Replay(at=finish.at, result=finish.result, run=encode(finish.run))
        self._store.merge(kinds.REPLAY, name, replay)

    def add_match(self, skill: str, finish: Finish) -> None:
        tallies, is_won = self._store.read(kinds.WINS, skill), finish.status.is_victory
        tallies = self._incremented_tally(skill, tallies, is_won, finish.own_tally)
        self._renew_tally_if_unsaved(self._store.merge(kinds.WINS, skill, tallies))

    def _renew_tally_if_unsaved(self, is_saved: bool) -> None:
        """Give this browser a new ID for counting games, unless the last count was saved.

        The unsaved count may return in a backup, and must then add to later games.
        """
        if not is_saved:
            self._store.write(
                kinds.BROWSER, "", this_browser(self._store) | {"tally": fresh_name()}
            )

    def _incremented_tally(
        self, name: str, tallies: Tallies, points: int, own: str | None
    ) -> Tallies:
        """Return {counter ID: games and total} with one more game of `points`, without storing it.

        The counter is this browser's, or a new one called `own` for a run that other devices share.
        """
        ours, empty = this_browser(self._store)["tally"], Tally(games=0, total=0)
        so_far = empty if own else self._separate_tallies(name, tallies).get(ours, empty)
        return {own or ours: Tally(games=so_far["games"] + 1, total=so_far["total"] + points)}

    def _separate_tallies(self, name: str, tallies: Tallies) -> Tallies:
        """Return a record's game counts by counter ID, with archived ones but no subtotals."""
        single = {key: tally for key, tally in tallies.items() if not key.startswith(ARCHIVED)}
        return kinds.ARCHIVE.merge(self._store.read(kinds.ARCHIVE, name), single)

    def _sum_tallies(self, name: str, tallies: Tallies) -> Tally:
        """Return a record's games and total, summed over every browser's count and the archive.

        A stored subtotal of the archive counts only for what is missing from the archive itself.
        """
        archive = self._store.read(kinds.ARCHIVE, name).values()
        sums = [tally for key, tally in tallies.items() if key.startswith(ARCHIVED)]
        single = self._separate_tallies(name, tallies).values()

        def count(field: Literal["games", "total"]) -> int:
            lost = max([0, *(each[field] for each in sums)]) - sum(each[field] for each in archive)
            return sum(each[field] for each in single) + max(0, lost)

        return Tally(games=count("games"), total=count("total"))
