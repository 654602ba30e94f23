"""Switch scanning, which lets a player choose among controls with a single switch."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import ceil, sqrt

MAX_UNGROUPED = 8


class Scan:
    """Highlights each choice in turn. A long list is scanned by group, then within a group."""

    def __init__(self, count: int, *, may_group: bool = True, rows: Sequence[int] = ()) -> None:
        """Group `count` choices. `rows` gives the groups' lengths, if the screen has its own."""
        size = ceil(sqrt(count)) if may_group and count > MAX_UNGROUPED else 1
        edges = accumulate(rows, initial=0) if rows else (*range(0, count, size), count)
        self._groups = [range(*ends) for ends in pairwise(edges)]
        self._group = 0
        self._within: int | None = None

    @property
    def lit(self) -> range:
        group = self._groups[self._group] if self._groups else range(0)
        return group if self._within is None else group[self._within : self._within + 1]

    def move_on(self) -> None:
        """Move the highlight to the next group of choices, or to the next choice within a group.

        After a group's last choice, the whole group is highlighted again.
        """
        if self._within is None:
            self._group = (self._group + 1) % max(1, len(self._groups))
        elif self._within + 1 < len(self._groups[self._group]):
            self._within += 1
        else:  # The player leaves a group by waiting until its last choice has passed.
            self._within = None

    def press(self) -> int | None:
        """Return the highlighted choice's index, or enter the highlighted group and return None."""
        if len(self.lit) == 1:
            return self.lit[0]
        if self.lit:
            self._within = 0
        return None
