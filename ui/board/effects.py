"""Celebrations: milestones, a glow when the best is passed, and confetti for a best or a win."""

from random import uniform

from game.bus import Bus
from game.session.events import Opened
from game.session.recorder import Judged, PassedBest
from ui.board.milestones import Milestones
from ui.browser.dom import by_id, make

SCRAPS = 36


class Effects:
    def __init__(self, bus: Bus) -> None:
        Milestones(bus)
        bus.on(PassedBest, lambda _: by_id("best").classList.add("passed"))
        bus.on(Judged, self._celebrate)
        bus.on(Opened, self._clear)

    def _celebrate(self, event: Judged) -> None:
        if event.standing.is_cheered:
            scraps = [make("i") for _ in range(SCRAPS)]
            for scrap in scraps:
                scrap.style.cssText = f"--across:{uniform(-1, 1):.2f};--luck:{uniform(0, 1):.2f}"
            by_id("confetti").replaceChildren(*scraps)

    def _clear(self, _: Opened) -> None:
        by_id("best").classList.remove("passed")
        by_id("confetti").replaceChildren()
