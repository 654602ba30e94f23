"""Celebrations: a glow when the best is passed, and confetti for a new best or a win."""

from random import uniform

from game.controller import Finished, Opened
from game.saves.keeper import Keeper, PassedBest
from ui.dom import by_id, make

SCRAPS = 36


class Effects:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        bus = keeper.controller.bus
        bus.on(PassedBest, lambda _: by_id("best").classList.add("passed"))
        bus.on(Finished, self._celebrate)
        bus.on(Opened, self._clear)

    def _celebrate(self, _: Finished) -> None:
        if self._keeper.is_triumph:
            scraps = [make("i") for _ in range(SCRAPS)]
            for scrap in scraps:
                scrap.style.cssText = f"--across:{uniform(-1, 1):.2f};--luck:{uniform(0, 1):.2f}"
            by_id("confetti").replaceChildren(*scraps)

    def _clear(self, _: Opened) -> None:
        by_id("best").classList.remove("passed")
        by_id("confetti").replaceChildren()
