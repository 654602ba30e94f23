"""The Records dialog."""

from collections.abc import Callable

from game.modes import mode_named
from game.modes.solo import Solo
from game.notices import RefusedError
from game.phrases import duration
from game.rules import CHOICES
from game.runs.codec import decode
from game.saves.kinds import HISTORY, REPLAY, UNFINISHED
from game.saves.paused import PausedRun
from game.session.events import SavesChanged
from game.session.session import Session
from ui.browser.dom import by_id, find, listen, make
from ui.browser.language import date_format
from ui.browser.page import Element
from ui.dialogs.backup import Backup
from ui.dialogs.controls import on_pick
from ui.screens.sharing import achievement_of, share_best
from ui.text import formats, results, words
from ui.text.phrases import say
from ui.text.translation import _


class RecordsDialog:
    """Shows the player's records for each set of rules, and the runs that are paused."""

    def __init__(self, session: Session) -> None:
        self.backup = Backup(session)
        self._session = session
        self._query = ""  # The query whose records are shown.
        session.bus.on(
            SavesChanged, lambda _: self._draw() if by_id("records-dialog").open else None
        )
        # These lists can be long, so they are filled only when they are unfolded.
        listen(by_id("other-rules"), "toggle", lambda _: self._draw_lists())
        listen(by_id("paused-runs"), "toggle", lambda _: self._draw_lists())
        on_pick(by_id("other-rules-list"), self._show_records_of)
        on_pick(by_id("paused-runs-list"), self._use_paused_run)
        on_pick(by_id("best-run"), self._use_best_run)

    def show(self) -> None:
        """Open the dialog with the current game's records, or Classic's if it is not solo."""
        mode = self._session.controller.mode
        self._query = (mode if mode.rules.is_solo else Solo()).query
        by_id("records-status").textContent = ""
        by_id("other-rules").open = by_id("paused-runs").open = False
        self._draw()
        by_id("records-dialog").showModal()

    def _draw(self) -> None:
        self._draw_figures()
        self._draw_top_runs()
        self._draw_wins()
        self._draw_lists()

    def _draw_figures(self) -> None:
        records, name, rules = self._session.records, self._query, mode_named(self._query).rules
        tally, bests = records.games(name), records.bests(name)
        games, recent = tally["games"], self._session.store.read(HISTORY, name)["runs"]
        times = [run["sprint_ms"] for run in recent if run["sprint_ms"]]
        by_id("record-rules").textContent = self._title(name)
        by_id("record-best").textContent = self._best_text(name)
        by_id("record-games").textContent = str(games)
        has_runs = bool(records.top(name))
        by_id("no-records").hidden, by_id("top-runs").hidden = has_runs, not has_runs
        by_id("record-figures").hidden = not (games or bests.points)
        # A level can be shared only together with a run that finishes it.
        find(by_id("best-run"), "[value=share]").hidden = bool(rules.course and not bests.splits)
        if times and bests.splits:
            label, average = _("Recent average"), say(duration(rules, sum(times) // len(times)))
            _draw_chart(_("Your latest times"), times, lambda ms: say(duration(rules, ms)))
        else:
            label = _("Average score")
            average = formats.decimal(tally["total"] / games, 1) if games else "–"
            _draw_chart(_("Your latest scores"), [run["score"] for run in recent], str)
        by_id("average-label").textContent, by_id("record-average").textContent = label, average

    def _draw_top_runs(self) -> None:
        """Fill the table of best runs, and show the best run's buttons if its replay is saved."""
        rows, rules = [], mode_named(self._query).rules
        for place, result in enumerate(self._session.records.top(self._query), 1):
            time = results.time_taken(achievement_of(result), rules)
            cells = place, result["score"], time, _format_timestamp(result["at"])
            rows.append(make("tr", *(make("td", str(cell)) for cell in cells)))
        find(by_id("top-runs"), "tbody").replaceChildren(*rows)
        by_id("best-run").hidden = not self._session.store.read(REPLAY, self._query)

    def _draw_wins(self) -> None:
        wins = []
        for skill in map(str, CHOICES["skill"]):
            matches = self._session.records.matches(skill)
            if matches["games"]:
                won = _("{total} of {games}").format(**matches)
                wins.append(make("div", make("dt", _(words.RIVALS[skill][0])), make("dd", won)))
        by_id("wins").replaceChildren(*wins)
        by_id("wins").parentElement.hidden = not wins

    def _draw_lists(self) -> None:
        """Fill the expanded lists of other games' records and of paused runs. Hide empty ones."""
        others = list(filter(_is_listed, self._session.records.names() - {self._query}))
        by_id("other-rules").hidden = not others
        by_id("paused-runs").hidden = not self._session.store.names(UNFINISHED)
        if by_id("other-rules").open:
            rows = sorted((self._title(name), self._best_text(name), name) for name in others)
            by_id("other-rules-list").replaceChildren(*(_list_button(*row) for row in rows))
        if by_id("paused-runs").open:
            runs = self._session.launcher.paused_runs()
            by_id("paused-runs-list").replaceChildren(*map(self._paused_run_row, runs))

    def _paused_run_row(self, run: PausedRun) -> Element:
        details = filter(None, (run.entry["tally"][:20], _format_timestamp(run.entry["at"])))
        title = self._title(run.entry["link"])
        resume = _list_button(title, " · ".join(details), f"resume {run.name}")
        discard = make("button", _("Discard"), type="button", value=f"discard {run.name}")
        row = make("div", resume, discard, className="paused-run")
        row.setAttribute("role", "group")
        row.setAttribute("aria-label", title)
        return row

    def _title(self, name: str) -> str:
        return say(mode_named(name).title(self._session.records))

    def _best_text(self, name: str) -> str:
        bests, rules = self._session.records.bests(name), mode_named(name).rules
        return say(duration(rules, bests.splits[-1])) if bests.splits else str(bests.points)

    def _show_records_of(self, name: str) -> None:
        self._query = name
        by_id("other-rules").open = False
        self._draw()
        by_id("record-rules").focus()

    def _use_paused_run(self, value: str) -> None:
        """`value` is "resume" or "discard", a space, and the run's name."""
        use, launcher = value.split()[0], self._session.launcher
        run = next((run for run in launcher.paused_runs() if value == f"{use} {run.name}"), None)
        if run and use == "resume":
            by_id("records-dialog").close()
            launcher.resume(run)
        elif run:
            launcher.discard(run)
            find(by_id("paused-runs"), "summary").focus()

    def _use_best_run(self, use: str) -> None:
        """Share, watch or race the displayed best run. `use` is "share", "watch" or "race"."""
        replays, mode = self._session.replays, mode_named(self._query)
        if use == "share":
            share_best(self._session, mode)
        elif replay := self._session.store.read(REPLAY, self._query):
            by_id("records-dialog").close()
            try:
                (replays.watch if use == "watch" else replays.race)(decode(replay["run"]), mode)
            except RefusedError as error:
                self._session.bus.emit(error.notice)


def _is_listed(name: str) -> bool:
    return not name.startswith(("daily=", "journey=")) and "course=" not in name


def _format_timestamp(ms: int) -> str:
    return date_format(dateStyle="medium", timeStyle="short")(ms)


def _list_button(title: str, detail: str, value: str) -> Element:
    return make("button", make("span", title), make("small", detail), type="button", value=value)


def _draw_chart(title: str, values: list[int], show: Callable[[int], str]) -> None:
    """Draw a bar chart of `values`, each formatted by `show`. Hide it if under two or all zero."""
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
