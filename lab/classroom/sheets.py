"""Converts grades and tournament results to rows of cells, and those rows to CSV."""

import csv
from collections.abc import Sequence
from io import StringIO

from lab import words
from lab.classroom.inbox import with_label
from lab.classroom.marking import Grading
from lab.classroom.roster import Entries
from lab.classroom.tournament import Pairing, Tournament
from lab.course.challenges import CHALLENGES
from ui.text.translation import _

Sheet = list[list[str | int]]  # The headings come first.

FORMULA_STARTS = tuple("=+-@＝＋－＠")  # noqa: RUF001


def grades_sheet(grading: Grading, roster: Entries) -> Sheet:
    """Return a row for each bot on the roster: 1 (pass) or 0 for each challenge, and any faults."""
    numbers = [CHALLENGES.index(each) + 1 for each in grading.challenges]
    titles = [f"{n}. {_(CHALLENGES[n - 1].title)}" for n in numbers]
    sheet: Sheet = [[_("Bot"), *titles, _("Passed"), _("Trouble"), _("Source")]]
    for key, bot in roster.items():
        row, passes = grading.row(key), grading.passes(key)
        faults = [
            with_label(str(number), grade.ending)
            for number, grade in zip(numbers, row, strict=True)
            if grade and grade.fault
        ]
        trouble = " ".join(faults) if key in grading.codes else _("Not run yet")
        # A spreadsheet can sum 1 and 0, whereas it would read "3/5" as a date.
        grades: list[str | int] = [int(grade.has_passed) if grade else "" for grade in row]
        sheet.append([bot.name, *grades, "" if passes is None else passes, trouble, bot.source])
    return _with_status_row(sheet, grading.among(roster))


def table_sheet(tournament: Tournament, roster: Entries) -> Sheet:
    """Return the standings of the roster's bots, with the knockout once there is a champion."""
    tournament = tournament.among(roster)
    stages = [] if tournament.champion is None else tournament.bracket
    titles = [_("Quarter-final"), _("Semi-final"), _("Final"), _("Champion")]
    titles = titles[-len(stages) - 1 :] if stages else []
    figures = _("Points"), _("Won"), _("Drawn"), _("Lost"), _("Apples"), _("Forfeits")
    sheet: Sheet = [[_("Bot"), _("Place"), *figures, *titles, _("Trouble"), _("Source")]]
    for place, row in enumerate(tournament.table(), 1):
        bot, reasons = roster[row.bot], sorted({*map(words.reason, row.forfeits)})
        counts = row.points, row.won, row.drawn, row.lost, row.apples, len(row.forfeits)
        pairings = [_pairing_result(stage, row.bot, roster) for stage in stages]
        title = [_("Champion") if row.bot == tournament.champion else ""] if stages else []
        sheet.append(
            [bot.name, place, *counts, *pairings, *title, " ".join(reasons[:3]), bot.source]
        )
    blanks = [""] * (len(sheet[0]) - 3)
    late = (bot for key, bot in roster.items() if key not in tournament.codes)
    sheet += ([bot.name, *blanks, _("Not run yet"), bot.source] for bot in late)
    return _with_status_row(sheet, tournament)


def _pairing_result(stage: list[Pairing], bot: str, roster: Entries) -> str:
    for pairing in stage:
        if bot in pairing.bots:
            other = pairing.bots[pairing.bots[0] == bot]
            text = (
                _("Beat {name} {score}") if pairing.winner == bot else _("Lost to {name} {score}")
            )
            score = f"{pairing.wins(bot)}–{pairing.wins(other)}"
            return text.format(name=roster[other].name, score=score)
    return ""


def _with_status_row(sheet: Sheet, work: Grading | Tournament) -> Sheet:
    done, total = work.progress
    if done < total:
        status = _("Unfinished: only {count} of {total} done.").format(count=done, total=total)
        sheet.insert(1, [status, *[""] * (len(sheet[0]) - 1)])
    return sheet


def as_csv(sheet: Sheet, delimiter: str = ",") -> bytes:
    """Return the sheet as CSV in UTF-8. Excel needs the byte order mark to read most scripts."""
    file = StringIO()
    writer = csv.writer(file, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_escape_formulas, sheet))
    return file.getvalue().encode("utf-8-sig")


def _escape_formulas(row: Sequence[str | int]) -> list[str | int]:
    """Prefix an apostrophe to each cell that a spreadsheet would evaluate as a formula."""
    return [
        f"'{cell}" if isinstance(cell, str) and cell.startswith(FORMULA_STARTS) else cell
        for cell in row
    ]
