"""Shows the table of grades. Clicking a grade replays the game that explains it."""

from game.runs.codec import decode
from lab import words
from lab.classroom.marking import Grading
from lab.classroom.results import read_grading, write_grading
from lab.classroom.roster import Roster
from lab.classroom.sheets import grades_sheet
from lab.course.challenges import CHALLENGES
from lab.page.classroom.markup import Markup, row, table, tag
from lab.page.classroom.report import Report
from lab.page.classroom.work import ClassroomJob, caption_of
from lab.page.viewer import ReplayViewer
from lab.play.notes import Notes
from ui.browser.dom import by_id, listen
from ui.browser.page import DomEvent
from ui.text.translation import _


class GradingPanel(Report[Grading]):
    """The panel in which a teacher chooses challenges, grades the class and sees the grades."""

    def __init__(self, roster: Roster, work: ClassroomJob, viewer: ReplayViewer) -> None:
        super().__init__("marks", roster, work, viewer)
        by_id("to-mark").innerHTML = "".join(map(_checkbox, range(len(CHALLENGES))))
        listen(by_id("mark"), "click", lambda _: self._start_grading())
        listen(by_id("export-marks"), "click", lambda _: self._export_grades())
        listen(by_id("mark-sheet"), "click", self._watch)

    def _deserialise(self, text: str) -> Grading:
        return read_grading(text)

    def _serialise(self, work: Grading) -> str:
        return write_grading(work)

    def _export_grades(self) -> None:
        self._download_csv(grades_sheet(self._shown, self._entries))

    def _start_grading(self) -> None:
        """Grade the class on the ticked challenges, or say why that is not possible."""
        chosen = [
            CHALLENGES[int(box.value)] for box in by_id("to-mark").querySelectorAll(":checked")
        ]
        if not chosen:
            self._work.show_status(_("Choose a challenge first."))
        elif bots := self._work.bots(minimum=1):
            self._run(Grading(bots, chosen))

    def _draw(self) -> None:
        """Draw the table of grades, and show the export button if there are any."""
        grading = self._shown
        numbers = (tag("th", CHALLENGES.index(c) + 1, title=_(c.title)) for c in grading.challenges)
        headings = tag("th", _("Bot")), *numbers, tag("th", _("Passed"))
        rows = map(self._row, self._entries)
        by_id("mark-sheet").innerHTML = table(headings, rows, caption_of(grading))
        by_id("export-marks").hidden = not grading.grades

    def _row(self, bot: str) -> Markup:
        grading, cells = self._shown, []
        for number, grade in enumerate(grading.row(bot)):
            if not grade:
                cells.append(tag("td"))
                continue
            symbol = "✓" if grade.has_passed else "!" if grade.fault else "✗"
            figure = f"{symbol} {grade.wins}/{grading.challenges[number].games}"
            kind = "good" if grade.has_passed else "bad"
            button = tag(
                "button",
                figure,
                value=f"{bot} {number}",
                kind=kind,
                title=words.with_names(grade.ending, self._entries[bot].name),
            )
            cells.append(tag("td", button))
        faults = [grade.ending for grade in grading.row(bot) if grade and grade.fault]
        note = next(iter(faults), "") if bot in grading.codes else _("Not run yet")
        passes = grading.passes(bot)
        return row(
            [self._name_cell(bot), *cells, tag("td", "" if passes is None else passes)], note
        )

    def _watch(self, event: DomEvent) -> None:
        if button := event.target.closest("button"):
            bot, number = button.value.split()
            grade, name = self._shown.grades[bot, int(number)], self._entries[bot].name
            details = words.traceback(grade.fault) if grade.fault else ""
            ending = f"{words.with_names(grade.ending, name)}\n{details}".strip()
            run, by_id("bout-picker").hidden = decode(grade.replay), True
            self._viewer.show(run, Notes(), ending, at_end=not grade.has_passed, names=(name,))
            self._viewer.reveal()


def _checkbox(index: int) -> str:
    """Return the HTML of a challenge's checkbox. The first two are ticked by default."""
    box = f'<input type="checkbox" value="{index}"{" checked" if index < 2 else ""}>'
    return tag("label", Markup(box), f"{index + 1}. {_(CHALLENGES[index].title)}")
