"""Stores what a bot printed and marked at each step, within a fixed memory budget."""

from collections import deque
from typing import NamedTuple

BUDGET = 1_000_000  # The budget counts printed characters and marked cells.
NOTE_COST = 20
# This many first notes are always kept. Over the budget, the oldest of the rest are dropped.
ALWAYS_KEPT = 100


class Note(NamedTuple):
    """The text that a bot printed and the cells that it marked in one step."""

    text: str = ""
    marks: tuple[int, ...] = ()  # Each is y * width + x.

    @property
    def cost(self) -> int:
        """The note's approximate size, which counts against a game's memory budget for notes."""
        return NOTE_COST + len(self.text) + len(self.marks)


class Notes:
    def __init__(self) -> None:
        self.at: dict[int, Note] = {}
        self._spent = 0
        self._droppable: deque[int] = deque()

    def add(self, step: int, note: Note) -> None:
        """Store a step's prints and marks, once only. Drop older ones if memory is short."""
        if step in self.at:
            return
        self.at[step] = note
        self._spent += note.cost
        if len(self.at) > ALWAYS_KEPT:
            self._droppable.append(step)
        while self._spent > BUDGET and self._droppable:
            self._spent -= self.at.pop(self._droppable.popleft()).cost
