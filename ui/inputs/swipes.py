"""Steering by swipes anywhere on the page. One touch can make several turns without lifting."""

from typing import NamedTuple

from engine import Direction
from game.session.session import Session
from ui.browser.dom import listen
from ui.browser.page import DomEvent, document
from ui.inputs.pointers import TRAVEL_PX, dominant_direction, side_of

# In a party match, there is no way to tell whose swipe it is.
NOT_SWIPED = "#pad button, #turn-pad, #playback-bar, .panel, dialog, [data-players=party] *"
# A further turn needs a longer move, so that the hook at the end of a swipe does not count.
CHAINED_PX = 28


class Swipe(NamedTuple):
    """A touch in progress: its player's side, where it is measured from, and its last turn."""

    side: int
    x: float
    y: float
    turn: Direction | None = None


class Swipes:
    """Follows each finger on the screen, and steers when it moves clearly in one direction."""

    def __init__(self, session: Session) -> None:
        self._controller = session.controller
        self._swipes: dict[int, Swipe] = {}
        listen(document, "pointerdown", self.begin)
        listen(document, "pointermove", self._steer_if_swiped)
        listen(document, "pointerup", self._end)
        listen(document, "pointercancel", lambda event: self._swipes.pop(event.pointerId, None))

    def begin(self, event: DomEvent) -> None:
        """Start tracking a touch as a possible swipe, unless it is on a pad, card or dialog."""
        if event.pointerType != "mouse" and not event.target.closest(NOT_SWIPED):
            self._swipes[event.pointerId] = Swipe(side_of(event), event.clientX, event.clientY)

    def _steer_if_swiped(self, event: DomEvent, ratio: float = 1.6) -> None:
        """Steer if a touch has moved far enough in a new direction, then measure from there.

        The movement along one axis must be at least `ratio` times that along the other.
        """
        if not self._swipes or not (swipe := self._swipes.get(event.pointerId)):
            return
        dx, dy = event.clientX - swipe.x, event.clientY - swipe.y
        turn = dominant_direction(dx, dy, TRAVEL_PX, ratio)
        if turn and swipe.turn and turn != swipe.turn:
            turn = dominant_direction(dx, dy, CHAINED_PX, ratio)
        if turn:
            if turn != swipe.turn:
                self._controller.steer(swipe.side, turn)
            self._swipes[event.pointerId] = Swipe(swipe.side, event.clientX, event.clientY, turn)

    def _end(self, event: DomEvent) -> None:
        swipe = self._swipes.get(event.pointerId)
        if swipe and not swipe.turn:  # A short, slanted flick turns along its longer axis.
            self._steer_if_swiped(event, ratio=1.1)
        self._swipes.pop(event.pointerId, None)
