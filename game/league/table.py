"""A league's table as stored in this browser. `game/saves/kinds.py` merges two copies of one."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from game.league import link as league_link
from game.league.link import (
    ID,
    MAX_MESSAGE_LENGTH,
    MAX_RENAMES,
    MAX_STEPS,
    LeagueLink,
    LinkEntry,
    tidy_name,
)
from game.names import unique_labels
from game.notices import Notice, RefusedError
from game.query import query_of
from game.runs.ranking import Rank
from game.runs.run import Run
from game.runs.status import Achievement, RunStatus, Verdict
from game.saves.kinds import NICKNAME, DatedText
from game.saves.leagues import (
    LEAGUE,
    MAX_ROWS,
    UNBEATABLE,
    LeagueRow,
    RowResult,
    StoredLeague,
    row_rank,
)
from game.saves.store import Store, fresh_name


class TableLine(NamedTuple):
    """One row of a league's table, ready to show."""

    entry: LinkEntry
    achieved: Achievement
    rank: Rank
    place: int | None  # Runs that tie share a place. None if better runs may be missing.
    label: str  # The name, with a number if another player has it too.
    is_mine: bool


class LeagueTable:
    """One league's table. Every call reads storage, so it follows other tabs and imports."""

    def __init__(self, store: Store, key: str) -> None:
        self._store, self.key = store, key
        self.board = league_link.board_of(key)

    @classmethod
    def new(cls, store: Store, run: Run) -> "LeagueTable":
        return cls(store, f"{_fresh_id()}&{query_of(run.rules, run.seed)}")

    @property
    def stored(self) -> StoredLeague:
        return self._store.read(LEAGUE, self.key)

    def lines(self) -> list[TableLine]:
        """Return up to MAX_ROWS valid rows with their places and labels, best first."""
        stored, lines = self.stored, []
        rows = [
            (row, entry) for row in stored["rows"][:MAX_ROWS] if (entry := self._link_entry(row))
        ]
        ranks = [row_rank(row) for row, _ in rows]
        known_to = self._known_to()
        names = dict(sorted((entry.player, entry.name or "?") for _, entry in rows))
        labels = dict(zip(names, unique_labels(names.values()), strict=True))
        for (row, entry), rank in zip(rows, ranks, strict=True):
            achieved = Achievement(row["points"], row["ms"], row["goal_reached"])
            place = ranks.index(rank) + 1 if not known_to or rank <= known_to else None
            is_mine = entry.player in stored["mine"]
            lines.append(TableLine(entry, achieved, rank, place, labels[entry.player], is_mine))
        return lines

    def own_row(self) -> LeagueRow | None:
        """Return the stored row of this browser's player, or None if there is none."""
        stored = self.stored
        return next((row for row in stored["rows"] if row["player"] in stored["mine"]), None)

    def players(self) -> int:
        """Return how many are known to have played, including those whose rows have not arrived."""
        return min(MAX_ROWS, max(self.stored["players"], len(self.stored["rows"])))

    @property
    def is_trimmed(self) -> bool:
        """Whether runs may be missing, because a link had no room for them."""
        return self._known_to() is not None

    def link(self, fits: Callable[[LeagueLink], bool]) -> LeagueLink:
        """Return a link with this player's run, and then as many top runs as `fits` accepts."""
        lines = self.lines()
        mine = own_line(lines)
        ordered = sorted(lines, key=lambda line: line is not mine)
        entries, players = [line.entry for line in ordered], self.players()
        # A table that an earlier release trimmed is passed on as that release would have.
        has_limit = bool(self.stored["known_to"])

        def first(count: int) -> LeagueLink:
            link, left_out = LeagueLink(self.key, players, entries[:count]), ordered[count:]
            if not (left_out or has_limit):
                return link
            known = sum(
                (line.place is not None or not has_limit)
                and (not left_out or line.rank <= left_out[0].rank)
                for line in ordered[:count]
            )
            return link._replace(known_places=known, sender=mine.entry.player if mine else "")

        return league_link.longest(first, entries, fits)

    def address(self) -> str:
        """Return the fragment of a link that fits in a chat message, or "" if there are no rows."""
        link = self.link(lambda link: len(league_link.write(link)) <= MAX_MESSAGE_LENGTH)
        return f"#league={league_link.write(link)}" if link.entries else ""

    def merge(
        self,
        rows: list[LeagueRow],
        players: int = 0,
        mine: Sequence[str] = (),
        known_to: Sequence[RowResult] = (),
    ) -> bool:
        """Merge these fields of `StoredLeague` into the league. Return whether its rows changed."""
        stored = self.stored
        theirs = StoredLeague(
            at=0, rows=rows, players=players, mine=list(mine), known_to=list(known_to)
        )
        if (merged := LEAGUE.merge(stored, theirs)) != stored:
            self._store.merge(LEAGUE, self.key, theirs | {"at": self._store.calendar.now()})
        return merged["rows"] != stored["rows"]

    def enter(self, run: Run, status: RunStatus) -> bool:
        """Store a run as the player's row, and return whether it was stored.

        The run must be on the league's board, be within MAX_STEPS, and beat their current row.
        """
        if (run.rules, run.seed) != self.board or run.steps > MAX_STEPS:
            return False
        players, before = self.players(), own_line(self.lines())
        if before:
            entry = before.entry._replace(run=run)
        else:
            # An id starts with the order of joining, so that the first Sam gets no number.
            player = next(iter(self.stored["mine"]), f"{players:02x}{_fresh_id()[2:]}")
            entry = LinkEntry(player, nickname(self._store), 0, run)
        is_newcomer = not self.stored["mine"]
        self.merge([row_of(entry, status)], players + is_newcomer, mine=[entry.player])
        after = own_line(self.lines())
        return bool(after and after != before and after.entry.run == run)

    def rename(self, name: str) -> None:
        """Rename the player's row, if any, and save the name as the default, unless it is blank."""
        row, name = self.own_row(), tidy_name(name)
        if row and name and name != row["name"]:
            remember_name(self._store, name)
            self.merge([row | {"name": name, "renames": row["renames"] + 1}])

    def remove_player(self, player: str, reason: Notice) -> None:
        self._store.bus.emit(reason)
        rows = [row for row in self.stored["rows"] if row["player"] != player]
        self._store.write(LEAGUE, self.key, self.stored | {"rows": rows})

    def delete(self) -> None:
        """Delete the league. The player's id is kept, so a link can restore their row as theirs."""
        if self.stored["mine"]:
            self._store.write(
                LEAGUE, self.key, self.stored | {"rows": [], "players": 0, "known_to": []}
            )
        else:
            self._store.remove(LEAGUE, self.key)

    def _known_to(self) -> Rank | None:
        """Return the worst rank that has a known place, or None if every place is known."""
        stored = self.stored
        if stored["known_to"]:
            return row_rank(stored["known_to"][0])
        # An earlier release noted that rows were missing, but not where.
        return row_rank(UNBEATABLE) if len(stored["rows"]) < self.players() else None

    def _link_entry(self, row: LeagueRow) -> LinkEntry | None:
        """Convert a stored row to a link entry, or None if invalid (as in an edited backup)."""
        if re.fullmatch(ID, row["player"]) and row["steps"] <= MAX_STEPS:
            with suppress(ValueError):
                run = Run(*self.board, bytes.fromhex(row["turns"]), row["steps"])
                renames = min(row["renames"], MAX_RENAMES)
                return LinkEntry(row["player"], tidy_name(row["name"]), renames, run)
        return None


