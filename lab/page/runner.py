"""What Run, Benchmark and Stop do."""

from collections.abc import Awaitable, Callable

from game.rules import CLASSIC
from lab.benchmark import SEEDS, Point, point_of
from lab.challenges import Challenge
from lab.faults import Trouble
from lab.games import Entrant, Played, play
from lab.links import BotError, checked
from lab.page.chart import Chart
from lab.page.desk import Desk
from lab.page.output import Output
from lab.page.sandboxes import Job, Sandboxes
from lab.page.tasks import Tasks
from lab.page.theatre import Theatre
from lab.referee import Setup
from ui.browser.dom import by_id, listen, spawn
from ui.browser.page import DomEvent, document
from ui.text.translation import _


class Runner:
    def __init__(self, desk: Desk, tasks: Tasks, theatre: Theatre) -> None:
        self._desk, self._tasks, self._theatre = desk, tasks, theatre
        self._output, self._chart = Output(theatre), Chart(theatre)
        self._sandboxes = Sandboxes()
        self._job = Job()
        listen(by_id("run"), "click", lambda _event: self._begin(self._run))
        listen(by_id("benchmark"), "click", lambda _event: self._begin(self._benchmark))
        listen(by_id("stop"), "click", lambda _event: self._stop())
        listen(by_id("task"), "change", lambda _event: self._abandon())
        listen(document, "keydown", self._press)
        desk.on_open = self._start_afresh
        self._sandboxes.warm_up()

    def _press(self, event: DomEvent) -> None:
        if getattr(event, "key", "") == "Enter" and (event.ctrlKey or event.metaKey):
            event.preventDefault()
            if not event.repeat:
                self._begin(self._run)

    def _begin(self, work: Callable[[Job, Entrant], Awaitable[None]]) -> None:
        self._abandon()
        job, desk = self._job, self._desk
        try:
            entrant = self._sandboxes.entrant(0, desk.name, checked(desk.editor.read()), job)
        except BotError as error:
            self._output.say(str(error), is_bad=True)
            return

        async def to_the_end() -> None:
            await work(job, entrant)
            if job is self._job:
                self._set_busy(False)
                self._sandboxes.warm_up()

        self._output.say(_("Running…"))
        self._set_busy(True)
        spawn(to_the_end())

    def _stop(self) -> None:
        """The job still shows what it has so far."""
        self._job.is_stopped = True
        self._sandboxes.interrupt()
        self._set_busy(False)
        self._output.say(_("Stopped."))

    def _abandon(self) -> None:
        self._stop()
        self._job = Job()
        self._output.clear()
        self._desk.editor.blame(0)

    def _start_afresh(self) -> None:
        """One bot's errors and games must not show beside another's code."""
        self._abandon()
        self._tasks.preview()

    def _set_busy(self, is_busy: bool) -> None:
        if not is_busy and document.activeElement.id == "stop":
            by_id("run").focus()
        by_id("stop").disabled = by_id("work").hidden = not is_busy
        by_id("work").removeAttribute("value")

    def _show(self, played: Played, *, with_verdict: bool = True) -> None:
        self._output.show(played, with_verdict=with_verdict)
        fault = played.fault
        if fault and not played.culprit:
            self._desk.editor.blame(fault.line)
        if fault and (fault.trouble is Trouble.BROKEN or "MemoryError" in fault.text):
            self._sandboxes.discard(played.culprit)
        by_id("verdict").scrollIntoView(block="nearest")
        if not fault:
            self._theatre.reveal()

    async def _run(self, job: Job, entrant: Entrant) -> None:
        if challenge := self._tasks.challenge:
            await self._attempt(challenge, job, entrant)
            return
        entrants = [entrant]
        if self._tasks.is_duel:
            name = by_id("opponent").value
            entrants.append(self._sandboxes.entrant(1, name, self._desk.shelf.code(name), job))
        played = await play(self._tasks.setup(), entrants)
        if job is self._job:
            self._show(played)

    async def _attempt(self, challenge: Challenge, job: Job, entrant: Entrant) -> None:
        games: list[Played] = []
        for setup in challenge.setups:
            games.append(played := await play(setup, [entrant]))
            if job is not self._job:
                return
            if played.fault:
                self._show(played)
                return
            self._output.add_game(played)
            by_id("work").value = str(len(games) / challenge.games)
        failed = [played for played in games if not played.referee.has_won]
        if has_passed := len(games) - len(failed) >= challenge.needed:
            self._tasks.tick(challenge)
            self._output.say(_("Challenge passed!"))
        else:
            self._output.say(_("Not yet. The board shows a game that failed."), is_bad=True)
        won = (played for played in games if played.referee.has_won)
        self._show(next(won) if has_passed else failed[0], with_verdict=False)

    async def _benchmark(self, job: Job, entrant: Entrant) -> None:
        points: list[Point] = []
        progress = _("Games played: {count} of {total}.")
        for seed in SEEDS:
            played = await play(Setup(CLASSIC, seed), [entrant], heard=None)
            if job is not self._job:
                return
            if played.fault:
                break
            points.append(point_of(played.referee))
            by_id("work").value = str(len(points) / len(SEEDS))
        if points:
            self._chart.show(entrant.code, points)
        if played.fault and played.fault.trouble is not Trouble.STOPPED:
            self._show(played)
        else:
            self._output.say(progress.format(count=len(points), total=len(SEEDS)))
