"""Buttons that turn a snake to its own left or right: the turn pad and the multiplayer corners."""

from engine import Direction
from game.assists.turns import turned
from game.session.controller import Controller
from game.session.states import State
from ui.browser.dom import listen
from ui.browser.page import DomEvent, Element


def direction_of(controller: Controller, hand: str, side: int = 0) -> Direction:
    """Return the board direction for a turn `hand`, which is "left", "ahead" or "right".

    The turn is relative to the snake of the player `side`, counted from 0.
    """
    mode = controller.mode
    snake = controller.game.snakes[mode.snake_of_side[side] if controller.is_played else 0]
    return turned(
        snake, hand, after_queue=not (controller.state is State.COUNTDOWN or controller.is_stepped)
    )


def steer_by_turn_buttons(controller: Controller, group: Element) -> None:
    """Make each turn button inside `group` steer its player's snake when it is clicked."""

    def click(event: DomEvent) -> None:
        if button := event.target.closest("button"):
            side = int(button.getAttribute("data-side") or 0)
            controller.steer(side, direction_of(controller, button.value, side))

    listen(group, "click", click)
