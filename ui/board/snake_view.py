"""Draws one snake.

A step updates only the head, neck and tail, one recycled body piece, and one piece wherever the
colour changes. The head, neck and tail glide. This module only tells each of them in which
direction it leaves its cell, and whether it bends. static/styles/snake.css explains the geometry.
"""

from bisect import bisect
from collections import deque
from collections.abc import Mapping, Sequence
from itertools import pairwise, product

from pyodide.ffi import to_js

from engine import DIRECTIONS, OFFSET, OPPOSITE, Cell, Direction, Food, Moved, Shape
from ui.board.face import Face
from ui.board.glides import Glide, Timing, reduced_motion
from ui.board.pieces import Depth, Grid, Piece
from ui.browser.dom import clone, find

Passage = tuple[Direction, Direction]  # The directions into a cell and out of it.

PASSAGES = list(product(DIRECTIONS, DIRECTIONS))
MIDDLE_SHAPES = {(into, out): "-".join(sorted((OPPOSITE[into], out))) for into, out in PASSAGES}
BENDS = {
    (into, out): ("straight", "clockwise", "straight", "anticlockwise")[
        DIRECTIONS.index(out) - DIRECTIONS.index(into)
    ]
    for into, out in PASSAGES
}
START_TRANSFORMS = {
    "straight": "translateX(-100%)",
    "clockwise": "rotate(-90deg)",
    "anticlockwise": "rotate(90deg)",
}
MIN_GLIDE_MS = 25  # A shorter glide would be over before it was seen.
BUMP_MS = 160
MULTICOLOURED_SNAKES = ("0", "1")  # Among three or four snakes, each keeps to one colour.
# Each colour starts this many cells from the head, so a snake gains colours as it grows.
TONE_STARTS = (5, 10, 18, 30, 50)
# Every cell where a colour starts is redrawn at each step, so a vast board has only one such cell.
VAST_TONE_STARTS = (12,) * 4


class Part(Piece):
    """A piece of a snake's drawing, cloned from an HTML template.

    Only a part that occupies a cell in the game is given a `snake` name for `data-snake`.
    """

    def __init__(self, grid: Grid, depth: Depth, template: str, snake: str = "") -> None:
        element = clone(template)
        if snake:
            element.dataset.snake = snake
        else:
            element.removeAttribute("class")
        super().__init__(element, grid, depth)


class Glider(Part):
    """A part whose drawing slides through its cell."""

    def __init__(self, grid: Grid, template: str, snake: str = "") -> None:
        super().__init__(grid, "gliding", template, snake)
        self._glide = Glide(find(self.element, ".slide"))

    def move(self, passage: Passage, timing: Timing | None) -> None:
        """Animate this part through its cell, or keep it still if `timing` is None or too brief.

        `passage` holds the directions into the cell and out of it.
        """
        if timing and timing.lasts_ms > MIN_GLIDE_MS:
            self._glide.play(START_TRANSFORMS[BENDS[passage]], timing)
        else:
            self._glide.stop()


