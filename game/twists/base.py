"""The base class of selectable twists, and the description of their art and sound."""

from typing import ClassVar, NamedTuple

from engine import Level, Twist


class Look(NamedTuple):
    """How a kind of food, wall or flash is drawn, and its sound when eaten or flashed."""

    art: str  # SVG shapes in a box of 100 x 100. Colours come from static/styles/themes.css.
    hertz: tuple[int, ...] = (587, 880)
    wave: str = "triangle"
    sprite: str = ""  # For the Handset theme: seven rows of seven dots, as in ui/board/art.py.
    # The left, top and size of the emblem that shows which pair it belongs to.
    badge: tuple[int, int, int] | None = None
    # A ring round the food is empty at the first number of points, and full at the second.
    gauge: tuple[int, int] | None = None


def toy(shapes: str, details: str = "") -> str:
    """Return SVG in the board's style: a shadow, outlined `shapes`, then plain `details`."""
    return (
        '<ellipse cx="50" cy="92" rx="40" ry="14" fill="var(--cast)"/>'
        f'<g stroke="var(--contour)" stroke-width="8" stroke-linejoin="round">{shapes}</g>{details}'
    )


class NamedTwist(Twist):
    """A twist that a player can pick, with the name, summary and icon that the menu shows."""

    name: ClassVar[str]
    summary: ClassVar[str]
    icon: ClassVar[str]  # An SVG path, stroked in a box of 24 x 24.
    suits_matches: ClassVar[bool] = True  # Whether the twist can be played in a match.
    can_fill: ClassVar[bool] = False  # Whether the board can be filled, an apple for each cell.
    looks: ClassVar[dict[str, Look]] = {}  # The keys are kinds. Other kinds are drawn as a berry.

    def lay_out(self, level: Level, seed: int, layout: str | None) -> Level:
        """Override to return a changed starting board. `layout` names the chosen maze, if any."""
        return level
