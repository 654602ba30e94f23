"""Joins neighbouring walls into shapes, which static/styles/walls.css paints."""

from collections.abc import Collection

from engine import Cell

COATS = "cast", "contour low", "contour", "front", "lit", "top", "texture"  # From the bottom up.
# How far inside its cells the outline runs. Strokes fill them out, and the front face lies below.
SIDE, TOP, BOTTOM = 0.28, 0.25, 0.48


def joined(cells: Collection[Cell], name: str) -> str:
    """SVG in which a cell is one unit wide. `name` is an id that the page does not have yet."""
    coats = "".join(f'<use class="{coat}" href="#{name}"/>' for coat in COATS)
    return f'<g class="joined"><defs><path id="{name}" d="{outline(cells)}"/></defs>{coats}</g>'


def outline(cells: Collection[Cell]) -> str:
    """A loop round each shape and each hole. Cells that touch only at a corner stay apart."""
    cells = set(cells)
    tops = {(x, y) for x, y in cells if (x, y - 1) not in cells}
    path = []
    while tops:
        # Walk clockwise, on the cells at the edge, with the outside on the left.
        x, y = start = tops.pop()
        dx, dy, command = 1, 0, "M"
        while command == "M" or ((x, y), dx) != (start, 1):
            ahead = x + dx, y + dy
            if ahead not in cells:
                path.append(command + _corner(x, y, dx + dy, dy - dx))
                dx, dy, command = -dy, dx, "L"
            elif (ahead[0] + dy, ahead[1] - dx) in cells:
                path.append(command + _corner(*ahead, dy - dx, -dx - dy))
                x, y, dx, dy, command = ahead[0] + dy, ahead[1] - dx, dy, -dx, "L"
            else:
                x, y = ahead
            if dx == 1:
                tops.discard((x, y))
        path.append("z")
    return "".join(path)


def _corner(x: int, y: int, across: int, down: int) -> str:
    return (
        f"{x + (1 - SIDE if across > 0 else SIDE):.2f} {y + (1 - BOTTOM if down > 0 else TOP):.2f}"
    )
