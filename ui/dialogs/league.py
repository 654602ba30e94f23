"""The dialogs that show a league's table and that start a league."""

from game.league.joining import enter_result
from game.league.link import tidy_name
from game.league.table import LeagueTable, TableLine, next_to_beat, nickname, own_line, tables
from game.notices import RefusedError
from game.session.events import LinkChanged, SavesChanged, StateChanged
from game.session.leagues import LeagueVisited
from game.session.session import Session
from game.session.states import State
from ui.browser.dom import by_id, listen, spawn
from ui.browser.location import public_address
from ui.browser.page import DomEvent, Element
from ui.dialogs.controls import on_pick
from ui.screens.sharing import share_link
from ui.text import leagues as words
from ui.text.escaping import escaped
from ui.text.phrases import say_all
from ui.text.translation import _


class LeagueDialog:
    """Shows and shares a league's table, and enters a finished run in a new or existing league."""

    _table: LeagueTable
    _lines: list[TableLine]  # The table's lines, in the order in which they are shown.

    def __init__(self, session: Session) -> None:
        self._session = session
        self._dialog, self._name = by_id("league-dialog"), by_id("league-name")
        self._form = by_id("new-league-dialog")
        session.bus.on(StateChanged, self._on_state_changed)
        session.bus.on(SavesChanged, lambda _: self._draw() if self._dialog.open else None)
        on_pick(by_id("league-rows"), self._watch_or_race)
        on_pick(by_id("league-others"), self._enter_run)
        listen(by_id("new-league"), "submit", self._submit_new_league)
        listen(by_id("league-form"), "submit", self._submit_name)
        listen(self._name, "change", lambda _: self._rename())
        listen(by_id("league-play"), "click", lambda _: self._play())
        listen(by_id("league-delete"), "click", lambda _: self._delete_league())

    def show(self) -> None:
        """Show the current league's table, or else the form that enters a finished run in one."""
        if table := self._session.leagues.table:
            self.show_table(LeagueVisited(table))
        elif self._session.controller.ended:
            board = self._session.controller.play.run[:2]
            others = [table for table in tables(self._session.store) if table.board == board]
            by_id("league-others").innerHTML = league_buttons_html(self._session, others)
            by_id("league-others").parentElement.hidden = not others
            by_id("founder").value = nickname(self._session.store)
            self._form.showModal()
            (by_id("found-league") if by_id("founder").value else by_id("founder")).focus()

    # Starting a league.

    def _submit_new_league(self, event: DomEvent) -> None:
        event.preventDefault()
        self._enter_run("")

    def _enter_run(self, key: str) -> None:
        """Add the finished run to the league `key` ("" starts a new one), and open that league.

        If the form has no valid player name, ask for one instead.
        """
        if name := _validated_name(by_id("founder")):
            self._form.close()
            session = self._session
            run, status = session.controller.play.run, session.recorder.status
            try:
                table = enter_result(session.store, run, status, name, key)
                session.leagues.visit(table.key)
            except RefusedError as error:
                session.bus.emit(error.notice)

    # The table.

    def show_table(self, visit: LeagueVisited) -> None:
        """Open the dialog with the visited league's table, and any problems with its link."""
        self._table = table = visit.table
        by_id("league-rules").textContent = words.board_name(table, self._session.records.today())
        by_id("league-status").textContent = say_all(visit.faults)
        by_id("league-leave").open = False
        mine = own_line(table.lines())
        self._name.value = (mine.entry.name or nickname(self._session.store)) if mine else ""
        self._draw()
        # A player who is alone in a league needs to invite friends, so Share is the main button.
        is_alone = bool(mine) and table.players() == 1
        by_id("league-share").classList.toggle("primary", is_alone)
        by_id("league-play").classList.toggle("primary", not is_alone)
        if not self._dialog.open:
            self._dialog.showModal()
        (by_id("league-share") if is_alone else by_id("league-play")).focus()
        if own_row := self._dialog.querySelector("[aria-current]"):
            own_row.scrollIntoView(block="nearest")

    def _draw(self) -> None:
        """Redraw the table's rows, or close the dialog if the league has none left."""
        self._lines = lines = self._table.lines()
        if not lines:
            self._dialog.close()
            return
        mine = own_line(lines)
        rows = [_row_html(*each) for each in enumerate(lines)]
        if self._table.is_trimmed:
            known = sum(line.place is not None for line in lines)
            rows.insert(known, '<li class="gap" aria-hidden="true">⋯</li>')
        by_id("league-rows").innerHTML = "".join(rows)
        by_id("league-form").hidden = self._name.disabled = not mine
        self._label_play_button()
        by_id("league-note").textContent = words.missing_scores_warning(self._table)

    def _label_play_button(self) -> None:
        """Label the Play button with the next opponent, or with "Resume" if a run is paused."""
        new_run = words.race_button_label(next_to_beat(self._lines))
        is_paused = self._session.controller.is_paused and self._session.controller.is_played
        by_id("league-ghost").textContent = _("Resume") if is_paused else new_run

    def _on_state_changed(self, change: StateChanged) -> None:
        """Close the new-league form, and update or close the table for the game's new state.

        The table closes if a run is loading or the current game is no longer in a league.
        """
        self._form.close()
        if self._dialog.open and (change.state is State.LOADING or not self._session.leagues.table):
            self._dialog.close()
        elif self._dialog.open:  # The table is shown just before its paused run is on the board.
            self._label_play_button()

    def _play(self) -> None:
        self._dialog.close()
        self._session.leagues.play(self._table)

    def _delete_league(self) -> None:
        self._table.delete()
        self._session.launcher.refresh()

    def _watch_or_race(self, value: str) -> None:
        """Watch or race one row's run. `value` is the action and the row, such as "race 2"."""
        action, index = value.split()
        self._dialog.close()
        opener = self._session.leagues.watch if action == "watch" else self._session.leagues.race
        opener(self._lines[int(index)].entry.run, self._table)

    def _rename(self) -> None:
        """Save the player's typed name in the league, and update the link and the rows' names.

        The rows are not rebuilt, because a press on one of them may be what ended the typing.
        """
        self._table.rename(self._name.value)
        self._session.bus.emit(LinkChanged())
        names = by_id("league-rows").querySelectorAll("bdi")
        for element, line in zip(names, self._table.lines(), strict=False):
            element.textContent = _label(line)

    # Sharing.

    def share_table(self) -> None:
        """Share the league that is on the board, after asking for the player's name if need be."""
        if table := self._session.leagues.table:
            if (mine := own_line(table.lines())) and not mine.entry.name:
                self.show_table(LeagueVisited(table))
                self._name.focus()
            else:
                self._share(table)

    def _submit_name(self, event: DomEvent) -> None:
        """Save the player's name and share the league, or ask again if the name is invalid."""
        event.preventDefault()
        if self._name.disabled or _validated_name(self._name):
            self._rename()
            self._share(self._table)

    def _share(self, table: LeagueTable) -> None:
        session = self._session
        text, address, notices = words.share_message(
            table, public_address(), session.records.today()
        )
        if self._dialog.open:
            by_id("league-note").textContent = say_all(notices) or words.missing_scores_warning(
                table
            )
        else:
            session.bus.emit(*notices)
        spawn(share_link(text, address, session.bus))


