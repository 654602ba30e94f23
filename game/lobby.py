"""Decides what goes on the board: a link's game, an unfinished run, or a replay."""

from collections.abc import Generator, Iterator
from typing import TYPE_CHECKING

from game.bus import Notice
from game.codec import decode
from game.controller import Opened, State
from game.daily import day_of
from game.links import Link, link_of, read_link
from game.modes import Race, Watch, mode_for, replay_of
from game.rules import Rules
from game.run import BadRunError, NewerRunError
from game.saves import kinds
from game.saves.keeper import Keeper
from game.saves.kinds import Choice
from game.saves.slot import Saved

if TYPE_CHECKING:
    from game.timeline import Timeline


class Lobby:
    def __init__(self, keeper: Keeper) -> None:
        self.keeper = keeper
        self.controller = keeper.controller
        self.store = keeper.store
        self._own_game: Link | None = None
        self.controller.bus.on(Opened, self._note_own_game)

    def arrive(self, query: str, fragment: str) -> None:
        """Open what an address names."""
        self.controller.pause()
        name, _, text = fragment.partition("=")
        if name == "#replay":
            self._offer_replay(text)
            return
        link, problems = read_link(query)
        if problems:
            self.controller.bus.emit(Notice(" ".join(problems)))
        left = self.unfinished()
        if link:
            self.open(link, [saved for saved in left if _is_named_by(link, saved)])
        elif left and left[0].entry["at"] > self._choice()["at"]:
            self.resume(left[0])
        else:
            self.open(link_of(self._choice()["link"]))

    def choose(self, rules: Rules) -> None:
        link = Link(rules)
        self._choice()  # Sets a damaged one aside.
        self.store.write(kinds.CHOICE, "", Choice(at=self.keeper.now(), link=link.query))
        self.open(link)

    def open(self, link: Link, else_resume: list[Saved] | None = None) -> None:
        """Go on with the run that was left on this very link, if there is one."""
        self.controller.pause()
        same = [s for s in self.unfinished() if s.link == link and not s.entry["ghost"]]
        if left := same or else_resume:
            self.resume(left[0])
        else:
            self.controller.open(mode_for(link))

    def go_back(self) -> None:
        """Return to the player's own game, after watching or racing."""
        link = self._own_game or link_of(self._choice()["link"])
        self.open(Link() if link.rules.players == "autopilot" else link)

    def unfinished(self) -> list[Saved]:
        """Newest first. Rules that this version does not know are left for one that does."""
        left = [Saved(*pair) for pair in self.store.entries(kinds.UNFINISHED)]
        known = [saved for saved in left if not read_link(saved.entry["link"])[1]]
        return sorted(known, key=lambda saved: -saved.entry["at"])

    def resume(self, saved: Saved) -> None:
        self.controller.load(self._resuming(saved))

    def watch(self, text: str) -> None:
        self.controller.load(self._replaying(text, Watch))

    def race(self, text: str) -> None:
        self.controller.load(self._replaying(text, Race))

    def notice_other_tab(self, key: str | None) -> None:
        self.store.notice_other_tab(key)
        self.keeper.refresh()
        is_idle = self.controller.state is State.PAUSED and not self.controller.counting
        if is_idle and self.keeper.slot.is_overtaken():
            self.controller.open(self.controller.mode)
            self.controller.bus.emit(Notice("That run has gone on in another tab."))

    def _note_own_game(self, _: Opened) -> None:
        mode = self.controller.mode
        if mode.seats and not mode.ghost:
            self._own_game = mode.link

    def _choice(self) -> Choice:
        return self.store.read(kinds.CHOICE) or Choice(at=0, link="")

    def _offer_replay(self, text: str) -> None:
        """Show a run's result, to watch or race. A race against it that was left goes on."""
        if races := [s for s in self.unfinished() if text and s.entry["ghost"] == text]:
            self.resume(races[0])
        else:
            self.controller.load(self._replaying(text))

    def _resuming(self, saved: Saved) -> Iterator[float]:
        mode = mode_for(saved.link)
        try:
            if ghost := saved.entry["ghost"]:
                mode = Race(saved.link, (yield from self._checked(ghost)))
            play = (yield from self._checked(saved.entry["run"], seekable=False)).continued()
            if play.finished or play.rules != saved.link.rules or not mode.seats:
                raise BadRunError
        except NewerRunError as error:
            self.controller.bus.emit(Notice(str(error)))
        except BadRunError:
            self.store.set_aside(kinds.UNFINISHED, saved.name)
        else:
            play.bots = mode.bots()
            self.keeper.adopt(saved)
            self.controller.open(mode, play)
            return
        self.controller.open(mode_for(saved.link))

    def _replaying(self, text: str, start: type[Race | Watch] | None = None) -> Iterator[float]:
        try:
            timeline = yield from self._checked(text)
        except BadRunError as error:
            self.controller.bus.emit(Notice(str(error)))
            self.controller.open(mode_for(Link()))
            return
        rules, seed = timeline.run.rules, timeline.run.seed
        link = Link(rules, seed, day_of(rules, seed, self.keeper.today()))
        mode = Watch if start is Watch or rules.snakes > 1 else Race
        is_attended = not self.controller.was_left_loading
        self.controller.open(mode(link, timeline))
        if start and is_attended:
            self.controller.start(counting=mode is Race)

    def _checked(self, text: str, *, seekable: bool = True) -> Generator[float, None, "Timeline"]:
        from game.timeline import Timeline

        run, on_board = decode(text), replay_of(self.controller.mode)
        if seekable and on_board and on_board.run == run:
            return on_board
        timeline = Timeline(run, seekable=seekable)
        yield from timeline.check()
        return timeline


def _is_named_by(link: Link, saved: Saved) -> bool:
    """Whether the run has the link's rules, and its seed if it names one."""
    if saved.link.rules != link.rules or saved.link.daily != link.daily:
        return False
    try:
        return link.seed in (None, decode(saved.entry["run"]).seed)
    except BadRunError:
        return False
