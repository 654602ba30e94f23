"""The order in which one switch is offered its choices."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import ceil, sqrt

MOST_UNGROUPED = 8


class Scan:
    """Lights each choice in turn. A long list goes by groups, and then within the chosen group."""

    def __init__(self, count: int, *, may_group: bool = True, rows: Sequence[int] = ()) -> None:
        """`rows` has the length of each group, if the screen has groups of its own."""
        size = ceil(sqrt(count)) if may_group and count > MOST_UNGROUPED else 1
        edges = accumulate(rows, initial=0) if rows else (*range(0, count, size), count)
        self._groups = [range(*ends) for ends in pairwise(edges)]
        self._group = 0
        self._within: int | None = None

    @property
    def lit(self) -> range:
        group = self._groups[self._group] if self._groups else range(0)
        return group if self._within is None else group[self._within : self._within + 1]

    def move_on(self) -> None:
        if self._within is None:
            self._group = (self._group + 1) % max(1, len(self._groups))
        elif self._within + 1 < len(self._groups[self._group]):
            self._within += 1
        else:  # Waiting is the way out of a group.
            self._within = None

    def press(self) -> int | None:
        """The choice, or None if the press only entered a group."""
        if len(self.lit) == 1:
            return self.lit[0]
        if self.lit:
            self._within = 0
        return None
