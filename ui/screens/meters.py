"""Shows the goals beside the board as meters, which fill or drain during play."""

from game.bus import Bus
from game.rules import Rules
from game.runs.meters import Meter
from game.runs.status import RunStatus
from ui.browser.dom import by_id, clone, find
from ui.browser.page import Element
from ui.text.phrases import say

NOTCHES = 50  # A bar moves only by whole notches, so most steps do not write to the DOM.

Reading = tuple[int, str, int | None]  # Notches filled, state, and the label if it is a number.


class Meters:
    """Keeps the meters beside the board up to date with each `RunStatus`."""

    def __init__(self, bus: Bus) -> None:
        self._rules: Rules | None = None
        self._elements: list[Element] = []
        self._shown: list[Reading] = []
        bus.on(RunStatus, self._show)

    def _show(self, status: RunStatus) -> None:
        meters = status.awards.meters
        if status.race and status.race.opponent and not meters:  # There is room for only a few.
            meters = (Meter("cup", status.race.opponent),)
        is_another_run = status.rules is not self._rules or not status.achieved.ms
        if is_another_run or len(meters) != len(self._elements):
            self._rules, self._elements = status.rules, list(map(_meter_element, meters))
            self._shown = list(map(_reading, meters))
            by_id("meters").replaceChildren(*self._elements)
        for index, meter in enumerate(meters):
            if (reading := _reading(meter)) != self._shown[index]:
                self._shown[index] = reading
                _show_reading(self._elements[index], *reading)


def _meter_element(meter: Meter) -> Element:
    element = clone("meter")
    find(element, "span").textContent = say(meter.label)
    element.prepend(*(_icon(meter.sign) for _ in range(meter.signs)))
    _show_reading(element, *_reading(meter))
    return element


def _icon(name: str) -> Element:
    picture = clone("sign")
    picture.firstElementChild.setAttribute("href", f"#{name}-sign")
    return picture


def _reading(meter: Meter) -> Reading:
    """Return a meter's bar length in notches, its state, and its label if that is a number."""
    count = meter.label if isinstance(meter.label, int) else None
    return int(meter.share * NOTCHES), meter.state, count


def _show_reading(element: Element, notches: int, state: str, count: int | None) -> None:
    """Set a meter element's state, the length of its bar, and its count if it has one."""
    element.className = f"meter {state}"
    element.lastElementChild.style.cssText = f"scale:{notches * 100 // NOTCHES}% 1"
    if count is not None:
        find(element, "span").textContent = str(count)
