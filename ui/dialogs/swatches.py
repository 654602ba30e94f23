"""HTML for skins, fruits and star counts, which the wardrobe and the Journey's map share."""

from game.journey.wardrobe import COSTS, NAMES, SKINS
from ui.board.art import svg_of
from ui.board.swatch import snake_swatch
from ui.text import words
from ui.text.escaping import escaped
from ui.text.translation import _


def swatch(name: str) -> str:
    if name in SKINS:
        return snake_swatch(0, f'data-skin="{name}"')
    return f'<i class="swatch"><i class="food-art">{svg_of(name)}</i></i>'


def unlock_condition(name: str, stars: int) -> str:
    """Return HTML with a locked skin's or fruit's name, its cost and the `stars` earned so far."""
    return (
        f'<b>{escaped(_(NAMES[name]))}</b> <progress aria-hidden="true" value="{stars}" '
        f'max="{COSTS[name]}"></progress> <span>{escaped(words.stars(COSTS[name]))}</span>'
    )


def star_count(stars: int) -> str:
    return f"★ {stars}"
