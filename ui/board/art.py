"""The drawing of a food or wall: smooth, and in dots for the Handset theme."""

import re
from typing import NamedTuple

from game.twists.looks import look_of

# Seven rows of seven dots. A kind with no sprite shows its smooth art in every theme.
SPRITES = {
    "apple": "....#.. ...#... .#####. ##.#### ####### ####### .#####.",
    "toadstool": "..###.. .#.###. ####.## ####### ..#.#.. ..#.#.. ..###..",
    "bonus": ".#...#. ..###.. #.###.# .##.##. ###.### .##.##. #.###.#",
}
# What the wardrobe puts in the apple's place. wardrobe.css shows the one that is chosen.
FRUIT_SPRITES = {
    "orange": "..###.. .##.##. ####### #.###.# ###.### .#####. ..###..",
    "cherry": "....### ...#.#. ..#..#. .#...#. ###.### ###.### ###.###",
    "melon": "....... ####### #.#.#.# ####### .#####. ..###.. .......",
    "strawberry": ".#.#.#. ..###.. ####### #.#.#.# .#####. ..#.#.. ...#...",
    "starfruit": "...#... ..###.. ####### .##.##. ..###.. .##.##. ##...##",
}


class Emblem(NamedTuple):
    """What two ends of a portal, or a key and its crate, share. The shape alone pairs them."""

    hue: int
    path: str
    sprite: str


EMBLEMS = (
    Emblem(
        255,
        "M50 6 62 36l32 2-25 21 8 31-27-17-27 17 8-31L6 38l32-2z",
        "...#... ...#... ####### .#####. ..###.. .##.##. .#...#.",
    ),  # Star
    Emblem(
        25,
        "M50 90C-14 46 22-4 50 30 78-4 114 46 50 90",
        ".##.##. ####### ####### ####### .#####. ..###.. ...#...",
    ),  # Heart
    Emblem(
        145, "M50 8 88 76H12z", "....... ...#... ..###.. ..###.. .#####. ####### #######"
    ),  # Triangle
    Emblem(
        310, "M20 20h60v60H20z", "####### ####### ##...## ##...## ##...## ####### #######"
    ),  # Square
    Emblem(
        65,
        "M58 10a41 41 0 1 0 31 54A35 35 0 0 1 58 10",
        "..####. .###... ###.... ###.... ###.... .###... ..####.",
    ),  # Moon
    Emblem(
        200,
        "M38 10h24v28h28v24H62v28H38V62H10V38h28z",
        "...#... ...#... ...#... ####### ...#... ...#... ...#...",
    ),  # Plus
    Emblem(
        350, "M50 4 82 50 50 96 18 50z", "...#... ..###.. .##.##. ##...## .##.##. ..###.. ...#..."
    ),  # Diamond
    Emblem(
        105,
        "M62 4 18 58h26l-6 38 44-54H56z",
        "....##. ...##.. ..##... .#####. ...##.. ..##... .##....",
    ),  # Bolt
    Emblem(
        282,
        "M22 16h56L56 50l22 34H22l22-34z",
        "####### .#####. ..###.. ...#... ..###.. .#####. #######",
    ),  # Hourglass
    Emblem(
        170,
        "M50 12a38 38 0 1 0 .01 0zm0 19a19 19 0 1 1-.01 0z",
        "..###.. .#...#. #.....# #..#..# #.....# .#...#. ..###..",
    ),  # Ring
)


def svg_of(kind: str, mark: int = 0) -> str:
    look = look_of(kind)
    art, dots = look.art, _dots(look.sprite or SPRITES.get(kind, ""))
    if mark:
        hue, path, sprite = EMBLEMS[(mark - 1) % len(EMBLEMS)]
        colour = f'color="oklch(var(--portal-lightness) 0.19 {hue})"'
        if look.badge:
            left, top, size = look.badge
            badge = f'<g class="emblem" transform="translate({left} {top}) scale({size / 100})">'
            art = f'<g {colour}>{art}{badge}<path d="{path}"/></g></g>'
            dots += f"{badge}{_dots(sprite)}</g>"
        else:
            ring = '<circle cx="50" cy="50" r="72" pathLength="24"/>'
            art, dots = f'<g class="portal" {colour}>{ring}<path d="{path}"/></g>', _dots(sprite)
    elif kind == "apple":
        dots += "".join(
            _dots(sprite, f'class="{name}" display="none"')
            for name, sprite in FRUIT_SPRITES.items()
        )
    if dots:
        art = f'<g class="smooth">{art}</g>{dots}'
    return f'<svg aria-hidden="true" viewBox="0 0 100 100">{art}</svg>'


def _dots(sprite: str, attributes: str = 'class="sprite"') -> str:
    outline = _outline(sprite)
    return outline and f'<path {attributes} transform="scale({100 / 7:.3f})" d="{outline}"/>'


def _outline(sprite: str) -> str:
    return "".join(
        f"M{run.start()} {y}H{run.end()}v1H{run.start()}z"
        for y, row in enumerate(sprite.split())
        for run in re.finditer("#+", row)
    )
