"""Racing for a place in a league's table, and watching a run from the table."""

from collections.abc import Generator
from contextlib import suppress

from game.league.link import MAX_STEPS, EntryFault
from game.league.table import LeagueTable, TableLine, next_to_beat, own_line
from game.modes.base import Action, Mode
from game.notices import Notice, RefusedError
from game.phrases import Phrase
from game.runs.run import Run
from game.runs.status import RunStatus
from game.runs.timeline import Timeline, checked
from game.saves.leagues import MAX_ROWS
from game.saves.records import Finish, Records
from game.styles.base import PlayStyle
from game.styles.race import Race
from game.styles.watch import Watch


class LeagueRace(Race):
    """A race against a run from a league's table, whose result is entered in that table."""

    actions_before = ["race", "league"]
    _is_too_long = False  # Whether the last run was too long to be entered.

    def __init__(self, table: LeagueTable, ghost: Timeline, *, is_hidden: bool = False) -> None:
        self.opponent, is_own = _owner(table, ghost.run)
        super().__init__(ghost, is_own=is_own, is_hidden=is_hidden)
        self._table, self.league = table, table.key

    def again(self, *, is_restart: bool) -> Generator[float, None, PlayStyle]:
        """Return this race until its ghost is beaten, and then the next one up."""
        mine = own_line(lines := self._table.lines())
        above = (line.entry.run for line in lines if not mine or line.rank < mine.rank)
        if not is_restart and self.replay.run not in above:
            with suppress(RefusedError):  # Another tab may have erased the league.
                return LeagueRace(self._table, (yield from next_ghost(self._table)))
        return self

    def record(self, finish: Finish, mode: Mode, records: Records) -> None:
        super().record(finish, mode, records)
        self._is_too_long = finish.run.steps > MAX_STEPS
        if self._table.lines():  # Another tab may have erased it.
            self._table.enter(finish.run, finish.status)

    def address(self, mode: Mode) -> str:
        return self._table.address() or super().address(mode)

    def title(self, mode: Mode, records: Records) -> object:
        return _league_name(mode)

    def heading(self, mode: Mode) -> object:
        return _heading(mode, self.opponent, self.is_own)

    def notes(self, status: RunStatus) -> list[Phrase]:
        mine = own_line(lines := self._table.lines())
        phrases = [place_of(mine, self._table)] if mine else []
        if self._is_too_long:
            phrases.append(Phrase(EntryFault.TOO_MANY_STEPS.value, limit=MAX_STEPS))
        elif len(lines) == MAX_ROWS and not mine:
            phrases.append(Phrase(EntryFault.TOO_MANY_ROWS.value, limit=MAX_ROWS))
        return phrases

    def actions_after(self, usual: list[Action]) -> list[Action]:
        return ["proceed", "league", "share", "wear" if "wear" in usual else "watch"]


class LeagueWatch(Watch):
    def __init__(self, table: LeagueTable, replay: Timeline) -> None:
        self._friend, is_own = _owner(table, replay.run)
        super().__init__(replay, is_own=is_own)
        self._table, self.league = table, table.key
        self.actions_before = ["race", "watch", "league"]

    def address(self, mode: Mode) -> str:
        return self._table.address() or super().address(mode)

    def title(self, mode: Mode, records: Records) -> object:
        return self.heading(mode)

    def heading(self, mode: Mode) -> object:
        return _heading(mode, self._friend, self.is_own)

    def notes(self, status: RunStatus) -> list[Phrase]:
        if not (self._friend or self.is_own):
            return []
        by = (
            Phrase("Played by you")
            if self.is_own
            else Phrase("Played by {name}", name=self._friend)
        )
        return [by]

    def actions_after(self, usual: list[Action]) -> list[Action]:
        return self.actions_before


def next_ghost(table: LeagueTable) -> Generator[float, None, Timeline]:
    """Verify the next run to beat, yielding progress.

    Rows that fail to play back are removed, and `RefusedError` is raised if none is left.
    """
    while lines := table.lines():
        entry = next_to_beat(lines).entry
        try:
            return (yield from checked(entry.run))
        except RefusedError:  # Only a backup can have brought in a run that does not play back.
            table.remove_player(
                entry.player, Notice(EntryFault.BAD_RUNS, names=[bidi_isolated(entry.name)])
            )
    raise RefusedError(EntryFault.ALTERED)


def place_of(line: TableLine, table: LeagueTable) -> Phrase:
    if line.place is None:
        return Phrase("Place not known")
    if table.is_trimmed:
        return Phrase("Place {place}", place=line.place)
    return Phrase("Place {place} of {count}", place=line.place, count=len(table.lines()))


def bidi_isolated(name: str) -> str:
    """Wrap a name in Unicode isolates, so that right-to-left text cannot reorder its sentence."""
    return name if name.isascii() else f"\u2068{name}\u2069"


def _owner(table: LeagueTable, run: Run) -> tuple[str, bool]:
    """Return the name of a friend who has this run, and whether only the player has it."""
    # Two players can have the same run, most of all in a puzzle.
    owners = [line for line in table.lines() if line.entry.run == run]
    friend = next((bidi_isolated(line.label) for line in owners if not line.is_mine), "")
    return friend, bool(owners) and not friend


def _league_name(mode: Mode) -> Phrase:
    return Phrase("League: {game}", game=mode.name)


def _heading(mode: Mode, friend: str, is_own: bool) -> Phrase:
    if not (friend or is_own):
        return _league_name(mode)
    return Phrase("{game} ({details})", game=_league_name(mode), details=friend or Phrase("You"))
