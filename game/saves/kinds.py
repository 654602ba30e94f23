"""Each kind of stored entry: its shape, and how two copies of it merge.

Merging the same copy twice changes nothing, and no merge lowers a record. That one
property makes both a second tab and an import safe.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypedDict, TypeVar

T = TypeVar("T")

TOP_RUNS = 10
RECENT_RUNS = 30
ENDED_RUNS = 100


class Settings(TypedDict):
    theme: str
    pad: str
    sound: bool
    vibration: bool


class Choice(TypedDict):
    at: int
    link: str


class Result(TypedDict):
    at: int
    score: int
    length: int
    ms: int
    splits: list[int]  # Only for a sprint that reached its goal.


class Tally(TypedDict):
    games: int
    total: int


Tallies = dict[str, Tally]  # By visit, so that no two tabs ever count in one place.


class Scores(TypedDict):
    top: list[Result]
    tallies: Tallies


class Recent(TypedDict):
    at: int
    score: int
    sprint_ms: int  # Zero, unless it reached a goal.


class History(TypedDict):
    at: int
    runs: list[Recent]


class Replay(TypedDict):
    at: int
    result: Result
    run: str


class Unfinished(TypedDict):
    at: int
    link: str
    run: str
    ghost: str
    best_before: int


@dataclass(frozen=True)
class Kind(Generic[T]):
    name: str
    shape: Any
    merge: Callable[[T, T], T]
    capped: bool = False  # Shares the space for runs and history, and has an "at".


def rank(result: Result) -> tuple[int, ...]:
    """Lower is better: finished sprints by time, then by score, then whichever came first."""
    if result["splits"]:
        return 0, result["ms"], result["at"]
    return 1, -result["score"], result["ms"], result["at"]


def _union(ours: list[T], theirs: list[T]) -> list[T]:
    return ours + [item for item in theirs if item not in ours]


def _merge_tallies(ours: Tallies, theirs: Tallies) -> Tallies:
    return ours | {
        visit: tally
        for visit, tally in theirs.items()
        if visit not in ours or tally["games"] > ours[visit]["games"]
    }


def _merge_scores(ours: Scores, theirs: Scores) -> Scores:
    top = sorted(_union(ours["top"], theirs["top"]), key=rank)[:TOP_RUNS]
    return Scores(top=top, tallies=_merge_tallies(ours["tallies"], theirs["tallies"]))


def _merge_history(ours: History, theirs: History) -> History:
    runs = sorted(_union(ours["runs"], theirs["runs"]), key=lambda run: run["at"])
    return History(at=max(ours["at"], theirs["at"]), runs=runs[-RECENT_RUNS:])


def _better_replay(ours: Replay, theirs: Replay) -> Replay:
    return min(ours, theirs, key=lambda replay: rank(replay["result"]))


def _merge_ended(ours: dict[str, int], theirs: dict[str, int]) -> dict[str, int]:
    return dict(sorted((theirs | ours).items(), key=lambda pair: pair[::-1])[-ENDED_RUNS:])


def _later(ours: Any, theirs: Any) -> Any:
    return theirs if theirs["at"] > ours["at"] else ours


SETTINGS: Kind[Settings] = Kind("settings", Settings, lambda ours, _: ours)
CHOICE: Kind[Choice] = Kind("choice", Choice, _later)
BEST: Kind[int] = Kind("best", int, max)
SCORES: Kind[Scores] = Kind("scores", Scores, _merge_scores)
WINS: Kind[Tallies] = Kind("wins", Tallies, _merge_tallies)
DAYS: Kind[list[str]] = Kind("days", list[str], lambda ours, theirs: sorted({*ours, *theirs}))
ENDED: Kind[dict[str, int]] = Kind("ended", dict[str, int], _merge_ended)
HISTORY: Kind[History] = Kind("history", History, _merge_history, capped=True)
REPLAY: Kind[Replay] = Kind("replay", Replay, _better_replay, capped=True)
UNFINISHED: Kind[Unfinished] = Kind("unfinished", Unfinished, _later, capped=True)

KINDS: dict[str, Kind[Any]] = {
    kind.name: kind
    for kind in (SETTINGS, CHOICE, BEST, SCORES, WINS, DAYS, ENDED, HISTORY, REPLAY, UNFINISHED)
}
