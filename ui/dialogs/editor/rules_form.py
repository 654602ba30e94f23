"""The editor's Rules tab."""

from collections.abc import Callable, Iterable
from typing import Any

from game.editor.drafts import DraftEditor
from game.levels.course import MAX_SIDE, MAX_TITLE_LENGTH, MIN_SIDE
from game.levels.draft import tidy_title
from game.notices import Notice, Topic
from game.phrases import apples
from game.rules import CHOICES, Rules
from game.twists import TWISTS
from ui.browser.dom import by_id, listen
from ui.browser.page import DomEvent
from ui.dialogs.controls import control, draw_twists, options
from ui.dialogs.editor.status import report
from ui.text import words
from ui.text.phrases import say
from ui.text.translation import _

SIDES = range(MIN_SIDE, MAX_SIDE + 1)
SPEEDS = [speed for speed in CHOICES["speed"] if isinstance(speed, int)]
APPLES = [count for count in CHOICES["apples"] if isinstance(count, int)]
GOALS = (*range(21), 25, 30, 40, 50, 75, 100)
CLOCKS = (0, 10, 15, 20, 25, 30, 40, 45, 60, 90, 120, 180, 300)
# The author draws the walls, so the maze twist is not offered.
OFFERED_TWISTS = [name for name in TWISTS if name != "maze"]


class RulesForm:
    """The form that edits the draft's title, size and rules."""

    def __init__(self, editor: DraftEditor) -> None:
        self._editor = editor
        self._pane = by_id("editor-rules")
        listen(self._pane, "change", self._apply_field)
        listen(control(self._pane, "title"), "input", self._retitle)

    def draw(self) -> None:
        """Show the draft's current values in the form."""
        draft, title = self._editor.draft, control(self._pane, "title")
        # Comparing tidied titles keeps a space that has just been typed.
        if tidy_title(title.value) != draft.title:
            title.value = draft.title
        automatic = _("Automatic ({count})").format(count=draft.automatic_goal)
        self._fill_select("width", SIDES, draft.width)
        self._fill_select("height", SIDES, draft.height)
        self._fill_select("speed", SPEEDS, draft.speed, lambda speed: _(words.SPEEDS[speed][0]))
        self._fill_select("apples", APPLES, draft.apples)
        self._fill_select(
            "goal", GOALS, draft.goal, lambda goal: say(apples(goal)) if goal else automatic
        )
        self._fill_select("clock", CLOCKS, draft.clock, _time_limit_label)
        control(self._pane, "puzzle").checked = draft.is_puzzle
        for name in ("speed", "apples", "clock"):
            control(self._pane, name).parentElement.hidden = draft.is_puzzle
        draw_twists(by_id("editor-twists"), OFFERED_TWISTS, Rules(twists=draft.twists))

    def _fill_select(
        self, name: str, choices: Iterable[int], chosen: int, label: Callable[[int], str] = str
    ) -> None:
        """Fill the named <select> with the choices, and select `chosen`.

        `chosen` is added if it is missing, because pasted text can bring other values.
        """
        field = control(self._pane, name)
        labels = {value: label(value) for value in sorted({*choices, chosen})}
        if field.textContent != "".join(labels.values()):
            field.replaceChildren(*options(labels.items()))
        field.value = str(chosen)

    def _retitle(self, event: DomEvent) -> None:
        typed = event.target.value
        self._editor.change(self._editor.draft.titled(typed), "title")
        if len(tidy_title(typed)) > MAX_TITLE_LENGTH:
            event.target.value = self._editor.draft.title
            report(say(Notice(Topic.TITLE_TOO_LONG, limit=MAX_TITLE_LENGTH)), is_fault=True)

    def _apply_field(self, event: DomEvent) -> None:
        editor, field = self._editor, event.target
        if field.name in ("width", "height"):
            # Resize the draft as it was before this series of changes. Otherwise, passing through a
            # small size would move the start.
            width, height = (int(control(self._pane, side).value) for side in ("width", "height"))
            editor.change(editor.before("size").resized(width, height), "size")
        elif field.name == "twists":
            twists = Rules(twists=editor.draft.twists).toggled(field.value).twists
            editor.change(editor.draft._replace(twists=twists))
        elif field.name == "puzzle":
            editor.change(editor.draft._replace(is_puzzle=field.checked))
        elif field.name != "title":
            value: dict[str, Any] = {field.name: int(field.value)}
            editor.change(editor.draft._replace(**value), field.name)


def _time_limit_label(seconds: int) -> str:
    """Return the label of a time limit, where 0 means no limit."""
    return _("{seconds} s").format(seconds=seconds) if seconds else _("None")
