"""`PlayStyle` says how a game is played: who steers, against what, and with which buttons."""

from collections.abc import Generator

from game.modes.base import Action, Mode
from game.phrases import Phrase
from game.runs.codec import encode
from game.runs.run import Play, Playback
from game.runs.status import RaceStatus, RunStatus, status_of
from game.runs.timeline import Timeline
from game.saves.records import Finish, Records


class PlayStyle:
    """Playing a mode as it is. A style holds no mode, so any two can be combined."""

    is_watched = False
    counts_down = False
    replay: Timeline | None = None  # The run that is watched or raced.
    ghost: Timeline | None = None  # The run that is drawn beside this one.
    league = ""  # The key of the league that the game belongs to.

    def new_play(self, mode: Mode) -> Play | Playback:
        return mode.new_play()

    def again(self, *, is_restart: bool) -> Generator[float, None, "PlayStyle"]:
        """Return the style that Play again or Restart opens, yielding any progress."""
        yield from ()
        return self

    def race_status(self, status: RunStatus) -> RaceStatus | None:
        return None

    def record(self, finish: Finish, mode: Mode, records: Records) -> None:
        """React to a finished run, after the mode has recorded it."""

    def address(self, mode: Mode) -> str:
        """Return the query or fragment that reopens this game, or "" if it has none."""
        return mode.address

    def title(self, mode: Mode, records: Records) -> object:
        return mode.title(records)

    def notes(self, status: RunStatus) -> list[Phrase]:
        """Return the notes that come before the mode's on a result."""
        return []

    def share_text(self, mode: Mode, status: RunStatus, result: str) -> list[object]:
        """Return the parts of a message to share instead of the mode's, or [] to keep that."""
        return []

    # Each of these is given the mode's buttons, and returns those to show.

    def actions_during(self, usual: list[Action]) -> list[Action]:
        return usual

    def actions_paused(self, usual: list[Action]) -> list[Action]:
        return usual

    def actions_after(self, usual: list[Action]) -> list[Action]:
        return usual


ALONE = PlayStyle()


class WithReplay(PlayStyle):
    """The base class of the styles that race or watch a verified run."""

    replay: Timeline
    actions_before: list[Action]  # The buttons of the card that introduces the run.

    def __init__(self, replay: Timeline, *, is_own: bool = False) -> None:
        """`is_own` says that the run is the player's own."""
        self.replay, self.is_own = replay, is_own
        self.shown = status_of(replay.run.rules, replay.end.game, is_over=True, is_played=False)

    def address(self, mode: Mode) -> str:
        return f"#replay={encode(self.replay.run)}"

    def title(self, mode: Mode, records: Records) -> object:
        return mode.name

    def heading(self, mode: Mode) -> object:
        return mode.name
