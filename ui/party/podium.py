"""The podium that is shown at the end of a match."""

from game.runs.status import RunStatus, Verdict
from game.session.session import Session
from ui.browser.dom import by_id, make
from ui.browser.page import Element
from ui.screens.scoreboard import avatar
from ui.text.results import NAMES
from ui.text.translation import _

FROM_THE_LEFT = 1, 0, 2, 3  # The places, with the winner in the middle.


class Podium:
    """Shows each snake on a block whose height is the number of rounds that it won."""

    def __init__(self, session: Session) -> None:
        self._podium = by_id("podium")
        self._is_shown = False
        by_id("prizes").parentElement.append(self._podium)
        session.bus.on(RunStatus, self._update)
        self._update(session.recorder.status)

    def _update(self, status: RunStatus) -> None:
        """Draw the podium when a match has been decided, and clear it otherwise."""
        # A level's result has its stars instead.
        should_show = status.verdict is Verdict.MATCH_DECIDED and not status.rules.course
        if should_show != self._is_shown:
            self._is_shown = should_show
            self._podium.replaceChildren(*_places(status) if should_show else ())


def _places(status: RunStatus) -> list[Element]:
    """Return the podium's blocks from left to right, with the winner in the middle."""
    rounds = status.rounds
    ranked = sorted(range(len(rounds)), key=lambda index: -rounds[index])
    return [_place(status, ranked[at]) for at in FROM_THE_LEFT if at < len(ranked)]


def _place(status: RunStatus, index: int) -> Element:
    won, name = status.rounds[index], _(NAMES[status.roles[index]])
    place = make("p", avatar(index), make("b", str(won)), make("small", name))
    place.style.cssText = f"--won:{won}"
    place.classList.toggle("winner", status.roles[index] is status.winner)
    return place
