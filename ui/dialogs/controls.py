"""Helpers for controls that several dialogs use: buttons, lists and the twists' switches."""

from collections.abc import Callable, Iterable

from game.rules import MAX_SNAKES, Rules, conflict_notice
from game.twists import TWISTS
from ui.browser.dom import clone, connected_gamepads, find, is_touch_screen, listen, make
from ui.browser.page import DomEvent, Element, window
from ui.text import words
from ui.text.phrases import say
from ui.text.translation import _

TABLET_PX = 500


def max_players_on_device() -> int:
    """Return how many can play: four on a keyboard or tablet, two plus gamepads on a phone."""
    is_phone = is_touch_screen() and min(window.innerWidth, window.innerHeight) < TABLET_PX
    return 2 + len(connected_gamepads()) if is_phone else MAX_SNAKES


def on_pick(group: Element, pick: Callable[[str], object]) -> None:
    """Call `pick` with the value of any button that is clicked inside `group`."""

    def click(event: DomEvent) -> None:
        if button := event.target.closest("button[value]"):
            pick(button.value)

    listen(group, "click", click)


def control(form: Element, name: str) -> Element:
    return find(form, f"[name={name}]")


def options(labels: Iterable[tuple[object, str]]) -> list[Element]:
    return [make("option", label, value=str(value)) for value, label in labels]


def set_current(group: Element, value: int | None) -> None:
    """Move `aria-current` to the group's element with this value, or clear it if none has it."""
    if previous := group.querySelector("[aria-current]"):
        previous.removeAttribute("aria-current")
    if current := group.querySelector(f'[value="{value}"]'):
        current.setAttribute("aria-current", "true")


def draw_twists(group: Element, names: Iterable[str], rules: Rules) -> None:
    """Update the twists' checkboxes in `group` from `rules`, creating them from `names` at first.

    A twist that conflicts with the rules is disabled and says why.
    """
    if not group.childElementCount:
        group.append(*map(_make_twist_switch, names))
    for box in group.querySelectorAll("input"):
        reason = conflict_notice(rules.toggled(box.value))
        box.checked, box.disabled = box.value in rules.twists, bool(reason)
        find(box.parentElement, "small").textContent = say(reason or _(TWISTS[box.value].summary))


def report_change(field: Element) -> None:
    """Send `input` and `change` events, which the browser omits when a script sets a value."""
    for kind in ("input", "change"):
        field.dispatchEvent(window.Event.new(kind, bubbles=True))


def _make_twist_switch(twist: str) -> Element:
    row = clone("twist")
    find(row, "input").value = twist
    find(row, "path").setAttribute("d", TWISTS[twist].icon)
    find(row, "b").textContent = words.twist_name(twist)
    return row
