"""Handles the Run, Benchmark and Stop buttons."""

from collections.abc import Awaitable, Callable

from game.rules import CLASSIC
from lab import words
from lab.course.attempts import attempt
from lab.course.benchmark import SEEDS, SeedResult, seed_result_of
from lab.course.challenges import Challenge
from lab.library import is_unedited_copy
from lab.links import BotError, check_length
from lab.page.chart import Chart
from lab.page.editor import BotEditor
from lab.page.output import NAME_PLACEHOLDERS, Output, ShownGame
from lab.page.sandboxes import Job
from lab.page.tasks import ChallengeList
from lab.page.viewer import ReplayViewer
from lab.play.duel import duel
from lab.play.faults import FaultKind
from lab.play.games import Entrant, PlayedGame, play
from lab.play.referee import Referee, Setup
from ui.browser.dom import by_id, listen, spawn
from ui.browser.page import DomEvent, document
from ui.text.translation import _


class Runner:
    """Plays the open bot in a sandbox and shows the results."""

    def __init__(self, editor: BotEditor, tasks: ChallengeList, viewer: ReplayViewer) -> None:
        self._editor, self._tasks, self._viewer = editor, tasks, viewer
        self._output, self._chart = Output(viewer), Chart(viewer)
        self._job = Job()
        listen(by_id("run"), "click", lambda _event: self._start_job(self._run))
        listen(by_id("benchmark"), "click", lambda _event: self._start_job(self._benchmark))
        listen(by_id("stop"), "click", lambda _event: self._stop())
        listen(by_id("seed"), "change", lambda _event: self._preview())
        listen(by_id("shuffle"), "click", lambda _event: self._preview())
        listen(by_id("name"), "change", lambda _event: self._discard_job_and_reset())
        listen(document, "keydown", self._run_on_ctrl_enter)
        editor.on_open = self._discard_job_and_reset
        self._preview()

    def _run_on_ctrl_enter(self, event: DomEvent) -> None:
        if getattr(event, "key", "") == "Enter" and (event.ctrlKey or event.metaKey):
            event.preventDefault()
            if not event.repeat:
                self._start_job(self._run)

    def _start_job(self, work: Callable[[Job, Entrant], Awaitable[None]]) -> None:
        """Discard the current job, and start `work` in the background on the editor's code."""
        self._discard_job()
        job, editor = self._job, self._editor
        try:
            entrant = job.entrant(check_length(editor.code_area.read()))
        except BotError as error:
            self._output.show_status(str(error), is_bad=True)
            return

        async def run_and_clean_up() -> None:
            await work(job, entrant)
            job.close_sandboxes()
            if job is self._job:
                self._set_busy(False)

        self._output.show_status(_("Running…"))
        self._set_busy(True)
        spawn(run_and_clean_up())

    def _stop(self) -> None:
        """Stop the running games and say so. The results so far are still shown."""
        self._job.stop()
        self._set_busy(False)
        self._output.show_status(_("Stopped."))

    def _discard_job(self) -> None:
        self._stop()
        self._job = Job()
        self._output.reset(self._editor.names())
        self._editor.code_area.highlightError(0)

    def _discard_job_and_reset(self) -> None:
        self._discard_job()
        self._preview()
        self._chart.show_bot(self._editor.key, self._editor.names()[0])

    def _preview(self) -> None:
        self._viewer.preview(Referee(self._tasks.setup()).play, self._editor.names())

    def _set_busy(self, is_busy: bool) -> None:
        """Enable Stop and show progress while busy. Otherwise, move the focus from Stop to Run."""
        if not is_busy and document.activeElement.id == "stop":
            by_id("run").focus()
        by_id("stop").disabled = by_id("work").hidden = not is_busy
        by_id("work").removeAttribute("value")

    def _show(self, showing: ShownGame) -> None:
        self._output.show(showing)
        if fault := showing.played.faults.get(showing.side):
            self._editor.code_area.highlightError(fault.line)
        by_id("verdict").scrollIntoView(block="nearest")
        if not showing.played.faults:
            self._output.reveal()

    def _report(self, played: PlayedGame) -> None:
        self._output.show_verdict(played)
        self._show(ShownGame(played))

    async def _run(self, job: Job, entrant: Entrant) -> None:
        if challenge := self._tasks.challenge:
            await self._attempt(challenge, job, entrant)
        elif self._tasks.is_duel:
            await self._duel(job, entrant)
        else:
            played = await play(self._tasks.setup(), [entrant])
            if job is self._job:
                self._report(played)

    async def _duel(self, job: Job, entrant: Entrant) -> None:
        self._editor.library.ensure_saved(key := self._editor.opponent)
        opponent = job.entrant(self._editor.library[key]["text"])
        result = await duel(self._tasks.setup(), entrant, opponent)
        if job is not self._job:
            return
        for side, played in enumerate(result.games):
            self._output.add_match(played, side)
        self._output.show_status(words.duel_verdict(result, NAME_PLACEHOLDERS))
        side = next((side for side, played in enumerate(result.games) if played.fault), 0)
        self._show(ShownGame(result.games[side], side))

    async def _attempt(self, challenge: Challenge, job: Job, entrant: Entrant) -> None:
        """Play a challenge and show the result. Save a pass and the bot if it is the player's."""

        def list_game(played: PlayedGame) -> None:
            if job is self._job:
                self._output.add_seed(played)
                by_id("work").value = str(played.referee.setup.seed / challenge.games)

        is_own = not is_unedited_copy(self._editor.program)
        result = await attempt(challenge, entrant, on_game=list_game)
        if job is not self._job:
            return
        if not result.has_passed:
            self._output.show_verdict(result.example, "" if result.fault else _("Not yet."))
        elif is_own:
            self._tasks.record_pass(challenge)
            self._editor.ensure_saved()
            self._output.show_status(_("Challenge passed!"))
        else:
            passes = _("{name} passes. Only your own work earns a tick.")
            self._output.show_status(passes.format(name=NAME_PLACEHOLDERS[0]))
        self._show(ShownGame(result.example, at_end=not result.has_passed))

    async def _benchmark(self, job: Job, entrant: Entrant) -> None:
        """Play the bot on every benchmark seed, or until a fault, and chart the results."""
        results: list[SeedResult] = []
        key, name = self._editor.key, self._editor.names()[0]
        progress = _("Games played: {count} of {total}.")
        for seed in SEEDS:
            played = await play(Setup(CLASSIC, seed), [entrant], logged_snake=None)
            if job is not self._job:
                return
            if played.fault:
                break
            results.append(seed_result_of(played.referee, [name]))
            by_id("work").value = str(len(results) / len(SEEDS))
        if results:
            self._chart.add(key, name, entrant.code, results)
        if played.fault and played.fault.kind is not FaultKind.STOPPED:
            self._report(played)
        else:
            self._output.show_status(progress.format(count=len(results), total=len(SEEDS)))
