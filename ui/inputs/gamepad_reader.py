"""Finds the fresh presses in one gamepad's states, whatever is stuck or missing."""

from engine import DOWN, LEFT, RIGHT, UP
from ui.browser.page import Gamepad
from ui.inputs.pointers import clear_direction

# Most pads agree on these. Only the standard layout says where the others are.
COMMON = {0: "A", 9: "Start"}
STANDARD = {12: UP, 13: DOWN, 14: LEFT, 15: RIGHT, 1: "B", 2: "X", 3: "Y", 8: "Select", **COMMON}
REACH = 0.5
FIRST_PRESS_POLLS = 60


class GamepadReader:
    def __init__(self, gamepad: Gamepad) -> None:
        is_standard, count = gamepad.mapping == "standard", len(gamepad.buttons)
        layout = STANDARD if is_standard else COMMON
        self._buttons = {at: press for at, press in layout.items() if at < count}
        self._has_stick = count > 1 and len(gamepad.axes) > 1  # A tilt sensor has only axes.
        self._has_rested = [False, False]
        held = self._read(gamepad)
        self._held: list[str] | None = held
        # A browser reveals a pad at its first press, which looks stuck until it is let go.
        self._first = held if is_standard else []
        self._polls = 0

    def look_away(self) -> None:
        """Whatever is held at the next poll does not count as a press."""
        self._held, self._first = None, []

    def presses(self, gamepad: Gamepad) -> list[str]:
        before, held = self._held, self._read(gamepad)
        self._held = held
        self._polls += 1
        if before is None:
            return []
        fresh = [press for press in held if press not in before]
        if self._first and self._polls < FIRST_PRESS_POLLS:
            fresh += [press for press in self._first if press not in held]
            self._first = [press for press in self._first if press in held]
        return fresh

    def _read(self, gamepad: Gamepad) -> list[str]:
        buttons = gamepad.buttons
        held = [press for at, press in self._buttons.items() if buttons[at].pressed]
        if self._has_stick:
            axes = gamepad.axes
            dx, dy = self._offset(0, axes[0]), self._offset(1, axes[1])
            if turn := clear_direction(dx, dy, REACH, clarity=1.3):
                held.append(turn)
        return held

    def _offset(self, axis: int, value: float) -> float:
        """An axis that has never been at its centre is a pedal, a throttle or a fault."""
        self._has_rested[axis] |= abs(value) < REACH
        return value if self._has_rested[axis] else 0
