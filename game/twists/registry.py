"""Twists by name, some of which are imported only when a game first needs them."""

from collections.abc import Iterator, MutableMapping
from importlib import import_module

from game.twists.base import NamedTwist


class Registry(MutableMapping[str, type[NamedTwist]]):
    """Takes classes, or names: "drift" stands for `Drift` in game/twists/drift.py."""

    def __init__(self, *twists: type[NamedTwist] | str) -> None:
        self._twists = {each if isinstance(each, str) else each.name: each for each in twists}

    def __getitem__(self, name: str) -> type[NamedTwist]:
        twist = self._twists[name]
        if not isinstance(twist, str):
            return twist
        loaded: type[NamedTwist] = getattr(import_module(f"game.twists.{name}"), name.title())
        self._twists[name] = loaded
        return loaded

    def __setitem__(self, name: str, twist: type[NamedTwist]) -> None:
        self._twists[name] = twist

    def __delitem__(self, name: str) -> None:
        del self._twists[name]

    def __contains__(self, name: object) -> bool:
        return name in self._twists

    def __iter__(self) -> Iterator[str]:
        return iter(self._twists)

    def __len__(self) -> int:
        return len(self._twists)
