"""What a key can do, and which key usually does it. Keys go by their `code`."""

from engine import DOWN, LEFT, RIGHT, UP

# The side and the turn of each action that steers.
STEERING = {f"{way}-{side}": (side, way) for side in (0, 1) for way in (UP, LEFT, DOWN, RIGHT)}
_WAYS = "KeyW", "KeyA", "KeyS", "KeyD", "ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"
_LETTERS = {"p": "pause", "m": "mute", "r": "restart", "e": "speak"}
USUAL_KEYS = {
    **dict(zip(STEERING, _WAYS, strict=True)),
    "start": "Space",
    **{action: f"Key{letter.upper()}" for letter, action in _LETTERS.items()},
}
_BY_CODE = {code: action for action, code in USUAL_KEYS.items()} | {"Escape": "pause"}


def usual_action(code: str, key: str) -> str:
    """Steering goes by position, so that WASD survives Caps Lock and any layout.

    For a command the letter on the key counts first; its position serves alphabets that lack it.
    """
    action = _BY_CODE.get(code, "")
    return action if action in STEERING else _LETTERS.get(key.lower(), action)
