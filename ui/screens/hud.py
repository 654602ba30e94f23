"""Shows the numbers above the board: score, best, time, and the lead in a race."""

from game.bus import Bus
from game.runs.status import RunStatus
from ui.browser.dom import by_id
from ui.browser.page import Element
from ui.text import results
from ui.text.translation import _


class Figure:
    """A number and its label in the top bar. Only changes are written, to keep steps fast."""

    def __init__(self, value: Element) -> None:
        self._label, self._value = value.previousElementSibling, value
        self._shown = "", "", "unset"

    def show(self, label: str, value: str, style: str = "") -> None:
        """Set the label, the value, and the CSS class of the element that holds them."""
        old_label, old_value, old_style = self._shown
        self._shown = label, value, style
        if label != old_label:
            self._label.textContent = label
        if value != old_value:
            self._value.textContent = value
        if style != old_style:
            self._value.parentElement.className = style

    def hide(self) -> None:
        self.show("", "", "idle")


class Hud:
    """Updates the numbers in the top bar from each `RunStatus`."""

    def __init__(self, bus: Bus) -> None:
        self._score, self._best = Figure(by_id("score")), Figure(by_id("best"))
        self._time, self._target = Figure(by_id("time")), Figure(by_id("target"))
        self._lead = Figure(by_id("lead"))
        for show in (self._show_score, self._show_best, self._show_clock, self._show_race):
            bus.on(RunStatus, show)

    def _show_score(self, status: RunStatus) -> None:
        if status.rounds:  # The scoreboard draws them, so the figures are for screen readers.
            self._score.show(_("Rounds"), status.tally, "unseen")
        else:
            label = _("Score") if status.apples_to_go is None else _("Apples")
            self._score.show(label, status.tally)

    def _show_best(self, status: RunStatus) -> None:
        """Show the best score, fastest time or match wins, or hide it where it does not apply."""
        bests = status.record.bests
        if bests is None:
            self._best.show(_("Best"), "0", "idle")
        elif status.rounds:
            self._best.show(
                _("Wins"), str(bests.wins), "idle" if status.rounds[2:] or not bests.wins else ""
            )
        elif bests.splits:
            best = results.short_time(status.rules, bests.splits[-1])
            self._best.show(_("Best"), best, "idle" if status.race else "")
        else:
            is_idle = status.is_timed  # A sprint has no best until it has been finished.
            self._best.show(_("Best"), str(bests.points), "idle" if is_idle else "")

    def _show_clock(self, status: RunStatus) -> None:
        """Show the time or steps taken or left if the game has an apple goal, or else hide them."""
        rules = status.rules
        if status.apples_to_go is None:
            self._time.hide()
        # Star targets are times taken, so the clock beside them counts up.
        elif status.ms_left is not None and not status.awards.meters:
            label = _("Steps left") if rules.is_stepped else _("Time left")
            self._time.show(label, results.short_time(rules, status.ms_left))
        else:
            label = _("Steps") if rules.is_stepped else _("Time")
            self._time.show(label, results.short_time(rules, status.achieved.ms))

    def _show_race(self, status: RunStatus) -> None:
        """Show the lead over the ghost or the best run, and the result to beat, if any."""
        lead, target, rules = status.lead, status.race and status.race.to_beat, status.rules
        # A level is played for its stars, so only a race shows a lead there.
        if lead and not rules.is_puzzle and (target or not rules.course):
            style = "ahead" if lead.amount > 0 else "behind" if lead.amount < 0 else "level"
            self._lead.show(*results.lead(lead, rules), style)
        else:
            self._lead.hide()
        if target:
            time = results.short_time(rules, target.ms)
            self._target.show(_("To beat"), time if target.goal_reached else str(target.points))
        else:
            self._target.hide()
