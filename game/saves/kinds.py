"""Defines each kind of stored entry: its shape, and how two copies of it merge.

Merging the same copy twice changes nothing, and no merge lowers a record. That makes both a second
tab and an import safe.
"""

from collections.abc import Callable
from operator import itemgetter
from typing import Any, Generic, TypedDict, TypeVar

from game.saves.shapes import validated
from game.settings import Settings

T = TypeVar("T")

VERSION = 1
# To raise VERSION, add a function that takes a kind's name and older data, and upgrades it.
UPGRADES: dict[int, Callable[[str, Any], Any]] = {}

TOP_RUNS = 10
RECENT_RUNS = 30


class LastChoice(TypedDict):
    at: int
    link: str


class Result(TypedDict):
    at: int
    score: int
    length: int
    ms: int
    splits: list[int]  # Empty unless the run is a sprint that reached its goal.


class Tally(TypedDict):
    games: int
    total: int


Tallies = dict[str, Tally]  # By tally name. records.py explains how they are counted.


class BrowserInfo(TypedDict):
    """Data about this browser alone, which is left out of backups."""

    tally: str  # The name under which it counts games.
    copied: dict[str, str]  # The paused runs that a backup holds too, with their fingerprints.


class MedalSum(TypedDict):
    """The stars of the daily records up to the one named `last`. It is left out of backups."""

    last: str
    days: int
    stars: int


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
    league: str  # The key of a race's league. Releases before 1.5.0 put it after "#" in `ghost`.
    best_before: int
    tally: str  # The score shown on Home. Releases before 1.4.0 stored none.
    is_outdated: bool  # The draft that it was played on has changed, so Home does not offer it.


class DatedText(TypedDict):
    """A level's draft, the run that a level arrived in, or a nickname, and when it was stored."""

    at: int
    text: str


class StoredBot(DatedText):
    """A bot in the lab. Earlier releases stored only its code."""

    name: str
    number: int  # Identifies a bot that has no name.
    challenge: int  # The challenge that this bot is the draft for, or 0.
    original: str  # The code that came in a link or a file.
    author: str  # The name that came with that code.


class Pupil(DatedText):
    """A submission on a teacher's roster. Releases before 1.5.0 stored no path or chat."""

    name: str  # Empty until the pupil or the teacher gives one.
    path: str  # Of a file.
    chat: str  # Identifies the pasted text that a link was in.
    number: int  # A link's place in that text. Earlier releases counted bots as they were added.
    context: str  # The text that came before a link.


class EntryKind(Generic[T]):
    """One kind of stored entry: its name, shape, merge function and default value."""

    def __init__(
        self,
        name: str,
        shape: object,
        merge: Callable[[T, T], T],
        default: T,
        names: str = "",
        *,
        keeps_both: bool = False,
    ) -> None:
        self.name, self.shape, self.merge = name, shape, merge
        self.default = default  # The value of a missing entry, and the source of missing fields.
        self.names = names  # A pattern for the names of its entries.
        self.keeps_both = keeps_both  # Whether an import keeps both copies when they differ.

    def read(self, data: Any, version: int) -> T:
        """Upgrade stored data from `version` and return it validated, or raise ValueError."""
        for later in range(version + 1, VERSION + 1):
            data = UPGRADES[later](self.name, data)
        if isinstance(self.default, dict) and isinstance(data, dict):
            data = self.default | data
        value: T = validated(data, self.shape)
        return value


def rank(result: Result) -> tuple[int, ...]:
    """Return a result's sort key, best first: finished sprints by time, then others by score."""
    if result["splits"]:
        return 0, result["ms"], result["at"]
    return 1, -result["score"], result["ms"], result["at"]


def _union(ours: list[T], theirs: list[T], key: Callable[[T], Any]) -> list[T]:
    """Return `ours` plus the items of `theirs` that have a new `key`, all sorted by `key`.

    Items are compared by `key`, so a field added by another release does not make a duplicate.
    """
    known = set(map(key, ours))
    return sorted(ours + [item for item in theirs if key(item) not in known], key=key)


def _merge_sets(ours: list[str], theirs: list[str]) -> list[str]:
    return sorted({*ours, *theirs})


def _merge_tallies(ours: Tallies, theirs: Tallies) -> Tallies:
    """Merge two dicts of game counts, keeping for each key the count with more games."""
    return ours | {
        name: {**ours.get(name, tally), **tally}
        for name, tally in theirs.items()
        if name not in ours or tally["games"] > ours[name]["games"]
    }


