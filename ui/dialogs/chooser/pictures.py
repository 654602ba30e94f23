"""An SVG picture, 24 x 24, for each option in the Modes dialog. CSS outlines every shape."""

from game.rules import Rules
from game.session.chooser import Pick
from game.twists import TWISTS
from game.twists.looks import look_of
from game.twists.maze import walls_of
from ui.board.thumbnail import PORTAL

# For each number of icons in a heap: the width of one icon, and their positions.
HEAPS: dict[int, tuple[float, list[tuple[float, float]]]] = {
    1: (18, [(3, 4)]),
    2: (12, [(0, 6), (12, 6)]),
    3: (12, [(6, 1), (0, 11), (12, 11)]),
    5: (9, [(2.5, 3), (12.5, 3), (-2, 12), (7.5, 12), (17, 12)]),
    10: (6.5, [(9 + 7 * at - 3.5 * row, 6 * row - 1) for row in range(4) for at in range(row + 1)]),
}
LAYOUT_SIDE = 14


def _shape(path: str, colour: str) -> str:
    return f'<path d="{path}" fill="var(--{colour})"/>'


def _line(path: str) -> str:
    return f'<path class="line" d="{path}"/>'


def _tube(path: str, colour: str = "skin-0") -> str:
    return f'<path class="rim" d="{path}"/><path class="tube" d="{path}" stroke="var(--{colour})"/>'


def _eyes(path: str) -> str:
    return f'<path class="whites" d="{path}"/><path class="pupils" d="{path}"/>'


def _head(x: float, y: float, colour: str = "skin-0") -> str:
    face = f'<circle cx="{x}" cy="{y}" r="4.4" fill="var(--{colour})"/>'
    return face + _eyes(f"M{x - 1.7} {y - 0.5}h.01m3.4 0h.01")


def _board_art(art: str, x: float = 2, y: float = 2, width: float = 20) -> str:
    """Return SVG that scales a piece of the board's art, which is 100 wide, to `width`."""
    return f'<g class="art" transform="translate({x} {y})scale({width / 100})">{art}</g>'


def _icon(name: str, x: float, y: float, width: float) -> str:
    """Return SVG that shows one of the page's shared icons, such as "apple" or "star"."""
    return f'<use href="#{name}-sign" x="{x}" y="{y}" width="{width}" height="{width}"/>'


def _heap(name: str, count: int) -> str:
    width, places = HEAPS[count]
    return "".join(_icon(name, x, y, width) for x, y in places)


def _player(x: float, y: float, colour: str) -> str:
    return _translated(x, y, _tube("M-16 2q3-4 6 0t6 0L0 0", colour) + _head(0, 0, colour))


def _robot(x: float, y: float, colour: str) -> str:
    return _translated(
        x,
        y,
        _line("M0-6v-3")
        + '<circle cy="-9" r="1.8" fill="var(--apple)"/>'
        + f'<rect x="-7" y="-5" width="14" height="11" rx="2" fill="var(--{colour})"/>'
        + _eyes("M-3-1h.01m6 0h.01")
        + '<path d="M-2.5 3h5"/>',
    )


def _translated(x: float, y: float, shapes: str) -> str:
    return f'<g transform="translate({x} {y})">{shapes}</g>'


