"""Shows the verdict, the list of games, errors and printed output under the editor."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from lab import words
from lab.page.tags import name_tag, swatch
from lab.page.viewer import ReplayViewer
from lab.play.faults import FaultKind
from lab.play.games import PlayedGame
from ui.browser.dom import by_id, listen, make
from ui.browser.page import DomEvent, Element
from ui.text import results
from ui.text.translation import _

SHOWN_AT_EACH_END = 50
# In a verdict, these characters stand for the open bot and its opponent. They are replaced by
# coloured name tags.
NAME_PLACEHOLDERS = "\0", "\1"


class ShownGame(NamedTuple):
    """A played game and how to display it."""

    played: PlayedGame
    side: int = 0  # The open bot's snake.
    at_end: bool = False


class Output:
    """The results area under the editor."""

    def __init__(self, viewer: ReplayViewer) -> None:
        self._viewer = viewer
        self.reset(())
        listen(by_id("prints"), "click", self._seek_to_print)
        listen(by_id("games"), "click", self._show_clicked_game)

    def reset(self, names: Sequence[str]) -> None:
        """Clear the results, ready for the games of the bots with these names."""
        self._names = names
        self._games: list[ShownGame] = []
        self.show_status("")
        for part in (by_id("games"), by_id("traceback"), by_id("prints")):
            part.replaceChildren()

    def show_status(self, sentence: str, *, is_bad: bool = False) -> None:
        """Show the result line. Each of `NAME_PLACEHOLDERS` becomes a bot's coloured name."""
        bots = dict(zip(NAME_PLACEHOLDERS, enumerate(self._names), strict=False))
        parts = filter(None, re.split(f"({'|'.join(NAME_PLACEHOLDERS)})", sentence))
        by_id("verdict").replaceChildren(*(name_tag(*bots[p]) if p in bots else p for p in parts))
        by_id("verdict").classList.toggle("bad", is_bad)

    def show_verdict(self, played: PlayedGame, opening: str = "") -> None:
        """Show how a game ended and its score, after any failure sentence in `opening`."""
        fault, referee = played.fault, played.referee
        figures = words.summary(referee) if referee.game.steps else ""
        sentences = opening, words.outcome(played, NAME_PLACEHOLDERS[:1]), figures
        is_bad = fault.kind is not FaultKind.STOPPED if fault else bool(opening)
        self.show_status(" ".join(filter(None, sentences)), is_bad=is_bad)

    def show(self, showing: ShownGame) -> None:
        """Show one game's traceback and prints, and replay it on the board."""
        played = showing.played
        fault = played.faults.get(showing.side) or played.fault
        for button, each in zip(by_id("games").children, self._games, strict=True):
            button.setAttribute("aria-pressed", str(each.played is played).lower())
        by_id("traceback").textContent = words.traceback(fault) if fault else ""
        self._list_prints(played)
        names, at_end = self._names_by_snake(showing.side), showing.at_end or bool(fault)
        ending = words.outcome(played, names)
        run, side = played.referee.play.run, showing.side
        self._viewer.show(run, played.notes, ending, at_end=at_end, names=names, side=side)

    def reveal(self) -> None:
        self._viewer.reveal()
        by_id("actions").scrollIntoView(block="nearest")

    def add_seed(self, played: PlayedGame) -> None:
        """Add a pass or fail button for a challenge game. A failed game opens at its last step."""
        has_won, seed = played.referee.has_won, played.referee.setup.seed
        label = _("Seed {seed}: passed") if has_won else _("Seed {seed}: failed")
        button = make("button", f"{seed} {'✓' if has_won else '✗'}", title=label.format(seed=seed))
        button.setAttribute("aria-label", button.title)
        button.className = "good" if has_won else "bad"
        self._add(button, ShownGame(played, at_end=not has_won))

    def add_match(self, played: PlayedGame, side: int) -> None:
        """Add a button with a duel match's names and score. The open bot steered snake `side`."""
        first, second = (make("bdi", name) for name in self._names_by_snake(side))
        score = make("b", f" {results.score(words.status(played.referee))} ")
        button = make(
            "button", swatch(side), first, score, second, swatch(1 - side), className="match"
        )
        self._add(button, ShownGame(played, side))

    def _add(self, button: Element, showing: ShownGame) -> None:
        button.type, button.value = "button", str(len(self._games))
        by_id("games").append(button)
        self._games.append(showing)

    def _names_by_snake(self, side: int) -> Sequence[str]:
        """Return the bots' names in snake order, given which snake the open bot steers."""
        return self._names[::-1] if side else self._names

    def _list_prints(self, played: PlayedGame) -> None:
        """List what the bot printed at each step, leaving out the middle of a long list."""
        prints = [(step, note.text) for step, note in played.notes.at.items() if note.text]
        is_cut = len(prints) > 2 * SHOWN_AT_EACH_END
        if is_cut:
            del prints[SHOWN_AT_EACH_END:-SHOWN_AT_EACH_END]
        rows = [_print_row(step, text) for step, text in prints]
        if is_cut:
            gap = _("Some steps are left out here. Their prints show under the board.")
            rows.insert(SHOWN_AT_EACH_END, make("p", gap))
        by_id("prints").replaceChildren(*rows)

    def _seek_to_print(self, event: DomEvent) -> None:
        if row := event.target.closest("button"):
            self._viewer.seek(int(row.value))
            self._viewer.reveal()

    def _show_clicked_game(self, event: DomEvent) -> None:
        if button := event.target.closest("button"):
            self.show(self._games[int(button.value)])
            self.reveal()


def _print_row(step: int, text: str) -> Element:
    parts = make("b", f"{step} "), make("span", text.rstrip() + "\n")
    row = make("button", *parts, type="button", value=str(step))
    # Keyboard users reach each print with the scrubber instead.
    row.setAttribute("tabindex", "-1")
    return row
