"""The numbers above the board."""

from engine import Ate
from game.controller import Finished, Opened, Stepped
from game.match import Match, RoundEnded
from game.modes import Rivalry
from game.saves.keeper import Keeper, Refreshed, totals
from game.saves.kinds import WINS
from ui import words
from ui.dom import by_id


class Hud:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        self._controller = keeper.controller
        self._score, self._best = by_id("score"), by_id("best")
        self._time, self._pace = by_id("time"), by_id("pace")
        self._label = by_id("score-label")
        self._is_timed = False
        bus = self._controller.bus
        bus.on(Opened, self._open)
        bus.on(Stepped, lambda _: self._show_time())
        bus.on(Ate, self._after_meal)
        for kind in (RoundEnded, Finished, Refreshed):
            bus.on(kind, lambda _: self._show_scores())

    def _open(self, _: Opened) -> None:
        mode, game = self._controller.mode, self._controller.play.game
        self._is_timed = bool(mode.link.rules.goal or mode.ghost)
        is_rivalry = isinstance(mode, Rivalry)
        self._label.textContent = "Rounds" if isinstance(game, Match) else "Score"
        by_id("best-label").textContent = "Wins" if is_rivalry else "Best"
        self._best.parentElement.classList.toggle("idle", not (mode.book or is_rivalry))
        by_id("hud").classList.toggle("timed", self._is_timed)
        self._time.parentElement.hidden = not self._is_timed
        self._pace.textContent, self._pace.className = "Time", ""
        self._show_time()
        self._show_scores()

    def _after_meal(self, meal: Ate) -> None:
        self._show_scores()
        if self._is_timed and meal.food.kind == "apple":
            self._show_pace()

    def _show_scores(self) -> None:
        keeper, mode, game = self._keeper, self._controller.mode, self._controller.play.game
        self._score.textContent = words.score(game)
        if goal := mode.link.rules.goal:
            self._label.textContent = f"{goal - game.apples_eaten} to go"
        if isinstance(mode, Rivalry):
            self._best.textContent = totals(keeper.store.read(WINS, mode.link.rules.level) or {})[1]
        elif keeper.fastest:
            self._best.textContent = words.seconds(keeper.fastest["ms"])
        else:
            self._best.textContent = keeper.best

    def _show_time(self) -> None:
        if self._is_timed:
            self._time.textContent = words.seconds(self._controller.play.game.elapsed_ms)

    def _show_pace(self) -> None:
        """This apple's time against the ghost's, or else the best sprint's."""
        mode, game = self._controller.mode, self._controller.play.game
        fastest = self._keeper.fastest
        splits = mode.ghost.splits if mode.ghost else fastest["splits"] if fastest else None
        if splits is None:
            text, lead = "Time", 0
        elif (lead := game.apples_eaten - len(splits)) > 0:
            text = f"{lead} ahead"
        elif lead := splits[game.apples_eaten - 1] - game.elapsed_ms:
            text = f"{words.seconds(abs(lead))} {'ahead' if lead > 0 else 'behind'}"
        else:
            text = "Tied"
        self._pace.textContent = text
        self._pace.className = "ahead" if lead > 0 else "behind" if lead < 0 else ""
