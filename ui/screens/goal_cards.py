"""What a daily, an authored level or a sprint adds to the panels."""

from game.journey import NUMBERS, world_of
from game.links import Link
from game.runs.standing import Standing
from ui.browser.dom import by_id, make
from ui.browser.page import Element, document
from ui.text import goals, results
from ui.text.translation import _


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


def show_splits(standing: Standing) -> None:
    rows = (_row(heading, cells) for heading, *cells in results.splits(standing))
    by_id("splits").replaceChildren(make("tbody", *rows))


def _row(heading: str, cells: list[str]) -> Element:
    return make("tr", make("th", heading), *(make("td", cell) for cell in cells))
