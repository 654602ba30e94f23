"""Chooses a snake's facial expression, as CSS classes for static/styles/face.css."""

from engine import OFFSET, Cell, Direction

STARTLED_STEPS = 3
BLINK_CELLS = 29  # The snake blinks on one cell in this many.
IN_REACH = {  # The mouth opens for an apple within two moves that is not behind the head.
    heading: [
        (ahead * x - aside * y, ahead * y + aside * x)
        for ahead in range(3)
        for aside in range(ahead - 2, 3 - ahead)
    ]
    for heading, (x, y) in OFFSET.items()
}


class Face:
    """Tracks one snake's expression: hungry, startled, gulping or blinking, and where it looks."""

    def __init__(self, apples: set[Cell]) -> None:
        self._apples = apples
        self._startled_steps = 0

    def startle(self) -> None:
        self._startled_steps = STARTLED_STEPS

    def calm(self) -> None:
        self._startled_steps = 0

    def next_classes(
        self, head: Cell, heading: Direction, *, is_gulping: bool, is_tiny: bool
    ) -> str:
        """Return the CSS classes for this step's expression, and count down any startled look.

        `is_gulping` means it has just eaten. A tiny face neither blinks nor looks towards food.
        """
        x, y = head
        is_hungry = any((x + dx, y + dy) in self._apples for dx, dy in IN_REACH[heading])
        classes = " hungry" if is_hungry else ""
        if self._startled_steps:
            self._startled_steps -= 1
            classes += " startled"
        elif is_gulping:
            classes += " gulping"
        elif not is_tiny and (7 * x + 12 * y) % BLINK_CELLS == 0:
            classes += " blinking"
        return classes if is_tiny else classes + self._gaze(head, heading)

    def _gaze(self, head: Cell, heading: Direction) -> str:
        """Return the CSS classes that point the eyes at the nearest apple, in eight directions."""
        if not self._apples:
            return ""
        x, y = head
        apple = min(self._apples, key=lambda cell: abs(cell[0] - x) + abs(cell[1] - y))
        dx, dy = apple[0] - x, apple[1] - y
        forward_x, forward_y = OFFSET[heading]
        ahead, aside = dx * forward_x + dy * forward_y, dy * forward_x - dx * forward_y
        classes = ""
        if 2 * abs(ahead) > abs(aside):
            classes += " food-ahead" if ahead > 0 else " food-behind"
        if 2 * abs(aside) > abs(ahead):
            classes += " food-to-right" if aside > 0 else " food-to-left"
        return classes
