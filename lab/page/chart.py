"""Draws the benchmark's scatter plot and table. Picking a game in them replays it on the board."""

from math import log10, sqrt
from typing import NamedTuple

from game.notices import N_
from lab import words
from lab.course.benchmark import BASELINE_BOTS, SeedResult, baseline_play, baseline_results
from lab.page.tags import name_tag
from lab.page.viewer import ReplayViewer
from lab.play.notes import Notes
from ui.browser.dom import by_id, find, listen, make
from ui.browser.page import DomEvent
from ui.text import translation
from ui.text.translation import _

# The plot's area, within the viewBox that index.html gives it. Steps run from 10 to 100,000.
WIDTH, LEFT, RIGHT, TOP, BOTTOM = 400, 36, 376, 12, 212
CLICK_RADIUS = 20  # A click selects a point within this distance.
SERIES = {
    "tour": N_("Fixed tour"),
    "autopilot": N_("Autopilot"),
    "last": N_("Last version"),
    "now": N_("This version"),
}


class BotBenchmarks(NamedTuple):
    """One bot's benchmark results in this visit, and the code that was last benchmarked."""

    code: str
    series: dict[str, list[SeedResult]]


class Chart:
    """The scatter plot and table that compare a bot's benchmark with the built-in bots'."""

    def __init__(self, viewer: ReplayViewer) -> None:
        self._viewer = viewer
        self._records: dict[str, BotBenchmarks] = {}  # By the bot's key.
        self._points: list[SeedResult] = []
        self._name = ""
        listen(by_id("plot"), "click", self._watch_nearest_point)
        listen(by_id("plotted"), "change", lambda event: self._watch(event.target.value))

    def add(self, key: str, name: str, code: str, points: list[SeedResult]) -> None:
        """Chart a bot's new benchmark results, and replay its best game.

        If the bot's code has changed, its previous results stay on the chart as "Last version".
        """
        before = self._records.get(key, BotBenchmarks(code, {}))
        series = before.series if code == before.code else {"last": before.series["now"]}
        self._records[key] = BotBenchmarks(code, series | {"now": points})
        self.show_bot(key, name)
        self._watch(by_id("plotted").value)
        by_id("chart").scrollIntoView(block="nearest")

    def show_bot(self, key: str, name: str) -> None:
        """Show this bot's benchmark, or hide the chart if it has none."""
        by_id("chart").hidden = key not in self._records
        if key in self._records:
            self._name = name
            by_id("benchmarked").replaceChildren(name_tag(0, name))
            standards = {each: baseline_results(each) for each in BASELINE_BOTS}
            self._draw(standards | self._records[key].series)

    def _draw(self, series: dict[str, list[SeedResult]]) -> None:
        find(by_id("plot"), "path.last").removeAttribute("d")
        self._points = []
        rows, groups = [], []
        for name in filter(series.__contains__, reversed(SERIES)):
            path = find(by_id("plot"), f"path.{name}")
            dots = ("M{:.1f} {:.1f}h.01".format(*_plot_position(point)) for point in series[name])
            path.setAttribute("d", "".join(dots))
            heading = make("th", make("i", className=name), _(SERIES[name]))
            rows.append(make("tr", heading, *(make("td", n) for n in _summary_cells(series[name]))))
            groups.append(make("optgroup"))
            groups[-1].setAttribute("label", _(SERIES[name]))
            for point in series[name]:
                text = words.figures(point.seed, point.score, point.steps)
                groups[-1].append(make("option", text, value=str(len(self._points))))
                self._points.append(point)
        by_id("averages").replaceChildren(*rows)
        by_id("plotted").replaceChildren(*groups)
        scores = [point.score for point in series["now"]]
        by_id("plotted").value = str(scores.index(max(scores)))

    def _watch_nearest_point(self, event: DomEvent) -> None:
        """Replay the plotted game nearest to the click, if one is close enough."""
        box = by_id("plot").getBoundingClientRect()
        scale = WIDTH / box.width
        x, y = (event.clientX - box.x) * scale, (event.clientY - box.y) * scale
        distances = [abs(complex(*_plot_position(point)) - complex(x, y)) for point in self._points]
        if min(distances) < CLICK_RADIUS:
            by_id("plotted").value = number = str(distances.index(min(distances)))
            self._watch(number)
            self._viewer.reveal()

    def _watch(self, number: str) -> None:
        point = self._points[int(number)]
        if isinstance(point.source, str):
            self._viewer.play_and_show(
                baseline_play(point.source, point.seed), _(SERIES[point.source])
            )
        else:
            self._viewer.show(point.source, Notes(), point.ending, names=[self._name])


def _plot_position(point: SeedResult) -> tuple[float, float]:
    """Return a game's (x, y) in the plot: steps on a log scale, score on a square-root scale."""
    across = (log10(min(max(point.steps, 10), 100_000)) - 1) / 4
    up = sqrt(point.score / 400)  # Low scores, where a learner starts, get more room.
    return LEFT + across * (RIGHT - LEFT), BOTTOM - up * (BOTTOM - TOP)


def _summary_cells(points: list[SeedResult]) -> list[str]:
    scores, count = [point.score for point in points], len(points)
    steps = sum(point.steps for point in points) / count
    number = translation.language.number
    return [number(count), number(sum(scores) / count, 1), number(max(scores)), number(steps)]
