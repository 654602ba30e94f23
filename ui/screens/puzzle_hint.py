"""Shows a puzzle's hint: an arrow on the board, or the number of steps to undo."""

from engine import DOWN, LEFT, OFFSET, RIGHT, UP, Direction
from game.notices import N_
from game.runs.puzzle import PuzzlePlay
from game.session.events import ActionPressed, MoveRefused, Rewound, RunOpened, StepFinished
from game.session.session import Session
from ui.browser.dom import by_id
from ui.text.translation import _, ngettext

ADVICE = {UP: N_("Go up."), RIGHT: N_("Go right."), DOWN: N_("Go down."), LEFT: N_("Go left.")}


class PuzzleHint:
    """Shows a hint when the player asks for one, and explains moves that are refused."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._is_shown = False  # Whether a hint or a dead-end message is on the page.
        self._is_asked = False  # Whether that message is a hint, which an undo has to update.
        session.bus.on(
            ActionPressed, lambda press: self._show() if press.action == "hint" else None
        )
        session.bus.on(MoveRefused, self._explain_refused_move)
        session.bus.on(Rewound, lambda _: self._refresh())
        session.bus.on(StepFinished, lambda _: self._reset())
        session.bus.on(RunOpened, lambda _: self._reset())

    def _refresh(self) -> None:
        """After an undo, update the hint that the player asked for, or hide any other message."""
        if self._is_asked:
            self._show()
        else:
            self._reset()

    def _reset(self) -> None:
        """Remove any hint, and say if the puzzle has no move left."""
        self._hide()
        puzzle = self._session.controller.play
        if isinstance(puzzle, PuzzlePlay) and not puzzle.finished and puzzle.is_dead_end:
            self._show_message(_("No moves left. Try Undo."))
            by_id("controls").classList.add("dead-end")

    def _show(self) -> None:
        puzzle = self._session.puzzle.play
        hint = puzzle and self._session.controller.mode.hint(puzzle.moves)
        if not hint:
            return
        if isinstance(hint, Direction):
            message = _(ADVICE[hint])
        else:
            message = ngettext("Undo {count} step.", "Undo {count} steps.", hint).format(count=hint)
        self._is_asked = True
        self._show_message(message)
        self._show_arrow(hint if isinstance(hint, Direction) else None)

    def _explain_refused_move(self, _event: MoveRefused) -> None:
        if not self._is_shown:
            by_id("announcer").textContent = _("That way is blocked.")

    def _show_message(self, message: str) -> None:
        by_id("puzzle-hint").textContent = by_id("announcer").textContent = message
        self._is_shown = True

    def _hide(self) -> None:
        if self._is_shown:
            self._is_shown = self._is_asked = False
            self._show_arrow(None)
            by_id("controls").classList.remove("dead-end")
            by_id("puzzle-hint").textContent = ""

    def _show_arrow(self, direction: Direction | None) -> None:
        """Show an arrow in the cell next to the head in this direction, or hide it for None."""
        arrow, game = by_id("pointer"), self._session.controller.game
        arrow.hidden = not direction
        if direction:
            (x, y), (dx, dy) = game.neighbour(game.snakes[0].head, direction), OFFSET[direction]
            arrow.style.cssText = f"--x:{x};--y:{y};rotate:{90 * dx + 180 * (dy > 0)}deg"
