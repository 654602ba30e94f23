"""Builds the hints that explain how to steer, to suit the game, the device and the assists."""

from collections.abc import Sequence

from engine import LEFT, RIGHT, UP, Direction
from game.key_bindings import STEERING_ORDER, Bindings
from game.modes.base import Mode
from game.notices import N_
from game.rules import Rules
from game.session.preferences import Preferences
from ui.browser import keyboard_layout
from ui.browser.dom import is_touch_screen
from ui.text.translation import _

ARROWS = {"ArrowUp": "↑", "ArrowLeft": "←", "ArrowDown": "↓", "ArrowRight": "→"}
ASSUMED_LAYOUT = "QWERTY"
PLAYER_1_HINTS = {
    "buttons": N_("Player 1 uses the buttons."),
    "switch": N_("Player 1 uses the switch."),
    "mouse": N_("Player 1 points and clicks with the mouse."),
}


def start_hint(mode: Mode, preferences: Preferences) -> str:
    """Return the instructions to show before a game starts."""
    if not mode.rules.people:
        return _("Watch it fill the board.")
    sentences = [
        _check_in_hint(preferences) if mode.has_check_in else steering_hint(mode.rules, preferences)
    ]
    if preferences.values.by_ear and is_touch_screen():
        sentences.append(_("Tap the score to hear where you are."))
    elif preferences.values.by_ear:
        key = key_name(preferences.bindings, "speak")
        sentences.append(_("Press {key} to hear where you are.").format(key=key))
    return " ".join(sentences)


def step_hint(rules: Rules) -> str:
    """Return a sentence that explains when the snakes move in a step-by-step game."""
    if rules.people > 2:
        return _("The snakes move once everyone has pressed.")
    if rules.people == 2:
        return _("The snakes move once both have pressed.")
    return _("Each press moves one cell.")


def steering_hint(rules: Rules, preferences: Preferences) -> str:
    """Return the hint on how to steer or start, for this device and these settings.

    A match with default controls gets "First to 3 wins", unless two people share a keyboard.
    """
    steering, bindings, is_touch = preferences.steering, preferences.bindings, is_touch_screen()
    if steering in ("switch", "mouse") or (steering and is_touch):
        return (
            _two_player_assist_hint(steering, bindings)
            if rules.people == 2
            else _assist_hint(steering, rules)
        )
    if not is_touch and (steering or bindings.own):
        return _custom_keys_hint(rules, bindings, two_buttons=bool(steering))
    if rules.people == 2 and not is_touch:
        return _with_own_letters(_("Player 1: WASD. Player 2: arrow keys."), bindings)
    if rules.is_match:
        return _("First to 3 wins.")
    if is_touch:
        (width, height), settings = rules.dimensions, preferences.values
        has_pad = settings.pad != "hidden" and not (settings.tall_hides_pad and height > width)
        return _("Swipe or tap an arrow to start.") if has_pad else _("Swipe to start.")
    keys = _with_own_letters(_("Press an arrow key or WASD to start."), bindings)
    return f"{keys} {_('R to restart.')}" if rules.apples_wanted else keys


def key_name(bindings: Bindings, action: str) -> str:
    """Return the name of an action's key, adding "(QWERTY)" if the layout had to be assumed."""
    name, is_assumed = _name_of_key(bindings, action)
    return f"{name} ({ASSUMED_LAYOUT})" if is_assumed else name


def steering_keys(
    bindings: Bindings, side: int, directions: Sequence[Direction]
) -> tuple[list[str], str]:
    """Return the names of player `side`'s keys for `directions`, and a keyboard layout label.

    The label is "QWERTY" if the layout had to be guessed, and is otherwise empty.
    """
    keys = [_name_of_key(bindings, f"{direction}-{side}") for direction in directions]
    is_assumed = any(is_assumed for _name, is_assumed in keys)
    return [name for name, _is_assumed in keys], ASSUMED_LAYOUT if is_assumed else ""