def league_buttons_html(session: Session, tables: list[LeagueTable]) -> str:
    """Return HTML with a button for each league, naming its game, players and the player's rank."""
    return "".join(
        f'<button type="button" value="{escaped(table.key)}"><span>'
        f"<bdi>{escaped(words.board_name(table, session.records.today()))}</bdi>"
        f"<small>{escaped(words.other_players(table))}</small></span>"
        f"<small>{words.own_place(table)}</small></button>"
        for table in tables
    )


def _validated_name(field: Element) -> str:
    """Tidy and return the player name in the field, or show its error and return ""."""
    field.value = tidy_name(field.value)
    return field.value if field.reportValidity() else ""


def _label(line: TableLine) -> str:
    """Return the player name for a league row, or "You" for the player's own unnamed run."""
    return _("You") if line.is_mine and not line.entry.name else line.label


def _row_html(index: int, line: TableLine) -> str:
    """Return one row of the table as HTML, which is much quicker than creating its elements."""
    buttons = (
        f'<button type="button" value="{action} {index}" aria-describedby="runner-{index}">'
        f'<svg aria-hidden="true"><use href="#{action}-icon"/></svg>{label}</button>'
        for action, label in (("watch", _("Watch")), ("race", _("Race")))
    )
    current = ' aria-current="true"' if line.is_mine else ""
    return (
        f'<li{current}><b class="place-{line.place}">{line.place or ""}</b>'
        f'<p id="runner-{index}"><bdi>{escaped(_label(line))}</bdi> '
        f"<span>{words.figure(line)}</span></p>{''.join(buttons)}</li>"
    )
