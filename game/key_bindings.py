"""The mapping between keyboard actions and keys. A key is identified by its event's `code`."""

from engine import DOWN, LEFT, RIGHT, UP

STEERING_ORDER = UP, LEFT, DOWN, RIGHT
# Each steering action maps to its player's number (the "side") and its direction.
STEERING = {
    f"{direction}-{side}": (side, direction) for side in range(4) for direction in STEERING_ORDER
}
_CODES = (
    *("KeyW", "KeyA", "KeyS", "KeyD"),
    *("ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"),
    *("KeyI", "KeyJ", "KeyK", "KeyL"),
    *("KeyT", "KeyF", "KeyG", "KeyH"),
)
LETTER_KEYS = tuple(code for code in _CODES if code.startswith("Key"))
_KEYPAD = {
    "Numpad8": "ArrowUp",
    "Numpad4": "ArrowLeft",
    "Numpad2": "ArrowDown",
    "Numpad6": "ArrowRight",
}
_LETTERS = {"p": "pause", "m": "mute", "r": "restart", "e": "speak"}
DEFAULT_KEYS = {
    **dict(zip(STEERING, _CODES, strict=True)),
    "start": "Space",
    **{action: f"Key{letter.upper()}" for letter, action in _LETTERS.items()},
}
# The page needs these to move the focus and close dialogs, or they only modify another key.
RESERVED = ("Escape", "Tab", "Shift", "Control", "Alt", "Meta", "OS", "CapsLock")
MAX_LABEL_LENGTH = 20


def can_bind(code: str) -> bool:
    """Return whether a player may assign the key with this code to an action."""
    return bool(code) and not code.startswith(RESERVED)


class Bindings:
    """The default keys, overridden by those that the player has chosen."""

    def __init__(self, stored: dict[str, str]) -> None:
        """Load `stored`, which maps actions to "code label". Use the defaults if its keys clash."""
        self.own = {action: key for action, key in stored.items() if action in DEFAULT_KEYS}
        self._reassign_displaced_keys()
        codes = {self.code(action) for action in DEFAULT_KEYS}
        if len(codes) < len(DEFAULT_KEYS) or not all(map(can_bind, codes)):
            self.own = {}  # A backup may hold keys that clash.
        self._by_code = {self.code(action): action for action in DEFAULT_KEYS} | {"Escape": "pause"}

    def code(self, action: str) -> str:
        return self._stored_key(action).partition(" ")[0]

    def label(self, action: str) -> str:
        """Return the text to show for the action's key: its stored label, or else its key code.

        The code loses its "Key" prefix, and the text is cut to `MAX_LABEL_LENGTH`.
        """
        code, _, label = self._stored_key(action).partition(" ")
        return (label or code.removeprefix("Key"))[:MAX_LABEL_LENGTH]

    def is_unlabelled(self, action: str) -> bool:
        """Return whether the action's key is a letter key whose printed letter is unknown.

        Such a key is bound by position, so its letter depends on the keyboard layout.
        """
        goes_by_position = action in STEERING or action in self.own
        return (
            goes_by_position
            and self._stored_key(action).startswith("Key")
            and " " not in self._stored_key(action)
        )

    def action_of(self, code: str, key: str, sides: int = 2) -> str:
        """Return the action that a pressed key triggers, or "" if it has none.

        Steering keys and keys that the player chose match by position, so they work with Caps Lock
        and any layout. A default command matches by letter first, and by position for alphabets
        that lack the letter. The steering keys of absent players do nothing. The number pad acts as
        the arrow keys unless one of its keys is bound. `sides` is the number of players.
        """
        in_use = {
            each: action
            for each, action in self._by_code.items()
            if action not in STEERING or STEERING[action][0] < max(2, sides)
        }
        if code in _KEYPAD and not any(each.startswith("Numpad") for each in in_use):
            code = _KEYPAD[code]
        action, by_letter = in_use.get(code, ""), _LETTERS.get(key.lower())
        if action in STEERING or action in self.own or not by_letter:
            return action
        return "" if by_letter in self.own else by_letter

    def bound(self, action: str, code: str, key: str) -> tuple[dict[str, str], str]:
        """Return the bindings to store to give the action this key, and the action that had it.

        The two actions swap keys. If no other action had the key, the second value is "".
        """
        label = key.upper() if len(key) == 1 and not code.startswith("Numpad") else ""
        own = self.own | {action: f"{code} {label}".strip()}
        other = self._by_code.get(code) or ("" if code in _KEYPAD else self.action_of(code, key))
        if other in ("", action):
            return own, ""
        return own | {other: self._stored_key(action)}, other

    def _reassign_displaced_keys(self) -> None:
        """Rebind each default key of players 3 and 4 that the user has bound to another action.

        The replacement is the default key that the other action no longer uses.
        """
        action_by_code = {self.code(action): action for action in self.own}
        for action, (side, _) in STEERING.items():
            if (
                side > 1
                and action not in self.own
                and (code := DEFAULT_KEYS[action]) in action_by_code
            ):
                while code in action_by_code:
                    code = DEFAULT_KEYS[action_by_code.pop(code)]
                self.own[action] = code

    def _stored_key(self, action: str) -> str:
        """Return the action's key as it is stored: a code, then optionally a space and a label."""
        return self.own.get(action, DEFAULT_KEYS[action])
