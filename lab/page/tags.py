"""A bot's name, with the colour and pattern of its snake."""

from ui.browser.dom import make
from ui.browser.page import Element


def swatch(snake: int) -> Element:
    scales = (make("i", className=f"middle left-right skin-{snake} tone-{n}") for n in (0, 1))
    return make("i", *scales, className="swatch snake")


def name_tag(snake: int, name: str) -> Element:
    return make("span", swatch(snake), make("bdi", name), className="name-tag")
