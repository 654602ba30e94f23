"""The controller's states, and the table of transitions between them."""

from enum import Enum, auto


class State(Enum):
    LOADING = auto()  # A run is being played back to check it.
    HOME = auto()  # The Home screen, with a new game on the board.
    READY = auto()  # The game waits for its first turn.
    COUNTDOWN = auto()
    PLAYING = auto()
    PAUSED = auto()
    OVER = auto()
    WON = auto()
    REPLAYING = auto()  # The last seconds before the crash are being shown again.

    @property
    def on_page(self) -> str:
        """The coarser name for this state that the page shows in `#board[data-state]`."""
        same = {
            "HOME": "ready",
            "COUNTDOWN": "paused",
            "REPLAYING": "over",
        }
        return same.get(self.name, self.name.lower())


# For each state, the triggers that it accepts and the states that they lead to. Any other trigger
# is ignored. A countdown is skipped where none is needed, and a game can be opened in any state.
_ENDINGS = {"lose": State.OVER, "win": State.WON}
TRANSITIONS: dict[State, dict[str, State]] = {
    State.LOADING: {},
    State.HOME: {"wait": State.READY, "start": State.COUNTDOWN},
    State.READY: {"start": State.COUNTDOWN},
    State.COUNTDOWN: {"go": State.PLAYING, "pause": State.PAUSED, **_ENDINGS},
    State.PLAYING: {"next round": State.COUNTDOWN, "pause": State.PAUSED, **_ENDINGS},
    State.PAUSED: {"resume": State.COUNTDOWN, **_ENDINGS},
    State.OVER: {"replay": State.REPLAYING},
    State.WON: {},
    State.REPLAYING: {"replayed": State.OVER},
}
