"""Moves the focus between a dialog's controls by their positions on the screen."""

from engine import LEFT, RIGHT, Direction
from game.assists.focus import Rectangle, nearest
from ui.browser.page import Element, document

CONTROLS = (
    ":is(a, button, input, select, summary)"
    ":not(:disabled, [tabindex='-1'], details:not([open]) > :not(summary) *)"
)


def move_focus(dialog: Element, direction: Direction) -> None:
    """Focus the dialog's nearest control in this direction, preferring its scrolling area."""
    focused, is_sideways = document.activeElement, direction in (LEFT, RIGHT)
    inside = list(dialog.querySelectorAll(f".sheet {CONTROLS}"))
    outside = list(dialog.querySelectorAll(f"{CONTROLS}:not(.sheet *)"))
    if focused == dialog or not dialog.contains(focused):
        (inside or outside)[0].focus()
        return
    start = _box(focused)
    # The sheet comes first, because its controls may be hidden behind the heading or the footer.
    for controls in (inside, outside):
        shown = [(each, box) for each in controls if (box := _box(each)).width and each != focused]
        # Moving sideways past the end of a row should leave the sheet, not jump to a longer row.
        in_line = is_sideways and controls is inside
        if (
            index := nearest(start, [box for _, box in shown], direction, in_line=in_line)
        ) is not None:
            shown[index][0].focus(preventScroll=True)
            shown[index][0].scrollIntoView(block="nearest")
            return


def _box(control: Element) -> Rectangle:
    box = (control.closest("label") or control).getBoundingClientRect()
    return Rectangle(box.x, box.y, box.width, box.height)
