"""Steering by mouse: the snake heads for the pointer."""

from engine import Cell
from game.assists.turns import towards
from game.session.events import StepFinished
from game.session.session import Session
from ui.browser.dom import by_id, listen
from ui.browser.page import DomEvent, window


class MouseSteering:
    """Turns the snake towards the pointer while the steering setting is "mouse"."""

    def __init__(self, session: Session) -> None:
        self._controller = session.controller
        self._preferences = session.preferences
        self._target: Cell | None = None
        self._is_finger = False  # Whether the last press was a touch.
        session.bus.on(StepFinished, lambda _: self._follow_target())
        table = by_id("table")
        listen(table, "pointermove", self._on_pointer_move)
        listen(table, "pointerleave", self._on_pointer_leave)
        listen(table, "click", self._on_click)
        listen(window, "pointerdown", self._on_pointer_down)

    def _on_pointer_move(self, event: DomEvent) -> None:
        if self._preferences.steering == "mouse" and event.pointerType != "touch":
            self._update_target(event)
            self._follow_target()

    def _on_pointer_leave(self, event: DomEvent) -> None:
        if event.pointerType != "touch":
            self._target = None

    def _on_pointer_down(self, event: DomEvent) -> None:
        self._is_finger = event.pointerType == "touch"
        if self._is_finger and self._controller.mode.rules.people == 1:
            self._target = None  # The touch may be a swipe or a press on the pad.

    def _on_click(self, event: DomEvent) -> None:
        """Steer towards a click on the board, or pause if a mouse clicks while time is running.

        A finger cannot hover, so its tap sets the target. With several people, touches are theirs.
        """
        controller, mode = self._controller, self._controller.mode
        is_other_players = self._is_finger and mode.rules.people > 1
        if (
            self._preferences.steering != "mouse"
            or is_other_players
            or event.target.closest("button")
        ):
            return
        self._update_target(event)
        if controller.moving and not (self._controller.is_stepped or self._is_finger):
            controller.pause()
        else:
            self._steer_towards_target()

    def _update_target(self, event: DomEvent) -> None:
        box, game = by_id("board").getBoundingClientRect(), self._controller.game
        x = int((event.clientX - box.x) / box.width * game.width)
        y = int((event.clientY - box.y) / box.height * game.height)
        self._target = min(max(x, 0), game.width - 1), min(max(y, 0), game.height - 1)

    def _follow_target(self) -> None:
        """In mouse steering, turn a moving snake towards the pointer, unless a turn is queued."""
        controller = self._controller
        if (
            self._preferences.steering != "mouse"
            or controller.is_stepped
            or not controller.is_played
        ):
            return
        snake = controller.game.snakes[0]
        if not (self._target and controller.moving) or snake.turns or controller.play.finished:
            return
        if (direction := towards(controller.game, snake, self._target)) != snake.heading:
            controller.steer(0, direction)

    def _steer_towards_target(self) -> None:
        if self._target:
            game = self._controller.game
            self._controller.steer(0, towards(game, game.snakes[0], self._target))
