"""Detects new presses by comparing one gamepad's states, despite stuck or missing controls."""

from engine import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Direction
from ui.browser.page import Gamepad
from ui.inputs.pointers import dominant_direction

# Most gamepads agree on these buttons. Only the standard layout defines the others.
COMMON = {0: "A", 9: "Start"}
STANDARD = {12: UP, 13: DOWN, 14: LEFT, 15: RIGHT, 1: "B", 2: "X", 3: "Y", 8: "Select", **COMMON}
STICK_THRESHOLD = 0.5
FIRST_PRESS_POLLS = 60
HAT_AXIS = 9


class GamepadReader:
    """Remembers what one gamepad was holding, so that each press is reported once."""

    def __init__(self, gamepad: Gamepad) -> None:
        is_standard, count = gamepad.mapping == "standard", len(gamepad.buttons)
        layout = STANDARD if is_standard else COMMON
        self._buttons = {at: press for at, press in layout.items() if at < count}
        self._has_stick = count > 1 and len(gamepad.axes) > 1  # A tilt sensor has only axes.
        self._was_centred = [False, False]
        self._may_have_hat = not is_standard and len(gamepad.axes) > HAT_AXIS
        self._has_hat = False
        held = self._held_now(gamepad)
        self._held: list[str] | None = held
        # A browser reveals a gamepad at its first press, and that button looks stuck until it is
        # released.
        self._held_at_first = held if is_standard else []
        self._polls = 0

    def ignore_held_buttons(self) -> None:
        """Ignore whatever is held at the next poll, because it was pressed for another window."""
        self._held, self._held_at_first = None, []

    def presses(self, gamepad: Gamepad) -> list[str]:
        """Return the buttons and directions that were newly pressed since the last call.

        A button that was down when the gamepad connected counts if it is soon released.
        """
        before, held = self._held, self._held_now(gamepad)
        self._held = held
        self._polls += 1
        if before is None:
            return []
        fresh = [press for press in held if press not in before]
        if self._held_at_first and self._polls < FIRST_PRESS_POLLS:
            fresh += [press for press in self._held_at_first if press not in held]
            self._held_at_first = [press for press in self._held_at_first if press in held]
        return fresh

    def _held_now(self, gamepad: Gamepad) -> list[str]:
        """Return the buttons that are down, and the direction in which the stick is pushed."""
        buttons = gamepad.buttons
        held = [press for at, press in self._buttons.items() if buttons[at].pressed]
        if self._has_stick:
            axes = gamepad.axes
            dx, dy = self._axis_value(0, axes[0]), self._axis_value(1, axes[1])
            if turn := dominant_direction(dx, dy, STICK_THRESHOLD, ratio=1.3):
                held.append(turn)
        if self._may_have_hat:
            held += self._hat_directions(gamepad.axes[HAT_AXIS])
        return list(dict.fromkeys(held))

    def _hat_directions(self, value: float) -> list[Direction]:
        """Return the directions that a hat switch holds, of which a diagonal has two.

        It reads -1 for up, and 2/7 more for each eighth of a turn clockwise. At rest it reads over
        1, which no other kind of axis does.
        """
        if value > 1.1:
            self._has_hat = True
        if value > 1.1 or not self._has_hat:
            return []
        eighths = round((value + 1) * 3.5)
        return [DIRECTIONS[eighths // 2], DIRECTIONS[(eighths + 1) // 2 % 4]]

    def _axis_value(self, axis: int, value: float) -> float:
        """Return the axis's value, or 0 if it has never been centred (a pedal or a fault)."""
        self._was_centred[axis] |= abs(value) < STICK_THRESHOLD
        return value if self._was_centred[axis] else 0
