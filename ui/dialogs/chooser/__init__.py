"""The Modes dialog: rows of options that can be combined, and a preview of the resulting board."""

from engine import Direction, Level
from game.rules import Rules
from game.session.chooser import PICKS, Chooser, Pick
from game.session.session import Session
from game.twists import TWISTS
from ui.board.thumbnail import thumbnail
from ui.browser.dom import by_id, find, listen, make
from ui.browser.page import DomEvent, Element, document
from ui.dialogs.chooser import rows
from ui.dialogs.chooser.lab_link import open_lab
from ui.dialogs.controls import max_players_on_device, on_pick
from ui.dialogs.focus import move_focus
from ui.text import words
from ui.text.phrases import say
from ui.text.translation import _

PICK_BY_ID = {rows.id_of(pick): pick for pick in PICKS}
ARROWS = {f"Arrow{direction.title()}": direction for direction in Direction}
PREVIEW_SEED = 4


class ChooserDialog:
    """Shows a `Chooser` in the Modes dialog. Each option in it is a `Pick`."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._chooser: Chooser  # Each opening makes a new one.
        self._dialog = by_id("menu-dialog")
        # These sets mirror the page, so that a redraw touches only what has changed.
        self._checked: set[Pick] = set()
        self._ruled_out: set[Pick] = set()
        self._hidden: set[Pick] = set()
        by_id("presets").innerHTML = rows.presets_html()
        by_id("main-rows").innerHTML = rows.rows_html(rows.MAIN_ROWS)
        by_id("folded-rows").innerHTML = rows.rows_html(rows.FOLDED_ROWS)
        on_pick(self._dialog, self._apply_preset)
        listen(by_id("rows"), "change", self._select_option)
        listen(by_id("rows"), "focusin pointerover pointerleave", self._explain_pointed_option)
        listen(by_id("lab-link"), "click", open_lab)
        listen(by_id("play"), "click", lambda _: self._play())
        listen(self._dialog, "keydown", self._on_key_down)
        # The `close` event alone comes a frame late, and a key pressed meanwhile would start the
        # old game.
        listen(self._dialog, "click cancel close", self._apply_on_leave)

    def show(self) -> None:
        self._chooser = Chooser(self._session, max_players_on_device())
        self._draw()
        self._explain(None)
        self._dialog.showModal()
        by_id("places").scrollIntoView(block="nearest")

    def _select_option(self, event: DomEvent) -> None:
        pick, before = PICK_BY_ID[event.target.id], self._chooser.rules
        self._chooser.take(pick)
        # The rules are unchanged, but the browser has already moved the tick.
        if self._chooser.rules == before:
            event.target.checked = pick in self._checked
            self._checked = {each for each in self._checked if each.row != pick.row}
        self._draw()
        is_switched_off = self._chooser.rules != before and pick not in self._checked
        self._explain(None if is_switched_off else pick)

    def _explain_pointed_option(self, event: DomEvent) -> None:
        """Explain the option that is under the mouse, or else the one that has the focus."""
        if event.type == "focusin" or event.pointerType == "mouse":
            self._explain(
                PICK_BY_ID.get(event.target.id) or PICK_BY_ID.get(document.activeElement.id)
            )

    def _apply_preset(self, preset: str) -> None:
        self._chooser.fill(preset)
        self._draw()
        self._explain(None)

    def _play(self) -> None:
        self._dialog.close()
        self._chooser.keep()

    def _apply_on_leave(self, event: DomEvent) -> None:
        """Put changed rules on the board when the player leaves the dialog without Play."""
        if self._chooser.is_changed and (
            event.type != "click" or event.target.closest("[data-action]")
        ):
            self._chooser.keep()

    def _on_key_down(self, event: DomEvent) -> None:
        """Move the focus with the arrows, and tick an option with Enter.

        Within a row of radio buttons the arrows also select, as they usually do.
        """
        before = event.target
        if event.key in ARROWS and not (event.altKey or event.metaKey):
            event.preventDefault()
            move_focus(self._dialog, ARROWS[event.key])
            after = document.activeElement
            if after.matches(f"[type=radio][name='{before.getAttribute('name')}']"):
                after.click()
        elif event.key == "Enter" and before.matches("input"):
            before.click()

    def _draw(self) -> None:
        chooser = self._chooser
        checked, offered = chooser.chosen(), chooser.offered()
        ruled_out = {pick for pick in offered if chooser.conflict_notice(pick)}
        hidden = {*PICKS} - {*offered}
        for pick in checked ^ self._checked:
            self._input_of(pick).checked = pick in checked
        for pick in ruled_out ^ self._ruled_out:
            self._input_of(pick).setAttribute("aria-disabled", str(pick in ruled_out).lower())
        for pick in hidden ^ self._hidden:
            self._input_of(pick).parentElement.hidden = pick in hidden
        offered_rows = {pick.row for pick in offered}
        for row in rows.MAIN_ROWS | rows.FOLDED_ROWS:
            find(self._dialog, f"#row-{row}").hidden = row not in offered_rows
        preset = chooser.matching_preset
        for button in by_id("presets").querySelectorAll("button"):
            button.setAttribute("aria-pressed", str(button.value == preset).lower())
        self._checked, self._ruled_out, self._hidden = checked, ruled_out, hidden
        _draw_preview(chooser.rules)

    def _input_of(self, pick: Pick) -> Element:
        return find(self._dialog, f"#{rows.id_of(pick)}")

    def _explain(self, pick: Pick | None) -> None:
        """Show the option's name or summary, or why it conflicts with the chosen rules.

        For None, or a selected option that is not a twist, describe the chosen rules instead.
        """
        note = by_id("chooser-note")
        reason = self._chooser.conflict_notice(pick) if pick else None
        note.classList.toggle("refusal", bool(reason))
        if reason:
            note.textContent = say(reason)
        elif pick and pick.row == "twists":
            note.replaceChildren(
                make("b", rows.name_of(pick)), " ", _(TWISTS[str(pick.value)].summary)
            )
        elif pick and pick not in self._checked:
            note.replaceChildren(make("b", rows.name_of(pick)))
        else:
            note.replaceChildren(make("b", words.describe(self._chooser.rules)))


def _draw_preview(rules: Rules) -> None:
    start = rules.new_game(PREVIEW_SEED).snapshot()
    level = Level(start.width, start.height, start.snakes, frozenset(start.walls), start.foods)
    board = by_id("preview-board")
    board.innerHTML = thumbnail(level)
    board.style.cssText = f"--shape:{start.width / start.height}"
    board.classList.toggle("open", start.open_edges)
