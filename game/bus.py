"""An event bus, which passes each event to the listeners for its type."""

from collections.abc import Callable
from typing import Any, TypeVar

from engine import Event

E = TypeVar("E", bound=Event)


class Bus:
    def __init__(self) -> None:
        self._listeners: dict[type, list[Callable[[Any], object]]] = {}

    def on(self, kind: type[E], listener: Callable[[E], object]) -> None:
        """Subscribe a listener to events of exactly this type."""
        self._listeners.setdefault(kind, []).append(listener)

    def emit(self, *events: Event) -> None:
        for event in events:
            for listener in self._listeners.get(type(event), ()):
                listener(event)
