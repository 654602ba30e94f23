"""Handles clicks on the buttons that have a `data-action` attribute."""

from collections.abc import Callable
from functools import partial

from engine import Direction
from game.journey import PUZZLES, next_level
from game.journey.wardrobe import part_of
from game.modes import mode_for
from game.modes.daily import Daily
from game.modes.journey import journey_mode
from game.modes.match import next_skill
from game.rules import PRESETS, Rules
from game.session.events import ActionPressed, RunOpened
from game.session.session import Session
from ui.browser.dom import by_id, find, listen
from ui.browser.page import DomEvent, document, window
from ui.deferred_parts import DeferredParts
from ui.screens.sharing import send_shown_message, share_result


class Buttons:
    """Runs each button's action. Actions that are not listed here go to `DeferredParts`."""

    def __init__(self, session: Session, deferred: DeferredParts) -> None:
        self._session = session
        self._deferred = deferred
        self._controller = controller = session.controller
        launcher, records, preferences = session.launcher, session.records, session.preferences
        self._actions: dict[str, Callable[[DomEvent], object]] = {
            # A click that comes from the keyboard has a `detail` (click count) of 0.
            "proceed": lambda click: controller.proceed(at_once=not click.detail),
            "pause": lambda _: controller.toggle_pause(),
            "mute": lambda _: preferences.change(sound=not preferences.values.sound),
            "end": lambda _: self._discard_run("end", controller.end_run),
            "restart": lambda click: self._restart(at_once=not click.detail),
            "home": lambda _: launcher.go_home(),
            "computer": lambda _: self._play_computer(),
            "discard": lambda _: self._confirm_discard(),
            "undo": lambda event: session.bus.emit(
                ActionPressed("keep undoing" if event.type == "snake:repeat" else "undo")
            ),
            "hint": lambda _: session.bus.emit(ActionPressed("hint")),
            "wear": lambda _: self._wear_rewards(),
            "onward": lambda _: launcher.open(
                journey_mode(next_level(records.stars_by_level()), preferences.speed)
            ),
            "puzzle": lambda _: launcher.open(
                journey_mode(next_level(records.stars_by_level(), PUZZLES.start))
            ),
            "relaxed": lambda _: launcher.choose(PRESETS["relaxed"].at_speed(preferences.speed)),
            "last-mix": lambda _: launcher.open_new(launcher.last_choice()),
            "race-best": lambda _: self._race_best(),
            "continue": lambda _: self._continue_paused_run(),
            "cancel": lambda _: launcher.go_home(),
            "leave": lambda _: session.stop_watching(),
            "daily": lambda _: launcher.open(Daily(records.today())),
            "watch": lambda _: session.watch(),
            "race": lambda _: session.race(),
            "next": lambda _: self._open_next_level(),
            "share": lambda _: self._share(),
            "send": lambda _: send_shown_message(session.bus),
            "close": _close_dialog,
        }
        self._unconfirmed: Callable[[], None] | None = None
        session.bus.on(ActionPressed, self._on_action)
        session.bus.on(RunOpened, lambda _: self._close_discard_dialog())
        listen(document, "click snake:repeat", self._on_click)
        # Clicking Mute must not move the focus, so that Space still starts or pauses.
        listen(by_id("mute"), "mousedown", lambda press: press.preventDefault())
        self._apply_early_press()

    def _apply_early_press(self) -> None:
        """Act on a press of Start, the pad or an arrow key that came before Python had loaded."""
        press, controller = window.snakeEarlyPress, self._controller
        if not press or document.hidden or controller.style.replay:
            return
        if press == "start":
            controller.wait_for_first_turn()
        # In a group, the other players may not be ready.
        elif controller.is_ready and controller.mode.rules.people < 2:
            controller.start(counting=True)
            controller.steer(0, Direction(press))

    def _on_click(self, event: DomEvent) -> None:
        """Run a clicked button's `data-action`. One that opens a dialog pauses the game."""
        button = event.target.closest("[data-action]")
        if not button:
            return
        if (action := button.dataset.action) in self._actions:
            self._actions[action](event)
        else:
            self._controller.pause()
            self._deferred.open(action)

    def _on_action(self, press: ActionPressed) -> None:
        """Restart the run on the restart key, asking first if a round has been won."""
        if press.action == "restart" and not press.is_taken:
            self._discard_run("restart", self._controller.restart)

    def _restart(self, *, at_once: bool) -> None:
        if self._session.puzzle.play:
            self._session.bus.emit(ActionPressed("restart"))
        else:
            self._discard_run("restart", partial(self._controller.restart, at_once=at_once))

    def _discard_run(self, action: str, request: Callable[[], None]) -> None:
        """Call `request`, which ends or restarts the run. Ask first if a match has a score."""
        if any(self._session.recorder.status.rounds) and not self._controller.ended:
            self._controller.pause()
            self._unconfirmed = request
            self._deferred.open(f"confirm-{action}")
        else:
            request()

    def _confirm_discard(self) -> None:
        request = self._unconfirmed
        self._close_discard_dialog()
        if request:
            request()

    def _close_discard_dialog(self) -> None:
        if self._unconfirmed and (dialog := document.querySelector("#discard-dialog")):
            dialog.close()
        self._unconfirmed = None

    def _continue_paused_run(self) -> None:
        # Another tab may have finished the run.
        if paused := self._session.launcher.run_to_continue():
            self._session.launcher.resume(paused, then_start=True)

    def _play_computer(self) -> None:
        """Open a match against the computer, one difficulty above the hardest one beaten."""
        session = self._session
        rules = Rules(rivals=1, skill=next_skill(session.records))
        session.launcher.open(mode_for(rules.at_speed(session.preferences.speed)))

    def _race_best(self) -> None:
        if run := self._session.records.best_run(self._controller.mode.query):
            self._session.replays.race(run, self._controller.mode)

    def _open_next_level(self) -> None:
        if mode := self._controller.mode.next(self._session.preferences.speed):
            self._session.launcher.open(mode)

    def _wear_rewards(self) -> None:
        session = self._session
        for name in session.recorder.status.prize.rewards:
            session.preferences.change(**{part_of(name): name})
        by_id("wear").hidden = True
        find(by_id("result-screen"), ".primary").focus()

    def _share(self) -> None:
        """Share the league's table if a league is open, or else the run's result."""
        by_id("again").focus()  # The next Space should play again, not share again.
        if self._session.leagues.table:
            self._deferred.open("start-sharing-league")
        else:
            share_result(self._session)


def _close_dialog(click: DomEvent) -> None:
    if dialog := click.target.closest("dialog"):
        dialog.close()
