"""Finds and activates the controls that one-switch scanning can offer on the current screen."""

from itertools import groupby
from typing import NamedTuple

from game.modes.base import Mode
from ui.browser.dom import by_id, find
from ui.browser.page import Element, document, window
from ui.dialogs.controls import report_change

CONTROLS = ":is(button, select, summary, input):not(:disabled, [type=text], [type=number])"
# The page cannot scan the system's file picker, and a closed <details> shows only its summary.
SKIPPED = "#corners, [data-action=import], details:not([open]) > :not(summary)"
SLIDER_STEPS = 10


class ScanItem(NamedTuple):
    """One thing that the switch can select: a control, or one of a control's values."""

    element: Element
    value: str | None = None  # One of the values of a <select> or a slider.


def turn_items(mode: Mode) -> list[ScanItem]:
    hands = ("ahead", "left", "right") if mode.rules.is_stepped else ("left", "right")
    return [ScanItem(find(by_id("turn-pad"), f"[value={hand}]")) for hand in hands]


def items_in_play(mode: Mode) -> list[ScanItem]:
    """Return the buttons that one-switch play offers: turns, puzzle controls, and Pause or Home."""
    return [
        *turn_items(mode),
        *_items_within(by_id("controls")),
        ScanItem(by_id("home") if mode.can_undo else by_id("pause")),
    ]


def items_on_screen() -> list[ScanItem]:
    """Return the top dialog's scannable controls, or else the page's, with main buttons first."""
    if dialogs := list(document.body.querySelectorAll("dialog[open]")):
        return _items_within(dialogs[-1])
    controls = _items_within(find(document.body, "main"))
    ranks = (".primary:not([data-action=undo])", "#turn-pad *", ":not(#home, #bar *)")
    return sorted(controls, key=lambda each: [not each.element.matches(rank) for rank in ranks])


def row_lengths(offered: list[ScanItem]) -> list[int]:
    """Return how many offered items are in each row of the Modes dialog, or [] outside it."""
    if not (offered and offered[0].element.closest("#menu-dialog")):
        return []
    rows = groupby(each.element.closest("fieldset, div[id]") or each.element for each in offered)
    return [len(list(row)) for _, row in rows]


def values_of(control: Element) -> list[ScanItem]:
    """Return a scan item for each value of a <select> or slider, or [] for any other control.

    The list starts at the current value and wraps around. A slider is divided into ten steps.
    """
    if control.matches("select"):
        values = [option.value for option in control.options if not option.disabled]
    elif control.matches("[type=range]"):
        low, high = int(control.getAttribute("min") or 0), int(control.max or 100)
        stops = (low + (high - low) * stop // SLIDER_STEPS for stop in range(SLIDER_STEPS + 1))
        values = list(map(str, dict.fromkeys(stops)))
    else:
        return []
    at = values.index(control.value) if control.value in values else 0
    return [ScanItem(control, value) for value in values[at:] + values[:at]]


def activate(choice: ScanItem) -> None:
    """Click the item's control, or set the control to the item's value."""
    if choice.value is None:
        choice.element.click()
        return
    choice.element.value = choice.value
    report_change(choice.element)


def _items_within(root: Element) -> list[ScanItem]:
    return [ScanItem(each) for each in root.querySelectorAll(CONTROLS) if _is_scannable(each)]


def _is_scannable(control: Element) -> bool:
    if control.closest(SKIPPED) or not control.getBoundingClientRect().width:
        return False
    return window.getComputedStyle(control).getPropertyValue("visibility") == "visible"
