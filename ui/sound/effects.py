"""Chooses the sound and the vibration for each event."""

from random import uniform

from engine import Ate, Died, Flashed
from game.match.sudden_death import SuddenDeathTick
from game.notices import Notice, Topic
from game.session import events
from game.session.session import Session
from game.twists.looks import look_of
from ui.board.effects import ReachedMilestone
from ui.browser.dom import listen
from ui.browser.page import document, window
from ui.browser.vibration import can_vibrate
from ui.sound import sounds
from ui.sound.bank import SoundBank
from ui.sound.result_tunes import result_tunes
from ui.sound.speaker import speaker

MAX_AUDIBLE_RATE = 2  # A replay that plays faster than this is silent.
STREAK_STEPS = 16  # An apple eaten within this many steps of the last sounds one note higher.
MAX_DEGREE = 8
BY_EAR_VOLUME = 0.3  # Effects are quieter in play by ear, so that the audio cues stand out.


class SoundEffects:
    """Plays sounds and vibrates the device in response to game events."""

    def __init__(self, session: Session) -> None:
        self._controller = session.controller
        self._preferences = session.preferences
        self._buffers = SoundBank(session.controller).buffers
        self._can_vibrate = can_vibrate()
        self._is_unlocked = False
        self._last_flash = (0, "")
        self._last_meals: dict[int, tuple[int, int]] = {}  # snake: (step, degree of the scale)
        session.bus.on(events.RunOpened, self._reset)
        session.bus.on(events.TurnQueued, self._play_turn)
        session.bus.on(events.CountdownTicked, lambda _: self._play(sounds.TICK))
        session.bus.on(
            SuddenDeathTick, lambda tick: self._play(sounds.TICK, rate=1 if tick.beat else 0.5)
        )
        session.bus.on(events.PlayerIdentified, self._play_check_in)
        session.bus.on(Ate, self._play_eating)
        session.bus.on(Flashed, self._play_flash)
        session.bus.on(Died, lambda _: self._play(sounds.THUD))
        session.bus.on(events.MoveRefused, lambda _: self._play(sounds.TICK, rate=0.35))
        session.bus.on(ReachedMilestone, lambda _: self._play_optional(sounds.MILESTONE, delay=0.1))
        session.bus.on(events.PassedBest, lambda _: self._play_optional(sounds.PASSED, delay=0.12))
        session.bus.on(events.ResultRecorded, self._play_result_tunes)
        session.bus.on(events.StateChanged, lambda _: self._update_speaker())
        session.bus.on(events.SettingsChanged, lambda _: self._update_speaker())
        session.bus.on(events.ActionPressed, self._on_action)
        # A "change" event may mean that the player has picked another playback rate.
        listen(document, "change visibilitychange", lambda _: self._update_speaker())
        listen(window, "keydown pointerup click", lambda _: self._unlock(), capture=True)

    def _on_action(self, press: events.ActionPressed) -> None:
        """Toggle the sound if Mute was pressed, and unlock audio after any action."""
        if press.action == "mute":
            is_on = not self._preferences.values.sound
            self._preferences.change(sound=is_on)
            self._controller.bus.emit(Notice(Topic.SOUND_ON if is_on else Topic.SOUND_OFF))
        self._unlock()  # A gamepad press fires no DOM event, so it has to unlock audio here.

    def _unlock(self) -> None:
        """Allow audio after a press, and wake the speaker if sound is on.

        Browsers start audio only after a press, and iOS stops it again for a phone call.
        """
        self._is_unlocked = True
        self._update_speaker()
        if self._is_audible:
            speaker.wake()

    @property
    def _is_audible(self) -> bool:
        """Whether the player has pressed something yet, sound is on, and the page is visible."""
        return self._is_unlocked and self._preferences.values.sound and not document.hidden

    def _update_speaker(self) -> None:
        """Set the effects' volume and keep audio running during play, or suspend it if silent."""
        if self._is_audible:
            speaker.set_effects_volume(BY_EAR_VOLUME if self._preferences.values.by_ear else 1)
            speaker.keep_awake(
                self._controller.moving and self._controller.rate <= MAX_AUDIBLE_RATE
            )
        else:
            speaker.sleep()

    def _reset(self, _: events.RunOpened) -> None:
        self._last_meals.clear()
        speaker.fade_effects()

    def _play_turn(self, queued: events.TurnQueued) -> None:
        """Play the sound of a turn or of a near miss, unless the play-by-ear assist is on."""
        self._play_optional(sounds.NEAR_MISS if queued.is_near_miss else sounds.TURN)

    def _play_check_in(self, event: events.PlayerIdentified) -> None:
        """Play a snake's own note when its player presses a key to find it on the board.

        The note is left out when the play-by-ear assist is on.
        """
        self._play_optional(sounds.PIP, rate=sounds.pitch(2 * event.snake) / sounds.pitch(0))

    def _play_eating(self, meal: Ate) -> None:
        """Play the sounds of eating a food. Apples eaten in quick succession rise in pitch."""
        food = meal.food
        if food.kind == "key":
            self._play(sounds.LATCH)
        elif food.points < 0:
            self._play(sounds.SPLUTTER)
        else:
            variant = (self._controller.game.apples_eaten - 1) % len(sounds.CRUNCHES)
            self._play(sounds.CRUNCHES[variant], rate=uniform(0.92, 1.1))
        if food.kind != "apple":
            self._play_jingle(food.kind)
            return
        self._play_optional(
            sounds.PIP, rate=sounds.pitch(self._next_streak_degree(meal.snake)) / sounds.pitch(0)
        )
        if food.mark:
            self._play(sounds.WHOOSH)

    def _next_streak_degree(self, snake: int) -> int:
        """Record that this snake ate an apple, and return which note of the scale to play.

        The note rises while apples are eaten in quick succession, and otherwise returns to 0.
        """
        step = self._controller.game.steps
        last_step, degree = self._last_meals.get(snake, (step, -1))
        degree = degree + 1 if step - last_step <= STREAK_STEPS else 0
        if degree > MAX_DEGREE:
            degree -= 3  # A long streak cycles through the top three notes.
        self._last_meals[snake] = step, degree
        return degree

    def _play_flash(self, flash: Flashed) -> None:
        """Play the jingle of a twist's visual effect, unless it has just played in this step."""
        if (now := (self._controller.game.steps, flash.kind)) != self._last_flash:
            self._last_flash = now
            self._play_jingle(flash.kind)

    def _play_jingle(self, kind: str) -> None:
        """Play the short tune for this kind of food or effect, unless playing by ear is on."""
        look = look_of(kind)
        self._play_optional(sounds.jingle(look.hertz, look.wave))

    def _play_result_tunes(self, event: events.ResultRecorded) -> None:
        for tune, delay in result_tunes(event.status):
            self._play(tune, delay)

    def _play_optional(self, sound: sounds.Sound, delay: float = 0, rate: float = 1) -> None:
        """Play a sound unless the play-by-ear assist is on, whose cues it could be mistaken for."""
        if not self._preferences.values.by_ear:
            self._play(sound, delay, rate)

    def _play(self, sound: sounds.Sound, delay: float = 0, rate: float = 1) -> None:
        """Play a sound after `delay` seconds at `rate` times its speed, and vibrate if it should.

        The settings can turn off either. Both are off before the first press and in a fast replay.
        """
        controller, settings = self._controller, self._preferences.values
        if not self._is_unlocked or controller.rate > MAX_AUDIBLE_RATE:
            return
        if sound.vibration_ms and settings.vibration and self._can_vibrate and controller.is_played:
            window.navigator.vibrate(sound.vibration_ms)
        if self._is_audible and sound.name in self._buffers:
            speaker.play(self._buffers[sound.name], delay, rate)
