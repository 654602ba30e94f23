"""The numbers above the board."""

from game.bus import Bus
from game.runs.standing import Standing
from ui.browser.dom import by_id
from ui.browser.page import Element
from ui.text import formats, results
from ui.text.translation import _, ngettext


class Figure:
    """A number and its label. It writes only what has changed, as a race shows it each step."""

    def __init__(self, value: Element) -> None:
        self._label, self._value = value.parentElement.firstElementChild, value
        self._shown = "", "", ""

    def show(self, label: str, value: str, style: str = "") -> None:
        old_label, old_value, old_style = self._shown
        self._shown = label, value, style
        if label != old_label:
            self._label.textContent = label
        if value != old_value:
            self._value.textContent = value
        if style != old_style:
            self._value.parentElement.className = style


class Hud:
    def __init__(self, bus: Bus) -> None:
        self._score, self._best = Figure(by_id("score")), Figure(by_id("best"))
        self._time, self._target = Figure(by_id("time")), Figure(by_id("target"))
        bus.on(Standing, self._show)

    def _show(self, standing: Standing) -> None:
        self._show_score(standing)
        self._show_best(standing)
        self._show_race(standing)

    def _show_score(self, standing: Standing) -> None:
        points, goal, left = (
            standing.achieved.points,
            standing.link.rules.apples_wanted,
            standing.apples_to_go,
        )
        if goal and left is not None and points == goal - left:
            self._score.show(_("Apples"), _("{count} of {goal}").format(count=points, goal=goal))
        elif left:
            label = ngettext("{count} apple left", "{count} apples left", left).format(count=left)
            self._score.show(label, str(points))
        else:
            self._score.show(
                _("Rounds") if standing.rounds else _("Score"), results.score(standing)
            )

    def _show_best(self, standing: Standing) -> None:
        bests = standing.bests
        if bests is None:
            self._best.show(_("Best"), "0", "idle")
        elif standing.rounds:
            self._best.show(_("Wins"), str(bests.wins))
        else:
            best = formats.seconds(bests.splits[-1]) if bests.splits else str(bests.points)
            if bests.splits and results.counts_steps(standing):
                best = str(bests.splits[-1] // standing.link.rules.step_ms)
            is_idle = standing.to_beat or (standing.link.rules.course and not bests.splits)
            self._best.show(_("Best"), best, "idle" if is_idle else "")

    def _show_race(self, standing: Standing) -> None:
        lead, target = standing.lead, standing.to_beat
        if standing.is_timed:
            label = results.lead(lead) if lead else _("Time")
            amount = lead.amount if lead else 0
            style = "ahead" if amount > 0 else "behind" if amount < 0 else "level"
            if results.counts_steps(standing) and not target:
                left, step_ms = standing.ms_left, standing.link.rules.step_ms
                label, ms = (
                    (_("Steps"), standing.achieved.ms) if left is None else (_("Steps left"), left)
                )
                self._time.show(label, str(ms // step_ms), "level")
            elif standing.ms_left is None or target:
                self._time.show(label, formats.seconds(standing.achieved.ms), style)
            else:
                self._time.show(_("Time left"), formats.seconds(standing.ms_left), "level")
        else:
            self._time.show("", "", "idle")
        if target:
            value = formats.seconds(target.ms) if target.goal_reached else str(target.points)
            self._target.show(_("To beat"), value, "target")
        else:
            self._target.show("", "", "idle")
