"""The player's settings. Each has a control of the same name in Settings or Assists."""

from typing import NamedTuple


class Settings(NamedTuple):
    theme: str = "system"
    pad: str = "centre"
    sound: bool = True
    vibration: bool = True
    tall_hides_pad: bool = False
    skin: str = "meadow"
    fruit: str = "apple"
    language: str = ""  # If this is empty, the browser's language is used.
    speed: str = ""  # A gentle speed for the games that the player picks, or empty.
    steering: str = ""  # Empty, "buttons", "halves", "switch" or "mouse".
    scan_ms: int = 1000
    by_ear: bool = False
    bindings: dict[str, str] = {}  # See game/key_bindings.py.
