"""A league's table in words."""

from datetime import date

from game.modes import mode_of_run
from game.modes.league import isolated, place_of
from game.notices import Notice
from game.phrases import duration, points
from game.runs import league_link
from game.runs.league_link import LONGEST_ADDRESS, Fault
from game.saves.leagues import Line, Table, own_line
from ui.text.saying import say, say_all
from ui.text.translation import _

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
LINES_IN_A_CHAT = 8
NAMES_IN_A_LIST = 3


def board_name(table: Table, today: date) -> str:
    return say(mode_of_run(*table.board, today).name)


def figure(line: Line) -> str:
    """What the run is ranked by."""
    run, rules = line.achieved, line.entry.run.rules
    return say(duration(rules, run.ms) if run.goal_reached else points(run.points))


def opponent(line: Line) -> str:
    if line.is_mine:
        return _("Race my best")
    return _("Play against {name}").format(name=isolated(line.label))


def company(table: Table) -> str:
    """Enough of the names to tell two leagues on one board apart."""
    names = [isolated(line.label) for line in table.lines() if not line.is_mine]
    more = len(names) - NAMES_IN_A_LIST
    return _(", ").join(names[:NAMES_IN_A_LIST]) + (f" +{more}" if more > 0 else "")


def gaps(table: Table) -> str:
    count, total = len(table.lines()), table.players()
    missing = _("Links have carried {count} of this league’s {total} runs so far.")
    return missing.format(count=count, total=total) if count < total else ""


def own_place(table: Table) -> str:
    mine = own_line(table.lines())
    return say(place_of(mine, table)) if mine else _("Not played")


def message(table: Table, page: str, today: date) -> tuple[str, str, list[Notice]]:
    """The text and the link to send, and what the sender should know of that link."""
    start = f"{page}#league="
    link, lines = table.link(LONGEST_ADDRESS - len(start)), table.lines()
    address, count = start + league_link.write(link), len(link.entries)
    cut = [Notice(Fault.SOME_LEFT_OUT, count=count, total=len(lines))] * (count < len(lines))
    named = link.entries[:LINES_IN_A_CHAT]
    # Chats have no columns, so each line reads on its own.
    rows = [
        f"{MEDALS.get(line.place, f'{line.place}.')} {isolated(line.label)} – {figure(line)}"
        for line in lines
        if line.entry in named
    ]
    title = _("Snake league: {game}").format(game=board_name(table, today))
    more = ["…"] * (len(rows) < len(lines))
    text = "\n".join([title, *rows, *more, say_all([*cut, _("Play the same board:")])])
    return text, address, cut + [Notice(Fault.STILL_LONG)] * (len(address) > LONGEST_ADDRESS)
