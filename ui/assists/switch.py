"""One-switch play: a light moves over the choices, and a press takes the one that is lit."""

from pyodide.ffi import create_proxy

from game.assists.scan import Scan
from game.session.controller import Controller
from game.session.events import Changed, Settled
from ui.assists import choices
from ui.assists.choices import Choice
from ui.assists.two_inputs import TwoInputs
from ui.browser.dom import by_id, dialog_is_open, listen, on_failure
from ui.browser.page import DomEvent, document, window
from ui.inputs.key_names import identify
from ui.inputs.keys import Keys
from ui.inputs.strays import CONTROLS
from ui.inputs.swipes import side_of
from ui.sound.effects import Sound

QUICKEST_MS, SLOWEST_MS = 300, 5000
REST_MS = 5000  # How long the light keeps still while someone uses the controls directly.
DIRECT = f"{CONTROLS}, #hud"


class Switch:
    def __init__(self, controller: Controller, turns: TwoInputs, keys: Keys, sound: Sound) -> None:
        self._controller = controller
        self._turns = turns
        self._keys = keys
        self._sound = sound
        self._proxy = create_proxy(self._beat)
        self._timer: int | None = None
        self._ms: int | None = None
        self._choices: list[Choice] = []
        self._scan = Scan(0)
        self._opened: Choice | None = None  # A list whose values are on offer, and the one it had.
        self._beats = 0
        self._rests_until = 0.0
        self._is_pressing = False
        by_id("stage").append(by_id("aim"))
        controller.bus.on(Changed, lambda _: self._look())
        controller.bus.on(Settled, lambda _: self._aim())
        for kind in ("keydown", "keyup"):
            listen(window, kind, self._key, capture=True)
        listen(window, "pointerdown", self._touch, capture=True)
        listen(window, "click", self._click, capture=True)
        listen(window, "wheel", self._rest, passive=True)
        listen(document, "close", lambda _: self._after_dialog(), capture=True)
        on_failure(lambda: self.scan_every(None))

    def scan_every(self, ms: int | None) -> None:
        """None switches scanning off."""
        ms = None if ms is None else min(max(ms, QUICKEST_MS), SLOWEST_MS)
        if ms != self._ms:
            self._ms = ms
            # A tap beside a dialog is a press, and must not close it.
            for dialog in document.body.querySelectorAll("dialog[closedby]"):
                dialog.setAttribute("closedby", "closerequest" if ms else "any")
            self._offer(self._available() if ms else [])

    def press(self) -> None:
        self._sound.unlock()
        self._rests_until = 0
        if self._look():  # What was lit has gone.
            return
        if (index := self._scan.press()) is None:
            self._show()
            return
        choice = self._choices[index]
        if not self._opened and (values := choices.values_of(choice.element)):
            self._offer(values, opened=Choice(choice.element, choice.element.value))
            return
        self._opened = None
        choices.take(choice)
        if self._ms:
            self._offer(self._available())

    def _available(self) -> list[Choice]:
        is_in_play = self._controller.moving and self._controller.mode.is_played
        return choices.in_play() if is_in_play and not dialog_is_open() else choices.on_screen()

    def _look(self) -> bool:
        """Start again if the screen has other choices now. Returns whether it has."""
        if not self._ms:
            return False
        available = self._available()
        if self._opened:
            is_same = Choice(self._opened.element) in available
        else:
            is_same = available == self._choices
        if not is_same:
            self._offer(available)
        return not is_same

    def _offer(self, offered: list[Choice], opened: Choice | None = None) -> None:
        if self._opened and self._opened.value is not None:
            self._opened.element.value = self._opened.value
        self._choices, self._opened, self._beats = offered, opened, 0
        self._scan = Scan(len(offered), may_group=not opened)
        self._show()

    def _beat(self) -> None:
        if document.hidden or window.performance.now() < self._rests_until or self._look():
            return
        self._beats += 1
        if self._opened and self._beats == len(self._choices):  # None of its values was wanted.
            self._offer(self._available())
        else:
            self._scan.move_on()
            self._show()

    def _show(self) -> None:
        """Light the choice or group, for a whole beat from now."""
        for element in document.body.querySelectorAll("[data-lit]"):
            element.removeAttribute("data-lit")
        for index in reversed(self._scan.lit):
            element, value = self._choices[index]
            element.setAttribute("data-lit", "" if value is None else "open")
            if value is not None:
                element.value = value
            if window.performance.now() >= self._rests_until and element.closest(".sheet, #deck"):
                element.scrollIntoView(block="nearest")
        self._aim()
        window.clearInterval(self._timer)
        self._timer = window.setInterval(self._proxy, self._ms) if self._ms else None

    def _aim(self) -> None:
        """Mark the cell that the lit turn leads to, as the player's eyes are on the board."""
        if not (self._ms or self._timer):
            return
        mark, game = by_id("aim"), self._controller.game
        button = document.querySelector("#turn-pad [data-lit]")
        mark.hidden = True
        if button and len(self._scan.lit) == 1:
            x, y = cell = game.neighbour(game.snakes[0].head, self._turns.way_of(button.value))
            mark.style.cssText, mark.hidden = f"--x:{x};--y:{y}", not game.on_board(cell)

    def _key(self, event: DomEvent) -> None:
        if not self._ms or not hasattr(event, "key"):
            return
        code = identify(event.code, event.key, event.keyCode)
        is_switch = code in ("Space", "Enter") or self._keys.action_of(code, event.key) == "start"
        is_typing = event.timeStamp < self._rests_until and event.target.matches(
            "textarea, [type=text]"
        )
        if is_switch and not is_typing:
            _swallow(event)
            if event.type == "keydown" and not event.repeat:
                self.press()
        else:
            self._rest(event)

    def _touch(self, event: DomEvent) -> None:
        self._is_pressing = bool(self._ms) and not (
            event.target.closest(DIRECT) or self._is_second_players(event)
        )
        if self._is_pressing:
            _swallow(event)
            self.press()
        else:
            self._rest(event)

    def _is_second_players(self, event: DomEvent) -> bool:
        controller = self._controller
        if event.pointerType == "mouse" or not (controller.moving and controller.mode.is_played):
            return False
        return controller.mode.snake_of_side[side_of(event)] != 0

    def _click(self, event: DomEvent) -> None:
        """The press may have put a button under the finger."""
        if self._is_pressing and event.detail:
            _swallow(event)

    def _after_dialog(self) -> None:
        self._rests_until = 0
        self._look()

    def _rest(self, event: DomEvent) -> None:
        if self._ms and dialog_is_open():
            self._rests_until = event.timeStamp + REST_MS


def _swallow(event: DomEvent) -> None:
    event.preventDefault()
    event.stopImmediatePropagation()
