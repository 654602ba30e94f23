"""Draws a level as a small SVG picture."""

from itertools import count, pairwise

from engine import OFFSET, Level, Shape
from game.twists.looks import look_of
from ui.board.art import BURROW
from ui.board.wall_shapes import walls_svg

PORTAL = f'<g fill="var(--bonus)">{BURROW}</g>'

_numbers = count()


def thumbnail(level: Level) -> str:
    """Return HTML for a small SVG picture of a level. It has no player text, so it is safe."""
    element_id = f"picture-{next(_numbers)}"
    # The stylesheet draws these lines dashed, which makes a chequered floor.
    checks = "".join(f"M{y % 2} {y}.5H{level.width}" for y in range(level.height))
    walls = walls_svg(level.walls, f"{element_id}-walls") if level.walls else ""
    kinds = sorted({food.kind for food in level.foods})
    foods = (_foods_svg(level, kind, f"{element_id}-{kind}") for kind in kinds)
    snakes = (_snake_svg(shape, index) for index, shape in enumerate(level.starts))
    return (
        '<span class="thumbnail">'
        f'<svg aria-hidden="true" viewBox="0 0 {level.width} {level.height}">'
        f'<path class="floor" d="M0 0h{level.width}v{level.height}H0z"/>'
        f'<path class="checks" d="{checks}"/>{walls}'
        f"{''.join(foods)}{''.join(snakes)}</svg></span>"
    )


def _foods_svg(level: Level, kind: str, element_id: str) -> str:
    """Return SVG for all of a level's food of one kind. `element_id` must be unique in the page.

    A copy of the drawing in each cell would be slow, so the drawing is a marker that repeats at
    each corner of an invisible line.
    """
    foods = [food for food in level.foods if food.kind == kind]
    corners = " ".join(f"{food.cell[0]},{food.cell[1]}" for food in foods)
    art = PORTAL if kind == "apple" and foods[0].mark else look_of(kind).art
    return (
        f'<marker id="{element_id}" overflow="visible"><g transform="scale(.01)">{art}</g>'
        f'</marker><polyline points="-1,-1 {corners} -1,-1" fill="none"'
        f' marker-mid="url(#{element_id})"/>'
    )


def _snake_svg(shape: Shape, index: int) -> str:
    (x, y), (dx, dy) = shape.body[0], OFFSET[shape.trail[0]]
    line = "".join(f"l{b[0] - a[0]} {b[1] - a[1]}" for a, b in pairwise(shape.body))
    eyes = "".join(
        f"M{x + 0.1 * dx + side * dy} {y + 0.1 * dy + side * dx}h.001" for side in (-0.2, 0.2)
    )
    return (
        f'<g class="snake skin-{index}" transform="translate(.5 .5)">'
        f'<path class="edge" d="M{x} {y}{line}"/><path class="edge face" d="M{x} {y}h.001"/>'
        f'<path d="M{x} {y}{line}"/>'
        f'<path class="face" d="M{x} {y}h.001"/><path class="whites" d="{eyes}"/>'
        f'<path class="pupils" d="{eyes}"/></g>'
    )
