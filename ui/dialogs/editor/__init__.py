"""The level editor."""

from game.saves.records import Records
from game.saves.store import Store
from game.session.controller import Controller
from game.session.lobby import Lobby


class EditorDialog:
    def __init__(
        self, controller: Controller, lobby: Lobby, store: Store, records: Records
    ) -> None:
        self._lobby = lobby

    def show(self) -> None:
        raise NotImplementedError
