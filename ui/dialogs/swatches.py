"""Skins, fruits and stars as markup, for the wardrobe, the map and a match."""

from game.journey import NUMBERS
from game.journey.wardrobe import COSTS, NAMES, SKINS
from ui.board.art import svg_of
from ui.text import words
from ui.text.escaping import escaped
from ui.text.translation import _


def swatch(name: str) -> str:
    if name in SKINS:
        return snake_swatch(0, f'data-skin="{name}"')
    return f'<i class="swatch"><i class="food-art">{svg_of(name)}</i></i>'


def snake_swatch(snake: int, attributes: str = "") -> str:
    """Pieces like the board's own, so that they look as they will there in any theme."""
    scales = (f'<i class="middle left-right skin-{snake} tone-{tone}"></i>' for tone in (0, 1))
    return f'<i class="swatch snake" {attributes}>{"".join(scales)}</i>'


def way_to(name: str, stars: int) -> str:
    """What a locked thing needs, and how near it is."""
    return (
        f'<b>{escaped(_(NAMES[name]))}</b> <progress aria-hidden="true" value="{stars}" '
        f'max="{COSTS[name]}"></progress> <span>{escaped(words.stars(COSTS[name]))}</span>'
    )


def star_count(stars: int) -> str:
    return f"★ {stars} / {3 * len(NUMBERS)}"
