"""The With friends dialog: a match on this device, a pasted link, and the player's leagues."""

from game.league.joining import enter_own_bests_steps
from game.league.table import tables
from game.modes import mode_for
from game.query import PLAYERS
from game.rules import Rules
from game.session.chooser import Pick
from game.session.events import SavesChanged
from game.session.jobs import Job, work_on
from game.session.pasted_link import address_in
from game.session.session import Session
from ui.browser.dom import Timer, by_id, listen, make
from ui.browser.location import public_address
from ui.browser.page import DomEvent, window
from ui.dialogs.chooser.pictures import picture_of
from ui.dialogs.controls import max_players_on_device, on_pick
from ui.dialogs.league import league_buttons_html
from ui.text import words
from ui.text.escaping import escaped
from ui.text.translation import _


class FriendsDialog:
    """Lets the player start a local match, open a pasted link, or visit one of their leagues."""

    _entering_bests: Job

    def __init__(self, session: Session) -> None:
        self._session = session
        self._dialog = by_id("friends-dialog")
        self._timer = Timer(lambda: self._continue_league_update() if self._dialog.open else None)
        session.bus.on(
            SavesChanged, lambda _: self._start_league_update() if self._dialog.open else None
        )
        on_pick(by_id("local-matches"), self._open_match)
        on_pick(by_id("leagues-list"), self._visit_league)
        # Links can be pasted because, on iOS, a tapped link never reaches a Home Screen app.
        listen(by_id("open-link"), "submit", self._open_link)

    def show(self) -> None:
        max_players = max_players_on_device()
        matches = [
            players for players, (people, _rivals) in PLAYERS.items() if 2 <= people <= max_players
        ]
        by_id("local-matches").innerHTML = "".join(map(_match_button, matches))
        by_id("pasted-link").value = by_id("link-fault").textContent = ""
        self._start_league_update()
        self._dialog.showModal()

    def _start_league_update(self) -> None:
        leagues = tables(self._session.store)
        by_id("no-leagues").hidden = bool(leagues)
        # A run that was played outside a league can change the player's place in it.
        self._entering_bests = enter_own_bests_steps(self._session.store, leagues)
        self._continue_league_update()

    def _continue_league_update(self) -> None:
        """Continue saving the player's best runs in their leagues, and list those when done.

        Until then, show a progress bar and schedule another call.
        """
        if work_on(self._entering_bests, window.performance.now) is None:
            by_id("leagues-list").innerHTML = league_buttons_html(
                self._session, tables(self._session.store)
            )
        else:
            by_id("leagues-list").replaceChildren(make("progress"))
            self._timer.start(0, repeat=False)

    def _open_match(self, players: str) -> None:
        """Close the dialog and open a local match. `players` is a key of `PLAYERS`."""
        self._dialog.close()
        rules = Rules(people=PLAYERS[players][0]).at_speed(self._session.preferences.speed)
        self._session.launcher.open(mode_for(rules))

    def _open_link(self, event: DomEvent) -> None:
        """Open the game in the pasted text, or say that the text has no game link."""
        event.preventDefault()
        if address := address_in(by_id("pasted-link").value, public_address()):
            self._dialog.close()
            self._session.launcher.arrive(address)
        else:
            by_id("link-fault").textContent = _(
                "No game link found. Copy the whole message and paste it here."
            )

    def _visit_league(self, key: str) -> None:
        self._dialog.close()
        self._session.leagues.visit(key)


def _match_button(players: str) -> str:
    """Return the HTML of a button that starts a match. `players` is a key of `PLAYERS`."""
    picture, name = picture_of(Pick("players", players)), escaped(_(words.PLAYERS[players]))
    return f'<button type="button" class="primary" value="{players}">{picture}{name}</button>'
