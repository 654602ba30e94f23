"""Decides what goes on the board: a link's game, an unfinished run, or a replay."""

from collections.abc import Generator, Iterator
from typing import TYPE_CHECKING

from game.bus import Notice
from game.codec import decode
from game.links import Link, link_of, read_link
from game.modes import Race, Watch, mode_for
from game.rules import Rules
from game.run import BadRunError
from game.saves import kinds
from game.saves.keeper import Keeper
from game.saves.kinds import Choice, Unfinished

if TYPE_CHECKING:
    from game.timeline import Timeline

Saved = tuple[str, Unfinished]


class Lobby:
    def __init__(self, keeper: Keeper) -> None:
        self.keeper = keeper
        self.controller = keeper.controller
        self.store = keeper.store

    def arrive(self, query: str, fragment: str) -> None:
        """Open what an address names."""
        name, _, text = fragment.partition("=")
        if name == "#replay":
            self.offer_replay(text)
            return
        link, problems = read_link(query)
        if problems:
            self.controller.bus.emit(Notice(" ".join(problems)))
        if link:
            self.open(link)
        else:
            self.carry_on()

    def carry_on(self) -> None:
        """Open the last choice, or a run that was left since."""
        left = self.unfinished()
        if left and left[0][1]["at"] > self._choice()["at"]:
            self.resume(left[0])
        else:
            self.open(link_of(self._choice()["link"]))

    def last_choice(self) -> None:
        """A new game by the player's own rules, after watching or racing."""
        link = link_of(self._choice()["link"])
        is_watched = link.rules.players == "autopilot"
        self.controller.open(mode_for(Link() if is_watched else link))

    def choose(self, rules: Rules) -> None:
        self.controller.pause()
        link = Link(rules)
        self._choice()  # Sets a damaged one aside.
        self.store.write(kinds.CHOICE, "", Choice(at=self.keeper.now(), link=link.query))
        self.open(link)

    def open(self, link: Link) -> None:
        for saved in self.unfinished():
            theirs = link_of(saved[1]["link"])
            if theirs.rules == link.rules and self._has_seed(saved, link):
                self.resume(saved)
                return
        self.controller.open(mode_for(link))

    def unfinished(self) -> list[Saved]:
        """Newest first."""
        return sorted(self.store.entries(kinds.UNFINISHED), key=lambda saved: -saved[1]["at"])

    def resume(self, saved: Saved) -> None:
        self.controller.load(self._resuming(*saved))

    def offer_replay(self, text: str) -> None:
        """Show a run's result, to watch or race. A race against it that was left goes on."""
        for saved in self.unfinished():
            if text and saved[1]["ghost"] == text:
                self.resume(saved)
                return
        self.controller.load(self._replaying(text))

    def watch(self, text: str) -> None:
        self.controller.load(self._replaying(text, Watch))

    def race(self, text: str) -> None:
        self.controller.load(self._replaying(text, Race))

    def _choice(self) -> Choice:
        return self.store.read(kinds.CHOICE) or Choice(at=0, link="")

    @staticmethod
    def _has_seed(saved: Saved, link: Link) -> bool:
        if link.daily or link.seed is None:
            return link.daily == link_of(saved[1]["link"]).daily
        try:
            return decode(saved[1]["run"]).seed == link.seed
        except BadRunError:
            return False

    def _resuming(self, slot: str, saved: Unfinished) -> Iterator[float]:
        link = link_of(saved["link"])
        try:
            mode = Race((yield from _checked(saved["ghost"]))) if saved["ghost"] else mode_for(link)
            play = (yield from _checked(saved["run"], seekable=False)).continued()
            if play.finished or play.rules != mode.link.rules:
                raise BadRunError
        except BadRunError:
            self.store.set_aside(kinds.UNFINISHED, slot)
            self.controller.open(mode_for(link))
            return
        play.bots = mode.bots()
        self.keeper.adopt(slot, saved)
        self.controller.open(mode, play)

    def _replaying(self, text: str, start: type[Race | Watch] | None = None) -> Iterator[float]:
        try:
            timeline = yield from _checked(text)
        except BadRunError as error:
            self.controller.bus.emit(Notice(str(error)))
            self.controller.open(mode_for(Link()))
            return
        mode = Watch if start is Watch or timeline.run.rules.snakes > 1 else Race
        self.controller.open(mode(timeline))
        if start:
            self.controller.start(counting=mode is Race)


def _checked(text: str, *, seekable: bool = True) -> Generator[float, None, "Timeline"]:
    from game.timeline import Timeline

    timeline = Timeline(decode(text), seekable=seekable)
    yield from timeline.check()
    return timeline
