"""The players' corner panels in a party match, which the markup calls seats."""

from pyodide.ffi import to_js

from engine import LEFT, RIGHT
from game.key_bindings import STEERING_ORDER
from game.runs.status import RunStatus
from game.session.events import KeyLettersChanged, PlayerIdentified, RunOpened, SettingsChanged
from game.session.session import Session
from ui.board.glides import reduced_motion
from ui.browser.dom import by_id, clone, find, make
from ui.browser.page import Element, document
from ui.screens.hints import steering_keys
from ui.screens.scoreboard import avatar, pips
from ui.text.results import NAMES
from ui.text.translation import _

HIGHLIGHT_MS = 350


class Seats:
    """Shows a panel for each snake, with its name, rounds won, keys and turn buttons."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._seats: list[Element] = []
        by_id("controls").after(by_id("corners"))
        session.bus.on(RunOpened, lambda _: self._build_panels())
        session.bus.on(SettingsChanged, lambda _: self._show_keys())
        session.bus.on(KeyLettersChanged, lambda _: self._show_keys())
        session.bus.on(RunStatus, self._show_scores)
        session.bus.on(PlayerIdentified, self._highlight_player)
        self._build_panels()

    def _build_panels(self) -> None:
        status = self._session.recorder.status
        controller = self._session.controller
        count = len(status.roles) if controller.mode.has_check_in and controller.is_played else 0
        self._seats = [self._make_panel(index, status) for index in range(count)]
        by_id("corners").replaceChildren(*self._seats)
        self._show_keys()
        self._show_scores(status)

    def _make_panel(self, index: int, status: RunStatus) -> Element:
        """Return the panel of the snake with this index. Only a person's panel has controls."""
        seat, name = clone("seat"), _(NAMES[status.roles[index]])
        is_a_person = index < status.rules.people
        seat.className = f"seat skin-{index}"
        seat.style.cssText = f"grid-area:seat-{index}"
        seat.setAttribute("data-seat", str(index))
        seat.setAttribute("aria-label", name)
        find(seat, "b").textContent = name
        find(seat, ".who").prepend(avatar(index))
        for button in seat.querySelectorAll("button"):
            button.setAttribute("data-side", str(index))
        find(seat, "[value=ahead]").hidden = not status.rules.is_stepped
        find(seat, ".keycaps").hidden = find(seat, ".turns").hidden = not is_a_person
        return seat

    def _show_keys(self) -> None:
        preferences = self._session.preferences
        directions = (
            (LEFT, RIGHT) if preferences.steering in ("buttons", "halves") else STEERING_ORDER
        )
        for side, seat in enumerate(self._seats):
            names, layout = steering_keys(preferences.bindings, side, directions)
            caption = [make("small", layout)] if layout else []
            find(seat, ".keycaps").replaceChildren(*(make("kbd", name) for name in names), *caption)

    def _show_scores(self, status: RunStatus) -> None:
        crashed = [role for role, _cause in status.crashes]
        for seat, role, won in zip(self._seats, status.roles, status.rounds, strict=False):
            seat.classList.toggle("out", role in crashed)
            find(seat, ".pips").replaceWith(pips(won))

    def _highlight_player(self, event: PlayerIdentified) -> None:
        jump = {"opacity": [0.2, 1]} if reduced_motion.matches else {"scale": [1, 1.45, 0.9, 1]}
        self._seats[event.snake].classList.add("present")
        parts = f'#board [data-snake="{event.snake}"] > *, [data-seat="{event.snake}"] .avatar'
        for part in document.body.querySelectorAll(parts):
            part.animate(to_js(jump), HIGHLIGHT_MS)
