"""How a run stands. A mode works it out, and every number, card, sound and record shows it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from engine import Cause, Event
from game.links import Link


class Achievement(NamedTuple):
    """What a run of one snake amounts to."""

    points: int = 0
    ms: int = 0
    goal_reached: int = 0  # A finished sprint's apples.


class Bests(NamedTuple):
    """The records of one set of rules."""

    points: int = 0
    splits: Sequence[int] = ()  # The fastest sprint's time at each apple.
    wins: int = 0
    stars: int = 0


class Unit(Enum):
    POINTS = auto()
    MILLISECONDS = auto()
    FINISH = auto()  # Only one of two sprints reached the goal.


class Lead(NamedTuple):
    amount: int  # Negative when behind.
    unit: Unit


class Role(Enum):
    """Who a snake is to whoever is looking."""

    YOU = auto()
    SNAKE = auto()
    PLAYER = auto()
    RIVAL = auto()
    PLAYER_1 = auto()
    PLAYER_2 = auto()
    IMAGE = auto()


class Verdict(Enum):
    CRASHED = auto()
    STOPPED = auto()
    TIMED_OUT = auto()
    FILLED_BOARD = auto()
    REACHED_GOAL = auto()
    RACE_WON = auto()
    RACE_LOST = auto()
    RACE_TIED = auto()
    MATCH_DECIDED = auto()
    MATCH_STOPPED = auto()


@dataclass
class Standing(Event):
    link: Link
    roles: tuple[Role, ...]
    achieved: Achievement
    lengths: tuple[int, ...]
    crashes: tuple[tuple[Role, Cause], ...]
    apples: int = 0
    peak: int = 0  # The most points that it has had, which is what a best or a medal counts.
    splits: Sequence[int] = ()
    apples_to_go: int | None = None  # In a sprint.
    rounds: tuple[int, ...] = ()  # In a match: how many each snake has won.
    winner: Role | None = None  # Of the last round, and so of a match that is decided.
    bests: Bests | None = None  # None where nothing is recorded.
    to_beat: Achievement | None = None  # The ghost's.
    lead: Lead | None = None  # Over the ghost, or else the fastest sprint.
    ending: Verdict | None = None  # How the run itself ended. None until it has.
    verdict: Verdict | None = None  # The headline: the ending, unless it is a race.
    ms_left: int | None = None  # On a level with a time limit.
    splits_to_beat: Sequence[int] = ()
    stars: int = 0  # On a level of the Journey.
    stars_gained: int = 0
    is_new_best: bool = False
    is_victory: bool = False

    @property
    def is_timed(self) -> bool:
        return self.apples_to_go is not None or self.to_beat is not None

    @property
    def is_cheered(self) -> bool:
        return self.is_victory or self.is_new_best
