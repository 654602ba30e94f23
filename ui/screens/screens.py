"""Which overlay is on the board, where the focus is, and what a screen reader hears."""

from game.match import RoundEnded
from game.session.controller import Changed, Controller, Counted, Progressed, State
from game.session.lobby import Lobby, Outdated
from game.session.recorder import Recorder
from ui.browser.dom import by_id, dialog_is_open, listen
from ui.browser.page import Element, document
from ui.screens import cards


class Screens:
    def __init__(self, controller: Controller, recorder: Recorder, lobby: Lobby) -> None:
        self._controller = controller
        self._recorder = recorder
        self._lobby = lobby
        self._shown: Element | None = by_id("start-screen")
        bus = controller.bus
        bus.on(Changed, lambda _: self._change())
        bus.on(Outdated, lambda _: self._redraw())
        bus.on(Counted, lambda event: setattr(by_id("beat"), "textContent", event.beat))
        bus.on(RoundEnded, lambda _: self._show(*self._card()))
        bus.on(Progressed, lambda event: setattr(by_id("checked"), "value", event.share))
        listen(document, "close", lambda _: self._focus(), capture=True)

    def _change(self) -> None:
        controller, mode = self._controller, self._controller.mode
        pause = by_id("pause")
        pause.disabled = controller.state not in (State.PLAYING, State.PAUSED)
        pause.setAttribute("aria-pressed", "true" if controller.is_held else "false")
        document.body.dataset.players = mode.link.rules.players if mode.is_played else "none"
        self._show(*self._card())

    def _redraw(self) -> None:
        if not self._controller.moving:
            self._card()

    def _card(self) -> tuple[Element | None, str]:
        """Fill in the overlay that belongs on the board now. Returns its name and its gist."""
        controller, mode, lobby = self._controller, self._controller.mode, self._lobby
        if controller.state is State.LOADING:
            return by_id("checking-screen"), "Checking the run"
        if controller.state is State.READY and mode.replay:
            return by_id("replay-screen"), cards.replay(mode.link, mode.replay)
        if controller.state is State.READY:
            return by_id("start-screen"), cards.start(mode.link, lobby)
        if controller.ended:
            return by_id("result-screen"), cards.result(self._recorder.standing, mode, lobby)
        if controller.counting:
            return by_id("countdown-screen"), "Get ready"
        if controller.is_held:  # A paused replay stays uncovered, to be scrubbed.
            return (
                (by_id("pause-screen"), cards.pause(mode.link, lobby))
                if mode.is_played
                else (None, "Paused")
            )
        if controller.game.between_rounds:
            return by_id("round-screen"), cards.round_over(self._recorder.standing)
        return None, "Playing"

    def _show(self, screen: Element | None, announcement: str) -> None:
        if self._shown:
            self._shown.hidden = True
        self._shown = screen
        if self._shown:
            self._shown.hidden = False
            self._shown.classList.toggle("high", self._head_is_low())
        by_id("announcer").textContent = announcement
        self._focus()

    def _focus(self) -> None:
        """Put the focus where Space does the obvious thing."""
        is_busy = not self._controller.mode.is_played and document.activeElement.closest(
            "#playback-bar"
        )
        if not is_busy and not dialog_is_open():
            primary = self._shown and self._shown.querySelector(".primary:not([hidden])")
            (primary or by_id("board")).focus(preventScroll=True)

    def _head_is_low(self) -> bool:
        """A card keeps to the other half of the board, so that the head stays in view."""
        game = self._controller.game
        snake = next((snake for snake in game.snakes if snake.crash), game.snakes[0])
        return snake.head[1] >= game.height // 2
