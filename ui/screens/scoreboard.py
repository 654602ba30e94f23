"""Shows a match's snakes in the top bar, each with its face and a dot for every round won."""

import json

from game.bus import Bus
from game.match import ROUNDS_TO_WIN
from game.runs.status import Role, RunStatus
from ui.browser.dom import by_id, make
from ui.browser.page import Element
from ui.text.results import NAMES
from ui.text.translation import _


class Scoreboard:
    """Keeps a match's scoreboard and the snakes' name tags up to date."""

    def __init__(self, bus: Bus) -> None:
        self._shown: list[tuple[Role, int]] = []
        bus.on(RunStatus, self._show)

    def _show(self, status: RunStatus) -> None:
        """Redraw the scoreboard and set the name tags' text, if the players or rounds changed."""
        snakes = list(zip(status.roles, status.rounds, strict=False))
        if snakes == self._shown:
            return
        self._shown, names = snakes, [_(NAMES[role]) for role, _won in snakes]
        entries = (
            make("p", avatar(index), pips(won), title=names[index])
            for index, won in enumerate(status.rounds)
        )
        by_id("scoreboard").replaceChildren(*entries)
        # The stylesheet shows these over the snakes' heads.
        tags = (f"--tag-{n}:{json.dumps(name, ensure_ascii=False)}" for n, name in enumerate(names))
        by_id("stage").style.cssText = ";".join(tags)


def avatar(snake: int) -> Element:
    return make("i", className=f"avatar skin-{snake}")


def pips(won: int) -> Element:
    dots = (make("i", className="won" if index < won else "") for index in range(ROUNDS_TO_WIN))
    return make("span", *dots, className="pips")
