"""The assists in words: where the snake is, what each key does, and hints that follow them."""

from engine import DOWN, LEFT, RIGHT, UP
from game.assists.bindings import Bindings
from game.assists.cues import Bearings
from game.notices import N_
from game.rules import Rules
from ui.text.translation import _, ngettext

PLACES = {
    UP: N_("Column {column}, row {row}, heading up."),
    RIGHT: N_("Column {column}, row {row}, heading right."),
    DOWN: N_("Column {column}, row {row}, heading down."),
    LEFT: N_("Column {column}, row {row}, heading left."),
}
FOOD = {  # By the signs of the way there.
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
    "start": N_("Start"),
    "pause": N_("Pause"),
    "mute": N_("Mute"),
    "restart": N_("Restart"),
    "speak": N_("Where am I?"),
}
ARROWS = {"ArrowUp": "↑", "ArrowLeft": "←", "ArrowDown": "↓", "ArrowRight": "→"}


def whereabouts(bearings: Bearings) -> str:
    x, y = bearings.head
    sentences = [_(PLACES[bearings.heading]).format(column=x + 1, row=y + 1)]
    right, down = bearings.food or (0, 0)
    if food := FOOD.get(((right > 0) - (right < 0), (down > 0) - (down < 0))):
        sentences.append(_(food).format(columns=abs(right), rows=abs(down)))
    room = _("Free cells: {up} up, {right} right, {down} down, {left} left.")
    return " ".join([*sentences, room.format(**{w.value: n for w, n in bearings.room.items()})])


def score(points: int) -> str:
    return ngettext("You have {count} point.", "You have {count} points.", points).format(
        count=points
    )


def key_name(bindings: Bindings, action: str) -> str:
    label = bindings.label(action)
    return _("Space bar") if label == "Space" else ARROWS.get(label, label)


def commands(bindings: Bindings) -> str:
    names = {each: key_name(bindings, each) for each in ("start", "pause", "mute", "restart")}
    return _(
        "{start} starts, {pause} pauses, {mute} mutes, and {restart} restarts a sprint."
    ).format(**names)


def hint(rules: Rules, steering: str, bindings: Bindings, *, is_touch: bool) -> str:
    """How to steer, or nothing if the usual hint is true."""
    if rules.players == "duo" and (shared := _duo_hint(steering, bindings, is_touch=is_touch)):
        return shared
    if steering == "switch":
        return _("Press your switch when your choice lights up.")
    if steering == "mouse":
        return _("Click the board, and the snake heads for the pointer.")
    if steering == "halves" and is_touch:
        if rules.is_stepped:
            return _("Tap a side of the screen to turn, or its middle to go straight on.")
        return _("Tap the left or right half of the screen to turn.")
    if is_touch:
        return _("The buttons turn the snake to its left or right.") if steering else ""
    if not (steering or bindings.own):
        return ""
    ways = (LEFT, RIGHT) if steering else (UP, LEFT, DOWN, RIGHT)
    first, second = (_keys(bindings, [f"{way}-{side}" for way in ways]) for side in (0, 1))
    if rules.players == "duo":
        message = _("Player 1 has {first}, and Player 2 has {second}.")
    elif steering:
        message = _("Turn left and right with {first} or {second}.")
    else:
        message = _("Steer with {first} or {second}.")
    sentences = [message.format(first=first, second=second)]
    if steering and rules.is_stepped:
        first, second = (key_name(bindings, f"{UP}-{side}") for side in (0, 1))
        sentences.append(
            _("{first} or {second} goes straight on.").format(first=first, second=second)
        )
    if rules.apples_wanted:
        sentences.append(_("{key} restarts.").format(key=key_name(bindings, "restart")))
    return " ".join(sentences)


def _duo_hint(steering: str, bindings: Bindings, *, is_touch: bool) -> str:
    """Nothing if both players steer by keys, or as usual."""
    if steering == "halves" and is_touch:
        return _("Each player taps the strips that have their number.")
    if steering == "switch":
        first = _("Player 1 has the switch.")
    elif steering == "mouse":
        first = _("Player 1 points and clicks with the mouse.")
    elif steering == "buttons" and is_touch:
        first = _("Player 1 has the buttons.")
    else:
        return ""
    if is_touch:
        second = _("Player 2 swipes on the right half.")
    else:
        keys = _keys(bindings, [f"{way}-1" for way in (UP, LEFT, DOWN, RIGHT)])
        second = _("Player 2 has {keys}.").format(keys=keys)
    return f"{first} {second}"


def speaking_hint(bindings: Bindings, *, is_touch: bool) -> str:
    if is_touch:
        return _("Tap the score to hear where you are.")
    return _("{key} tells where you are.").format(key=key_name(bindings, "speak"))


def _keys(bindings: Bindings, actions: list[str]) -> str:
    """Isolated, so that they keep their order in a language that runs from right to left."""
    return "\u2066" + "\u00a0".join(key_name(bindings, action) for action in actions) + "\u2069"
