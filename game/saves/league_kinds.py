"""The stored entries of leagues. They lie apart from `kinds.py`, so that they can load later."""

from typing import TypedDict

from game.runs.ranking import Rank, rank_of
from game.runs.standing import Achievement
from game.saves.kinds import BLANK, Document, Kind, later_of

MOST_ROWS = 50


class Row(TypedDict):
    """A player's best run in a league, and what came of playing it back in this browser."""

    player: str
    name: str
    renames: int
    steps: int
    turns: str  # In hex.
    points: int
    ms: int
    goal_reached: int
    is_full: bool


class League(TypedDict):
    at: int
    rows: list[Row]
    players: int  # The most that any link has told of. A long one leaves some out.
    mine: list[str]  # The players who are this one. A backup may bring a second.


def row_rank(row: Row) -> Rank:
    return rank_of(Achievement(row["points"], row["ms"], row["goal_reached"]), row["is_full"])


def _row_order(row: Row) -> tuple[object, ...]:
    """It leaves no two rows level, so the order in which they arrive cannot matter."""
    return row_rank(row), row["steps"], row["turns"], row["player"], -row["renames"], row["name"]


def _merge_leagues(ours: League, theirs: League) -> League:
    best: dict[str, Row] = {}
    for row in sorted(ours["rows"] + theirs["rows"], key=_row_order):
        best.setdefault(row["player"], row)
    return {
        **theirs,
        **ours,
        "at": max(ours["at"], theirs["at"]),
        "rows": list(best.values())[:MOST_ROWS],
        "players": max(ours["players"], theirs["players"]),
        "mine": sorted({*ours["mine"], *theirs["mine"]}),
    }


LEAGUE = Kind("league", League, _merge_leagues, League(at=0, rows=[], players=0, mine=[]))
NICKNAME = Kind("nickname", Document, later_of, BLANK)
