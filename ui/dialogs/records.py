"""The records of each set of rules."""

from collections.abc import Callable

from game.links import Link, link_of
from game.lobby import Lobby
from game.rules import CHOICES
from game.saves import kinds
from game.saves.keeper import best_of, totals
from game.saves.kinds import Result, Scores
from ui import words
from ui.dialogs.backup import Backup
from ui.dom import Js, by_id, listen, make, window
from ui.preferences import Preferences
from ui.sharing import share


class Dialog:
    def __init__(self, lobby: Lobby, preferences: Preferences) -> None:
        self._lobby = lobby
        self._store = lobby.store
        self._books = by_id("book")
        self._dates = window.Intl.DateTimeFormat.new([], dateStyle="medium", timeStyle="short")
        self._replay: kinds.Replay | None = None
        Backup(lobby.keeper, preferences, self._draw_all)
        listen(self._books, "change", lambda _: self._draw_book())
        listen(by_id("best-run"), "click", self._use_best_run)

    def show(self) -> None:
        by_id("records-status").textContent = ""
        self._draw_all()
        by_id("records-dialog").showModal()

    def _draw_all(self) -> None:
        current = self._lobby.controller.mode.book or Link().query
        books = dict.fromkeys([current, *(name for name, _ in self._store.entries(kinds.BEST))])
        books |= dict.fromkeys(name for name, _ in self._store.entries(kinds.SCORES))
        self._books.replaceChildren(
            *(make("option", words.describe(link_of(book)), value=book) for book in books)
        )
        self._draw_book()
        wins = []
        for level in map(str, CHOICES["level"]):
            games, won = totals(self._store.read(kinds.WINS, level) or {})
            wins.append(make("div", make("dt", level.title()), make("dd", f"{won} of {games}")))
        by_id("wins").replaceChildren(*wins)

    def _draw_book(self) -> None:
        book = self._books.value
        scores = self._store.read(kinds.SCORES, book) or Scores(top=[], tallies={})
        games, points = totals(scores["tallies"])
        by_id("record-best").textContent = best_of(self._store, book, scores["top"])
        by_id("record-games").textContent = games
        by_id("record-average").textContent = f"{points / games:.1f}" if games else "–"
        by_id("no-records").hidden, by_id("top-runs").hidden = bool(games), not games
        rows = [self._row(place, result) for place, result in enumerate(scores["top"], 1)]
        by_id("top-runs").tBodies.item(0).replaceChildren(*rows)
        history = self._store.read(kinds.HISTORY, book)
        recent = history["runs"] if history else []
        times = [run["sprint_ms"] for run in recent if run["sprint_ms"]]
        by_id("average-label").textContent = "Recent average" if times else "Average"
        if times and scores["top"]:
            by_id("record-best").textContent = words.seconds(scores["top"][0]["ms"])
            by_id("record-average").textContent = words.seconds(sum(times) // len(times))
            _draw_chart("Recent times", times, words.seconds)
        else:
            _draw_chart("Recent scores", [run["score"] for run in recent], str)
        self._replay = self._store.read(kinds.REPLAY, book)
        by_id("best-run").hidden = not self._replay

    def _row(self, place: int, result: Result) -> Js:
        time = (words.seconds if result["splits"] else words.clock)(result["ms"])
        cells = place, result["score"], time, self._dates.format(result["at"])
        return make("tr", *(make("td", str(cell)) for cell in cells))

    def _use_best_run(self, event: Js) -> None:
        button = event.target.closest("button")
        if not button or not self._replay:
            return
        run, result = self._replay["run"], self._replay["result"]
        if button.value == "share":
            summary = words.achievement(result["score"], result["ms"], len(result["splits"]))
            share(link_of(self._books.value), summary, run, self._lobby.controller.bus)
        else:
            by_id("records-dialog").close()
            (self._lobby.watch if button.value == "watch" else self._lobby.race)(run)


def _draw_chart(title: str, values: list[int], show: Callable[[int], str]) -> None:
    highest = max(values, default=0)
    bars = [make("i", title=show(value)) for value in values]
    for bar, value in zip(bars, values, strict=True):
        bar.style.height = f"{value / (highest or 1):.0%}"
    by_id("chart-title").textContent = f"{title}, up to {show(highest)}"
    chart = by_id("chart")
    chart.replaceChildren(*bars)
    chart.setAttribute("aria-label", f"Oldest first: {', '.join(map(show, values))}")
    chart.parentElement.hidden = not values
