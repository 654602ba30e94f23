"""What the controller announces."""

from dataclasses import dataclass
from enum import StrEnum

from engine import Direction, Event


class State(StrEnum):
    LOADING = "loading"
    READY = "ready"
    PLAYING = "playing"
    PAUSED = "paused"
    OVER = "over"
    WON = "won"


@dataclass
class Opened(Event):
    """The board holds another run, or another moment of a replay."""

    step: int


@dataclass
class Changed(Event):
    state: State


@dataclass
class Progressed(Event):
    share: float


@dataclass
class Counted(Event):
    beat: int


@dataclass
class Queued(Event):
    snake: int
    turn: Direction


@dataclass
class Stepped(Event):
    """Comes just before a step's own events."""

    step: int
    lasts_ms: float
    late_ms: float


@dataclass
class Settled(Event):
    """Comes just after a step's own events."""


@dataclass
class Finished(Event):
    """The run is over, by the rules or because the player ended it."""


@dataclass
class Abandoned(Event):
    """The run is dropped, with no result."""
