"""A league as it is stored, and how two copies of one merge."""

from typing import TypedDict

from game.runs.ranking import Rank, rank_of
from game.runs.status import Achievement
from game.saves.kinds import EntryKind

MAX_ROWS = 50  # The most rows that a league's table shows.


class RowResult(TypedDict):
    """The result of a run when it was played back in this browser."""

    points: int
    ms: int
    goal_reached: int
    is_full: bool


class LeagueRow(TypedDict):
    """A player's best run in a league, with the fields of its `RowResult`."""

    player: str
    name: str
    renames: int
    steps: int
    turns: str  # In hex.
    points: int
    ms: int
    goal_reached: int
    is_full: bool


class StoredLeague(TypedDict):
    at: int
    rows: list[LeagueRow]
    players: int  # At least this many have played.
    mine: list[str]  # This browser's player id. An import by an earlier release may have added one.
    # Empty, or the worst result whose place is known, once a trimmed link has been merged.
    known_to: list[RowResult]


UNBEATABLE = RowResult(points=0, ms=0, goal_reached=1, is_full=False)


def row_rank(row: RowResult) -> Rank:
    return rank_of(Achievement(row["points"], row["ms"], row["goal_reached"]), row["is_full"])


def result_of(row: RowResult) -> RowResult:
    return RowResult(
        points=row["points"], ms=row["ms"], goal_reached=row["goal_reached"], is_full=row["is_full"]
    )


def _run_order(row: LeagueRow) -> tuple[object, ...]:
    """Return a sort key, best run first, with ties broken alike on every device."""
    return row_rank(row), row["steps"], row["turns"], row["player"]


def _name_order(row: LeagueRow) -> tuple[int, str]:
    return -row["renames"], row["name"]


def _merge(ours: StoredLeague, theirs: StoredLeague) -> StoredLeague:
    """Keep each player's best run and newest name, which may come from different devices."""
    best: dict[str, LeagueRow] = {}
    for row in sorted(ours["rows"] + theirs["rows"], key=_run_order):
        kept = best.get(row["player"], row)
        newest = min(kept, row, key=_name_order)
        best[row["player"]] = kept | {"name": newest["name"], "renames": newest["renames"]}
    return {
        **theirs,
        **ours,
        "at": max(ours["at"], theirs["at"]),
        "rows": list(best.values()),
        "players": max(ours["players"], theirs["players"]),
        "mine": sorted({*ours["mine"], *theirs["mine"]}),
        "known_to": sorted(ours["known_to"] + theirs["known_to"], key=row_rank)[:1],
    }


NO_LEAGUE = StoredLeague(at=0, rows=[], players=0, mine=[], known_to=[])
LEAGUE = EntryKind("league", StoredLeague, _merge, NO_LEAGUE, ".+&.+")
