"""Creates name tags, which show a bot's name beside the colour and pattern of its snake."""

from ui.board.swatch import snake_swatch
from ui.browser.dom import make
from ui.browser.page import Element


def swatch(snake: int) -> Element:
    return make("span", innerHTML=snake_swatch(snake)).firstElementChild


def name_tag(snake: int, name: str) -> Element:
    return make("span", swatch(snake), make("bdi", name), className="name-tag")
