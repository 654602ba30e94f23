"""What a snake's face shows, as classes for static/styles/face.css."""

from engine import OFFSET, Cell, Direction

STARTLED_STEPS = 3
BLINK_CELLS = 29  # It blinks on one cell in this many.


class Face:
    def __init__(self, apples: set[Cell]) -> None:
        self._apples = apples
        self._startled_steps = 0

    def startle(self) -> None:
        self._startled_steps = STARTLED_STEPS

    def calm(self) -> None:
        self._startled_steps = 0

    def next_look(self, head: Cell, heading: Direction, *, is_gulping: bool) -> str:
        mood = ""
        if self._startled_steps:
            self._startled_steps -= 1
            mood = " startled"
        elif is_gulping:
            mood = " gulping"
        elif (7 * head[0] + 12 * head[1]) % BLINK_CELLS == 0:
            mood = " blinking"
        return mood + self._gaze(head, heading)

    def _gaze(self, head: Cell, heading: Direction) -> str:
        """Point the eyes at the nearest apple, one of eight ways, and open the mouth near it."""
        if not self._apples:
            return ""
        x, y = head
        apple = min(self._apples, key=lambda cell: abs(cell[0] - x) + abs(cell[1] - y))
        dx, dy = apple[0] - x, apple[1] - y
        forward_x, forward_y = OFFSET[heading]
        ahead, aside = dx * forward_x + dy * forward_y, dy * forward_x - dx * forward_y
        classes = " hungry" if ahead >= 0 and ahead + abs(aside) <= 2 else ""
        if 2 * abs(ahead) > abs(aside):
            classes += " food-ahead" if ahead > 0 else " food-behind"
        if 2 * abs(aside) > abs(ahead):
            classes += " food-to-right" if aside > 0 else " food-to-left"
        return classes
