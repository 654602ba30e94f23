"""What the menu, the board and the sound know of a twist."""

from typing import ClassVar, NamedTuple

from engine import Level, Twist


class Look(NamedTuple):
    """How a kind of food, wall or flash is drawn, and its sound when eaten or flashed."""

    art: str  # SVG shapes in a box of 100 x 100. Colours come from static/styles/themes.css.
    hertz: tuple[int, ...] = (587, 880)
    wave: str = "triangle"
    sprite: str = ""  # For the Handset theme: seven rows of seven dots, as in ui/board/art.py.
    badge: tuple[int, int, int] | None = None  # Left, top and size of the emblem of its mark.
    gauge: tuple[int, int] | None = None  # The points at which a ring round it is empty, and full.


def toy(shapes: str, details: str = "") -> str:
    """Art in the board's style: outlined shapes over a short shadow, then details with none."""
    return (
        '<ellipse cx="50" cy="92" rx="40" ry="14" fill="var(--cast)"/>'
        f'<g stroke="var(--contour)" stroke-width="8" stroke-linejoin="round">{shapes}</g>{details}'
    )


class NamedTwist(Twist):
    name: ClassVar[str]
    summary: ClassVar[str]
    icon: ClassVar[str]  # An SVG path, stroked in a box of 24 x 24.
    suits_two: ClassVar[bool] = True
    can_fill: ClassVar[bool] = False  # Whether the board can be filled, an apple for each cell.
    looks: ClassVar[dict[str, Look]] = {}  # By kind. A kind without one is a plain berry.

    def lay_out(self, level: Level, seed: int, layout: str | None) -> Level:
        """The board to start from, given the one that the rules would otherwise have."""
        return level
