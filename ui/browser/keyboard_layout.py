"""Finds out which letters are on the steering keys. Only some browsers report it before a press."""

from game.key_bindings import LETTER_KEYS
from ui.browser.page import window

_typed: dict[str, str] = {}  # The character that each key has typed, by the key's code.


def letter_on(code: str) -> str:
    """Return the upper-case character on the key with this `KeyboardEvent.code`, or ""."""
    return _typed.get(code) or (window.snakeKeyboard.get(code) or "").upper()


def remember_key(code: str, key: str) -> bool:
    """Record that the steering key `code` types `key`, and return whether it was recorded.

    Only a single ASCII character is recorded, and only if the key's letter is not yet known.
    """
    # A keyboard for another alphabet has Latin letters too, and a press does not tell which.
    is_new = code in LETTER_KEYS and len(key) == 1 and key.isascii() and not letter_on(code)
    if is_new:
        _typed[code] = key.upper()
    return is_new


def may_be_qwerty() -> bool:
    return all(letter_on(code) in ("", code[-1]) for code in LETTER_KEYS)
