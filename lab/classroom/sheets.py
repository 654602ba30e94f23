"""Both tables as rows of words and numbers, and as CSV."""

import csv
from collections.abc import Sequence
from io import StringIO

from lab import words
from lab.challenges import CHALLENGES
from lab.classroom.inbox import fault_of
from lab.classroom.marking import Marking
from lab.classroom.tournament import Tournament
from ui.text.translation import _

Sheet = list[list[str | int]]  # The headings come first.

FORMULA_STARTS = tuple("=+-@＝＋－＠")  # noqa: RUF001


def marks_sheet(marking: Marking) -> Sheet:
    """A pass is 1 and a fail 0, which add up. A spreadsheet would take 3/5 for a date."""
    numbers = [CHALLENGES.index(each) + 1 for each in marking.challenges]
    titles = [f"{n}. {_(CHALLENGES[n - 1].title)}" for n in numbers]
    sheet: Sheet = [[_("Bot"), *titles, _("Passed"), _("Trouble")]]
    for index, bot in enumerate(marking.bots):
        row = marking.row(index)
        faults = [
            fault_of(str(number), mark.ending)
            for number, mark in zip(numbers, row, strict=True)
            if mark and mark.fault
        ]
        marks: list[str | int] = [int(mark.has_passed) if mark else "" for mark in row]
        sheet.append([bot.name, *marks, marking.passes(index), " ".join(faults)])
    return sheet


def table_sheet(tournament: Tournament) -> Sheet:
    figures = _("Points"), _("Won"), _("Drawn"), _("Lost"), _("Apples"), _("Forfeits")
    sheet: Sheet = [[_("Bot"), _("Place"), *figures, _("Trouble")]]
    for place, line in enumerate(tournament.table(), 1):
        name, reasons = tournament.bots[line.bot].name, sorted({*map(words.reason, line.forfeits)})
        counts = line.points, line.won, line.drawn, line.lost, line.apples, len(line.forfeits)
        sheet.append([name, place, *counts, " ".join(reasons[:3])])
    return sheet


def as_csv(sheet: Sheet) -> bytes:
    """With a byte order mark, without which Excel misreads all but Western letters."""
    file = StringIO()
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_as_text, sheet))
    return file.getvalue().encode("utf-8-sig")


def _as_text(row: Sequence[str | int]) -> list[str | int]:
    return [
        f"'{cell}" if isinstance(cell, str) and cell.startswith(FORMULA_STARTS) else cell
        for cell in row
    ]
