"""Shows celebrations on the board: for every tenth apple, for a new best, and at the end."""

from random import uniform

from engine import OFFSET, START_LENGTH, Ate, Event, Moved, Snapshot
from game.bus import Bus
from game.runs.status import RunStatus
from game.session.events import PassedBest, ResultRecorded, RunOpened
from ui.browser.dom import by_id, make
from ui.text.translation import _

CONFETTI_PIECES = 90
MILESTONE, BIG_MILESTONE = 10, 50


class ReachedMilestone(Event):
    """The snake has grown by another ten apples."""


class Effects:
    """Shows sparks at milestones during a run, and confetti for a good result."""

    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._layer = by_id("confetti")
        self._size = 1, 1
        self._move: Moved | None = None  # The first snake's latest move.
        self._has_eaten = False  # Whether a snake has eaten since the last RunStatus.
        self._peak_apples = 0
        bus.on(Snapshot, self._reset)
        bus.on(Moved, self._note_move)
        bus.on(Ate, self._note_meal)
        bus.on(RunStatus, self._check_milestone)
        bus.on(PassedBest, self._celebrate_best)
        bus.on(ResultRecorded, self._throw_confetti)
        bus.on(RunOpened, self._clear)

    def _reset(self, snapshot: Snapshot) -> None:
        self._size = snapshot.width, snapshot.height
        self._move, self._has_eaten = None, False
        self._peak_apples = len(snapshot.snakes[0].body) - START_LENGTH

    def _note_move(self, move: Moved) -> None:
        """Remember the first snake's latest move, which says where to show sparks."""
        if move.snake == 0:
            self._move = move

    def _note_meal(self, _meal: Ate) -> None:
        """Remember that a snake ate, so that the next `RunStatus` checks for a tenth apple."""
        self._has_eaten = True

    def _check_milestone(self, status: RunStatus) -> None:
        """Show sparks and emit `ReachedMilestone` at 10, 20, 30... apples, except in a match."""
        has_eaten, self._has_eaten = self._has_eaten, False
        if has_eaten and not status.rounds:  # A match is not about apples.
            # Length counts the apples, because a resumed run has it too, and poison reduces it.
            apples, before = status.lengths[0] - START_LENGTH, self._peak_apples
            self._peak_apples = max(apples, before)
            if apples // MILESTONE > before // MILESTONE:
                self._show_milestone(str(apples), is_big=apples % BIG_MILESTONE == 0)
                self._bus.emit(ReachedMilestone())

    def _celebrate_best(self, _event: PassedBest) -> None:
        """Highlight the best score, and show "New best!" at the snake's head."""
        by_id("best").classList.add("passed")
        self._show_milestone(_("New best!"), is_big=True)

    def _show_milestone(self, label: str, *, is_big: bool) -> None:
        """Show sparks at the first snake's head, and `label` near it but out of its path."""
        if not self._move:
            return
        (x, y), (width, height) = self._move.head, self._size
        side = -OFFSET[self._move.heading][1] or (1 if 2 * y < height else -1)
        sparks = make("b", className="milestone big" if is_big else "milestone")
        sparks.setAttribute("aria-hidden", "true")
        sparks.setAttribute("data-label", label)
        sparks.style.cssText = (
            f"--across:{(x + 0.5) / width:.1%};--down:{(y + 0.5) / height:.1%};--side:{side}"
        )
        self._layer.replaceChildren(sparks)

    def _throw_confetti(self, event: ResultRecorded) -> None:
        """Show confetti if the finished run's status says to celebrate, as for a new best."""
        if event.status.is_celebrated:
            pieces = [make("i") for _ in range(CONFETTI_PIECES)]
            for piece in pieces:
                piece.style.cssText = f"--across:{uniform(-1, 1):.2f};--luck:{uniform(0, 1):.2f}"
            self._layer.replaceChildren(*pieces)

    def _clear(self, _event: RunOpened) -> None:
        by_id("best").classList.remove("passed")
        self._layer.replaceChildren()
