"""The controls for watching: speed, a replay's scrubber, and the autopilot's path."""

from itertools import pairwise

from game.modes.base import Mode
from game.session.events import RunOpened, StateChanged, StepStarted
from game.session.session import Session
from game.session.states import State
from game.styles.base import PlayStyle
from ui.browser.dom import by_id, listen, make
from ui.browser.page import DomEvent
from ui.text import formats
from ui.text.translation import _

REPLAY_RATES = 1, 2, 4, 8, 16
AUTOPILOT_RATES = *REPLAY_RATES, 32


class PlaybackBar:
    """Runs the bar of controls that is shown while watching a replay or the autopilot."""

    def __init__(self, session: Session) -> None:
        self._controller = controller = session.controller
        self._shown: tuple[Mode, PlayStyle] | None = None
        self._scrubber, self._position = by_id("scrubber"), by_id("position")
        self._plan = by_id("plan")
        controller.bus.on(RunOpened, self._set_up)
        controller.bus.on(StepStarted, lambda _event: self._show_progress())
        controller.bus.on(StateChanged, self._label_play_button)
        listen(self._scrubber, "input", lambda event: controller.seek(int(event.target.value)))
        listen(by_id("rates"), "change", self._set_rate)
        listen(by_id("show-plan"), "change", self._toggle_plan)

    def _set_up(self, _event: RunOpened) -> None:
        """Set up the bar for the run that has just opened, or hide it if a person is playing."""
        mode, style = shown = self._controller.opening[:2]
        if shown != self._shown:
            self._shown, replay = shown, style.replay
            by_id("playback-bar").hidden = self._controller.is_played
            rates = REPLAY_RATES if replay else AUTOPILOT_RATES
            options = (make("option", f"{rate}×", value=str(rate)) for rate in rates)
            by_id("rates").replaceChildren(*options)
            self._scrubber.parentElement.hidden = not replay
            self._scrubber.max = replay.run.steps if replay else 0
            by_id("show-plan").parentElement.hidden = bool(replay) or mode.plan() is None
            self._plan.setAttribute("d", "")
        self._show_progress()

    def _label_play_button(self, change: StateChanged) -> None:
        """Label the play button "Pause" while the run is playing, and "Watch" otherwise."""
        by_id("play-pause").textContent = (
            _("Pause") if change.state is State.PLAYING else _("Watch")
        )

    def _show_progress(self) -> None:
        mode, game = self._controller.mode, self._controller.game
        if self._controller.is_played:
            return
        if self._controller.style.replay:
            self._scrubber.value = str(game.steps)
            is_timed = not mode.rules.is_stepped
            self._position.textContent = (
                formats.clock(game.elapsed_ms) if is_timed else str(game.steps)
            )
        elif by_id("show-plan").checked and (plan := mode.plan()) is not None:
            cells = [game.snakes[0].head, *plan]
            path = f"M{cells[0][0]} {cells[0][1]}" + "".join(
                f"{'L' if abs(x - was_x) + abs(y - was_y) == 1 else 'M'}{x} {y}"
                for (was_x, was_y), (x, y) in pairwise(cells)
            )
            self._plan.parentElement.setAttribute("viewBox", f"-.5 -.5 {game.width} {game.height}")
            self._plan.setAttribute("d", path)

    def _set_rate(self, event: DomEvent) -> None:
        self._controller.rate = int(event.target.value)

    def _toggle_plan(self, _event: DomEvent) -> None:
        self._plan.setAttribute("d", "")
        self._show_progress()
