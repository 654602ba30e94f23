"""Shows a run on the game's own board, with what the bot printed and marked at each step."""

from collections.abc import Iterator

from game.bus import Bus
from game.links import Link
from game.runs.codec import encode
from game.runs.run import Play, Run
from game.runs.timeline import Timeline
from game.session.controller import Controller
from game.session.events import Changed, Opened, Settled, State
from game.session.modes import Watch, standing_of
from lab.notes import Note, Notes
from ui.board.board import Board
from ui.browser.dom import by_id, listen
from ui.browser.frames import Frames
from ui.browser.language import language_query
from ui.browser.page import window
from ui.text import results
from ui.text.translation import _


class Theatre:
    def __init__(self) -> None:
        board_bus, ghost_bus = Bus(), Bus()
        bus = Bus(also=board_bus)
        self._controller = controller = Controller(
            bus, ghost_bus, board_bus, window.performance.now
        )
        self._notes, self._ending = Notes(), ""
        self._scrubber, self._marks = by_id("scrubber"), by_id("marks")
        self._step, self._score, self._said = by_id("step"), by_id("score"), by_id("said")
        Board(board_bus, ghost_bus)
        Frames(controller)
        bus.on(Opened, lambda _event: self._follow())
        bus.on(Settled, lambda _event: self._follow())
        bus.on(Changed, self._change)
        listen(self._scrubber, "input", lambda event: self.seek(int(event.target.value)))
        listen(by_id("back"), "click", lambda _event: self.seek(controller.game.steps - 1))
        listen(by_id("forward"), "click", lambda _event: self.seek(controller.game.steps + 1))
        listen(by_id("play-pause"), "click", lambda _event: self._toggle())
        listen(by_id("rate"), "change", lambda _event: self._set_rate())

    def preview(self, play: Play) -> None:
        """The board before the first step."""
        self._controller.load(self._open(play.run, Notes(), "", at=None))

    def show(self, run: Run, notes: Notes, ending: str, *, at_end: bool = False) -> None:
        self._controller.load(self._open(run, notes, ending, at=run.steps if at_end else None))

    def play_and_show(self, play: Play) -> None:
        def job() -> Iterator[float]:
            while not play.finished:
                play.step()
                yield 0
            yield from self._open(play.run, Notes(), _("The board is full."), at=None)

        self._controller.load(job())

    def seek(self, step: int) -> None:
        self._controller.seek(max(0, step))

    def reveal(self) -> None:
        """On a narrow screen, the board may be out of sight."""
        by_id("table").scrollIntoView(block="nearest")

    def _open(self, run: Run, notes: Notes, ending: str, at: int | None) -> Iterator[float]:
        timeline = Timeline(run)
        yield from timeline.check()
        self._notes, self._ending = notes, ending
        self._scrubber.max = run.steps
        for control in by_id("playback").querySelectorAll("button, input"):
            control.disabled = not run.steps
        query = f"?{language_query()}".rstrip("?")
        by_id("in-game").href = f"../index.html{query}#replay={encode(run)}"
        by_id("in-game").hidden = not run.steps
        self._controller.open(Watch(Link(run.rules, run.seed), timeline))
        game = self._controller.game
        self._marks.parentElement.setAttribute("viewBox", f"0 0 {game.width} {game.height}")
        self._set_rate()
        if at is not None:
            self.seek(at)
        elif run.steps:
            self._controller.start()

    def _toggle(self) -> None:
        controller = self._controller
        if controller.ended:
            self.seek(0)
        controller.proceed(window.performance.now())

    def _set_rate(self) -> None:
        self._controller.rate = int(by_id("rate").value)

    def _change(self, change: Changed) -> None:
        by_id("play-pause").textContent = _("Pause") if change.state is State.PLAYING else _("Play")

    def _follow(self) -> None:
        controller, game = self._controller, self._controller.game
        note = self._notes.at.get(game.steps, Note())
        standing = standing_of(controller.mode.link, game, is_over=False, is_played=False)
        self._scrubber.value = self._step.textContent = str(game.steps)
        self._score.textContent = results.score(standing)
        ending = self._ending if controller.play.finished else ""
        cause = results.cause(standing) if standing.crashes else ""
        # A match's ending says who won, and not how.
        lines = cause if cause not in ending else "", ending, note.text.rstrip()
        self._said.textContent = "\n".join(filter(None, lines))
        cells = (divmod(mark, game.width) for mark in note.marks)
        self._marks.setAttribute("d", "".join(f"M{x}.15 {y}.15h.7v.7h-.7z" for y, x in cells))
