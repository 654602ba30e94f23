"""The events that a session emits, and `Opening`, which describes a run to put on the board."""

from enum import Enum, auto
from typing import NamedTuple

from engine import Direction, Event
from game.modes.base import Mode
from game.runs.run import Play, Playback
from game.runs.status import Bests, Prize, RunStatus
from game.saves.paused import PausedRun
from game.session.states import State
from game.styles.base import ALONE, PlayStyle


class Origin(Enum):
    """What caused a run to be opened."""

    PRESS = auto()
    ADDRESS = auto()
    REFUSAL = auto()  # The requested game was refused, and this one is shown instead.


class Opening(NamedTuple):
    """A run to put on the board: what is played, how, and what caused it to open."""

    mode: Mode
    style: PlayStyle
    play: Play | Playback
    resumed: PausedRun | None = None
    origin: Origin = Origin.PRESS
    is_home: bool = False  # Whether the Home screen is shown with it.
    # Set if the run has ended and been recorded: the records before it, and what it earned.
    recorded: tuple[Bests, Prize] | None = None

    @classmethod
    def of(cls, mode: Mode, style: PlayStyle = ALONE) -> "Opening":
        return cls(mode, style, style.new_play(mode))

    @property
    def is_played(self) -> bool:
        """Whether a person steers."""
        return self.mode.rules.people > 0 and not self.style.is_watched


class RunOpened(Event):
    """The board holds another run, or another moment of a replay."""

    opening: Opening
    step: int


class Rewound(Event):
    """A puzzle has been taken to this step by an undo or a restart."""

    step: int


class StateChanged(Event):
    state: State


class LoadProgressed(Event):
    """A loading job has done this fraction of its work."""

    share: float


class CountdownTicked(Event):
    beat: int


class ActionPressed(Event):
    """A key or gamepad action was pressed. A listener sets `is_taken` to cancel its effect."""

    action: str
    is_taken: bool = False


class TurnQueued(Event):
    snake: int
    turn: Direction
    is_near_miss: bool = False  # It comes on the last cell before a crash, and avoids it.


class MoveRefused(Event):
    """A puzzle has refused a move, because it would have crashed."""

    turn: Direction


class PlayerIdentified(Event):
    """A person has pressed before a round, to find their snake."""

    snake: int


class StepStarted(Event):
    """A step is starting. Emitted just before the step's own events."""

    step: int
    lasts_ms: float
    late_ms: float


class ResultRecorded(Event):
    """The run has ended, and is in the records."""

    status: RunStatus


class CardReady(Event):
    """Nobody has steered for a while since play stopped, so the card's buttons can be shown."""


class LinkChanged(Event):
    """The link to the game on the board has changed."""


class StepFinished(Event):
    """A step has finished. Emitted just after the step's own events."""


class RunFinished(Event):
    """The run is over, by the rules or because the player ended it."""


class RunAbandoned(Event):
    """The run is dropped, with no result."""


class PassedBest(Event):
    """The run has just overtaken an earlier best."""


class SavesChanged(Event):
    """The saved data or the date has changed, so what is on screen may be out of date."""


class KeyLettersChanged(Event):
    """A key press has shown which letter is printed on that key."""


class SettingsChanged(Event):
    """The settings have changed: in this tab, in another, or by an import or an erase."""
