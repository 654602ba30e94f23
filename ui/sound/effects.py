"""Sound and vibration, both made from the same few cues."""

from pyodide.ffi import create_proxy

from engine import Ate, Died, Flashed
from game.notices import Notice
from game.session.events import Changed, Counted, Judged, PassedBest, Queued
from game.session.session import Session
from game.twists.looks import look_of
from ui.browser.dom import listen, on_failure
from ui.browser.page import document, window
from ui.browser.vibration import can_vibrate
from ui.sound.speaker import Cue, Speaker

QUIET_MS = 2000  # Longer than any cue, with its delay.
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
        self._speaker = Speaker()
        self._sleep = create_proxy(self._speaker.sleep)
        self._timer: int | None = None
        self._can_vibrate = can_vibrate()
        self._is_unlocked = False
        self._last_flash = (0, "")
        session.bus = session.bus
        session.bus.on(Queued, lambda _: self._play(TURN))
        session.bus.on(Counted, lambda _: self._play(BEAT))
        session.bus.on(Ate, lambda meal: self._play(_cue_of(meal.food.kind)))
        session.bus.on(Flashed, self._flash)
        session.bus.on(Died, lambda _: self._play(CRASH))
        session.bus.on(PassedBest, lambda _: self._play(BEST, delay=0.12))
        session.bus.on(Judged, self._finish)
        session.bus.on(Changed, lambda _: self._settle())
        session.bus.on(Notice, lambda _: self._settle())  # The mute key makes one.
        listen(window, "change", lambda _: self._settle())  # A setting, or a replay's rate.
        listen(document, "visibilitychange", lambda _: self._settle())
        # These two unlock audio, and iOS locks it again after a call.
        listen(window, "keydown", lambda _: self.unlock())
        listen(window, "pointerup", lambda _: self.unlock())
        on_failure(self._speaker.sleep)

    def unlock(self) -> None:
        """Call on a player's press: browsers start audio only then."""
        self._is_unlocked = True
        self._settle(is_needed=True)

    def _settle(self, *, is_needed: bool = False) -> None:
        """Audio runs all the while that the game moves, so that no note waits for it."""
        if not self._is_unlocked:
            return
        if self._timer is not None:
            window.clearTimeout(self._timer)
            self._timer = None
        if not self._preferences.values.sound or document.hidden:
            self._speaker.sleep()
            return
        is_lively = self._controller.moving and self._controller.rate <= FASTEST_HEARD
        if is_lively or is_needed:
            self._speaker.wake()
        if not is_lively:
            self._timer = window.setTimeout(self._sleep, QUIET_MS)

    def _flash(self, flash: Flashed) -> None:
        """Many of one kind in a step sound as one."""
        if (now := (self._controller.game.steps, flash.kind)) != self._last_flash:
            self._last_flash, look = now, look_of(flash.kind)
            self._play(Cue(look.wave, look.hertz, 0.05, FLASH_VOLUME * VOLUMES[look.wave]))

    def _finish(self, event: Judged) -> None:
        if event.standing.is_cheered:
            self._play(WIN if event.standing.is_victory else BEST, delay=0.35)

    def _play(self, cue: Cue, delay: float = 0) -> None:
        controller, settings = self._controller, self._preferences.values
        if not self._is_unlocked or controller.rate > FASTEST_HEARD:
            return
        if cue.buzz_ms and settings.vibration and self._can_vibrate and controller.mode.is_played:
            window.navigator.vibrate(cue.buzz_ms)
        if settings.sound:
            if not controller.moving:
                self._settle(is_needed=True)
            self._speaker.play(cue, delay)
