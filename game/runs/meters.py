"""Progress bars for goals and prizes, as values for the UI to draw."""

from typing import Literal, NamedTuple

State = Literal["", "met", "missed"]


class Meter(NamedTuple):
    """A progress bar with an icon and a label. `share` is how full it is, from 0 to 1."""

    sign: str  # This names a symbol in static/markup/icons.html.
    label: object
    share: float = 1
    state: State = ""
    signs: int = 1  # How many times the sign is drawn.


def filling(sign: str, label: object, have: int, wanted: int) -> Meter:
    """Return a progress bar with the icon `sign`, marked "met" once `have` reaches `wanted`."""
    return Meter(sign, label, min(1, have / wanted), "met" if have >= wanted else "")


def draining(sign: str, label: object, spent: int, allowed: int, signs: int = 1) -> Meter:
    """Return a progress bar that empties, and is marked "missed" once `spent` exceeds `allowed`.

    `sign` names its icon, which is drawn `signs` times.
    """
    share = max(0, 1 - spent / (allowed + 1))
    return Meter(sign, label, share, "missed" if spent > allowed else "", signs)