def tables(store: Store) -> list[LeagueTable]:
    """Return the stored leagues that have rows and rules this release knows, last changed first."""
    found = []
    for key in sorted(store.names(LEAGUE)):
        with suppress(RefusedError):
            found.append(LeagueTable(store, key))
    return sorted((each for each in found if each.stored["rows"]), key=lambda t: -t.stored["at"])


def own_line(lines: Sequence[TableLine]) -> TableLine | None:
    """Return the line of this browser's player, or None if there is none."""
    return next((line for line in lines if line.is_mine), None)


def next_to_beat(lines: Sequence[TableLine]) -> TableLine:
    """Return the line to race next, which is the one just above the player's.

    A newcomer races the last line. A leader races a run that ties with theirs, or else their own.
    """
    if not (mine := own_line(lines)):
        return lines[-1]
    above = [line for line in lines if line.rank < mine.rank]
    tied = [line for line in lines if line.rank == mine.rank and not line.is_mine]
    return (above or tied or [mine])[-1]


def row_of(entry: LinkEntry, status: RunStatus) -> LeagueRow:
    """Return the row to store for a link entry and the final status of its run."""
    return LeagueRow(
        player=entry.player,
        name=entry.name,
        renames=entry.renames,
        steps=entry.run.steps,
        turns=entry.run.turns.hex(),
        points=status.achieved.points,
        ms=status.achieved.ms,
        goal_reached=status.achieved.goal_reached,
        is_full=status.ending is Verdict.FILLED_BOARD,
    )


def nickname(store: Store) -> str:
    return tidy_name(store.read(NICKNAME)["text"])


def remember_name(store: Store, name: str) -> None:
    store.write(NICKNAME, "", DatedText(at=store.calendar.now(), text=tidy_name(name)))


def _fresh_id() -> str:
    return fresh_name()[:8]
