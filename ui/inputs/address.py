"""Keeps the address bar and the game on the board in step."""

from collections.abc import Iterator, Sequence

from game.notices import Notice, Topic
from game.session.events import (
    LinkChanged,
    Opening,
    Origin,
    ResultRecorded,
    RunOpened,
    StateChanged,
)
from game.session.session import Session
from game.session.states import State
from game.styles.base import ALONE
from ui.browser.dom import if_available, listen
from ui.browser.language import language_query
from ui.browser.location import page_address
from ui.browser.page import document, window

# A history entry's state is a string with any of these words.
SEEN = "seen"  # The game has shown this entry before.
ABOVE_HOME = "above-home"  # The entry before this one is Home.
UNLISTED = "unlisted"  # Its game is a draft, which has no address.
TODAY = "today"  # Its daily was today's when it was opened.


class AddressBar:
    """Writes the current game's link to the address bar, and opens a link that appears there.

    Leaving Home adds one history entry, which later games reuse, so Back always leads to Home.
    """

    def __init__(self, session: Session) -> None:
        self._session = session
        self._is_entry_home = False
        self._is_going_back = False
        self._style = ALONE
        session.bus.on(RunOpened, self._after_opening)
        session.bus.on(StateChanged, lambda _: self._after_leaving_home())
        for change in (ResultRecorded, LinkChanged):
            session.bus.on(change, lambda _: self._write_current_game())
        listen(window, "popstate", lambda _: self._after_traversal())
        listen(
            window,
            "hashchange",
            lambda _: self._open_address() if _query_and_fragment() != self._known else None,
        )
        session.launcher.open_in_update = self._open_in_update
        visits = window.performance.getEntriesByType("navigation")
        self._open_address(
            meant_today=TODAY in _entry_state(),
            is_revisit=any(visit.type == "back_forward" for visit in visits),
            faults=_language_faults(),
        )

    def _open_address(
        self, *, meant_today: bool = False, is_revisit: bool = False, faults: Sequence[Notice] = ()
    ) -> None:
        self._known = _query_and_fragment()  # The address as it was last read or written.
        self._is_entry_home = False
        launcher = self._session.launcher
        paused = launcher.run_to_continue() if UNLISTED in _entry_state() else None
        if paused and "course=" in paused.entry["link"]:
            launcher.resume(paused)
        else:
            launcher.arrive(
                self._known, meant_today=meant_today, is_revisit=is_revisit, faults=faults
            )

    def _after_opening(self, event: RunOpened) -> None:
        last, self._style = self._style, event.opening.style
        if not (last.is_watched and last is self._style):  # Seeking keeps the address.
            self._write_address(event.opening)

    def _after_traversal(self) -> None:
        if self._is_going_back:  # The player may have left Home again meanwhile.
            self._is_going_back, self._is_entry_home = False, True
            self._known = _query_and_fragment()
            self._write_current_game()
            return
        for dialog in document.body.querySelectorAll("dialog[open]"):
            dialog.close()
        self._open_address(is_revisit=SEEN in _entry_state())

    def _after_leaving_home(self) -> None:
        if self._is_entry_home and self._session.controller.state not in (
            State.HOME,
            State.LOADING,
        ):
            self._write_current_game()

    def _write_current_game(self) -> None:
        controller = self._session.controller
        origin = Origin.PRESS if self._is_entry_home else controller.opening.origin
        self._write_address(controller.opening._replace(is_home=controller.is_home, origin=origin))

    def _open_in_update(self, link: str) -> Iterator[float]:
        """Look for a newer release of the site, and reload the page to open `link` in it.

        The generator yields while it waits, so it can be cancelled. Unsaved data stops the reload.
        """
        search = window.snakeUpdate.search()
        while search.status == "searching":
            yield 0
        # A reload would lose whatever storage has refused.
        if search.status == "found" and self._session.store.is_all_saved:
            is_pasted = link != _query_and_fragment()
            search.open(page_address() + _with_language(f"#{link}") if is_pasted else "")
            while search.status == "opening":
                yield 0

    def _write_address(self, opening: Opening) -> None:
        if self._is_going_back:
            return
        # A refused link stays, so that a reload or a newer release can try it again.
        if opening.origin is Origin.REFUSAL:
            self._is_entry_home = opening.is_home and self._is_entry_home
            return
        is_new_entry = self._is_entry_home and not opening.is_home
        is_above_home = is_new_entry or ABOVE_HOME in _entry_state()
        is_today = opening.mode.day == self._session.records.today()
        link = "" if opening.is_home else opening.style.address(opening.mode)
        is_unlisted = not (link or opening.is_home)
        words = {SEEN: True, ABOVE_HOME: is_above_home, TODAY: is_today, UNLISTED: is_unlisted}
        state = [word for word, applies in words.items() if applies]
        address = _with_language(link)
        self._is_entry_home = opening.is_home
        # Safari limits how often the history can change, and a sandboxed iframe forbids it.
        with if_available:
            if (address, state) != (self._known, _entry_state()):
                write = window.history.pushState if is_new_entry else window.history.replaceState
                write(" ".join(state), "", page_address() + address)
                self._known = address
            if opening.is_home and is_above_home:
                window.history.back()
                self._is_going_back = True


def _entry_state() -> list[str]:
    state = window.history.state
    return state.split() if isinstance(state, str) else []


def _language_faults() -> list[Notice]:
    """Return a notice if the link asks for an unknown language, or else an empty list."""
    page = window.snakeLanguage
    if page.asked and not language_query():
        return [Notice(Topic.UNKNOWN_VALUE, name="lang", text=page.asked[:40], default=page.code)]
    return []


def _with_language(address: str) -> str:
    """Return the address with the page's `lang` parameter added, if the page has one."""
    query, hash_sign, fragment = address.removeprefix("?").partition("#")
    query = "&".join(filter(None, (query, language_query())))
    return (query and f"?{query}") + hash_sign + fragment


def _query_and_fragment() -> str:
    return str(window.location.search + window.location.hash)
