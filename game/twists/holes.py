"""The Holes twist: every second cell of the body is a gap, which a head may cross.

The gaps stay where they are laid: on one colour of a chessboard. If they moved with the body,
a head would only ever meet gaps, or never, because every loop on a grid has an even length.
"""

from engine import Cell, Game, Level, Moved, all_cells
from game.twists.base import Look, NamedTwist

HOOP = '<circle cx="50" cy="50" r="66" fill="none" stroke="var(--accent)" stroke-width="12"/>'


class Holes(NamedTwist):
    name = "holes"
    summary = "Slip through the gaps in your body"
    icon = "M2 9h6v6H2zM16 9h6v6h-6zM12 21V3M9 6l3-3 3 3"
    suits_matches = False
    can_fill = True
    looks = {
        "hoop": Look(
            HOOP,
            hertz=(392, 523, 784),
            wave="sine",
            sprite="##...## #.....# ....... ....... ....... #.....# ##...##",
        )
    }

    def set_up(self, game: Game) -> None:
        """Label cells like a chessboard: a body can be crossed on "gap" cells, not on "bead"."""
        head, cells = game.snakes[0].head, all_cells(game.width, game.height)
        gaps = {cell for cell in cells if sum(cell) % 2 != sum(head) % 2}
        if len(game.snakes) > 1 and (game.width + game.height) % 2:
            gaps = _symmetric_gaps(gaps, game.level, head)
        game.lay_tiles({cell: "gap" if cell in gaps else "bead" for cell in cells})

    def lets_through(self, game: Game, cell: Cell) -> bool:
        """Return whether the cell is a gap, where a head may cross a body."""
        return game.tiles[cell] == "gap"

    def end_step(self, game: Game) -> None:
        for move in [event for event in game.events if isinstance(event, Moved)]:
            if game.snakes[move.snake].cells[move.head] > 1:
                game.flash(move.head, "hoop")


def _symmetric_gaps(gaps: set[Cell], level: Level, head: Cell) -> set[Cell]:
    """Return the `gaps` in the half of the board that holds `head`, plus their opposite cells.

    The Mirror twist needs this on boards where opposite cells differ in chessboard colour.
    """
    axis, middle = (1, level.height // 2) if level.width % 2 else (0, level.width // 2)
    ours = [cell for cell in gaps if (cell[axis] < middle) == (head[axis] < middle)]
    return {*ours, *map(level.opposite, ours)}
