"""Celebrations: every tenth apple, a glow when the best is passed, and confetti at the end."""

from random import uniform

from engine import START_LENGTH, Ate, Cell, Snapshot
from game.bus import Bus
from game.runs.standing import Standing
from game.session.events import Judged, Opened, PassedBest
from ui.browser.dom import by_id, make

SCRAPS = 36
MILESTONE, BIG_MILESTONE = 10, 50


class Effects:
    def __init__(self, bus: Bus) -> None:
        self._layer = by_id("confetti")
        self._meal: Cell | None = None  # Of this step.
        self._most_apples = 0
        bus.on(Snapshot, self._reset)
        bus.on(Ate, self._note_meal)
        bus.on(Standing, self._count_apples)
        bus.on(PassedBest, lambda _: by_id("best").classList.add("passed"))
        bus.on(Judged, self._throw_confetti)
        bus.on(Opened, self._clear)

    def _reset(self, snapshot: Snapshot) -> None:
        self._meal, self._most_apples = None, len(snapshot.snakes[0].body) - START_LENGTH

    def _note_meal(self, meal: Ate) -> None:
        self._meal = meal.food.cell

    def _count_apples(self, standing: Standing) -> None:
        """By length, which a resumed run has too, and which poison takes back."""
        meal, self._meal = self._meal, None
        if meal and not standing.rounds:  # A match is not about apples.
            apples, before = standing.lengths[0] - START_LENGTH, self._most_apples
            self._most_apples = max(apples, before)
            if apples // MILESTONE > before // MILESTONE:
                self._show_milestone(meal, apples)

    def _show_milestone(self, cell: Cell, apples: int) -> None:
        moment = make("b", className="milestone" if apples % BIG_MILESTONE else "milestone big")
        moment.setAttribute("aria-hidden", "true")
        moment.setAttribute("data-apples", str(apples))
        moment.style.cssText = f"--column:{cell[0]};--row:{cell[1]}"
        self._layer.replaceChildren(moment)

    def _throw_confetti(self, event: Judged) -> None:
        if event.standing.is_cheered:
            scraps = [make("i") for _ in range(SCRAPS)]
            for scrap in scraps:
                scrap.style.cssText = f"--across:{uniform(-1, 1):.2f};--luck:{uniform(0, 1):.2f}"
            self._layer.replaceChildren(*scraps)

    def _clear(self, _: Opened) -> None:
        by_id("best").classList.remove("passed")
        self._layer.replaceChildren()
