"""Chooses the screen, puts the focus on its main action, and announces it to screen readers."""

from engine import Removed
from game.key_bindings import STEERING
from game.match import RoundEnded, is_between_rounds
from game.match.sudden_death import SuddenDeathTick
from game.session.events import (
    ActionPressed,
    CardReady,
    CountdownTicked,
    KeyLettersChanged,
    LoadProgressed,
    SavesChanged,
    StateChanged,
)
from game.session.session import Session
from game.session.states import State
from game.styles.base import WithReplay
from game.styles.watch import Review
from ui.browser.dom import Timer, by_id, dialog_is_open, listen
from ui.browser.page import document, window
from ui.screens import cards
from ui.screens.home import fill_home
from ui.text import results
from ui.text.phrases import say_all
from ui.text.translation import _

REFRESH_MS = 20_000  # The daily's result counts down the minutes to the next board.


class Screens:
    """Shows the screen that matches the controller's state, such as Home, pause or the result."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._controller = session.controller
        bus = session.bus
        bus.on(StateChanged, lambda _event: self._show_screen())
        bus.on(CardReady, lambda _event: self._show_buttons())
        bus.on(SavesChanged, lambda _event: self._redraw())
        bus.on(KeyLettersChanged, lambda _event: self._redraw())
        bus.on(CountdownTicked, self._show_countdown)
        bus.on(RoundEnded, lambda _event: self._show_screen())
        bus.on(Removed, self._announce_round_event)
        bus.on(SuddenDeathTick, self._announce_round_event)
        bus.on(LoadProgressed, self._show_progress)
        bus.on(ActionPressed, self._note_keyboard_use)
        listen(window, "pointerdown", lambda _event: document.body.classList.remove("by-keys"))
        listen(document, "close", lambda _event: self._after_dialog(), capture=True)
        self._refresh_timer = Timer(self._redraw)

    def _show_screen(self) -> None:
        """Show the screen and buttons for the current state, announce it, and move the focus.

        On a daily's result, also start the timer that refreshes the time to the next board.
        """
        controller, mode = self._controller, self._controller.mode
        screen, announcement = self._fill()
        for element in document.body.querySelectorAll(".screen"):
            element.hidden = element.id != f"{screen}-screen"
        document.body.dataset.screen = screen
        document.body.dataset.players = mode.layout if controller.is_played else "none"
        is_under_way = controller.moving or controller.state is State.PAUSED
        by_id("pause").hidden = not (is_under_way and controller.is_played) or mode.can_undo
        by_id("pause").setAttribute("aria-pressed", "true" if controller.is_paused else "false")
        by_id("menus").hidden = controller.moving and not mode.can_undo
        by_id("begin").hidden = screen != "ready" or len(set(mode.snake_of_side)) < 2
        by_id("announcer").textContent = announcement
        self._refresh_timer.stop()
        if screen == "result" and mode.day:
            self._refresh_timer.start(REFRESH_MS, repeat=True)
        is_explaining = screen in ("home", "ready", "countdown") and not controller.game.steps
        by_id("info").classList.toggle("explaining", is_explaining)
        self._show_buttons()

    def _show_buttons(self) -> None:
        """Show a card whole, or only its verdict while a player may still be steering."""
        for card in (by_id("pause-screen"), by_id("result-screen")):
            card.classList.toggle("brief", self._controller.is_card_delayed)
        self._focus()

    def _fill(self) -> tuple[str, str]:
        """Fill in the current state's screen, and return its name and its screen reader text."""
        session, controller, mode = self._session, self._controller, self._controller.mode
        if controller.state is State.LOADING:
            return "checking", _("Loading")
        if isinstance(controller.style, Review):
            cards.fill_game_info(session)
            return "playing", _("Replay")
        if controller.ended:
            return "result", cards.fill_result(session)
        if controller.state is State.PLAYING:
            if is_between_rounds(controller.game):
                return "round", cards.fill_round_result(session.recorder.status)
            return "playing", _("Playing")
        prompt = cards.fill_game_info(session)
        if controller.is_home:
            return "home", fill_home(session)
        if controller.state is State.READY:
            if isinstance(controller.style, WithReplay):
                return "replay", cards.fill_challenge(mode, controller.style)
            return "ready", prompt
        if controller.state is State.COUNTDOWN:
            return "countdown", _("Get ready")
        if controller.is_played and not mode.can_undo:
            return "pause", cards.fill_pause(session)
        return "playing", _("Paused")  # A replay keeps its scrubber, and a puzzle just waits.

    def _redraw(self) -> None:
        """Refresh the current screen's contents, unless the game is moving."""
        if not self._controller.moving:
            self._fill()

    def _after_dialog(self) -> None:
        self._redraw()  # The dialog may have changed settings that the hint depends on.
        self._focus()

    def _note_keyboard_use(self, press: ActionPressed) -> None:
        if press.action in STEERING:
            document.body.classList.add("by-keys")

    def _show_countdown(self, event: CountdownTicked) -> None:
        by_id("beat").textContent = str(event.beat)

    def _announce_round_event(self, _event: Removed | SuddenDeathTick) -> None:
        status = self._session.recorder.status
        crashes = results.cause(status) if status.crashes else ""
        warning = status.ticks_left is not None and _("Sudden death: everyone grows!")
        if news := say_all([crashes, warning]):
            by_id("announcer").textContent = news

    def _show_progress(self, event: LoadProgressed) -> None:
        by_id("checked").value = str(event.share)

    def _focus(self) -> None:
        """Focus the main button or the board, unless a dialog or the playback bar is in use."""
        primary = document.querySelector(".screen:not([hidden], .brief) .primary:not([hidden])")
        is_scrubbing = document.activeElement.closest("#playback-bar") and not primary
        if not is_scrubbing and not dialog_is_open():
            (primary or by_id("board")).focus(preventScroll=True)
