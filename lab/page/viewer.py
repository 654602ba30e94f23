"""Shows a run on the game's own board, with what the bot printed and marked at each step."""

import json
from collections.abc import Sequence

from game.modes.base import Mode
from game.runs.codec import encode
from game.runs.run import Play, Run
from game.runs.status import status_of
from game.runs.timeline import Timeline
from game.session.controller import Controller, Loading
from game.session.events import Opening, RunOpened, StateChanged, StepFinished
from game.session.states import State
from game.styles.watch import Watch
from lab import words
from lab.page.tags import name_tag
from lab.play.notes import Note, Notes
from ui.board.board import BoardView
from ui.browser.dom import by_id, listen
from ui.browser.language import language_query
from ui.browser.page import window
from ui.frames import FrameLoop
from ui.text import results
from ui.text.translation import _

LONGEST_TAG = 12  # A name over a snake's head is cut to this many characters.


class ReplayViewer:
    """Replays a bot's game on the board, with playback controls."""

    def __init__(self) -> None:
        self._controller = controller = Controller(window.performance.now)
        bus = controller.bus
        self._notes, self._ending = Notes(), ""
        self._names: Sequence[str] = ()
        self._scrubber, self._marks = by_id("scrubber"), by_id("marks")
        self._step, self._score, self._caption = by_id("step"), by_id("score"), by_id("said")
        self._board = BoardView(controller.bus, controller.ghost_bus)
        FrameLoop(controller)
        bus.on(RunOpened, lambda _event: self._show_current_step())
        bus.on(RunOpened, lambda _event: self._set_rate())
        bus.on(StepFinished, lambda _event: self._show_current_step())
        bus.on(StateChanged, self._update_play_button)
        listen(self._scrubber, "input", lambda event: self.seek(int(event.target.value)))
        listen(by_id("back"), "click", lambda _event: self.seek(controller.game.steps - 1))
        listen(by_id("forward"), "click", lambda _event: self.seek(controller.game.steps + 1))
        listen(by_id("play-pause"), "click", lambda _event: self._toggle_playback())
        listen(by_id("rate"), "change", lambda _event: self._set_rate())

    def preview(self, play: Play, names: Sequence[str] = ()) -> None:
        self._controller.load(self._load_replay(play.run, Notes(), "", names))

    def show(
        self,
        run: Run,
        notes: Notes,
        ending: str,
        *,
        at_end: bool = False,
        names: Sequence[str] = (),
        side: int = 0,
    ) -> None:
        """Load a run and replay it, or show its last step if `at_end` is set.

        `names` are those of snakes 0 and 1. The snake at index `side` gets the first colour.
        """
        loading = self._load_replay(run, notes, ending, names, run.steps if at_end else 0, side)
        self._controller.load(loading, then_start=bool(run.steps))

    def play_and_show(self, play: Play, name: str) -> None:
        """Simulate a built-in bot's game to its end, then replay it."""

        def loading() -> Loading:
            while not play.finished:
                play.step()
                yield len(play.game.snakes[0].body) / (play.game.width * play.game.height)
            return (
                yield from self._load_replay(play.run, Notes(), _("The board is full."), [name])
            )

        self._controller.load(loading(), then_start=True)

    def seek(self, step: int) -> None:
        self._controller.seek(max(0, step))

    def reveal(self) -> None:
        """Scroll the board into view, because on a narrow screen it may be off screen."""
        by_id("table").scrollIntoView(block="nearest")

    def _load_replay(
        self,
        run: Run,
        notes: Notes,
        ending: str,
        names: Sequence[str],
        step: int = 0,
        side: int = 0,
    ) -> Loading:
        """Verify a run, yielding progress, then set up the controls and return it opened at `step`.

        `notes` has the bot's prints, `ending` is the last caption, and snake `side` is player 1.
        """
        timeline = Timeline(run)
        yield from timeline.check()
        self._notes, self._ending = notes, ending
        self._scrubber.max = run.steps
        for control in by_id("playback").querySelectorAll("button, input"):
            control.disabled = not run.steps
        query = f"?{language_query()}".rstrip("?")
        by_id("in-game").href = f"../index.html{query}#replay={encode(run)}"
        by_id("in-game").hidden = not run.steps
        game = timeline.end.game
        self._marks.parentElement.setAttribute("viewBox", f"0 0 {game.width} {game.height}")
        self._show_names(words.all_names(game, names), side)
        return Opening(Mode(run.rules, run.seed), Watch(timeline), timeline.at(step))

    def _show_names(self, names: list[str], side: int) -> None:
        """Show names by the board and on a match's snakes. Snake `side` has player 1's colour."""
        self._names = names
        self._board.snakes.rename(("1", "0") if side else ("0", "1"))
        skins = {snake ^ side: name for snake, name in enumerate(names)}
        by_id("players").replaceChildren(*(name_tag(*each) for each in skins.items()))
        by_id("table").style.cssText = ""
        for skin, name in skins.items() if len(names) > 1 else ():
            short = name if len(name) <= LONGEST_TAG else f"{name[: LONGEST_TAG - 1]}…"
            by_id("table").style.setProperty(f"--tag-{skin}", json.dumps(short, ensure_ascii=False))

    def _toggle_playback(self) -> None:
        """Play or pause the replay, rewinding first if it has ended."""
        controller = self._controller
        if controller.ended:
            self.seek(0)
        controller.proceed()

    def _set_rate(self) -> None:
        self._controller.rate = int(by_id("rate").value)

    def _update_play_button(self, change: StateChanged) -> None:
        by_id("play-pause").textContent = (
            _("Pause") if change.state is State.PLAYING else _("Watch")
        )

    def _show_current_step(self) -> None:
        controller, game = self._controller, self._controller.game
        note = self._notes.at.get(game.steps, Note())
        status = status_of(controller.mode.rules, game, is_over=False, is_played=False)
        self._scrubber.value = self._step.textContent = str(game.steps)
        self._score.textContent = results.score(status)
        ending = self._ending if controller.play.finished else ""
        cause = words.crashes(game, self._names)
        # A match's ending says who won but not how, so the crash is described too.
        lines = cause if cause not in ending else "", ending, note.text.rstrip()
        self._caption.textContent = "\n".join(filter(None, lines))
        cells = (divmod(mark, game.width) for mark in note.marks)
        self._marks.setAttribute("d", "".join(f"M{x}.15 {y}.15h.7v.7h-.7z" for y, x in cells))
