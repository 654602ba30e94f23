"""The controller's states, and the table of every transition between them."""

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

    @property
    def on_page(self) -> str:
        """The coarser name for this state that the page shows in `#board[data-state]`."""
        return {"HOME": "ready", "COUNTDOWN": "paused"}.get(self.name, self.name.lower())


_ANYWHERE = {
    "load": State.LOADING,
    "open home": State.HOME,
    "open new": State.READY,
    "open paused": State.PAUSED,
    "open lost": State.OVER,
    "open won": State.WON,
}
_STARTS = {"start": State.PLAYING, "start counting": State.COUNTDOWN}
_ENDINGS = {"lose": State.OVER, "win": State.WON, "abandon": State.READY}
_OWN: dict[State, dict[str, State]] = {
    State.LOADING: {},
    State.HOME: {"wait": State.READY, **_STARTS},
    State.READY: _STARTS,
    State.COUNTDOWN: {"go": State.PLAYING, "pause": State.PAUSED, **_ENDINGS},
    State.PLAYING: {
        "next round counting": State.COUNTDOWN,
        "next round": State.PLAYING,
        "pause": State.PAUSED,
        **_ENDINGS,
    },
    State.PAUSED: {"resume": State.PLAYING, "resume counting": State.COUNTDOWN, **_ENDINGS},
    State.OVER: {},
    State.WON: {},
}
# For each state, the triggers that it accepts and the states that they lead to.
TRANSITIONS = {state: _ANYWHERE | triggers for state, triggers in _OWN.items()}
