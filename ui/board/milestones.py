"""A small moment at every tenth apple, and a bigger one at every fiftieth."""

from functools import partial

from engine import START_LENGTH, Ate, Cell, Moved, Snapshot
from game.bus import Bus
from game.runs.standing import Standing
from ui.browser.chores import Chores, Urgency
from ui.browser.dom import by_id, make

SMALL, BIG = 10, 50


class Milestones:
    """Apples are counted by length, which a resumed run has too, and which poison takes back."""

    def __init__(self, bus: Bus) -> None:
        self._head: Cell = (0, 0)
        self._size = (0, 0)
        self._most_apples = 0
        self._has_eaten = False
        self._chores = Chores(Urgency.LOOKS)
        bus.on(Snapshot, self._reset)
        bus.on(Moved, self._follow)
        bus.on(Ate, self._note_meal)
        bus.on(Standing, self._check)

    def _reset(self, snapshot: Snapshot) -> None:
        self._chores.finish()
        self._size = snapshot.width, snapshot.height
        self._most_apples = len(snapshot.snakes[0].body) - START_LENGTH
        self._has_eaten = False

    def _follow(self, move: Moved) -> None:
        if move.snake == 0:
            self._head = move.head

    def _note_meal(self, _: Ate) -> None:
        self._has_eaten = True

    def _check(self, standing: Standing) -> None:
        has_eaten, self._has_eaten = self._has_eaten, False
        if not has_eaten or standing.rounds:  # A match is not about apples.
            return
        apples, before = standing.lengths[0] - START_LENGTH, self._most_apples
        self._most_apples = max(apples, before)
        if apples // SMALL > before // SMALL:
            self._chores.add(partial(self._show, apples, is_big=apples // BIG > before // BIG))

    def _show(self, apples: int, *, is_big: bool) -> None:
        (x, y), (width, height) = self._head, self._size
        moment = make("b", className="milestone big" if is_big else "milestone")
        moment.setAttribute("aria-hidden", "true")
        moment.setAttribute("data-apples", str(apples))
        moment.style.cssText = (
            f"--column:{x};--row:{y};"
            f"--inward-x:{1 if 2 * x < width else -1};--inward-y:{1 if 2 * y < height else -1}"
        )
        layer = by_id("confetti")
        if last := layer.querySelector(".milestone"):
            last.remove()
        layer.append(moment)
