"""Skins, fruits and stars as markup, for the wardrobe and the map."""

from game.journey import NUMBERS
from game.journey.wardrobe import COSTS, NAMES, SKINS
from ui.board.art import svg_of
from ui.dialogs.controls import escaped
from ui.text import words
from ui.text.translation import _

# Pieces like the board's own, so that they look as they will there in any theme.
SCALES = '<i class="middle left-right skin-0"></i><i class="middle left-right skin-0 tone-1"></i>'


def swatch(name: str) -> str:
    if name in SKINS:
        return f'<i class="swatch" data-skin="{name}">{SCALES}</i>'
    return f'<i class="swatch"><i class="food-art">{svg_of(name)}</i></i>'


def way_to(name: str, stars: int) -> str:
    """What a locked thing needs, and how near it is."""
    return (
        f'<b>{escaped(_(NAMES[name]))}</b> <progress aria-hidden="true" value="{stars}" '
        f'max="{COSTS[name]}"></progress> <span>{escaped(words.stars(COSTS[name]))}</span>'
    )


def star_count(stars: int) -> str:
    return f"★ {stars} / {3 * len(NUMBERS)}"
