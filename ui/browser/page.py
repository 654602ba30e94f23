"""The page's `document` and `window`. page.pyi describes them, so that mypy checks each use."""

from typing import Any

from pyscript import document, window

__all__ = [
    "Animation",
    "Audio",
    "AudioNode",
    "DomEvent",
    "Element",
    "Gamepad",
    "ScreenLock",
    "Storage",
    "Target",
    "document",
    "window",
]

Animation = Audio = AudioNode = DomEvent = Element = Gamepad = ScreenLock = Storage = Target = Any
