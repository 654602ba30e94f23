"""What each `data-action` button does."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any

from game.codec import encode
from game.links import Link
from game.lobby import Lobby
from game.modes import replay_of
from ui import words
from ui.dom import Js, by_id, document, listen
from ui.preferences import Preferences


class Buttons:
    def __init__(self, lobby: Lobby, preferences: Preferences) -> None:
        self._lobby = lobby
        self._controller = controller = lobby.controller
        self._pressed_at = 0.0

        @cache
        def dialog(name: str) -> Any:
            return import_module(f"ui.dialogs.{name}").Dialog(lobby, preferences)

        def show(name: str, **options: bool) -> None:
            controller.pause()
            dialog(name).show(**options)

        self._actions: dict[str, Callable[[], object]] = {
            "proceed": lambda: controller.proceed(self._pressed_at),
            "pause": controller.toggle_pause,
            "end": lambda: controller.end_run(self._pressed_at),
            "restart": lambda: controller.restart(self._pressed_at),
            "continue": self._continue,
            "leave": lobby.go_back,
            "daily": lambda: lobby.open(Link.for_day(lobby.keeper.today())),
            "watch": lambda: self._open_replay(lobby.watch),
            "race": lambda: self._open_replay(lobby.race),
            "share": self._share,
            "menu": lambda: show("menu"),
            "past-days": lambda: show("menu", at_days=True),
            "records": lambda: show("records"),
            "settings": lambda: show("settings"),
        }
        listen(document, "click", self._click)

    def honour_early_start(self) -> None:
        """The loader notes a press on Start that came before Python did."""
        if by_id("start").hasAttribute("data-pressed") and not document.hidden:
            self._controller.resume()
            if not replay_of(self._controller.mode):
                self._controller.start(counting=True)

    def _click(self, event: Js) -> None:
        button = event.target.closest("[data-action]")
        if button and not self._controller.is_guarded(event.timeStamp):
            self._pressed_at = event.timeStamp
            self._actions[button.dataset.action]()

    def _continue(self) -> None:
        for saved in self._lobby.unfinished()[:1]:  # Another tab may have finished it.
            self._lobby.resume(saved)

    def _open_replay(self, opener: Callable[[str], None]) -> None:
        if replay := replay_of(self._controller.mode):
            opener(encode(replay.run))

    def _share(self) -> None:
        from ui.sharing import share

        link, play = self._controller.mode.link, self._controller.play
        by_id("again").focus()  # So that Space plays again, and does not share again.
        share(link, words.summary(link.rules, play.game), encode(play.run), self._controller.bus)
