"""The results, errors and prints under the editor."""

from lab import words
from lab.faults import Trouble
from lab.games import Played
from lab.page.theatre import Theatre
from ui.browser.dom import by_id, listen, make
from ui.browser.page import DomEvent, Element
from ui.text.translation import _

SHOWN_AT_EACH_END = 50


class Output:
    def __init__(self, theatre: Theatre) -> None:
        self._theatre = theatre
        self._games: list[Played] = []
        listen(by_id("prints"), "click", self._seek)
        listen(by_id("games"), "click", self._pick)

    def say(self, sentence: str, *, is_bad: bool = False) -> None:
        by_id("verdict").textContent = sentence
        by_id("verdict").classList.toggle("bad", is_bad)

    def clear(self) -> None:
        self._games = []
        self.say("")
        for part in (by_id("games"), by_id("traceback"), by_id("prints")):
            part.replaceChildren()

    def show(self, played: Played, *, with_verdict: bool = True) -> None:
        """One game, here and on the board."""
        referee, fault = played.referee, played.fault
        ending = words.trouble(fault) if fault else words.ending(referee)
        if fault and played.culprit and fault.trouble is not Trouble.STOPPED:
            ending = f"{_('The other bot failed.')} {ending}"
        if with_verdict:
            figures = words.summary(referee) if referee.game.steps else ""
            is_bad = bool(fault and fault.trouble is not Trouble.STOPPED)
            self.say(f"{ending} {figures}".strip(), is_bad=is_bad)
        by_id("traceback").textContent = words.traceback(fault) if fault else ""
        self._list_prints(played)
        self._theatre.show(referee.play.run, played.notes, ending, at_end=bool(fault))

    def add_game(self, played: Played) -> None:
        """One of a challenge's games, as a button that shows it."""
        has_won = played.referee.has_won
        label = _("Seed {seed}: passed") if has_won else _("Seed {seed}: failed")
        text = label.format(seed=played.referee.setup.seed)
        style, number = "good" if has_won else "bad", str(len(self._games))
        by_id("games").append(make("button", text, type="button", className=style, value=number))
        self._games.append(played)

    def _list_prints(self, played: Played) -> None:
        prints = [(step, note.text) for step, note in played.notes.at.items() if note.text]
        is_cut = len(prints) > 2 * SHOWN_AT_EACH_END
        if is_cut:
            del prints[SHOWN_AT_EACH_END:-SHOWN_AT_EACH_END]
        rows = [_row(step, text) for step, text in prints]
        if is_cut:
            gap = _("Some steps are left out here. Their prints show under the board.")
            rows.insert(SHOWN_AT_EACH_END, make("p", gap))
        by_id("prints").replaceChildren(*rows)

    def _seek(self, event: DomEvent) -> None:
        if row := event.target.closest("button"):
            self._theatre.seek(int(row.value))
            self._theatre.reveal()

    def _pick(self, event: DomEvent) -> None:
        if button := event.target.closest("button"):
            self.show(self._games[int(button.value)], with_verdict=False)
            self._theatre.reveal()


def _row(step: int, text: str) -> Element:
    parts = make("b", f"{step} "), make("span", text.rstrip() + "\n")
    row = make("button", *parts, type="button", value=str(step))
    row.setAttribute("tabindex", "-1")  # By keys, the scrubber leads to each print.
    return row
