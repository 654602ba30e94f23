"""Decides when a run takes a step: when enough time has passed or, in step play, on a press."""

from collections.abc import Callable

from game.bus import Bus
from game.match import RoundEnded, is_between_rounds
from game.runs.run import Playback
from game.session.events import Opening, StepFinished, StepStarted

ROUND_BREAK_MS = 1500
GRACE_MS = 100  # How long a step that would kill waits for a late turn.
FAST_STEP_MS = 20  # The length of a step once no person is left in a round.
FAST_WORK_MS = 4  # The time limit for each frame, so that a slow device drops no frames.


class StepTimer:
    """Accumulates frame time, and steps the run and its ghost when a step is due."""

    def __init__(
        self, bus: Bus, ghost_bus: Bus, is_playing: Callable[[], bool], now: Callable[[], float]
    ) -> None:
        self._now = now
        self._bus = bus
        self._ghost_bus = ghost_bus
        self._is_playing = is_playing
        bus.on(RoundEnded, self._start_round_break)

    def begin(self, opening: Opening, ghost: Playback | None) -> None:
        """Reset the timer for a run that has just been put on the board."""
        self._play = opening.play
        self._ghost = ghost
        self._steered = set(opening.mode.snake_of_side) if opening.is_played else set()
        self._is_stepped = opening.is_played and opening.mode.rules.is_stepped
        self._pressed: set[int] = set()
        self._accumulated_ms = 0.0
        self._is_in_grace = False

    @property
    def is_clock_driven(self) -> bool:
        """Whether steps are now triggered by elapsed time, rather than by the players' presses."""
        return (
            not self._is_stepped or is_between_rounds(self._play.game) or self._has_only_bots_left
        )

    @property
    def _has_only_bots_left(self) -> bool:
        """Whether the round continues with only computer snakes left."""
        game = self._play.game
        if not self._steered or game.snakes[0].cells or is_between_rounds(game):
            return False
        return not self._people_left()

    def _people_left(self) -> set[int]:
        return {snake.index for snake in self._play.game.remaining} & self._steered

    def press(self, snake: int) -> None:
        """Note a press in step-by-step play, and take a step once every person has pressed."""
        self._pressed.add(snake)
        if self._pressed >= self._people_left():
            self._pressed, self._accumulated_ms = set(), 0
            self._step(rate=1)
            if self._ghost:
                self._advance_ghost(self._ghost, self._play.game.elapsed_ms)

    def advance(self, elapsed: float, rate: int) -> bool:
        """Add `elapsed` ms times `rate`, and take the steps due. Return whether the run finished.

        The ghost moves too. A step that would crash a person first waits GRACE_MS for a late turn.
        """
        play, game, is_finished = self._play, self._play.game, False
        if self._has_only_bots_left:
            return self._fast_forward(elapsed)
        self._accumulated_ms += elapsed * rate
        # Rivals choose their turns between steps, because a step's own frame has no time to spare.
        if game.step_ms / 3 < self._accumulated_ms < game.step_ms:
            play.think()
        while self._accumulated_ms >= game.step_ms and not is_finished and self._is_playing():
            if self._accumulated_ms < game.step_ms + GRACE_MS and self._needs_grace():
                self._is_in_grace = True
                break
            # The grace period that delayed this step must not shorten the next one.
            self._accumulated_ms = 0 if self._is_in_grace else self._accumulated_ms - game.step_ms
            self._is_in_grace = False
            if not play.finished:  # A replay can have no steps at all.
                self._step(rate)
            is_finished = play.finished
        if self._ghost:
            self._advance_ghost(
                self._ghost, game.elapsed_ms + min(self._accumulated_ms, game.step_ms - 1)
            )
        return is_finished

    def _fast_forward(self, elapsed: float) -> bool:
        """Take a sped-up step, if due, once only bots are left. Return whether the run finished."""
        play, deadline = self._play, self._now() + FAST_WORK_MS
        self._accumulated_ms = min(self._accumulated_ms + elapsed, 2 * FAST_STEP_MS)
        while self._accumulated_ms >= FAST_STEP_MS and self._now() < deadline:
            if not play.think():
                self._accumulated_ms -= FAST_STEP_MS
                self._step(play.game.step_ms / FAST_STEP_MS)
                break
        return play.finished

    def _step(self, rate: float) -> None:
        events, game = self._play.step(), self._play.game
        stepped = StepStarted(game.steps, game.step_ms / rate, self._accumulated_ms / rate)
        self._bus.emit(stepped, *events, StepFinished())

    def _needs_grace(self) -> bool:
        """Return whether a person's snake is about to crash, and has no turn queued."""
        game = self._play.game
        for index in self._steered:
            snake = game.snakes[index]
            if not snake.turns and not is_between_rounds(game) and game.is_about_to_crash(snake):
                return True
        return False

    def _advance_ghost(self, ghost: Playback, run_ms: float) -> None:
        """Step the ghost up to this time on the run's clock, and emit its events."""
        game = ghost.game
        while ghost.is_due(run_ms):
            events = ghost.step()
            self._ghost_bus.emit(
                StepStarted(game.steps, game.step_ms, run_ms - game.elapsed_ms), *events
            )

    def _start_round_break(self, _: RoundEnded) -> None:
        self._accumulated_ms = -ROUND_BREAK_MS
