"""Adds runs to a league's table: those in a link, a new result, and the player's earlier bests.

Playing runs back takes time, so most of these functions are jobs: generators that yield the
fraction of the work that is done.
"""

from collections.abc import Generator, Sequence
from contextlib import suppress

from game.league import link as league_link
from game.league.link import MAX_STEPS, EntryFault, LeagueLink, LinkEntry
from game.league.styles import bidi_isolated
from game.league.table import LeagueTable, own_line, remember_name, row_of
from game.modes import mode_to_play
from game.notices import Notice, RefusedError
from game.query import query_of
from game.runs.run import Run
from game.runs.status import RunStatus, status_of
from game.runs.timeline import Timeline
from game.saves.leagues import MAX_ROWS, UNBEATABLE, LeagueRow, RowResult, result_of, row_rank
from game.saves.records import Records
from game.saves.store import Store


def merge_link_steps(
    store: Store, text: str
) -> Generator[float, None, tuple[LeagueTable, bool, list[Notice]]]:
    """Verify a league link's runs, yielding progress, and store the valid ones in its table.

    Return the table, whether its rows changed, and a notice that names any invalid runs.
    """
    link = league_link.read(text, MAX_ROWS)
    table = LeagueTable(store, link.key)
    rows, invalid_names = yield from _verify_entries(table, link.entries)
    players = max(0, link.players - len(invalid_names))
    has_changed = bool(rows) and table.merge(rows, players)
    # The player's own link leaves out nothing that this browser lacks.
    if rows and (known_to := _last_known_result(link, rows)):
        is_own = link.sender in table.stored["mine"] or f"#league={text}" == table.address()
        if has_changed or not is_own:
            table.merge([], known_to=known_to)
    return (
        table,
        has_changed,
        [Notice(EntryFault.BAD_RUNS, names=invalid_names)] if invalid_names else [],
    )


def _last_known_result(link: LeagueLink, rows: list[LeagueRow]) -> list[RowResult]:
    """Return the `known_to` that a link with these valid rows vouches for."""
    if link.known_places is not None:
        count = max(0, link.known_places - (len(link.entries) - len(rows)))
        known = sorted(rows, key=row_rank)[:count]
    elif link.players > len(link.entries):
        known = rows[1:]  # An earlier release sent its own player's run, and then the leaders.
    else:
        return []
    return [result_of(known[-1]) if known else UNBEATABLE]


def enter_result(
    store: Store, run: Run, status: RunStatus, name: str, key: str = ""
) -> LeagueTable:
    """Enter a run under the player's `name` in the league `key`, or a new one. Return its table.

    Also save the name as the default. Raise RefusedError if the run has more than MAX_STEPS steps.
    """
    if run.steps > MAX_STEPS:
        raise RefusedError(EntryFault.TOO_MANY_STEPS, limit=MAX_STEPS)
    table = LeagueTable(store, key) if key else LeagueTable.new(store, run)
    remember_name(store, name)
    table.enter(run, status)
    table.rename(name)
    return table


def enter_own_bests_steps(
    store: Store, leagues: Sequence[LeagueTable]
) -> Generator[float, None, None]:
    """Verify and enter the player's best stored run on each league's board, yielding progress."""
    records = Records(store)
    for table in leagues:
        mode = mode_to_play(*table.board, records)
        for name in dict.fromkeys((mode.query, query_of(*table.board))):
            yield from _enter_run(table, records.best_run(name))


def _enter_run(table: LeagueTable, run: Run | None) -> Generator[float, None, None]:
    lines = table.lines()
    if not (run and run[:2] == table.board and lines):
        return
    # An imported backup can have made a friend's run the best one in this browser.
    if not (own_line(lines) and any(line.entry.run == run for line in lines)):
        with suppress(RefusedError):
            end = yield from _final_status(run)
            if table.lines():  # The league may have been erased meanwhile.
                table.enter(run, end)


def _verify_entries(
    table: LeagueTable, entries: Sequence[LinkEntry]
) -> Generator[float, None, tuple[list[LeagueRow], list[str]]]:
    """Verify a link's entries, yielding progress. Return valid rows and invalid entries' names.

    A run that is already in the table is accepted without being played back.
    """
    known = {(row["steps"], row["turns"]): row for row in table.stored["rows"]}
    rows: list[LeagueRow] = []
    invalid_names = []
    for number, entry in enumerate(entries):
        run = entry.run
        if row := known.get((run.steps, run.turns.hex())):
            rows.append(
                row | {"player": entry.player, "name": entry.name, "renames": entry.renames}
            )
            continue
        try:
            end = yield from _final_status(run, number / len(entries), 1 / len(entries))
        except RefusedError:
            invalid_names.append(bidi_isolated(entry.name or "?"))
        else:
            rows.append(row_of(entry, end))
    return rows, invalid_names


def _final_status(run: Run, done: float = 0, part: float = 1) -> Generator[float, None, RunStatus]:
    """Play a run back, yielding progress from `done` to `done + part`. Return its final status."""
    timeline = Timeline(run, seekable=False)
    for share in timeline.check():
        yield done + share * part
    return status_of(run.rules, timeline.end.game, is_over=True, is_played=False)
