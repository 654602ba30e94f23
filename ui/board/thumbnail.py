"""A level as a small still picture."""

from itertools import count, pairwise

from engine import OFFSET, Level, Shape
from game.twists.looks import look_of
from ui.board.art import BURROW
from ui.board.wall_shapes import joined

PORTAL = f'<g fill="var(--bonus)">{BURROW}</g>'

_numbers = count()


def thumbnail(level: Level) -> str:
    """The markup is numbers and the twists' art, with no player's text."""
    name = f"picture-{next(_numbers)}"
    checks = "".join(f"M{y % 2} {y}.5H{level.width}" for y in range(level.height))  # Dashed.
    walls = joined(level.walls, f"{name}-walls") if level.walls else ""
    kinds = sorted({food.kind for food in level.foods})
    foods = (_foods(level, kind, f"{name}-{kind}") for kind in kinds)
    snakes = (_snake(shape, index) for index, shape in enumerate(level.starts))
    return (
        '<span class="thumbnail">'
        f'<svg aria-hidden="true" viewBox="0 0 {level.width} {level.height}">'
        f'<path class="floor" d="M0 0h{level.width}v{level.height}H0z"/>'
        f'<path class="checks" d="{checks}"/>{walls}'
        f"{''.join(foods)}{''.join(snakes)}</svg></span>"
    )


def _foods(level: Level, kind: str, name: str) -> str:
    """One drawing, which marks each corner of an unseen line. A copy for each cell is slow."""
    foods = [food for food in level.foods if food.kind == kind]
    corners = " ".join(f"{food.cell[0]},{food.cell[1]}" for food in foods)
    art = PORTAL if kind == "apple" and foods[0].mark else look_of(kind).art
    return (
        f'<marker id="{name}" overflow="visible"><g transform="scale(.01)">{art}</g>'
        f'</marker><polyline points="-1,-1 {corners} -1,-1" fill="none" marker-mid="url(#{name})"/>'
    )


def _snake(shape: Shape, index: int) -> str:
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
