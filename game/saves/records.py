"""The records of each set of rules, and the counts of games and wins.

Games are counted in *tallies*: one for each visit, which only that tab adds to. So two
tabs or devices never count in one place, and merging takes the higher of each tally.
"""

from random import getrandbits

from game.journey import NUMBERS
from game.runs.standing import Bests
from game.saves.kinds import (
    ARCHIVE,
    BEST,
    HISTORY,
    REPLAY,
    SCORES,
    STARS,
    WINS,
    History,
    Recent,
    Replay,
    Result,
    Scores,
    Tallies,
    Tally,
    rank,
)
from game.saves.store import Store

MOST_TALLIES = 20  # In an entry that is read and written at the end of each run.
ARCHIVED = "archived-"  # Starts the name of the tally that stands for a whole archive.


def fresh_name() -> str:
    return f"{getrandbits(40):x}"


def total(tallies: Tallies) -> Tally:
    return Tally(
        games=sum(tally["games"] for tally in tallies.values()),
        total=sum(tally["total"] for tally in tallies.values()),
    )


class Records:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._our_tallies: dict[str, str] = {}

    def names(self) -> set[str]:
        return {*self._store.names(BEST), *self._store.names(SCORES)}

    def bests(self, name: str) -> Bests:
        top = self._store.read(SCORES, name)["top"]
        # The finished runs vouch for the best, should its own entry be lost.
        points = max([self._store.read(BEST, name), *(result["score"] for result in top)])
        return Bests(points, splits=top[0]["splits"] if top else ())

    def stars(self, journey: int) -> int:
        return min(3, self._store.read(STARS, str(journey)))

    def all_stars(self) -> int:
        return sum(map(self.stars, NUMBERS))

    def scores(self, name: str, *, thoroughly: bool = False) -> Scores:
        scores = self._store.read(SCORES, name)
        if fewer := self._archive(name, scores["tallies"], thoroughly):
            scores = {**scores, "tallies": fewer}
            self._store.write(SCORES, name, scores)
        return scores

    def matches(self, level: str, *, thoroughly: bool = False) -> Tally:
        """Matches played against one level of the rival, and in `total` those won."""
        tallies = self._store.read(WINS, level)
        if fewer := self._archive(level, tallies, thoroughly):
            self._store.write(WINS, level, fewer)
        return total(fewer or tallies)

    def tidy(self) -> None:
        """A backup can bring back tallies that are archived here, or older copies of our own."""
        self._our_tallies.clear()
        for name in list(self._store.names(SCORES)):
            self.scores(name, thoroughly=True)
        for level in list(self._store.names(WINS)):
            self.matches(level, thoroughly=True)

    def add_result(self, name: str, result: Result, run: str, tally: str | None) -> None:
        """`tally` names one of the run's own, for a run that another device may end too."""
        store, at, score = self._store, result["at"], result["score"]
        scores = store.read(SCORES, name)
        tallies = self._one_more(name, scores["tallies"], score, tally)
        store.merge(SCORES, name, Scores(top=[result], tallies=tallies))
        recent = Recent(at=at, score=score, sprint_ms=result["ms"] if result["splits"] else 0)
        store.merge(HISTORY, name, History(at=at, runs=[recent]))
        if all(rank(result) < rank(other) for other in scores["top"]):
            store.merge(REPLAY, name, Replay(at=at, result=result, run=run))

    def add_match(self, level: str, is_won: bool, tally: str | None) -> None:
        tallies = self._one_more(level, self._store.read(WINS, level), int(is_won), tally)
        self._store.merge(WINS, level, tallies)

    def _one_more(self, name: str, tallies: Tallies, points: int, own: str | None) -> Tallies:
        if own:
            return {own: Tally(games=1, total=points)}
        # A tally that was erased or archived may come back in a backup, so it never starts again.
        if self._our_tallies.get(name) not in tallies:
            self._our_tallies[name] = fresh_name()
        ours = self._our_tallies[name]
        so_far = tallies.get(ours, Tally(games=0, total=0))
        return {ours: Tally(games=so_far["games"] + 1, total=so_far["total"] + points)}

    def _archive(self, name: str, tallies: Tallies, thoroughly: bool) -> Tallies | None:
        """If tallies have piled up, or may be in the archive too, swap them for one sum."""
        single = {key: tally for key, tally in tallies.items() if not key.startswith(ARCHIVED)}
        may_overlap = len(tallies) > len(single) + 1 or (
            thoroughly and name in self._store.names(ARCHIVE)
        )
        if len(tallies) <= MOST_TALLIES and not may_overlap:
            return None
        archive = self._store.read(ARCHIVE, name)
        sums = [tally["games"] for key, tally in tallies.items() if key not in single]
        is_whole = total(archive)["games"] >= max(sums, default=0)  # Full storage may have cut it.
        archive = ARCHIVE.merge(archive, single)
        if not (is_whole and self._store.write(ARCHIVE, name, archive)):
            return None
        summed = total(archive)
        return {f"{ARCHIVED}{summed['games']}": summed}
