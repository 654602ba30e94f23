"""What a daily, an authored level or a sprint adds to the panels."""

from collections.abc import Sequence

from game.journey import NUMBERS, world_of
from game.links import Link
from game.runs.standing import Standing
from ui.browser.dom import by_id, make
from ui.browser.page import Element, document
from ui.text import formats, goals
from ui.text.translation import _

SPLITS_SHOWN = 5


def show_world(link: Link) -> None:
    document.documentElement.dataset.world = str(world_of(link.journey)) if link.journey else ""


def show_stars(standing: Standing, all_stars: int) -> str:
    """Returns what has been earned, in words."""
    if standing.stars:
        signs = by_id("result-stars")
        signs.textContent = goals.star_signs(standing.stars)
        signs.setAttribute("aria-label", goals.stars(standing.stars))
        by_id("next").hidden = standing.link.journey == NUMBERS[-1]
    news = goals.unlocked(all_stars - standing.stars_gained, all_stars)
    is_finale = standing.stars and standing.link.journey == NUMBERS[-1]
    finale = _("You have reached the end of the Journey!") if is_finale else ""
    return " ".join(filter(None, (finale, goals.progress(standing), news)))


def show_splits(mine: Sequence[int], theirs: Sequence[int]) -> None:
    """The time at each fifth of the way, and the gap to the ghost or the best before this run."""
    apples = sorted({-(-len(mine) * part // SPLITS_SHOWN) for part in range(1, SPLITS_SHOWN + 1)})
    rows = [
        _row(_("Apple"), [str(count) for count in apples]),
        _row(_("Time"), [formats.decimal(mine[count - 1] / 1000, 1) for count in apples]),
    ]
    if len(theirs) == len(mine):
        gaps = (mine[count - 1] - theirs[count - 1] for count in apples)
        signed = [
            ("−" if ms < 0 else "+" if ms else "") + formats.decimal(abs(ms) / 1000, 1)
            for ms in gaps
        ]
        rows.append(_row(_("Gap"), signed))
    by_id("splits").replaceChildren(make("tbody", *rows))


def _row(heading: str, cells: list[str]) -> Element:
    return make("tr", make("th", heading), *(make("td", cell) for cell in cells))