def _merge_scores(ours: Scores, theirs: Scores) -> Scores:
    """Merge two copies of a record, keeping the best `TOP_RUNS` results and the game counts."""
    top = _union(ours["top"], theirs["top"], rank)[:TOP_RUNS]
    tallies = _merge_tallies(ours["tallies"], theirs["tallies"])
    return {**theirs, **ours, "top": top, "tallies": tallies}


def _merge_history(ours: History, theirs: History) -> History:
    """Merge two copies of a record's history, keeping the latest `RECENT_RUNS` results."""
    runs = _union(ours["runs"], theirs["runs"], itemgetter("at", "score", "sprint_ms"))
    return {**theirs, **ours, "at": max(ours["at"], theirs["at"]), "runs": runs[-RECENT_RUNS:]}


def _better_replay(ours: Replay | None, theirs: Replay | None) -> Replay | None:
    return min(filter(None, (ours, theirs)), key=lambda replay: rank(replay["result"]))


def _prefer_later(ours: Any, theirs: Any) -> Any:
    """Merge two entries, preferring the fields of the one with the later timestamp."""
    return ours | theirs if theirs["at"] > ours["at"] else theirs | ours


def _prefer_ours(ours: Any, theirs: Any) -> Any:
    """Merge two entries, preferring our fields and adding any that only theirs has."""
    return theirs | ours


# These patterns match entry names: a record's query, a skill level and a random name.
RECORD, RIVAL, RANDOM = r"[a-z]+=.+", "easy|medium|hard", "[0-9a-f-]{8,}"


BLANK = DatedText(at=0, text="")

BROWSER = EntryKind("browser", BrowserInfo, _prefer_ours, BrowserInfo(tally="", copied={}))
MEDAL_SUM = EntryKind("medals", MedalSum, _prefer_ours, MedalSum(last="", days=0, stars=0))
SETTINGS = EntryKind("settings", Settings, _prefer_ours, Settings()._asdict())
CHOICE = EntryKind("choice", LastChoice, _prefer_later, LastChoice(at=0, link=""))
BEST: EntryKind[int] = EntryKind("best", int, max, 0, RECORD)
SCORES = EntryKind("scores", Scores, _merge_scores, Scores(top=[], tallies={}), RECORD)
WINS: EntryKind[Tallies] = EntryKind("wins", Tallies, _merge_tallies, {}, RIVAL)
ARCHIVE: EntryKind[Tallies] = EntryKind("archive", Tallies, _merge_tallies, {}, f"{RECORD}|{RIVAL}")
DAYS: EntryKind[list[str]] = EntryKind("days", list[str], _merge_sets, [])
HISTORY = EntryKind("history", History, _merge_history, History(at=0, runs=[]), RECORD)
REPLAY: EntryKind[Replay | None] = EntryKind("replay", Replay, _better_replay, None, RECORD)
UNFINISHED: EntryKind[Unfinished | None] = EntryKind(
    "unfinished", Unfinished, _prefer_later, None, RANDOM
)
SUPERSEDED: EntryKind[list[str]] = EntryKind(
    "superseded", list[str], _merge_sets, [], r"\d{4}-\d\d"
)
ENDED: EntryKind[dict[str, int]] = EntryKind("ended", dict[str, int], _prefer_ours, {})
STARS: EntryKind[int] = EntryKind("stars", int, max, 0, r"\d+")
OPENED_LEVEL = EntryKind("level", DatedText, _prefer_later, BLANK, RECORD)
DRAFT = EntryKind("draft", DatedText, _prefer_later, BLANK, RANDOM, keeps_both=True)
CHALLENGES_PASSED: EntryKind[list[str]] = EntryKind("challenges", list[str], _merge_sets, [])
EMPTY_BOT = StoredBot(at=0, text="", name="", number=0, challenge=0, original="", author="")
BOT = EntryKind("bot", StoredBot, _prefer_later, EMPTY_BOT, RANDOM, keeps_both=True)
NO_PUPIL = Pupil(at=0, text="", name="", path="", chat="", number=0, context="")
PUPIL = EntryKind("pupil", Pupil, _prefer_later, NO_PUPIL, RANDOM)
NICKNAME = EntryKind("nickname", DatedText, _prefer_ours, BLANK, "|lab")
