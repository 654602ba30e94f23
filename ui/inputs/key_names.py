"""Gives a key one name, however a keyboard, a remote desktop or a television reports it."""

from collections.abc import Callable

from ui.browser.dom import listen
from ui.browser.page import DomEvent, window

ARROWS = {"Left": 37, "Up": 38, "Right": 39, "Down": 40}
BY_KEY = {
    **{
        f"{prefix}{direction}": f"Arrow{direction}"
        for direction in ARROWS
        for prefix in ("Arrow", "")
    },
    " ": "Space",
    "Spacebar": "Space",
    "Enter": "Enter",
    "Escape": "Escape",
    "Esc": "Escape",
}
BY_KEY_CODE = {
    **{key_code: f"Arrow{direction}" for direction, key_code in ARROWS.items()},
    **{key_code: f"Key{chr(key_code)}" for key_code in range(ord("A"), ord("Z") + 1)},
    13: "Enter",
    27: "Escape",
    32: "Space",
}
# Some keyboard layout has a letter on each key whose code starts with one of these.
LETTER_CODES = ("Key", "Comma", "Period", "Semicolon", "Slash", "Quote", "Bracket")


def on_key(kinds: str, handler: Callable[[str, DomEvent], None], **options: bool) -> None:
    """Listen for the key events in `kinds`, and call `handler(standard key code, event)`."""

    def press(event: DomEvent) -> None:
        if hasattr(event, "key"):  # Autofill sends a keydown that has none.
            handler(normalise_code(event.code, event.key, event.keyCode), event)

    listen(window, kinds, press, **options)


def is_shortcut(event: DomEvent) -> bool:
    return event.ctrlKey or event.metaKey or event.altKey


def normalise_code(code: str, key: str, key_code: int) -> str:
    """Return the `code` that an ordinary keyboard would have sent for this key event."""
    # With Num Lock off, a number pad key has the `key` of an arrow.
    if code.startswith("Numpad") and key != "Enter":
        return code
    if key in BY_KEY:
        return BY_KEY[key]
    if code.startswith(LETTER_CODES):
        return code
    if len(key) == 1 and key.isascii() and key.isalpha():
        return f"Key{key.upper()}"
    if code in ("", "Unidentified"):
        return BY_KEY_CODE.get(key_code, "")
    return code
