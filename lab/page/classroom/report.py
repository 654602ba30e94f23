"""The base class of the grading and tournament panels."""

from abc import ABC, abstractmethod
from contextlib import suppress
from typing import Generic, TypeVar

from lab.classroom import results
from lab.classroom.marking import Grading
from lab.classroom.roster import Entries, Roster
from lab.classroom.sheets import Sheet, as_csv
from lab.classroom.tournament import Tournament
from lab.page.classroom.markup import Markup, tag
from lab.page.classroom.work import ClassroomJob
from lab.page.viewer import ReplayViewer
from ui.browser.dom import if_available
from ui.browser.download import Download
from ui.browser.page import window

T = TypeVar("T", Grading, Tournament)


class Report(ABC, Generic[T]):
    """A results table that follows the roster, survives a reload and exports CSV.

    Results are stored for this tab only. Backups omit them, because the games can be played again.
    """

    _shown: T  # The results of the bots that are on the roster now.
    _entries: Entries

    def __init__(self, name: str, roster: Roster, work: ClassroomJob, viewer: ReplayViewer) -> None:
        self._roster, self._work, self._viewer = roster, work, viewer
        self._storage_key, self._file_name = f"snake:class-results-{name}", f"snake-{name}.csv"
        self._download = Download()
        self._results: T | None = None
        with if_available, suppress(*results.UNREADABLE):
            self._results = self._deserialise(
                window.sessionStorage.getItem(self._storage_key) or ""
            )

    def redraw(self) -> None:
        if self._results:
            self._entries = self._roster.entries()
            self._shown = self._results.among(self._entries)
            self._draw()

    def _run(self, work: T) -> None:
        self._results = work
        self._work.begin(work, self.redraw, lambda: self._save(work))

    def _save(self, work: T) -> None:
        with if_available:
            # The old results are removed first, so that they do not remain if storage is full.
            window.sessionStorage.removeItem(self._storage_key)
            window.sessionStorage.setItem(self._storage_key, self._serialise(work))

    def _name_cell(self, key: str, name: Markup | None = None) -> Markup:
        entry = self._entries[key]
        source = tag(
            "small", "" if f"({entry.source})" in entry.name else entry.source, kind="source"
        )
        return tag("th", name or tag("bdi", entry.name), source, scope="row")

    def _download_csv(self, sheet: Sheet) -> None:
        """Download the sheet, separated by semicolons if the browser uses a decimal comma."""
        # A spreadsheet follows the browser's own locale, whatever the language of the page.
        half = window.Intl.NumberFormat.new(None).format(0.5)  # type: ignore[arg-type]
        content = as_csv(sheet, ";" if "," in half else ",")
        self._download.offer(self._file_name, content, "text/csv")

    @abstractmethod
    def _deserialise(self, text: str) -> T:
        """Rebuild the grades or tournament from stored text."""

    @abstractmethod
    def _serialise(self, work: T) -> str:
        """Return the grades or tournament as text to store."""

    @abstractmethod
    def _draw(self) -> None:
        """Draw the grades or tournament on the page."""
