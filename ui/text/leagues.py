"""Text for a league: the entries of its table, and the message that shares it."""

from datetime import date
from itertools import zip_longest

from game.league import link as league_link
from game.league.link import MAX_MESSAGE_LENGTH, EntryFault, LeagueLink
from game.league.styles import bidi_isolated, place_of
from game.league.table import LeagueTable, TableLine, own_line
from game.modes import mode_of_run
from game.notices import Notice
from game.phrases import duration, points
from ui.text.phrases import say, say_all
from ui.text.translation import _

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
GAP = "…"
MIN_CHAT_ROWS, MAX_CHAT_ROWS = 3, 8
MAX_LISTED_NAMES = 3


def board_name(table: LeagueTable, today: date) -> str:
    return say(mode_of_run(*table.board, today).name)


def figure(line: TableLine) -> str:
    """Return a league row's result as text: its time if it reached the goal, or else its points."""
    run, rules = line.achieved, line.entry.run.rules
    return say(duration(rules, run.ms) if run.goal_reached else points(run.points))


def race_button_label(line: TableLine) -> str:
    if line.is_mine:
        return _("Race my best")
    return _("Play against {name}").format(name=bidi_isolated(line.label))


def other_players(table: LeagueTable) -> str:
    """Return the first few names of the other players, to tell leagues on one board apart."""
    names = [bidi_isolated(line.label) for line in table.lines() if not line.is_mine]
    more = len(names) - MAX_LISTED_NAMES
    return _(", ").join(names[:MAX_LISTED_NAMES]) + (f" +{more}" if more > 0 else "")


def missing_scores_warning(table: LeagueTable) -> str:
    if not table.is_trimmed:
        return ""
    return _("Some scores did not fit in a link, so only the leading places are known.")


def own_place(table: LeagueTable) -> str:
    """Return the player's place in the league as text, or "Not played"."""
    mine = own_line(table.lines())
    return say(place_of(mine, table)) if mine else _("Not played")


def share_message(table: LeagueTable, page: str, today: date) -> tuple[str, str, list[Notice]]:
    """Return (chat text, link, warnings) for sharing a league, trimmed to fit one message.

    `page` is the URL that the link starts with.
    """
    lines, warning = table.lines(), missing_scores_warning(table)
    title = _("Snake league: {game}").format(game=board_name(table, today))

    def compose(link: LeagueLink, row_count: int) -> tuple[str, str, list[Notice]]:
        """Return the text, address and warnings for this link, with up to `row_count` rows."""
        count, named = len(link.entries), link.entries[:row_count]
        left_out = Notice(EntryFault.SOME_LEFT_OUT, count=count, total=len(lines))
        cut = [left_out] if count < len(lines) else []
        shown = [line for line in lines if line.entry in named]
        rows = _chat_rows(shown, lines)
        ending = say_all([warning, *cut, _("Play the same board:")])
        address = f"{page}#league={league_link.write(link)}"
        return "\n".join([title, *rows, ending]), address, cut

    def fits(link: LeagueLink, row_count: int) -> bool:
        text, address, _notices = compose(link, row_count)
        # Some chats count UTF-16 units, in which an emoji is two.
        return len(f"{text} {address}".encode("utf-16-le")) // 2 <= MAX_MESSAGE_LENGTH

    # Runs in the link matter more than rows in the text, so the text gets the room that is left.
    # A link that is trimmed anyway leaves room for a few rows.
    link = table.link(
        lambda link: fits(link, MIN_CHAT_ROWS if len(link.entries) < len(lines) else 0)
    )
    row_counts = [count for count in range(MAX_CHAT_ROWS + 1) if fits(link, count)]
    text, address, notices = compose(link, max(row_counts, default=MAX_CHAT_ROWS))
    return text, address, notices if row_counts else [*notices, Notice(EntryFault.STILL_LONG)]


def _chat_rows(shown: list[TableLine], lines: list[TableLine]) -> list[str]:
    """Return a message's line for each of the `shown` rows, with "…" wherever others may belong."""
    rows = [GAP] if lines and lines[0].place is None else []
    for line, following in zip_longest(lines, lines[1:]):
        if line in shown:
            place = MEDALS.get(line.place, f"{line.place}.") if line.place else "•"
            rows.append(f"{place} {bidi_isolated(line.label)} – {figure(line)}")
        is_last_known = line.place and following and following.place is None
        if (line not in shown or is_last_known) and rows[-1:] != [GAP]:
            rows.append(GAP)
    return rows
