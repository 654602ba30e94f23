"""Draws one snake. A step touches its ends, one new piece, and later one for each tone.

The head, neck and tail glide. This module only tells each which way it leaves its cell, and
whether it bends on the way; static/styles/snake.css explains the geometry.
"""

from bisect import bisect
from collections import deque
from collections.abc import Iterable, Mapping
from functools import partial
from itertools import islice, pairwise, product

from engine import DIRECTIONS, OFFSET, OPPOSITE, Cell, Direction, Moved, Shape
from ui.board.glides import Glide, Timing
from ui.board.pieces import Grid, Part
from ui.browser.chores import Chores
from ui.browser.dom import find

Way = tuple[Direction, Direction]  # Into a cell, and out of it.

WAYS = list(product(DIRECTIONS, DIRECTIONS))
MIDDLES = {(way_in, out): "-".join(sorted((OPPOSITE[way_in], out))) for way_in, out in WAYS}
BENDS = {
    (way_in, out): ("straight", "clockwise", "straight", "anticlockwise")[
        DIRECTIONS.index(out) - DIRECTIONS.index(way_in)
    ]
    for way_in, out in WAYS
}
GLIDERS = {way: f"glider {way[1]} {BENDS[way]}" for way in WAYS}
STARTS = {
    "straight": "translateX(-100%)",
    "clockwise": "rotate(-90deg)",
    "anticlockwise": "rotate(90deg)",
}
TONE_STARTS = (5, 10, 18, 30, 50)  # In cells from the head, so a snake earns colours as it grows.
TONES = [f" tone-{number}" for number in range(len(TONE_STARTS) + 1)]
TONE_CHANGES = list(zip(TONE_STARTS, TONES, TONES[1:], strict=False))


class Glider:
    """A part whose drawing slides through its cell."""

    def __init__(self, part: Part) -> None:
        self.part = part
        self._glide = Glide(find(part.element, ".slide"))

    def move(self, way: Way, timing: Timing | None) -> None:
        if timing:
            self._glide.play(STARTS[BENDS[way]], timing)
        else:
            self._glide.finish()


