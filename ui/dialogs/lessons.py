"""A four-page flip book that demonstrates each twist beside the board before a game starts."""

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
# Each string is one row of all four pages. An "o" is a body segment, which is joined to any part of
# a snake next to it.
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
    for frame in by_id("lessons").querySelectorAll("[data-twist]:not(:has(.book))"):
        if rows := BOOKS.get(frame.dataset.twist):
            frame.innerHTML = _book_svg(rows)


def _book_svg(rows: tuple[str, ...]) -> str:
    symbols = {(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row)}
    snake = [cell for cell, symbol in symbols.items() if symbol == "o" or symbol in HEADS]
    body = "".join(
        f"M{x}50 {y}50l{dx}00 {dy}00"
        for x, y in snake
        for dx, dy in ((0, 0), (1, 0), (0, 1))
        if (x + dx, y + dy) in snake
    )
    pieces = "".join(
        f'<g transform="translate({x}00 {y}00)">{art}</g>'
        for (x, y), symbol in symbols.items()
        if (art := _symbol_svg(symbol))
    )
    return (
        f'<svg class="book" viewBox="0 0 {(COLUMNS + 1) * PAGES}00 {ROWS}00">'
        f'<path class="outline" d="{body}"/><path class="trunk" d="{body}"/>{pieces}</svg>'
    )


def _symbol_svg(symbol: str) -> str:
    """Return the SVG for one character of a text picture, or "" for floor and body cells."""
    if symbol in HEADS:
        return f'<g transform="rotate({HEADS[symbol]} 50 50)">{HEAD}</g>'
    return look_of(KINDS[symbol]).art if symbol in KINDS else SHAPES.get(symbol, "")