def _name_of_key(bindings: Bindings, action: str) -> tuple[str, bool]:
    """Return the name of an action's key, or "?" if unknown, and whether it assumes QWERTY."""
    label = bindings.label(action)
    if not bindings.is_unlabelled(action):
        name = _("Space bar") if label == "Space" else ARROWS.get(label, label)
        return name.replace("Numpad", "Num\u00a0"), False
    if letter := keyboard_layout.letter_on(bindings.code(action)):
        return letter, False
    return (label, True) if keyboard_layout.may_be_qwerty() else ("?", False)


def _listed_keys(bindings: Bindings, side: int, directions: Sequence[Direction], gap: str) -> str:
    """Return player `side`'s key names joined by `gap`, plus "(QWERTY)" if that is a guess."""
    names, layout = steering_keys(bindings, side, directions)
    return gap.join(names) + (layout and f" ({layout})")


def _with_own_letters(sentence: str, bindings: Bindings) -> str:
    """Replace "WASD" in a sentence with the names of those keys on the player's keyboard."""
    return sentence.replace("WASD", _listed_keys(bindings, 0, STEERING_ORDER, gap=""))


def _check_in_hint(preferences: Preferences) -> str:
    """Return the hint for a match in which players press a button to find their snakes."""
    if preferences.steering == "halves" and is_touch_screen():
        return _("With more than two snakes, each player uses a corner.")
    if preferences.steering in ("switch", "mouse"):
        return _(PLAYER_1_HINTS[preferences.steering])
    return _("Press a button to find your snake. First to 3 wins.")


def _assist_hint(steering: str, rules: Rules) -> str:
    if steering == "halves" and rules.is_stepped:
        return _("Tap a side of the screen to turn, or its middle to go straight on.")
    if steering == "mouse" and is_touch_screen():
        return _("Tap the board to start. The snake heads for where you tap.")
    return {
        "buttons": _("The buttons turn the snake to its left or right."),
        "halves": _("Tap the left or right half of the screen to turn."),
        "switch": _("Press your switch when your choice lights up."),
        "mouse": _("Click the board to start. The snake follows the pointer."),
    }[steering]


def _two_player_assist_hint(steering: str, bindings: Bindings) -> str:
    if steering == "halves":
        return _("Tap the strips with your number to turn.")
    first = _(PLAYER_1_HINTS[steering])
    by_keys = _("Player 2: {keys}.").format(
        keys=_keys_by_player(bindings, STEERING_ORDER)["second"]
    )
    return f"{first} {_('Player 2 swipes on the right half.') if is_touch_screen() else by_keys}"


def _custom_keys_hint(rules: Rules, bindings: Bindings, *, two_buttons: bool) -> str:
    if rules.people == 2:
        message = _("Player 1: {first}. Player 2: {second}.")
    elif two_buttons:
        message = _("Turn left and right with {first} or {second}.")
    else:
        message = _("Steer with {first} or {second}.")
    sentences = [
        message.format(
            **_keys_by_player(bindings, (LEFT, RIGHT) if two_buttons else STEERING_ORDER)
        )
    ]
    if two_buttons and rules.is_stepped:
        sentences.append(
            _("{first} or {second} goes straight on.").format(**_keys_by_player(bindings, [UP]))
        )
    if rules.apples_wanted:
        sentences.append(_("{key} to restart.").format(key=key_name(bindings, "restart")))
    return " ".join(sentences)


def _keys_by_player(bindings: Bindings, directions: Sequence[Direction]) -> dict[str, str]:
    """Return the key names of the "first" and the "second" player, to fill in a message.

    Each list is in a Unicode isolate, so that it keeps its order in a right-to-left language.
    """
    first, second = (_listed_keys(bindings, side, directions, gap="\u00a0") for side in (0, 1))
    isolated = "\u2066{}\u2069".format
    return {"first": isolated(first), "second": isolated(second)}
