"""The draft's title, size and rules."""

from collections.abc import Callable, Iterable
from typing import Any

from game.levels.course import LONGEST_SIDE, LONGEST_TITLE, SHORTEST_SIDE
from game.levels.draft import tidy_title
from game.notices import Notice, Topic
from game.phrases import apples
from game.rules import CHOICES, Rules, conflicts
from game.saves.desk import Desk
from game.twists import TWISTS
from ui.browser.dom import by_id, clone, find, listen, make
from ui.browser.page import DomEvent, Element
from ui.dialogs.editor.status import report
from ui.text import words
from ui.text.saying import say
from ui.text.translation import _

SIDES = range(SHORTEST_SIDE, LONGEST_SIDE + 1)
SPEEDS = [speed for speed in CHOICES["speed"] if isinstance(speed, int)]
APPLES = [count for count in CHOICES["apples"] if isinstance(count, int)]
GOALS = (*range(21), 25, 30, 40, 50, 75, 100)
CLOCKS = (0, 10, 15, 20, 25, 30, 40, 45, 60, 90, 120, 180, 300)


class RulesForm:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._pane = by_id("editor-rules")
        for name, twist in TWISTS.items():
            if name != "maze":  # The walls are the author's.
                row = clone("twist")
                find(row, "input").value = name
                find(row, "path").setAttribute("d", twist.icon)
                find(row, "b").textContent = words.twist_name(name)
                by_id("editor-twists").append(row)
        listen(self._pane, "change", self._change)
        listen(self._field("title"), "input", self._retitle)

    def draw(self) -> None:
        draft, title = self._desk.draft, self._field("title")
        if tidy_title(title.value) != draft.title:  # Leave a space that has just been typed.
            title.value = draft.title
        automatic = _("Automatic ({count})").format(count=draft.automatic_goal)
        self._fill("width", SIDES, draft.width)
        self._fill("height", SIDES, draft.height)
        self._fill("speed", SPEEDS, draft.speed, lambda speed: _(words.SPEEDS[speed][0]))
        self._fill("apples", APPLES, draft.apples)
        self._fill("goal", GOALS, draft.goal, lambda goal: say(apples(goal)) if goal else automatic)
        self._fill("clock", CLOCKS, draft.clock, _clock)
        for box in by_id("editor-twists").querySelectorAll("input"):
            clashes = conflicts(Rules(twists=(*draft.twists, box.value)))
            objection = next((say(reason) for reason, _mended in clashes), "")
            box.checked, box.disabled = box.value in draft.twists, bool(objection)
            find(box.parentElement, "small").textContent = objection or _(TWISTS[box.value].summary)

    def _field(self, name: str) -> Element:
        return find(self._pane, f"[name={name}]")

    def _fill(
        self, name: str, choices: Iterable[int], chosen: int, label: Callable[[int], str] = str
    ) -> None:
        """Pasted text may bring a value that is not on offer, so it joins the others."""
        field, values = self._field(name), sorted({*choices, chosen})
        labels = list(map(label, values))
        if field.textContent != "".join(labels):
            pairs = zip(labels, values, strict=True)
            field.replaceChildren(*(make("option", text, value=str(n)) for text, n in pairs))
        field.value = str(chosen)

    def _retitle(self, event: DomEvent) -> None:
        typed = event.target.value
        self._desk.change(self._desk.draft.titled(typed), "title")
        if len(tidy_title(typed)) > LONGEST_TITLE:
            event.target.value = self._desk.draft.title
            report(say(Notice(Topic.TITLE_TOO_LONG, limit=LONGEST_TITLE)), is_fault=True)

    def _change(self, event: DomEvent) -> None:
        desk, field = self._desk, event.target
        if field.name in ("width", "height"):
            # From the picture as it was, so that passing through a small size moves no start.
            width, height = (int(self._field(side).value) for side in ("width", "height"))
            desk.change(desk.revisions.before("size").resized(width, height), "size")
        elif field.name == "twists":
            twists = Rules(twists=tuple({*desk.draft.twists} ^ {field.value})).tidied().twists
            desk.change(desk.draft._replace(twists=twists))
        elif field.name != "title":
            value: dict[str, Any] = {field.name: int(field.value)}
            desk.change(desk.draft._replace(**value), field.name)


def _clock(seconds: int) -> str:
    return _("{seconds} s").format(seconds=seconds) if seconds else _("None")