class SnakeView:
    """Draws one snake, and updates its pieces as it moves, grows, shrinks and crashes."""

    def __init__(self, grid: Grid, name: str, apples: set[Cell]) -> None:
        self._grid, self._name, self.face = grid, name, Face(apples)
        self._skin = f"skin-{name}"
        self._tone_starts: tuple[int, ...] = ()
        self._body: deque[Cell] = deque()
        self._trail: deque[Direction] = deque()
        self._tiles: Mapping[Cell, str] = {}
        self._bulges: set[Cell] = set()  # The cells where it ate, until the tail passes them.
        self._head, self._neck, self._tail = (
            Glider(grid, template, name) for template in ("face", "neck", "tail")
        )
        self._head_classes = ""
        self._middle: deque[Part] = deque()  # The pieces between the neck and the tail.
        # Where the body jumps, through an edge or a portal, a gate stands on each side.
        self._gates: dict[frozenset[Cell], list[Part]] = {}
        self._until_next_move: list[Part] = []

    def draw(self, shape: Shape, tiles: Mapping[Cell, str]) -> None:
        """Redraw the whole snake. `tiles` maps cells with a special floor to their CSS class."""
        self._tiles = tiles
        self._tone_starts = ()
        if self._name in MULTICOLOURED_SNAKES and not self._grid.is_crowded:
            self._tone_starts = VAST_TONE_STARTS if self._grid.is_vast else TONE_STARTS
        self._bulges.clear()
        self.face.calm()
        self._clear_gates()
        for (ahead, behind), heading in zip(pairwise(shape.body), shape.trail, strict=False):
            if heading.beside(behind) != ahead:
                self._show_gates(behind, heading, ahead)
        self._show_at_rest(shape)

    def advance(self, move: Moved, timing: Timing) -> None:
        """Move the drawn snake forward by one cell, growing it if it grew, and animate its ends."""
        body = self._body
        _remove_all(self._until_next_move)
        body.appendleft(move.head)
        self._trail.appendleft(move.heading)
        if move.grew:
            self._middle.appendleft(Part(self._grid, "below", "middle", self._name))
            self._show_tail()
        else:
            self._middle.rotate()  # The tail replaces the last piece, which is reused as the first.
            self._show_tail(timing, vacated=self._drop_tail())
        for index in {2, *self._tone_starts}:
            if index < len(body) - 1:
                self._show_middle(index)
        self._show_head_and_neck(timing)

    def swallow(self, food: Food) -> None:
        """Add a bulge where the snake ate food worth points, unless it is a ghost.

        There are no bulges on a very large board, or with more than two snakes.
        """
        if food.points > 0 and self._name != "ghost" and not self._grid.is_plain:
            self._bulges.add(self._body[0])

    def shrink(self, cells: int) -> None:
        """Remove this many cells from the tail end."""
        for _ in range(cells):
            self._drop_tail()
            self._middle.pop().remove()
        self._show_tail()

    def reverse(self, shape: Shape) -> None:
        """Redraw the snake after its head and tail have swapped places."""
        if shape.body[-1] in self._bulges:  # The apple just eaten moves with the head.
            self._bulges.remove(shape.body[-1])
            self._bulges.add(shape.body[0])
        self._middle.reverse()
        self._middle.rotate(-1)  # All pieces but one then keep their cells.
        self._show_at_rest(shape)

    @property
    def body(self) -> Sequence[Cell]:
        return self._body

    def place_name_tag(self, css: str) -> None:
        """Position the snake's name tag with this inline CSS, until the head next moves."""
        self._head.place(self._body[0], css)

    def lean(self, turn: Direction, mood: str = "") -> None:
        """Tilt the head towards a queued turn. `mood` is an extra CSS class for the face."""
        is_second = turn == OPPOSITE[self._trail[0]]
        self._head_classes += " lean-far" if is_second else f" lean-{BENDS[self._trail[0], turn]}"
        self._head.show(self._body[0], f"{self._head_classes} {mood}")

    def unlean(self) -> None:
        """Forget the head's tilt after the queued turn is taken. This does not redraw the head."""
        self._head_classes = self._head_classes.partition(" lean-")[0]

    def bump(self, direction: Direction) -> None:
        """Nudge the head towards what blocks it and back, or blink it under reduced motion."""
        dx, dy = OFFSET[direction]
        nudge = {"translate": ["0 0", f"{25 * dx}% {25 * dy}%", "0 0"]}
        blink = {"opacity": [0.4, 1]}
        self._head.element.animate(to_js(blink if reduced_motion.matches else nudge), BUMP_MS)

    def crash(self, heading: Direction) -> None:
        """Show the crashed face, and an impact in the direction of the crash."""
        self.lean(heading, "crashed")
        impact = Part(self._grid, "gliding", "impact")
        impact.show(self._body[0], f"impact {self._skin} {heading}")
        self._until_next_move.append(impact)

    def knock_out(self) -> None:
        """Show the snake as out of the round, and drop its `.head` and `.body` CSS classes."""
        self._clear_gates()
        for part in (self._head, self._neck, self._tail, *self._middle):
            part.element.className = "fallen"
            part.element.removeAttribute("data-snake")

    def remove(self) -> None:
        self._clear_gates()
        _remove_all([self._head, self._neck, self._tail, *self._middle, *self._until_next_move])

    def _show_at_rest(self, shape: Shape) -> None:
        """Store this shape as the snake's body, and draw every piece with no animation."""
        _remove_all(self._until_next_move)
        self._body, self._trail = deque(shape.body), deque(shape.trail)
        indexes = range(2, len(shape.body) - 1)
        while len(self._middle) > len(indexes):
            self._middle.pop().remove()
        while len(self._middle) < len(indexes):
            self._middle.append(Part(self._grid, "below", "middle", self._name))
        for index in indexes:
            self._show_middle(index)
        self._show_head_and_neck()
        self._show_tail()

    def _drop_tail(self) -> Cell:
        vacated = self._body.pop()
        self._trail.pop()
        self._bulges.discard(vacated)
        _remove_all(self._gates.pop(frozenset((vacated, self._body[-1])), []))
        return vacated

    def _show_middle(self, index: int) -> None:
        shape = MIDDLE_SHAPES[self._trail[index], self._trail[index - 1]]
        self._middle[index - 2].show(self._body[index], f"middle {shape} {self._classes_at(index)}")

    def _classes_at(self, index: int) -> str:
        """Return the CSS classes for the skin, colour, floor and bulge of this body cell."""
        cell, tone = self._body[index], bisect(self._tone_starts, index)
        classes = f"{self._skin} tone-{tone} {self._tiles.get(cell, '')}"
        return f"{classes} fed" if cell in self._bulges else classes

    def _show_head_and_neck(self, timing: Timing | None = None) -> None:
        """Draw the face and neck. With a timing, animate them and any edge or portal crossing."""
        head, neck, heading = self._body[0], self._body[1], self._trail[0]
        passage = self._trail[1], heading
        self._neck.show(neck, f"neck glider {heading} {BENDS[passage]} {self._classes_at(1)}")
        self._neck.move(passage, timing)
        classes = f"face glider {heading} {BENDS[passage]} {self._skin}"
        if timing and heading.beside(neck) != head:
            self._show_gates(neck, heading, head)
            self._show_departure("face", neck, classes, passage, timing)
            classes += " jumped"
        if self._tiles:
            classes += " loose"
        if self._name == "0" or not self._grid.is_crowded:
            classes += self.face.next_classes(
                head, heading, is_gulping=neck in self._bulges, is_tiny=self._grid.is_vast
            )
        self._head_classes = classes
        self._head.show(head, self._head_classes)
        self._head.move(passage, timing)

    def _show_tail(self, timing: Timing | None = None, vacated: Cell | None = None) -> None:
        """Draw the tail, and make it glide from the `vacated` cell if a timing is given."""
        tail, passage = self._body[-1], (self._trail[-1], self._trail[-2])
        classes = (
            f"tail glider {passage[1]} {BENDS[passage]} {self._classes_at(len(self._body) - 1)}"
        )
        if vacated and passage[0].beside(vacated) != tail:
            self._show_departure("tail", vacated, classes, passage, timing)
            classes += " jumped"
        self._tail.show(tail, classes)
        self._tail.move(passage, timing)

    def _show_departure(
        self, part: str, cell: Cell, classes: str, passage: Passage, timing: Timing | None
    ) -> None:
        """Animate a copy of the "face" or "tail" leaving `cell` through an edge or a portal.

        Nothing is shown on a very large board, or when animation is off.
        """
        if timing and timing.lasts_ms and not self._grid.is_vast:
            echo = Glider(self._grid, part)
            echo.show(cell, f"{classes} echo")
            echo.move(passage, timing)
            self._until_next_move.append(echo)

    def _show_gates(self, start: Cell, heading: Direction, end: Cell) -> None:
        gates = self._gates.setdefault(frozenset((start, end)), [])
        _remove_all(gates)  # A body with gaps can take one jump twice.
        for cell, side in (start, heading), (end, OPPOSITE[heading]):
            gates.append(Part(self._grid, "above", "gate"))
            gates[-1].show(cell, f"gate {self._skin} {side}")

    def _clear_gates(self) -> None:
        while self._gates:
            _remove_all(self._gates.popitem()[1])


def _remove_all(parts: list[Part]) -> None:
    while parts:
        parts.pop().remove()
