"""Gamepads have no events for presses, so a timer polls them while one is connected."""

from collections.abc import Callable

from pyodide.ffi import JsException, create_proxy

from engine import Direction
from game.session.controller import Controller
from ui.browser.dom import dialog_is_open, listen, on_failure
from ui.browser.page import Gamepad, document, window
from ui.inputs.gamepad_reader import GamepadReader, Press
from ui.sound.effects import Sound

POLL_MS = 16


class Gamepads:
    def __init__(self, controller: Controller, sound: Sound) -> None:
        self._controller = controller
        self._sound = sound
        self.switch: Callable[[], None] | None = None  # What A does in one-switch play.
        self.side_order = (0, 1)  # In which gamepads get their sides.
        self._proxy = create_proxy(self._poll)
        self._timer: int | None = None
        self._readers: dict[int, GamepadReader] = {}
        # A press earns a side, as some mice, headsets and drivers pose as gamepads.
        self._places: dict[int, int] = {}
        listen(window, "gamepadconnected", lambda _: self._watch())
        listen(window, "gamepaddisconnected", lambda _: self._watch())
        listen(window, "blur", lambda _: self._look_away())
        on_failure(self._stop)
        self._watch()

    def _watch(self) -> None:
        self._stop()
        connected = _connected()
        for slot in self._readers.keys() - connected.keys():
            del self._readers[slot]
            if self._places.pop(slot, None) is not None:
                self._controller.pause()
        for slot in connected.keys() - self._readers.keys():
            self._readers[slot] = GamepadReader(connected[slot])
        if connected:
            self._timer = window.setInterval(self._proxy, POLL_MS)

    def _stop(self) -> None:
        window.clearInterval(self._timer)

    def _look_away(self) -> None:
        for reader in self._readers.values():
            reader.look_away()

    def _poll(self) -> None:
        if not document.hasFocus():  # Chrome also reports presses meant for another window.
            self._look_away()
            return
        for slot, gamepad in _connected().items():
            if reader := self._readers.get(slot):
                for press in reader.presses(gamepad):
                    if self.switch and press == "A":
                        self.switch()
                    elif not dialog_is_open():
                        self._obey(self._side_of(slot), press)

    def _side_of(self, slot: int) -> int:
        place = self._places.setdefault(slot, min((0, 1), key=list(self._places.values()).count))
        return self.side_order[place]

    def _obey(self, side: int, press: Press) -> None:
        self._sound.unlock()
        if isinstance(press, Direction):
            self._controller.steer(side, press)
        elif press == "Start" and self._controller.moving:
            self._controller.pause()
        else:
            self._controller.proceed(window.performance.now())


def _connected() -> dict[int, Gamepad]:
    if not hasattr(window.navigator, "getGamepads"):  # As over plain http.
        return {}
    try:
        slots = enumerate(window.navigator.getGamepads())
    except JsException:  # An iframe may forbid them.
        return {}
    return {slot: gamepad for slot, gamepad in slots if gamepad}
