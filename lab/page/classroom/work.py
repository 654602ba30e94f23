"""Runs a grading or a tournament in the page, with a progress bar and a Stop button."""

from collections.abc import Callable

from lab import words
from lab.classroom.marking import Grading
from lab.classroom.roster import Roster, check_class_size, codes_of
from lab.classroom.scheduler import BotHost
from lab.classroom.tournament import Tournament
from lab.links import BotError
from lab.page.sandboxes import Job, PageSandbox
from lab.play.faults import FaultError
from ui.browser.dom import by_id, listen, spawn
from ui.browser.page import document, window
from ui.browser.wake_lock import WakeLock
from ui.text.translation import _

REDRAW_MS = 1000

Callback = Callable[[], None]


class ClassroomJob:
    """Runs one grading or tournament at a time, and shows its progress."""

    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self._job = Job()
        self._wake_lock, self._is_busy = WakeLock(), False
        self._save: Callback = lambda: None
        self._start_button = by_id("mark")  # The focus returns here when Stop is hidden.
        listen(by_id("class-stop"), "click", lambda _: self._job.stop())
        listen(window, "pagehide", lambda _: self._save())
        listen(document, "visibilitychange", lambda _: self._update_wake_lock())

    def bots(self, minimum: int) -> dict[str, str]:
        """Return the bots' code by key. If there are too few or too many, say so and return {}."""
        bots = codes_of(self._roster.entries())
        try:
            check_class_size(len(bots))  # An import can add to a full class.
            if len(bots) < minimum:
                raise BotError(_("Add more bots to the class first."))
        except BotError as error:
            self.show_status(str(error))
            return {}
        return bots

    def show_status(self, status: str, *, is_done: bool = False) -> None:
        by_id("class-work").classList.toggle("done", is_done)
        by_id("class-status").textContent = status

    def begin(self, work: Grading | Tournament, draw: Callback, save: Callback) -> None:
        """Start a grading or tournament in the background, calling `draw` as it advances.

        `save` is called when it ends, and when the user leaves the page.
        """
        self._job, self._save = Job(), save
        self._set_busy(True)
        self.show_status(_("Running…"))
        draw()
        spawn(self._run(work, draw))

    async def _run(self, work: Grading | Tournament, draw: Callback) -> None:
        drawn_at = 0.0

        def show_progress() -> None:
            nonlocal drawn_at
            done, total = work.progress
            by_id("class-progress").value = str(done / total)
            if (now := window.performance.now()) > drawn_at + REDRAW_MS:
                drawn_at = now
                draw()

        ending = ""
        try:
            await work.run(self._open_host, show_progress)
        except FaultError as error:
            ending = words.describe_fault(error.fault)
        self.show_status(f"{ending} {_progress_text(work)}".strip(), is_done=not ending)
        self._set_busy(False)
        draw()
        self._save()

    def _open_host(self, code: str) -> BotHost:
        sandbox = PageSandbox()
        return BotHost(sandbox.entrant(code, self._job), sandbox.close, sandbox.megabytes)

    def _update_wake_lock(self) -> None:
        """Keep the screen on while work runs. A hidden tab loses its lock and must ask again."""
        self._wake_lock.hold(self._is_busy and not document.hidden)

    def _set_busy(self, is_busy: bool) -> None:
        """Disable the start buttons, show Stop and progress, and keep the screen on, or undo that.

        The keyboard focus moves between the pressed start button and Stop.
        """
        self._is_busy = is_busy
        self._update_wake_lock()
        had_focus = document.activeElement.closest("#mark, #tournament, #class-stop")
        by_id("mark").disabled = by_id("tournament").disabled = is_busy
        by_id("class-stop").hidden = by_id("class-progress").hidden = not is_busy
        by_id("class-progress").removeAttribute("value")
        if had_focus and is_busy:
            self._start_button = had_focus
            by_id("class-stop").focus(preventScroll=True)
        elif had_focus:
            self._start_button.focus(preventScroll=True)


def caption_of(work: Grading | Tournament) -> str:
    """Return "Done: N of M." for an unfinished grading or tournament, or else ""."""
    done, total = work.progress
    return _progress_text(work) if done < total else ""


def _progress_text(work: Grading | Tournament) -> str:
    done, total = work.progress
    return _("Done: {count} of {total}.").format(count=done, total=total)