class SnakeView:
    def __init__(self, grid: Grid, chores: Chores, name: str) -> None:
        self._grid = grid
        self._chores = chores
        self._name = name
        self._skin = f"skin-{name}"
        self._is_plain = name == "ghost"
        self._tone_starts = () if self._is_plain else TONE_STARTS
        self._lumps: set[Cell] = set()  # Where it ate, until the tail gets there.
        self._body: deque[Cell] = deque()
        self._trail: deque[Direction] = deque()
        self._head, self._neck, self._tail = (
            Glider(grid.part(part, name)) for part in ("face", "neck", "tail")
        )
        self._middle: deque[Part] = deque()  # From behind the neck to before the tail.
        self._tiles: Mapping[Cell, str] = {}
        # Where the body jumps, through an edge or a portal, a gate stands on each side
        # and an echo shows the half of the head or tail that is still on the far one.
        self._gates: dict[frozenset[Cell], tuple[Part, Part]] = {}
        self._echoes: dict[str, Glider] = {}  # Kept for the next jump: a face is slow to build.
        self._is_echoing = False
        self._head_classes = ""

    @property
    def head(self) -> Cell:
        return self._body[0]

    def draw(self, shape: Shape, food: Cell | None, tiles: Mapping[Cell, str]) -> None:
        """Redraw, at rest, reusing whatever is already in the right place."""
        old: dict[Cell, Part] = {}
        for cell, piece in zip(islice(self._body, 2, None), self._middle, strict=False):
            if old.setdefault(cell, piece) is not piece:  # The body crosses itself here.
                piece.remove()
        self._tiles = tiles
        self._take_shape(shape)
        self._lumps.clear()
        body = shape.body
        self._middle.clear()
        kept = {cell: old.pop(cell) for cell in body[2:-1] if cell in old}
        spare = list(old.values())
        for index, cell in enumerate(body[2:-1], 2):
            reused = kept.pop(cell, None) or (spare.pop() if spare else None)
            self._middle.append(self._show_middle(index, reused))
        _remove_all(spare)
        while self._gates:
            _remove_all(self._gates.popitem()[1])
        while self._echoes:
            self._echoes.popitem()[1].part.remove()
        for (ahead, behind), way in zip(pairwise(body), shape.trail, strict=False):
            if way.beside(behind) != ahead:
                self._open_gate(behind, way, ahead)
        self._show_front(food)
        self._show_tail()

    def advance(self, move: Moved, timing: Timing, food: Cell | None) -> None:
        body, trail = self._body, self._trail
        self._clear_echoes()
        body.appendleft(move.head)
        trail.appendleft(move.heading)
        spare = None
        if not move.grew:
            vacated = body[-1]
            spare = self._drop_tail()
            self._show_tail(timing, vacated)
        if len(body) > 3:
            self._middle.appendleft(self._show_middle(2, spare))
        if move.grew and len(body) - 1 in self._tone_starts:
            self._show_tail()
        if self._tone_starts and len(body) > TONE_STARTS[0] + 1:
            self._chores.add(self._retone)
        self._show_front(food, timing)

    def swallow(self) -> None:
        if not self._is_plain:
            self._lumps.add(self.head)

    def shrink(self, cells: int) -> None:
        for _ in range(cells):
            if piece := self._drop_tail():
                piece.remove()
        self._show_tail()

    def reverse(self, shape: Shape, food: Cell | None) -> None:
        """The middle looks the same from either end, so only the ends and their tones change."""
        self._take_shape(shape)
        body = self._body
        if body[-1] in self._lumps:  # The apple goes with the head.
            self._lumps.remove(body[-1])
            self._lumps.add(body[0])
        if self._middle:
            self._middle.reverse()
            self._middle.append(self._show_middle(len(body) - 2, self._middle.popleft()))
        inner, reach = range(2, len(body) - 1), TONE_STARTS[-1]
        for index in {*inner[:reach], *inner[-reach:]}:
            self._middle[index - 2].set_classes(self._middle_classes(index))
        self._show_front(food)
        self._show_tail()

    def lean(self, turn: Direction, mood: str = "") -> None:
        """Show a turn before it is taken."""
        is_second = turn == OPPOSITE[self._trail[0]]
        self._head_classes += " lean-far" if is_second else f" lean-{BENDS[self._trail[0], turn]}"
        self._head.part.set_classes(f"{self._head_classes} {mood}")

    def unlean(self) -> None:
        self._head_classes = self._head_classes.partition(" lean-")[0]

    def remove(self) -> None:
        gates = [gate for pair in self._gates.values() for gate in pair]
        gliders = self._head, self._neck, self._tail, *self._echoes.values()
        _remove_all((*(glider.part for glider in gliders), *self._middle, *gates))

    def _retone(self) -> None:
        last = len(self._body) - 1
        for index, old, new in TONE_CHANGES:
            if index >= last:
                break
            part = self._middle[index - 2]
            part.set_classes(part.classes.replace(old, new))

    def _take_shape(self, shape: Shape) -> None:
        self._clear_echoes()
        self._body, self._trail = deque(shape.body), deque(shape.trail)

    def _drop_tail(self) -> Part | None:
        """Returns the piece that the tail has moved on to."""
        vacated = self._body.pop()
        self._trail.pop()
        self._lumps.discard(vacated)
        if self._gates and (link := frozenset((vacated, self._body[-1]))) in self._gates:
            self._chores.add(partial(_remove_all, self._gates.pop(link)))
        return self._middle.pop() if self._middle else None

    def _show_middle(self, index: int, old: Part | None) -> Part:
        cell, piece = self._body[index], old or self._grid.part("middle", self._name)
        return piece.show(cell, self._middle_classes(index))

    def _middle_classes(self, index: int) -> str:
        shape = MIDDLES[self._trail[index], self._trail[index - 1]]
        return f"middle {shape} {self._skin_classes(index)}"

    def _skin_classes(self, index: int) -> str:
        tone = self._skin + TONES[bisect(self._tone_starts, index)]
        if self._tiles:
            tone += f" {self._tiles.get(self._body[index], '')}"
        return f"{tone} fed" if self._body[index] in self._lumps else tone

    def _show_front(self, food: Cell | None, timing: Timing | None = None) -> None:
        head, neck, heading = self._body[0], self._body[1], self._trail[0]
        way = self._trail[1], heading
        self._neck.part.show(neck, f"neck {GLIDERS[way]} {self._skin_classes(1)}")
        self._neck.move(way, timing)
        classes = f"face {GLIDERS[way]} {self._skin}"
        if timing and heading.beside(neck) != head:
            self._chores.add(partial(self._open_gate, neck, heading, head))
            self._echo("face", neck, classes).move(way, timing)
            classes += " jumped"
        if self._tiles:
            classes += " loose"
        if food:
            classes += _expression(head, heading, food)
        self._head_classes = classes
        self._head.part.show(head, classes)
        self._head.move(way, timing)

    def _show_tail(self, timing: Timing | None = None, vacated: Cell | None = None) -> None:
        tail, way = self._body[-1], (self._trail[-1], self._trail[-2])
        classes = f"tail {GLIDERS[way]} {self._skin_classes(len(self._body) - 1)}"
        if vacated and way[0].beside(vacated) != tail:
            self._echo("tail", vacated, f"{classes} from-{way[0]}").move(way, timing)
            classes += " jumped"
        css = f"--lasts:{timing.lasts_ms}ms" if timing and tail in self._lumps else ""
        self._tail.part.show(tail, classes, css)
        self._tail.move(way, timing)

    def _echo(self, name: str, cell: Cell, classes: str) -> Glider:
        if name not in self._echoes:
            self._echoes[name] = Glider(self._grid.part(name))
        self._echoes[name].part.show(cell, f"{classes} echo")
        self._is_echoing = True
        return self._echoes[name]

    def _clear_echoes(self) -> None:
        if self._is_echoing:
            self._is_echoing = False
            for echo in self._echoes.values():
                echo.part.set_classes(echo.part.classes.removesuffix(" spare") + " spare")

    def _open_gate(self, start: Cell, way: Direction, end: Cell) -> None:
        link = frozenset((start, end))
        _remove_all(self._gates.get(link, ()))  # A body with gaps can take one jump twice.
        self._gates[link] = (
            self._grid.part("gate").show(start, f"gate {self._skin} {way}"),
            self._grid.part("gate").show(end, f"gate {self._skin} {OPPOSITE[way]}"),
        )


def _remove_all(pieces: Iterable[Part]) -> None:
    for piece in pieces:
        piece.remove()


def _expression(head: Cell, heading: Direction, food: Cell) -> str:
    """Classes that point the eyes one of eight ways, and open the mouth."""
    dx, dy = food[0] - head[0], food[1] - head[1]
    forward_x, forward_y = OFFSET[heading]
    ahead, aside = dx * forward_x + dy * forward_y, dy * forward_x - dx * forward_y
    classes = " hungry" if ahead >= 0 and ahead + abs(aside) <= 2 else ""
    if 2 * abs(ahead) > abs(aside):
        classes += " food-ahead" if ahead > 0 else " food-behind"
    if 2 * abs(aside) > abs(ahead):
        classes += " food-to-right" if aside > 0 else " food-to-left"
    return classes
