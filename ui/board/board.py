"""The view of the whole board, which combines the views of the snakes, items and walls."""

from engine import Snapshot
from game.bus import Bus
from game.journey.wardrobe import Outfit
from game.match import RoundBegan
from game.runs.status import RunStatus
from game.session.events import Rewound, RunOpened, StateChanged, StepStarted
from ui.board.items import ItemsView
from ui.board.pieces import Grid
from ui.board.snakes import SnakesView
from ui.board.walls import WallsView
from ui.browser.dom import by_id, find
from ui.browser.page import document

VAST_BOARD_CELLS = 30 * 30
PLAIN_SKIN = "meadow"


class BoardView:
    """Draws a game and its ghost on #board, and keeps the board's data attributes up to date."""

    def __init__(self, bus: Bus, ghost_bus: Bus) -> None:
        self._board = by_id("board")
        self._data = self._board.dataset
        self._skin = PLAIN_SKIN
        self._ticks_left: int | None = None
        self._grid = grid = Grid(self._board)
        bus.on(Snapshot, self._resize)
        bus.on(StateChanged, self._show_state)
        bus.on(RunStatus, self._show_sudden_death)
        bus.on(RunOpened, self._show_step)
        bus.on(Rewound, self._show_step)
        bus.on(StepStarted, self._show_step)
        WallsView(self._board, bus)
        self._items = ItemsView(grid, bus)
        self.snakes = SnakesView(grid, bus, ("0", "1", "2", "3"), self._items.apples)
        ghost = SnakesView(grid, ghost_bus, ("ghost", "ghost"), set())
        bus.on(Snapshot, lambda _: ghost.show_only(()))
        bus.on(Snapshot, lambda _: grid.merge_layers())
        self._has_tags = False
        bus.on(StateChanged, self._name_snakes_at_rest)
        bus.on(RoundBegan, lambda _: self._show_tags(True))
        bus.on(StepStarted, lambda _: self._show_tags(False))

    def wear(self, outfit: Outfit) -> None:
        self._skin = outfit.skin
        self._apply_skin()
        self._items.set_fruit(outfit.fruit)

    def _apply_skin(self) -> None:
        """Show the player's chosen snake skin, or the default if there are over two snakes."""
        # An earned skin could be mistaken for another player's colour.
        skin = PLAIN_SKIN if self._grid.is_crowded else self._skin
        self._data.skin = find(document.body, "main").dataset.skin = skin

    def _resize(self, snapshot: Snapshot) -> None:
        if self._grid.is_crowded != (len(snapshot.snakes) > 2):
            self._grid.is_crowded = not self._grid.is_crowded
            self._apply_skin()
        page = document.documentElement
        page.style.setProperty("--columns", snapshot.width)
        page.style.setProperty("--rows", snapshot.height)
        page.classList.toggle("tall", snapshot.height > snapshot.width)
        self._grid.is_vast = snapshot.width * snapshot.height > VAST_BOARD_CELLS
        self._board.classList.toggle("vast", self._grid.is_vast)
        self._board.parentElement.classList.toggle("open-edges", snapshot.open_edges)

    def _show_state(self, change: StateChanged) -> None:
        self._data.state = change.state.on_page
        # The styles of elements outside the board read this copy.
        document.body.setAttribute("data-board", change.state.on_page)

    def _name_snakes_at_rest(self, change: StateChanged) -> None:
        if change.state.on_page != "playing":  # The tags stay until the next step.
            self._show_tags(change.state.on_page in ("ready", "paused"))

    def _show_tags(self, is_shown: bool) -> None:
        if is_shown:
            self.snakes.place_name_tags()
        if is_shown != self._has_tags:
            self._has_tags = is_shown
            self._board.parentElement.classList.toggle("named", is_shown)

    def _show_sudden_death(self, status: RunStatus) -> None:
        if status.ticks_left != self._ticks_left:
            self._ticks_left = ticks = status.ticks_left
            self._board.parentElement.setAttribute("data-beat", str(ticks or ""))
            document.body.classList.toggle("sudden-death", ticks is not None)

    def _show_step(self, event: RunOpened | Rewound | StepStarted) -> None:
        self._data.step = str(event.step)
