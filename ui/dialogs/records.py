"""The records of each set of rules, and the runs that are paused."""

from collections.abc import Callable

from game.modes import mode_named
from game.modes.solo import Solo
from game.notices import RefusedError
from game.phrases import duration
from game.rules import CHOICES, Rules
from game.runs.codec import decode
from game.saves.kinds import HISTORY, REPLAY, UNFINISHED, Result
from game.session.events import Outdated
from game.session.session import Session
from ui.browser.dom import by_id, find, listen, make
from ui.browser.language import date_format
from ui.browser.page import DomEvent, Element
from ui.screens.sharing import achievement_of, share_best
from ui.text import formats, results, words
from ui.text.saying import say
from ui.text.translation import _


class RecordsDialog:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._lobby = session.lobby
        self._store = session.store
        self._records = session.records
        self._dialog = by_id("records-dialog")
        self._name = ""
        self._moment = date_format(dateStyle="medium", timeStyle="short")
        session.bus.on(Outdated, lambda _event: self._draw() if self._dialog.open else None)
        listen(by_id("best-run"), "click", self._use_best_run)
        # These two lists can be long, so they are filled only when they are unfolded.
        listen(by_id("other-rules"), "toggle", lambda _event: self._list_other_rules())
        listen(by_id("paused-runs"), "toggle", lambda _event: self._list_paused_runs())
        listen(by_id("other-rules-list"), "click", self._pick_rules)
        listen(by_id("paused-runs-list"), "click", self._pick_paused_run)

    def show(self) -> None:
        mode = self._session.controller.mode
        self._name = (mode if mode.rules.players == "solo" else Solo()).query
        by_id("records-status").textContent = ""
        by_id("other-rules").open = by_id("paused-runs").open = False
        self._draw()
        self._dialog.showModal()

    @property
    def _rules(self) -> Rules:
        return mode_named(self._name).rules

    def _draw(self) -> None:
        self._draw_scores()
        self._draw_wins()
        by_id("other-rules").hidden = not any(map(self._is_listed, self._records.names()))
        by_id("paused-runs").hidden = not self._store.names(UNFINISHED)
        self._list_other_rules()
        self._list_paused_runs()

    def _draw_scores(self) -> None:
        tally, bests = self._records.games(self._name), self._records.bests(self._name)
        games, points, top = tally["games"], tally["total"], self._records.top(self._name)
        recent = self._store.read(HISTORY, self._name)["runs"]
        times = [run["sprint_ms"] for run in recent if run["sprint_ms"]]
        by_id("record-rules").textContent = self._title(self._name)
        by_id("record-best").textContent = self._best(self._name)
        by_id("record-games").textContent = str(games)
        by_id("no-records").hidden, by_id("top-runs").hidden = bool(games), not games
        by_id("record-figures").hidden = not (games or bests.points)
        rows = [self._row(place, result) for place, result in enumerate(top, 1)]
        find(by_id("top-runs"), "tbody").replaceChildren(*rows)
        by_id("best-run").hidden = not self._store.read(REPLAY, self._name)
        # A level travels only with a run that finishes it.
        find(by_id("best-run"), "[value=share]").hidden = bool(
            self._rules.course and not bests.splits
        )
        if times and bests.splits:
            rules, mean = self._rules, sum(times) // len(times)
            label, average = _("Recent average"), say(duration(rules, mean))
            _draw_chart(_("Your latest times"), times, lambda ms: say(duration(rules, ms)))
        else:
            label, average = (
                _("Average score"),
                formats.decimal(points / games, 1) if games else "–",
            )
            _draw_chart(_("Your latest scores"), [run["score"] for run in recent], str)
        by_id("average-label").textContent, by_id("record-average").textContent = label, average

    def _draw_wins(self) -> None:
        wins = []
        for level in map(str, CHOICES["skill"]):
            matches = self._records.matches(level)
            if matches["games"]:
                won = _("{total} of {games}").format(**matches)
                wins.append(make("div", make("dt", _(words.RIVALS[level][0])), make("dd", won)))
        by_id("wins").replaceChildren(*wins)
        by_id("wins").parentElement.hidden = not wins

    def _title(self, name: str) -> str:
        return say(mode_named(name).title(self._records))

    def _best(self, name: str) -> str:
        bests = self._records.bests(name)
        return (
            say(duration(mode_named(name).rules, bests.splits[-1]))
            if bests.splits
            else str(bests.points)
        )

    def _row(self, place: int, result: Result) -> Element:
        time = results.time_taken(achievement_of(result), self._rules)
        cells = place, result["score"], time, self._moment(result["at"])
        return make("tr", *(make("td", str(cell)) for cell in cells))

    def _is_listed(self, name: str) -> bool:
        """Days and levels have lists of their own."""
        return (
            not name.startswith(("daily=", "journey="))
            and "course=" not in name
            and name != self._name
        )

    def _list_other_rules(self) -> None:
        if by_id("other-rules").open:
            names = filter(self._is_listed, self._records.names())
            rows = sorted((self._title(name), self._best(name), name) for name in names)
            by_id("other-rules-list").replaceChildren(*(_choice(*row) for row in rows))

    def _list_paused_runs(self) -> None:
        if by_id("paused-runs").open:
            buttons = (
                _choice(self._title(run.entry["link"]), self._moment(run.entry["at"]), run.name)
                for run in self._lobby.paused_runs()
            )
            by_id("paused-runs-list").replaceChildren(*buttons)

    def _pick_rules(self, event: DomEvent) -> None:
        if button := event.target.closest("button"):
            self._name = button.value
            by_id("other-rules").open = False
            self._draw()
            by_id("record-rules").focus()

    def _pick_paused_run(self, event: DomEvent) -> None:
        button = event.target.closest("button")
        for run in self._lobby.paused_runs():
            if button and run.name == button.value:
                self._dialog.close()
                self._lobby.resume(run)

    def _use_best_run(self, event: DomEvent) -> None:
        button, replay = event.target.closest("button"), self._store.read(REPLAY, self._name)
        if not button or not replay:
            return
        if button.value == "share":
            share_best(self._session, mode_named(self._name))
            return
        self._dialog.close()
        try:
            (self._lobby.watch if button.value == "watch" else self._lobby.race)(
                decode(replay["run"])
            )
        except RefusedError as error:
            self._session.bus.emit(error.notice)


def _choice(title: str, detail: str, value: str) -> Element:
    return make("button", make("span", title), make("small", detail), type="button", value=value)


def _draw_chart(title: str, values: list[int], show: Callable[[int], str]) -> None:
    highest = max(values, default=0)
    bars = [make("i", title=show(value)) for value in values]
    for bar, value in zip(bars, values, strict=True):
        bar.style.height = f"{value / (highest or 1):.0%}"
    by_id("chart-title").textContent = title
    chart = by_id("chart")
    chart.replaceChildren(*bars)
    label = _("Oldest first: {values}").format(values=", ".join(map(show, values)))
    chart.setAttribute("aria-label", label)
    chart.parentElement.hidden = not highest or len(values) < 2
