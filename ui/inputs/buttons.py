"""What each `data-action` button does."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from engine import Direction
from game.runs.codec import encode
from game.runs.run import Run
from game.session.controller import Controller
from game.session.lobby import Lobby
from game.session.recorder import Recorder
from ui.browser.dom import by_id, listen
from ui.browser.later import Later
from ui.browser.page import DomEvent, document
from ui.browser.preferences import Preferences
from ui.browser.sharing import share
from ui.text import goals, results

if TYPE_CHECKING:
    from ui.extras import Extras


class Buttons:
    def __init__(
        self,
        controller: Controller,
        recorder: Recorder,
        lobby: Lobby,
        later: "Later[Extras]",
        preferences: Preferences,
    ) -> None:
        self._controller = controller
        self._recorder = recorder
        self._lobby = lobby
        self._later = later
        self._preferences = preferences
        self._pressed_at = 0.0
        self._is_by_key = False
        self._pressed = document.body
        self._actions: dict[str, Callable[[], object]] = {
            "proceed": lambda: controller.proceed(self._pressed_at, at_once=self._is_by_key),
            "pause": controller.toggle_pause,
            "end": lambda: controller.end_run(self._pressed_at),
            "restart": lambda: controller.restart(self._pressed_at),
            "continue": self._continue,
            "cancel": lobby.cancel,
            "leave": lobby.leave_replay,
            "shared": lobby.offer_shared,
            "daily": lobby.open_daily,
            "watch": lambda: self._open_replay(lobby.watch),
            "race": lambda: self._open_replay(lobby.race),
            "encore": controller.show_again,
            "close": self._close_dialog,
            "share": self._share,
            "menu": self._pausing(lambda extras: extras.menu.show()),
            "past-days": self._pausing(lambda extras: extras.days.show()),
            "journey": self._pausing(lambda extras: extras.journey.show()),
            "editor": self._pausing(lambda extras: extras.editor.show()),
            "next": self._next_level,
            "race-best": self._race_best,
            "records": self._pausing(lambda extras: extras.records.show()),
            "settings": self._pausing(lambda extras: extras.settings.show()),
            "assists": lambda: later.open(lambda extras: extras.assists.show()),
            "export": self._pausing(lambda extras: extras.backup.export()),
            "import": lambda: later.open(lambda extras: extras.backup.pick_file()),
            "erase": lambda: later.open(lambda extras: extras.backup.ask_to_erase()),
            "retry": later.fetch,
        }
        listen(document, "click", self._click)

    def honour_early_start(self) -> None:
        """The loader notes a press on Start, the pad or an arrow that came before Python did."""
        press, controller = by_id("start").getAttribute("data-pressed"), self._controller
        if not press or document.hidden or controller.mode.replay:
            return
        controller.resume()
        if press == "start":
            controller.get_set()
        else:
            controller.start(counting=True)
            controller.steer(0, Direction(press))

    def _click(self, event: DomEvent) -> None:
        button = event.target.closest("[data-action]")
        if button and not self._controller.is_guarded(event.timeStamp):
            self._pressed_at, self._is_by_key = event.timeStamp, event.detail == 0
            self._pressed = button
            self._actions[button.dataset.action]()

    def _pausing(self, show: Callable[["Extras"], None]) -> Callable[[], None]:
        """For what opens in place of the game or, from the menu, in place of the menu."""

        def act() -> None:
            if menu := document.querySelector("#menu-dialog[open]"):
                menu.close()
            self._controller.pause()
            self._later.open(show)

        return act

    def _close_dialog(self) -> None:
        if dialog := self._pressed.closest("dialog"):
            dialog.close()

    def _continue(self) -> None:
        for paused in self._lobby.paused_runs()[:1]:  # Another tab may have finished it.
            self._lobby.resume(paused)

    def _next_level(self) -> None:
        link = self._lobby.link
        self._lobby.open_journey(
            (link.journey or 0) + 1, link.journey_speed or self._preferences.speed
        )
        self._controller.get_set()

    def _race_best(self) -> None:
        if run := self._lobby.best_finish(self._lobby.link):
            self._lobby.race(run)

    def _open_replay(self, opener: Callable[[Run], None]) -> None:
        if replay := self._controller.mode.replay:
            opener(replay.run)

    def _share(self) -> None:
        standing = self._recorder.standing
        by_id("again").focus()  # So that Space plays again, and does not share again.
        text = results.invitation(
            standing.link, results.summary(standing), results.margin(standing)
        )
        if standing.link.daily and not standing.to_beat:
            is_todays = standing.link.daily == self._lobby.today and self._controller.mode.is_played
            text = goals.daily_line(standing, self._lobby.streak() if is_todays else 0)
        share(text, encode(self._controller.play.run), self._controller.bus)
