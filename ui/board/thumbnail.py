"""A level as a small still picture, for tiles."""

from itertools import pairwise

from engine import OFFSET, Level, Shape
from game.twists.looks import look_of
from ui.browser.dom import make
from ui.browser.page import Element


def thumbnail(level: Level) -> Element:
    """The markup is made of numbers and the twists' own art, so no player's text reaches it."""
    checks = "".join(
        f"M{x} {y}h1v1h-1z" for y in range(level.height) for x in range(y % 2, level.width, 2)
    )
    walls = "".join(f"M{x + 0.12} {y + 0.12}h.76v.76h-.76z" for x, y in level.walls)
    foods = (
        f'<g transform="translate({x} {y}) scale(.01)">{look_of(food.kind).art}</g>'
        for food in level.foods
        for x, y in [food.cell]
    )
    snakes = (_snake(shape, index) for index, shape in enumerate(level.starts))
    element = make("span", className="thumbnail")
    element.innerHTML = (
        f'<svg aria-hidden="true" viewBox="0 0 {level.width} {level.height}">'
        f'<path class="floor" d="M0 0h{level.width}v{level.height}H0z"/>'
        f'<path class="checks" d="{checks}"/><path class="blocks" d="{walls}"/>'
        f"{''.join(foods)}{''.join(snakes)}</svg>"
    )
    return element


def _snake(shape: Shape, index: int) -> str:
    (x, y), (dx, dy) = shape.body[0], OFFSET[shape.trail[0]]
    line = "".join(f"l{b[0] - a[0]} {b[1] - a[1]}" for a, b in pairwise(shape.body))
    eyes = "".join(
        f"M{x + 0.1 * dx + side * dy} {y + 0.1 * dy + side * dx}h.001" for side in (-0.2, 0.2)
    )
    return (
        f'<g class="snake-{index}" transform="translate(.5 .5)"><path d="M{x} {y}{line}"/>'
        f'<path class="face" d="M{x} {y}h.001"/><path class="whites" d="{eyes}"/>'
        f'<path class="pupils" d="{eyes}"/></g>'
    )
