"""Gamepads have no events for presses, so a timer polls them while one is connected."""

from pyodide.ffi import JsException, create_proxy

from engine import DOWN, LEFT, RIGHT, UP, Direction
from game.session.controller import Controller
from ui.browser.dom import dialog_is_open, listen, on_failure
from ui.browser.page import DomEvent, Gamepad, window
from ui.inputs.axes import clear_direction

POLL_MS = 16
# Indexes in the standard layout.
BUTTONS: dict[int, Direction | str] = {12: UP, 13: DOWN, 14: LEFT, 15: RIGHT, 0: "A", 9: "Start"}


class Gamepads:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._proxy = create_proxy(self._poll)
        self._timer: int | None = None
        self._held: dict[int, list[Direction | str]] = {}
        listen(window, "gamepadconnected", lambda _: self._watch())
        listen(window, "gamepaddisconnected", self._disconnect)
        on_failure(self._stop)
        self._watch()

    def _watch(self) -> None:
        self._stop()
        if _connected():
            self._timer = window.setInterval(self._proxy, POLL_MS)

    def _stop(self) -> None:
        window.clearInterval(self._timer)

    def _disconnect(self, _: DomEvent) -> None:
        self._controller.pause()
        self._watch()

    def _poll(self) -> None:
        for side, gamepad in enumerate(_connected()):
            before, self._held[side] = self._held.get(side, []), _held(gamepad)
            for press in self._held[side]:
                if press not in before and not dialog_is_open():
                    self._obey(side, press)

    def _obey(self, side: int, press: Direction | str) -> None:
        if isinstance(press, Direction):
            self._controller.steer(side, press)
        elif press == "Start" and self._controller.moving:
            self._controller.pause()
        else:
            self._controller.proceed(window.performance.now())


def _connected() -> list[Gamepad]:
    if not hasattr(window.navigator, "getGamepads"):  # As over plain http.
        return []
    try:
        return [gamepad for gamepad in window.navigator.getGamepads() if gamepad][:2]
    except JsException:  # An iframe may forbid them.
        return []


def _held(gamepad: Gamepad) -> list[Direction | str]:
    buttons, axes = gamepad.buttons, gamepad.axes
    held = [name for at, name in BUTTONS.items() if at < len(buttons) and buttons[at].pressed]
    stick = clear_direction(axes[0], axes[1], reach=0.5, clarity=1.3) if len(axes) > 1 else None
    return [*held, stick] if stick else held
