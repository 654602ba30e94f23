"""Carries events to whoever listens for their type."""

from collections.abc import Callable
from typing import Any, TypeVar

from engine import Event

E = TypeVar("E", bound=Event)


class Bus:
    def __init__(self, also: "Bus | None" = None) -> None:
        """`also` is a bus whose listeners hear all of this one's events, and hear them first."""
        self._also = also
        self._listeners: dict[type, list[Callable[[Any], object]]] = {}

    def on(self, kind: type[E], listener: Callable[[E], object]) -> None:
        self._listeners.setdefault(kind, []).append(listener)

    def emit(self, *events: Event) -> None:
        if self._also:
            self._also.emit(*events)
        for event in events:
            for listener in self._listeners.get(type(event), ()):
                listener(event)
