"""The numbers above the board."""

from collections.abc import Sequence

from game.bus import Bus
from game.phrases import duration
from game.rules import Rules
from game.runs.standing import Standing
from ui.browser.dom import by_id, make
from ui.browser.page import Element
from ui.text import results
from ui.text.saying import say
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


class Score(Figure):
    def show_rounds(self, rounds: Sequence[int]) -> None:
        """Each snake's, under a piece of that snake."""
        figures = "<s>–</s>".join(f"<i>{won}</i>" for won in rounds)
        scales = "".join(f'<i class="middle left-right skin-{n}"></i>' for n in range(len(rounds)))
        shown = scales, figures, "rounds"
        if shown != self._shown:
            self._shown, self._value.parentElement.className = shown, "rounds"
            swatch = make("i", className="swatch", innerHTML=scales)
            self._label.replaceChildren(make("i", _("Rounds"), className="unseen"), swatch)
            self._value.innerHTML = figures


class Hud:
    def __init__(self, bus: Bus) -> None:
        self._score, self._best = Score(by_id("score")), Figure(by_id("best"))
        self._time, self._target = Figure(by_id("time")), Figure(by_id("target"))
        self._left: int | None = None
        bus.on(Standing, self._show)

    def _show(self, standing: Standing) -> None:
        self._show_score(standing)
        self._show_best(standing)
        self._show_race(standing)

    def _show_score(self, standing: Standing) -> None:
        points, left = standing.achieved.points, standing.apples_to_go
        if left != self._left:  # The meter shows it, but not to a screen reader.
            self._left = left
            words = ngettext("{count} apple left", "{count} apples left", left or 0)
            by_id("score").title = words.format(count=left) if left else ""
        if left is not None and points == standing.apples:
            count, goal = len(standing.splits), standing.rules.apples_wanted
            self._score.show(_("Apples"), _("{count} of {goal}").format(count=count, goal=goal))
        elif standing.rounds:
            self._score.show_rounds(standing.rounds)
        else:
            self._score.show(_("Score"), results.score(standing))

    def _show_best(self, standing: Standing) -> None:
        bests = standing.bests
        if bests is None:
            self._best.show(_("Best"), "0", "idle")
        elif standing.rounds:
            self._best.show(_("Wins"), str(bests.wins))
        else:
            rules = standing.rules
            best = _time(rules, bests.splits[-1]) if bests.splits else str(bests.points)
            is_idle = standing.to_beat or (standing.rules.course and not bests.splits)
            self._best.show(_("Best"), best, "idle" if is_idle else "")

    def _show_race(self, standing: Standing) -> None:
        lead, target, rules = standing.lead, standing.to_beat, standing.rules
        if not standing.is_timed:
            self._time.show("", "", "idle")
        elif standing.ms_left is not None and not target:
            label = _("Steps left") if rules.is_stepped else _("Time left")
            self._time.show(label, _time(rules, standing.ms_left), "level")
        elif lead and not rules.is_puzzle:
            style = "ahead" if lead.amount > 0 else "behind" if lead.amount < 0 else "level"
            self._time.show(results.lead(lead, rules), _time(rules, standing.achieved.ms), style)
        else:
            label = _("Steps") if rules.is_stepped else _("Time")
            self._time.show(label, _time(rules, standing.achieved.ms), "level")
        if target:
            value = _time(rules, target.ms) if target.goal_reached else str(target.points)
            self._target.show(_("To beat"), value, "target")
        else:
            self._target.show("", "", "idle")


def _time(rules: Rules, ms: int) -> str:
    """There is no room for the word "steps"."""
    return str(ms // rules.step_ms) if rules.is_stepped else say(duration(rules, ms))
