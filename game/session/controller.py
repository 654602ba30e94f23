"""Runs the game that is on the board. `states.py` has its states and their transitions."""

from collections.abc import Callable, Generator
from math import ceil

from engine import Direction, Event, Game, Outcome, Snake, Turned
from game.bus import Bus
from game.match import RoundBegan, is_between_rounds
from game.modes.base import Mode
from game.runs.run import Play, Playback
from game.session import events
from game.session.events import (
    CountdownTicked,
    Opening,
    RunOpened,
    StateChanged,
    TurnQueued,
)
from game.session.frame_clock import FrameClock
from game.session.jobs import Job, work_on
from game.session.states import TRANSITIONS, State
from game.session.step_timer import StepTimer
from game.styles.base import PlayStyle

Loading = Generator[float, None, Opening]  # A job that returns the run to open.

COUNTDOWN_FROM, COUNT_MS = 3, 400
CARD_DELAY_MS = 700  # A card gets its buttons once nobody has steered for this long.


class Controller:
    """Moves the game on, in response to the player's requests and to animation frames."""

    def __init__(self, now: Callable[[], float]) -> None:
        """Start in the loading state. `now` returns the frame clock's time in milliseconds."""
        self.bus, self.ghost_bus = Bus(), Bus()
        self.opening = Opening.of(Mode())
        self.state = State.LOADING
        self.ghost: Playback | None = None
        self.rate = 1
        # The launcher replaces this, so that a daily follows the date.
        self.next_mode: Callable[[Mode], Mode] = lambda mode: mode.restarted()
        self._now = now
        self._timer = StepTimer(self.bus, self.ghost_bus, lambda: self.state is State.PLAYING, now)
        self._job: Job = iter(())
        self._starts_when_loaded = False
        self._clock = FrameClock()
        self._countdown_ms = 0.0
        self._card_delay_ms = 0.0
        self.bus.on(RoundBegan, lambda _: self._move_on("next round", self._counts_down))

    @property
    def mode(self) -> Mode:
        return self.opening.mode

    @property
    def style(self) -> PlayStyle:
        return self.opening.style

    @property
    def is_played(self) -> bool:
        return self.opening.is_played

    @property
    def is_stepped(self) -> bool:
        """Whether the game takes one step for each press, which is never so in a replay."""
        return self.is_played and self.mode.rules.is_stepped

    @property
    def _counts_down(self) -> bool:
        return self.is_played and (self.style.counts_down or self.mode.rules.is_match)

    @property
    def play(self) -> Play | Playback:
        return self.opening.play

    @property
    def game(self) -> Game:
        return self.play.game

    @property
    def is_home(self) -> bool:
        return self.state is State.HOME

    @property
    def is_ready(self) -> bool:
        """Whether a new game is on the board, and has not started."""
        return self.state in (State.HOME, State.READY)

    @property
    def moving(self) -> bool:
        """Whether the game is being played, or is counting down to that."""
        return self.state in (State.COUNTDOWN, State.PLAYING)

    @property
    def is_paused(self) -> bool:
        return self.state is State.PAUSED

    @property
    def ended(self) -> bool:
        return self.state in (State.OVER, State.WON)

    @property
    def wants_frames(self) -> bool:
        """Whether time is running, so that `frame` should be called on each animation frame."""
        if self.state is State.PLAYING:
            return self._timer.is_clock_driven
        return self.state in (State.LOADING, State.COUNTDOWN) or self.is_card_delayed

    @property
    def is_card_delayed(self) -> bool:
        """Whether play has stopped, and the card has no buttons yet because someone may steer."""
        return self._card_delay_ms > 0

    # Putting a run on the board.

    def load(self, loading: Loading, *, then_start: bool = False) -> None:
        """Pause, advance the `loading` generator in each frame, and open the run it returns."""

        def job() -> Job:
            self.open((yield from loading))
            if self._starts_when_loaded and self.opening.origin is not events.Origin.REFUSAL:
                self.resume()
                self.start()

        self.pause()
        self._job, self._starts_when_loaded = job(), then_start
        if self._advance_loading():
            self._transition("load")

    def open(self, opening: Opening) -> None:
        """Put a run on the board. The run that was there is paused first, and so saved."""
        if self.moving:
            self.pause()
        if (opening.mode, opening.style) != self.opening[:2]:
            self.rate = 1
        self._show(opening, RunOpened(opening, opening.play.game.steps))
        if opening.is_home:
            self._transition("open home")
        elif self.game.steps or opening.recorded:
            self._open_at_rest()
        else:
            self._transition("open new")

    def open_again(self) -> None:
        opening = Opening.of(self._mode_again(), self.style)
        self.open(opening._replace(origin=self.opening.origin, is_home=self.is_home))

    def seek(self, step: int) -> None:
        """Jump to this step of the replay that is being watched, and stop there."""
        if self.style.replay and self.style.is_watched and self.state is not State.LOADING:
            opening = self.opening._replace(play=self.style.replay.at(step))
            self._show(opening, RunOpened(opening, opening.play.game.steps))
            self._open_at_rest()

    def redraw(self, reason: Event) -> None:
        """Show the run afresh, after something other than a step has changed it."""
        self._show(self.opening, reason)

    # The player's requests. One that makes no sense in the present state does nothing.

    def start(self, *, counting: bool = False) -> None:
        """Start a new game, after a countdown if its mode has one or `counting` asks for one."""
        self._move_on("start", counting or self._counts_down)

    def wait_for_first_turn(self) -> None:
        """Leave Home and wait for the player to steer. A replay, race or match starts instead."""
        if self.is_played and not self._counts_down:
            self._transition("wait")
        else:
            self.start()

    def pause(self) -> None:
        """Pause the game, and cancel the automatic start of one that is loading."""
        self._starts_when_loaded = False
        self._transition("pause")

    def resume(self) -> None:
        """Resume a paused game, after a countdown if a person is steering."""
        # Between rounds there is no countdown, because the next round has its own.
        self._move_on("resume", self.is_played and not is_between_rounds(self.game))

    def toggle_pause(self) -> None:
        (self.pause if self.moving else self.resume)()

    def proceed(self, *, at_once: bool = True) -> None:
        """Start, resume or play again, as the state allows, or pause a game that nobody steers.

        If `at_once` is false, a new game waits for the player to steer.
        """
        if self.moving and not self.is_played:
            self.pause()
            return
        if self.ended and not self.is_card_delayed:
            self.load(self._next_game(is_restart=False), then_start=self._counts_down)
        self.resume()
        (self.start if at_once else self.wait_for_first_turn)()

    def identify_player(self, side: int) -> bool:
        """Highlight the snake of the key set `side` while a party match is waiting or paused.

        Return True if the press should do only that, and not steer.
        """
        is_checking_in = self.mode.has_check_in and (
            self.is_ready or self.state.on_page == "paused"
        )
        if is_checking_in:
            self.bus.emit(events.PlayerIdentified(self.mode.snake_of_side[side]))
        return is_checking_in and self.state is not State.COUNTDOWN

    def steer(self, side: int, turn: Direction) -> None:
        """Queue a turn for the snake that the key set `side` steers, starting the game if needed.

        In step-by-step play, the press also takes the step. On a pause or result card, it only
        keeps the buttons away for longer. A paused puzzle has no card, and carries on.
        """
        if self.is_card_delayed:
            self._card_delay_ms = CARD_DELAY_MS
        if not self.is_played:
            self.start()
            return
        snake = self.game.snakes[self.mode.snake_of_side[side]]
        if self.identify_player(side) or not snake.cells:
            return
        if self.mode.can_undo:
            self.resume()
        if self.is_stepped:
            self._step_by_press(snake, turn)
            return
        self.start()
        if self.state is State.PLAYING and snake.queue_turn(turn):
            self.bus.emit(TurnQueued(snake.index, turn, _is_near_miss(self.game, snake)))
        elif self.state is State.COUNTDOWN and turn != snake.backward:
            self._replace_turn(snake, turn)
            self.bus.emit(TurnQueued(snake.index, turn))

    def end_run(self) -> None:
        """End the run now, which records it and shows its result."""
        trigger = "win" if self.game.outcome is Outcome.WON else "lose"
        if trigger in TRANSITIONS[self.state]:
            self.bus.emit(events.RunFinished())
            self._transition(trigger)

    def restart(self, *, at_once: bool = True) -> None:
        """End the run and open a new game, which starts if `at_once`.

        The old run is recorded, unless it had an apple goal, in which case it is discarded.
        """
        if self.is_played and self.state is not State.LOADING:
            if self.ended and self.is_card_delayed:
                return
            if self.mode.rules.apples_wanted:
                self._transition("abandon")  # Pausing first would save the abandoned run.
                self.bus.emit(events.RunAbandoned())
            self.end_run()
            self.load(self._next_game(is_restart=True), then_start=self._counts_down)
            self.proceed(at_once=at_once)

    # Time.

    def frame(self, now: float) -> None:
        """Advance the game, countdown, loading job or card delay by one animation frame."""
        elapsed = self._clock.elapsed(now)
        if self.state is State.PLAYING:
            if self._timer.advance(elapsed, self.rate):
                self.end_run()
        elif self.state is State.COUNTDOWN:
            self._count_down(elapsed)
        elif self.state is State.LOADING:
            self._advance_loading()
        elif self.is_card_delayed:
            self._card_delay_ms -= elapsed
            if not self.is_card_delayed:
                self.bus.emit(events.CardReady())

    def _count_down(self, elapsed: float) -> None:
        count = ceil(self._countdown_ms / COUNT_MS)
        self._countdown_ms -= elapsed
        if self._countdown_ms <= 0:
            self._transition("go")
        elif ceil(self._countdown_ms / COUNT_MS) < count:
            self.bus.emit(CountdownTicked(count - 1))

    def _advance_loading(self) -> bool:
        """Run the loading job for one frame, emit its progress, and return whether work is left."""
        if (share := work_on(self._job, self._now)) is not None:
            self.bus.emit(events.LoadProgressed(share))
        return share is not None

    def _next_game(self, *, is_restart: bool) -> Loading:
        style = yield from self.style.again(is_restart=is_restart)
        return Opening.of(self._mode_again(), style)._replace(origin=self.opening.origin)

    def _mode_again(self) -> Mode:
        """Return the mode of the next game. A race or a replay stays on its run's board."""
        return self.mode if self.style.replay else self.next_mode(self.mode)

    def _step_by_press(self, snake: Snake, turn: Direction) -> None:
        """Handle a press in step-by-step play: if the move is allowed, start, turn and step.

        The step waits until every person has pressed, and may end the run.
        """
        if turn == snake.backward or is_between_rounds(self.game):
            return
        if isinstance(self.play, Play) and not self.play.allows(turn):
            self.bus.emit(events.MoveRefused(turn))
            return
        self.start()
        if self.moving:
            if self._replace_turn(snake, turn):
                self.bus.emit(TurnQueued(snake.index, turn))
            self._timer.press(snake.index)
            if self.play.finished:
                self.end_run()

    def _replace_turn(self, snake: Snake, turn: Direction) -> bool:
        """Clear the snake's queued turns, then queue `turn` and return whether it was accepted.

        In between, emit `Turned` with the current heading, so that views drop the cleared turns.
        """
        snake.turns.clear()
        self.bus.emit(Turned(snake.index, snake.heading))
        return snake.queue_turn(turn)

    # Changes of state.

    def _show(self, opening: Opening, event: Event) -> None:
        self.opening, play = opening, opening.play
        self.ghost = self.style.ghost.at_time(play.game.elapsed_ms) if self.style.ghost else None
        self._timer.begin(opening, self.ghost)
        self.bus.emit(play.game.snapshot(), event)
        if self.ghost:
            self.ghost_bus.emit(self.ghost.game.snapshot())

    def _open_at_rest(self) -> None:
        if not (self.play.finished or self.opening.recorded):
            self._transition("open paused")
        else:
            self._transition("open won" if self.game.outcome is Outcome.WON else "open lost")

    def _move_on(self, trigger: str, wants_countdown: bool) -> None:
        """Start or carry on playing. Step-by-step play never needs a countdown."""
        self._transition(
            f"{trigger} counting" if wants_countdown and not self.is_stepped else trigger
        )

    def _transition(self, trigger: str) -> None:
        """Enter the state that the table gives for `trigger`, if it gives one."""
        if not (state := TRANSITIONS[self.state].get(trigger)):
            return
        if not (self.moving and state in (State.COUNTDOWN, State.PLAYING)):
            self._clock = FrameClock()
        self.state = state
        self._card_delay_ms = CARD_DELAY_MS if self.ended or trigger == "pause" else 0
        self._countdown_ms = COUNTDOWN_FROM * COUNT_MS
        self.bus.emit(StateChanged(state))
        if self.state is State.COUNTDOWN:
            self.bus.emit(CountdownTicked(COUNTDOWN_FROM))


def _is_near_miss(game: Game, snake: Snake) -> bool:
    """Return whether the snake's only queued turn avoids a crash on the very next step."""
    if len(snake.turns) > 1 or not game.is_about_to_crash(snake):
        return False
    return game.is_passable(game.neighbour(snake.head, snake.turns[0]))
