"""Sound and vibration, both made from the same few cues."""

from engine import Ate, Died, Flashed
from game.notices import Notice, Topic
from game.session import events
from game.session.session import Session
from game.twists.looks import look_of
from ui.browser.dom import listen
from ui.browser.page import document, window
from ui.browser.vibration import can_vibrate
from ui.sound.speaker import Cue, speaker

FLASH_VOLUME = 0.5  # Against a meal's.
FASTEST_HEARD = 2  # A replay's rate.

TURN = Cue("sine", (330,), 0.04, 0.05)
BEAT = Cue("sine", (523,), 0.09, 0.12)
VOLUMES = {"sine": 0.25, "triangle": 0.25, "square": 0.08, "sawtooth": 0.12}  # Equally loud.
CRASH = Cue("sawtooth", (196, 139, 98, 69), 0.07, 0.22, 120)
BEST = Cue("triangle", (784, 988, 1175, 1568), 0.08, 0.22, 30)
WIN = Cue("triangle", (523, 659, 784, 1047, 784, 1047, 1319, 1319), 0.12, 0.3, 200)


def _cue_of(kind: str) -> Cue:
    look = look_of(kind)
    return Cue(look.wave, look.hertz, 0.06, VOLUMES[look.wave], buzz_ms=6 * len(look.hertz))


class Sound:
    def __init__(self, session: Session) -> None:
        self._controller = session.controller
        self._preferences = session.preferences
        self._can_vibrate = can_vibrate()
        self._is_unlocked = False
        self._last_flash = (0, "")
        session.bus.on(events.Queued, lambda _: self._play(TURN))
        session.bus.on(events.Counted, lambda _: self._play(BEAT))
        session.bus.on(Ate, lambda meal: self._play(_cue_of(meal.food.kind)))
        session.bus.on(Flashed, self._flash)
        session.bus.on(Died, lambda _: self._play(CRASH))
        session.bus.on(events.PassedBest, lambda _: self._play(BEST, delay=0.12))
        session.bus.on(events.Judged, self._finish)
        session.bus.on(events.Changed, lambda _: self._settle())
        session.bus.on(events.SettingsChanged, lambda _: self._settle())
        session.bus.on(events.Pressed, self._press)
        listen(document, "change visibilitychange", lambda _: self._settle())  # A rate may change.
        listen(window, "keydown pointerup", lambda _: self._unlock(), capture=True)

    def _press(self, press: events.Pressed) -> None:
        if press.action == "mute":
            is_on = not self._preferences.values.sound
            self._preferences.change(sound=is_on)
            self._controller.bus.emit(Notice(Topic.SOUND_ON if is_on else Topic.SOUND_OFF))
        self._unlock()  # The page hears of a gamepad's press in no other way.

    def _unlock(self) -> None:
        """Browsers start audio only on a press, and iOS stops it again for a phone call."""
        self._is_unlocked = True
        self._settle()
        if self._is_audible:
            speaker.wake()

    @property
    def _is_audible(self) -> bool:
        return self._is_unlocked and self._preferences.values.sound and not document.hidden

    def _settle(self) -> None:
        if self._is_audible:
            speaker.hold(self._controller.moving and self._controller.rate <= FASTEST_HEARD)
        else:
            speaker.sleep()

    def _flash(self, flash: Flashed) -> None:
        """Many of one kind in a step sound as one."""
        if (now := (self._controller.game.steps, flash.kind)) != self._last_flash:
            self._last_flash, look = now, look_of(flash.kind)
            self._play(Cue(look.wave, look.hertz, 0.05, FLASH_VOLUME * VOLUMES[look.wave]))

    def _finish(self, event: events.Judged) -> None:
        if event.standing.is_cheered:
            self._play(WIN if event.standing.is_victory else BEST, delay=0.35)

    def _play(self, cue: Cue, delay: float = 0) -> None:
        controller, settings = self._controller, self._preferences.values
        if not self._is_unlocked or controller.rate > FASTEST_HEARD:
            return
        if cue.buzz_ms and settings.vibration and self._can_vibrate and controller.mode.is_played:
            window.navigator.vibrate(cue.buzz_ms)
        if self._is_audible:
            speaker.play(cue, delay)