SNAIL = (
    _shape("M2 20q2-3 8-3h6l1-7q5-2 5 3 0 7-6 7z", "spark")
    + '<circle cx="10" cy="11.5" r="6.5" fill="var(--toadstool)"/>'
    + '<path d="M10 11.5c2-1 3 3 0 3-4 0-4-6 0-6M18 9V6m3 3 1-3"/>'
)
TORTOISE = (
    _shape("M4 15v5h4v-5m4 0v5h4v-5m0 0c0-9 9-7 7-1z", "spark")
    + _shape("M1.5 16C2 2 18 2 18.5 16z", "leaf")
    + '<path d="m5 9 3 3h4l3-3m-7 3-1 4m5-4 1 4m7.5-4h.01"/>'
)
SNAKE = _tube("M3 19h4c4 0 0-8 4-8s1 8 5 8q3 0 3-9") + _head(19, 7)
HARE = (
    _shape("M15 10C8 4 12-1 17 8c-1-9 4-8 3 1q6 5-1 7l2 5H6C1 19 3 9 15 12z", "stem")
    + '<circle cx="3.5" cy="15" r="2.3" fill="var(--stem)"/><path d="M19.5 12h.01M9 16q4 1 3 5"/>'
)
SPEED_LINES = _line("M0 2h7M-2 5.5h5")
FLAG = _shape("M6 22V3h15l-4 5 4 5H6", "apple") + _line("M6 22V3")
TWIST_PICTURES = {
    "wrap": '<rect class="lawn" x="2" y="2" width="20" height="20" rx="3"/>'
    + _tube("M0 16h4V9h3M16 16h8")
    + _head(9, 9),
    "walls": _shape("M1 13h11v8H1zm11 0h11v8H12zM6.5 5h11v8h-11z", "wall-light"),
    "maze": _tube("M10 3h11v18h-4M3 3v18h6v-2M3 11h11v1", "wall-light"),
    "portal": _board_art(PORTAL),
    "twin": _tube("M5 9v5c0 8 14 8 14 0V9") + _head(5, 7) + _head(19, 7),
    "poison": _board_art(look_of("toadstool").art),
    "arcade": _board_art(look_of("bonus").art),
    "peaceful": _shape("M12 21C-7 9 6-3 12 7c6-10 19 2 0 14", "tip-1"),
    "mirror": _tube("M3 12v6h6")
    + _head(11, 18)
    + _tube("M21 12V6h-6", "skin-1")
    + _head(13, 6, "skin-1"),
    "holes": _tube("M10 1v3m0 17v2") + _tube("M0 17q3-5 9-4.5t10-2") + _head(20, 10),
    "drift": _line("m0 10 5 11 4-5") + _icon("apple", 7, 0, 17),
    "magnet": _shape("M3 3h6v9a3 3 0 0 0 6 0V3h6v10a9 9 0 0 1-18 0z", "apple")
    + _shape("M3 3h6v5H3zm12 0h6v5h-6z", "stem"),
    "statue": _board_art(look_of("stone").art),
    "keys": _board_art(look_of("key").art),
}
PICTURES = {
    **{Pick("twists", name): picture for name, picture in TWIST_PICTURES.items()},
    Pick("speed", "step"): _shape("M2 5v14l10-7z", "spark") + _shape("M15 5h5v14h-5z", "spark"),
    Pick("speed", 500): SNAIL,
    Pick("speed", 300): SNAIL + SPEED_LINES,
    Pick("speed", 200): TORTOISE,
    Pick("speed", 150): TORTOISE + SPEED_LINES,
    Pick("speed", 120): SNAKE,
    Pick("speed", 100): SNAKE + SPEED_LINES,
    Pick("speed", 70): HARE,
    Pick("speed", 50): HARE + SPEED_LINES,
    Pick("speed", "rising"): _shape("M2 16h6v6H2z", "leaf")
    + _shape("M9 10h6v12H9z", "spark")
    + _shape("M16 2h6v20h-6z", "apple"),
    Pick("players", "solo"): _player(20, 11, "skin-0"),
    Pick("players", "rival"): _robot(10, 10, "skin-1") + _player(21, 19.5, "skin-0"),
    Pick("players", "duo"): _player(20, 5, "skin-1") + _player(20, 18, "skin-0"),
    Pick("players", "three"): _head(12, 6, "skin-2") + _head(6, 17) + _head(18, 17, "skin-1"),
    Pick("players", "four"): _head(6, 6, "skin-3")
    + _head(18, 6, "skin-2")
    + _head(6, 18)
    + _head(18, 18, "skin-1"),
    Pick("rivals", 0): _line("M12 4a8 8 0 1 0 .01 0M6.5 17.5l11-11"),
    Pick("players", "autopilot"): _robot(12, 14, "skin-0"),
    Pick("goal", None): _line("M12 12c-12-14-12 14 0 0s12 14 0 0"),
    Pick("goal", "all"): _tube("M3 20h18v-8H3V4h15") + _head(19, 4),
    Pick("maze", None): _line("M7 8c0-7 11-6 10 0-1 4-5 3-5 8m0 5h.01"),
    Pick("skill", "easy"): _heap("star", 1),
    Pick("skill", "medium"): _heap("star", 2),
    Pick("skill", "hard"): _heap("star", 3),
}


def picture_of(pick: Pick) -> str:
    """Return the <svg> markup for an option. A twist with no picture here shows its icon."""
    match pick:
        case _ if pick in PICTURES:
            shapes = PICTURES[pick]
        case Pick("size", int(size) | str(size)):
            shapes = _board(*Rules(size=size).dimensions)
        case Pick("apples", int(count)):
            shapes = _heap("apple", count)
        case Pick("rivals", int(count)):
            shapes = _robot(12, 14, f"skin-{count}")
        case Pick("maze", str(layout)):
            shapes = _maze(layout)
        case Pick("goal", _):
            shapes = FLAG
        case _:
            shapes = _line(TWISTS[str(pick.value)].icon)
    return f'<svg class="toy" aria-hidden="true" viewBox="0 0 24 24">{shapes}</svg>'


def _board(columns: int, rows: int) -> str:
    """Return an SVG rectangle for a board size. Larger boards are larger, but not to scale."""
    scale = 4.4 * (columns * rows) ** -0.26
    width, height = round(columns * scale), round(rows * scale)
    x, y = 12 - width / 2, 12 - height / 2
    return f'<rect class="lawn" x="{x}" y="{y}" width="{width}" height="{height}" rx="2"/>'


def _maze(layout: str) -> str:
    walls = "".join(f"M{x} {y}h.01" for x, y in walls_of(layout, LAYOUT_SIDE, LAYOUT_SIDE))
    return (
        '<rect class="lawn" width="24" height="24" rx="3"/>'
        f'<path class="blocks" transform="translate(2.25 2.25)scale(1.5)" d="{walls}"/>'
    )
