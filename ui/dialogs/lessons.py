"""Each twist as a flip book of four pictures, which plays by the board before the start."""

from game.twists.looks import look_of
from ui.board.art import BURROW
from ui.browser.dom import by_id

COLUMNS, ROWS, PAGES = 5, 3, 4
KINDS = {
    "@": "apple",
    "!": "toadstool",
    "*": "bonus",
    "k": "key",
    "c": "crate",
    "s": "stone",
    "h": "hoop",
}
SHAPES = {
    "#": '<rect class="block" x="6" y="6" width="88" height="88" rx="20"/>',
    "|": '<rect class="face" x="12" y="-4" width="76" height="108" rx="20"/>',
    "O": f'<g fill="var(--bonus)">{BURROW}</g>',
}
HEADS = {">": 0, "v": 90, "<": 180, "^": 270}
HEAD = (
    '<circle class="face" cx="50" cy="50" r="48"/><path class="whites" d="M56 30h.1m0 40h.1"/>'
    '<path class="pupils" d="M62 30h.1m0 40h.1"/>'
)
# The pages stand side by side. An "o" is body, which joins whatever of a snake is next to it.
BOOKS = {
    "arcade": ("....* ....* ....* ...o>", "o>@.. oo>.. .ooo> ...o.", "..... ..... ..... ....."),
    "drift": ("..@.. ..... ..... .....", "..... ...@. ..... ...@.", "o>... o>... .o>.@ ..o>."),
    "holes": ("..|.. ..|.. ..|.. ..|..", "o>h.. .o>.. ..o>. ..ho>", "..|.. ..|.. ..|.. ..|.."),
    "keys": ("..... ..... ..... .....", "o>k.c .o>.@ ..o>@ ..oo>", "..... ..... ..... ....."),
    "magnet": ("....@ ..... ..... .....", "o>... .o>@. .oo>. .ooo>", "....@ ....@ ...@. ....."),
    "maze": ("..... ..... .o>.. ..o>.", "o>#.. .^#.. ..#.. ..#..", "..#.@ .o#.@ ..#.@ ..#.@"),
    "mirror": ("...<o ..<o. .<o.. <o...", "..... ..... ..... .....", "o>... .o>.. ..o>. ...o>"),
    "peaceful": ("..... ..... ..... ..^..", "o>.#. .o>#. .o>#. ..o#.", "...#. ...#. ...#. ...#."),
    "poison": ("o.... ..... ..... .....", "oo>.! ooo>! ...o> ...o.", "..... ..... ..... ...v."),
    "portal": ("o>O.. .oO.. ..O.. .....", "..... ..... ..... .....", "..O.. ..>.. ..o>. ..oo>"),
    "statue": ("..... ..... ...^. ...o>", "oo>@. .oo>. .sso. .sss.", "..... ..... ..... ....."),
    "twin": ("..... ..... ..... .....", ".oo>@ ..oo> ..<oo .<oo.", "..... ..... ..... ....."),
    "walls": ("..... ..... ...#. ...#.", "o>@@. oo>@. ooo>. .ooo>", "..... ..... ..... ....."),
    "wrap": ("..... ..... ..... .....", ".oo>. ..oo> >..oo o>..o", "..... ..... ..... ....."),
}


def draw_lessons() -> None:
    """A twist with no book keeps its icon."""
    for frame in by_id("lessons").querySelectorAll("[data-twist]:not(:has(.book))"):
        if rows := BOOKS.get(frame.dataset.twist):
            frame.innerHTML = _book(rows)


def _book(rows: tuple[str, ...]) -> str:
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    snake = [cell for cell, mark in marks.items() if mark == "o" or mark in HEADS]
    body = "".join(
        f"M{x}50 {y}50l{dx}00 {dy}00"
        for x, y in snake
        for dx, dy in ((0, 0), (1, 0), (0, 1))
        if (x + dx, y + dy) in snake
    )
    things = "".join(
        f'<g transform="translate({x}00 {y}00)">{art}</g>'
        for (x, y), mark in marks.items()
        if (art := _art(mark))
    )
    return (
        f'<svg class="book" viewBox="0 0 {(COLUMNS + 1) * PAGES}00 {ROWS}00">'
        f'<path class="outline" d="{body}"/><path class="trunk" d="{body}"/>{things}</svg>'
    )


def _art(mark: str) -> str:
    if mark in HEADS:
        return f'<g transform="rotate({HEADS[mark]} 50 50)">{HEAD}</g>'
    return look_of(KINDS[mark]).art if mark in KINDS else SHAPES.get(mark, "")
