"""Which overlay is on the board, where the focus is, and what a screen reader hears."""

from game.controller import Changed, Counted, Progressed, State
from game.lobby import Lobby
from game.match import RoundEnded
from game.modes import replay_of
from ui import cards
from ui.dom import by_id, dialog_is_open, document, listen


class Screens:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._controller = lobby.controller
        self._shown = by_id("start-screen")
        bus = self._controller.bus
        bus.on(Changed, self._change)
        bus.on(Counted, lambda event: cards.fill(beat=str(event.beat)))
        bus.on(RoundEnded, lambda end: self._show("round", cards.round_over(lobby, end.winner)))
        bus.on(Progressed, lambda event: setattr(by_id("checked"), "value", event.share))
        listen(document, "close", lambda _: self._focus(), capture=True)

    def _change(self, change: Changed) -> None:
        lobby, controller, mode = self._lobby, self._controller, self._controller.mode
        is_held = change.state is State.PAUSED and not controller.counting
        pause = by_id("pause")
        pause.disabled = change.state not in (State.PLAYING, State.PAUSED)
        pause.setAttribute("aria-pressed", "true" if is_held else "false")
        document.body.dataset.players = mode.link.rules.players if mode.seats else "none"
        if change.state is State.LOADING:
            self._show("checking", "Checking the run")
        elif change.state is State.READY and (replay := replay_of(mode)):
            self._show("replay", cards.replay(mode, replay.run.rules, replay.end.game))
        elif change.state is State.READY:
            self._show("start", cards.start(lobby))
        elif controller.ended:
            self._show("result", cards.result(lobby))
        elif controller.counting:
            self._show("countdown", "Get ready")
        elif is_held and mode.seats:
            self._show("pause", cards.pause(mode))
        else:  # A paused replay stays uncovered, to be scrubbed.
            self._show(None, "Paused" if is_held else "Playing")

    def _show(self, name: str | None, announcement: str) -> None:
        if self._shown:
            self._shown.hidden = True
        self._shown = by_id(f"{name}-screen") if name else None
        if self._shown:
            self._shown.hidden = False
            self._shown.classList.toggle("high", self._head_is_low())
        by_id("announcer").textContent = announcement
        self._focus()

    def _focus(self) -> None:
        """Put the focus where Space does the obvious thing."""
        is_busy = not self._controller.mode.seats and document.activeElement.closest("#transport")
        if not is_busy and not dialog_is_open():
            primary = self._shown and self._shown.querySelector(".primary:not([hidden])")
            (primary or by_id("board")).focus(preventScroll=True)

    def _head_is_low(self) -> bool:
        """A card keeps to the other half of the board, so that the head stays in view."""
        game = self._controller.play.game
        snake = next((snake for snake in game.snakes if snake.crash), game.snakes[0])
        return snake.head[1] >= game.size // 2
