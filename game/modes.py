"""Ways to play. A mode says who supplies the turns and what is recorded."""

from collections.abc import Sequence
from random import randrange
from typing import TYPE_CHECKING

from engine import Cell, Game, Outcome
from game.links import SEEDS, Link
from game.run import Bot, Play, Playback

if TYPE_CHECKING:
    from game.timeline import Timeline


class Mode:
    """One player, for the records. Sprints and dailies differ only in their link."""

    seats: tuple[int, ...] = (0, 0)  # The snake steered by each side: WASD, then the arrows.
    rates: tuple[int, ...] = (1,)
    counts_in = False
    ghost: "Timeline | None" = None

    def __init__(self, link: Link) -> None:
        self.link = link

    @property
    def book(self) -> str | None:
        """The records that its runs enter."""
        return self.link.query

    def bots(self) -> dict[int, Bot]:
        return {}

    def new_play(self) -> Play | Playback:
        play = Play(self.link.rules, randrange(SEEDS) if self.link.seed is None else self.link.seed)
        play.bots = self.bots()
        return play


class Duo(Mode):
    seats = (0, 1)
    counts_in = True
    book = None


class Rivalry(Mode):
    counts_in = True
    book = None

    def bots(self) -> dict[int, Bot]:
        from game.bots.rival import Rival

        return {1: Rival(self.link.rules.level)}


class Demonstration(Mode):
    seats = ()
    rates = (1, 2, 4, 8, 16, 32)
    book = None

    def bots(self) -> dict[int, Bot]:
        from game.bots.autopilot import Autopilot

        self._pilot = Autopilot()
        return {0: self._pilot}

    def plan(self) -> Sequence[Cell]:
        return self._pilot.plan()


class Race(Mode):
    """The same rules and seed as a checked run, which comes along as a ghost."""

    ghost: "Timeline"

    def __init__(self, link: Link, ghost: "Timeline") -> None:
        super().__init__(link._replace(rules=link.rules._replace(players="solo")))
        self.ghost = ghost

    def lead(self, game: Game) -> tuple[int, int]:
        """Points ahead of the ghost's result or, if both won, milliseconds."""
        theirs = self.ghost.end.game
        if game.outcome is theirs.outcome is Outcome.WON:
            return 0, theirs.elapsed_ms - game.elapsed_ms
        return game.snakes[0].score - theirs.snakes[0].score, 0

    def has_lost(self, game: Game) -> bool:
        return sum(self.lead(game)) < 0


class Watch(Mode):
    seats = ()
    rates = (1, 2, 4, 8, 16)
    book = None

    def __init__(self, link: Link, timeline: "Timeline") -> None:
        super().__init__(link)
        self.timeline = timeline

    def new_play(self) -> Playback:
        return self.timeline.at(0)


def mode_for(link: Link) -> Mode:
    modes = {"solo": Mode, "duo": Duo, "rival": Rivalry, "autopilot": Demonstration}
    return modes[link.rules.players](link)


def replay_of(mode: Mode) -> "Timeline | None":
    """The checked run that a mode watches or races."""
    return mode.timeline if isinstance(mode, Watch) else mode.ghost
