"""Text for the assists: where the snake is, and what each key does."""

from engine import DOWN, LEFT, RIGHT, UP
from game.assists.cues import Surroundings
from game.notices import N_
from ui.text.translation import _, ngettext

POSITIONS = {
    UP: N_("Column {column}, row {row}, heading up."),
    RIGHT: N_("Column {column}, row {row}, heading right."),
    DOWN: N_("Column {column}, row {row}, heading down."),
    LEFT: N_("Column {column}, row {row}, heading left."),
}
FOOD = {  # The key holds the signs of the food's x and y offsets from the head.
    (-1, -1): N_("Food is {columns} left and {rows} up."),
    (0, -1): N_("Food is {rows} up."),
    (1, -1): N_("Food is {columns} right and {rows} up."),
    (-1, 0): N_("Food is {columns} left."),
    (1, 0): N_("Food is {columns} right."),
    (-1, 1): N_("Food is {columns} left and {rows} down."),
    (0, 1): N_("Food is {rows} down."),
    (1, 1): N_("Food is {columns} right and {rows} down."),
}
ACTIONS = {
    "up-0": N_("Player 1, up"),
    "left-0": N_("Player 1, left"),
    "down-0": N_("Player 1, down"),
    "right-0": N_("Player 1, right"),
    "up-1": N_("Player 2, up"),
    "left-1": N_("Player 2, left"),
    "down-1": N_("Player 2, down"),
    "right-1": N_("Player 2, right"),
    "up-2": N_("Player 3, up"),
    "left-2": N_("Player 3, left"),
    "down-2": N_("Player 3, down"),
    "right-2": N_("Player 3, right"),
    "up-3": N_("Player 4, up"),
    "left-3": N_("Player 4, left"),
    "down-3": N_("Player 4, down"),
    "right-3": N_("Player 4, right"),
    "start": N_("Start"),
    "pause": N_("Pause"),
    "mute": N_("Mute"),
    "restart": N_("Restart"),
    "speak": N_("Where am I?"),
}


def describe_surroundings(surroundings: Surroundings) -> str:
    """Return sentences that give the head's position, the way to food, and the free cells."""
    x, y = surroundings.head
    sentences = [_(POSITIONS[surroundings.heading]).format(column=x + 1, row=y + 1)]
    right, down = surroundings.food or (0, 0)
    if food := FOOD.get(((right > 0) - (right < 0), (down > 0) - (down < 0))):
        sentences.append(_(food).format(columns=abs(right), rows=abs(down)))
    room = _("Free cells: {up} up, {right} right, {down} down, {left} left.")
    free_cells = {direction.value: count for direction, count in surroundings.room.items()}
    return " ".join([*sentences, room.format(**free_cells)])


def score(points: int) -> str:
    return ngettext("You have {count} point.", "You have {count} points.", points).format(
        count=points
    )
