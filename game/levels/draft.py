"""`Draft`, the level that is being edited, which may not be playable yet. See docs/editor.md."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from engine import DIRECTIONS, OFFSET, RIGHT, START_LENGTH, Cell, Direction, Level, Shape
from game.levels.checks import course_faults
from game.levels.course import MAX_SIDE, MAX_STEP_LIMIT, MAX_TITLE_LENGTH, MIN_SIDE, Course
from game.levels.picture import EMPTY, FOODS, WALL, picture_of, read_level
from game.levels.text import MAX_TEXT_LENGTH, is_number, read_level_file, split, text_of
from game.notices import Notice, RefusedError, Topic
from game.query import read_rules
from game.rules import CLASSIC, Rules

APPLE, TOADSTOOL = "@", "!"
GOAL_WITHOUT_APPLES = 10
MAX_SAVED_LENGTH = 3 * MAX_TEXT_LENGTH  # A saved draft also lists its hidden symbols.
RULE_NAMES = ("twists", "speed", "apples")
NUMBER_NAMES = ("goal", "clock", "seed")
# The editor can show these faults, and its tools can fix them.
FIXABLE_FAULTS = (
    Topic.FOOD_OUT_OF_REACH,
    Topic.START_FACES_WALL,
    Topic.START_IN_WALL,
    Topic.LEVEL_GOAL,
    Topic.PUZZLE_LACKS_APPLES,
)


class Draft(NamedTuple):
    """An immutable level in the editor. Each edit returns a new draft."""

    width: int
    height: int
    start: Shape  # The snake lies on top of the symbols, so moving it erases nothing.
    # Maps cells to picture symbols, and is never changed in place. Some cells may lie beyond
    # the board's edge.
    symbols: dict[Cell, str]
    title: str = ""
    goal: int = 0  # A goal of 0 means every apple that is drawn.
    clock: int = 0  # The time limit in seconds, or 0 for none.
    speed: int = 150
    apples: int = 1
    twists: tuple[str, ...] = ()
    seed: int = 1
    is_puzzle: bool = False  # A puzzle ignores `clock`, `speed` and `apples`.

    @property
    def level(self) -> Level:
        """The draft as a `Level`, without the walls and food under the snake or beyond the edge."""
        visible = {cell: symbol for cell, symbol in self.symbols.items() if self._is_visible(cell)}
        walls = frozenset(cell for cell, symbol in visible.items() if symbol == WALL)
        foods = (
            FOODS[symbol]._replace(cell=cell) for cell, symbol in visible.items() if symbol in FOODS
        )
        return Level(self.width, self.height, (self.start,), walls, tuple(foods))

    @property
    def automatic_goal(self) -> int:
        """The goal when none is set: the number of apples drawn, or a default if there are none."""
        drawn = sum(food.kind == "apple" for food in self.level.foods)
        return drawn or (1 if self.is_puzzle else GOAL_WITHOUT_APPLES)

    @property
    def rules(self) -> Rules:
        """The rules for playing the draft, with the automatic goal if none is set."""
        return self._rules(self.goal or self.automatic_goal)

    @property
    def text(self) -> str:
        return text_of(self._rules(self.goal), self.seed)

    @property
    def saved_text(self) -> str:
        """The text to store, which also lists symbols under the snake or beyond the edge."""
        symbols = self.symbols.items()
        hidden = " ".join(
            f"{x},{y}{symbol}" for (x, y), symbol in symbols if not self._is_visible((x, y))
        )
        return f"hidden: {hidden}\n{self.text}" if hidden else self.text

    @property
    def fault(self) -> Notice | None:
        """The reason why the draft cannot be played yet, or None."""
        return next(iter(course_faults(self.rules)), None)

    def painted(self, cells: Iterable[Cell], symbol: str) -> "Draft":
        """Return the draft with the symbol drawn on these cells. `EMPTY` erases instead.

        Cells off the board are skipped, and so are those under the snake unless erasing.
        """
        symbols = dict(self.symbols)
        for cell in filter(self.holds, cells):
            if symbol == EMPTY:
                symbols.pop(cell, None)
            elif cell not in self.start.body:
                symbols[cell] = symbol
        return self._replace(symbols=symbols)

    def mirrored(self, cells: Iterable[Cell], *, left_right: bool, up_down: bool) -> set[Cell]:
        """Return the cells together with their reflections in the chosen axes."""
        found = set(cells)
        if left_right:
            found |= {(self.width - 1 - x, y) for x, y in found}
        if up_down:
            found |= {(x, self.height - 1 - y) for x, y in found}
        return found

    def started_at(self, head: Cell, direction: Direction | None = None) -> "Draft":
        """Return the draft with a straight snake starting at `head`, shifted to fit the board."""
        direction = direction or self.start.trail[0]
        (dx, dy), tail = OFFSET[direction], START_LENGTH - 1
        x = min(max(head[0], 0, tail * dx), self.width - 1 + min(0, tail * dx))
        y = min(max(head[1], 0, tail * dy), self.height - 1 + min(0, tail * dy))
        body = tuple((x - behind * dx, y - behind * dy) for behind in range(START_LENGTH))
        return self._replace(start=Shape(body, (direction,) * START_LENGTH))

    def turned(self) -> "Draft":
        direction = DIRECTIONS[(DIRECTIONS.index(self.start.trail[0]) + 1) % len(DIRECTIONS)]
        return self.started_at(self.start.body[0], direction)

    def resized(self, width: int, height: int) -> "Draft":
        """Return the draft resized, moving the snake to fit. Items now off the board are kept."""
        draft = self._replace(width=width, height=height)
        is_inside = all(map(draft.holds, self.start.body))
        return draft if is_inside else draft.started_at(self.start.body[0])

    def titled(self, title: str) -> "Draft":
        """Return the draft with this title, cleaned up and cut to the maximum length."""
        return self._replace(title=tidy_title(title)[:MAX_TITLE_LENGTH].rstrip())

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def _is_visible(self, cell: Cell) -> bool:
        """Return whether the cell is on the board and not under the snake."""
        return self.holds(cell) and cell not in self.start.body

    def _rules(self, goal: int) -> Rules:
        picture = picture_of(self.level).replace("\n", "/")
        if self.is_puzzle:
            rules = Rules(speed="step", course=Course(picture, goal, 0, self.title, is_puzzle=True))
        else:
            steps = min(MAX_STEP_LIMIT, round(self.clock * 1000 / self.speed))
            course = Course(picture, goal, steps, self.title)
            rules = Rules(speed=self.speed, apples=self.apples, course=course)
        return rules._replace(twists=self.twists).normalised()


BLANK = Draft(13, 13, Shape(((3, 6), (2, 6), (1, 6)), (RIGHT,) * START_LENGTH), {(9, 6): APPLE})


def tidy_title(title: str) -> str:
    """Return the title on one line, without characters that a level's text cannot hold."""
    return " ".join(re.sub("[\ud800-\udfff\ufeff]", "", title).split())


def read_pasted(text: str) -> Draft:
    """Parse a pasted level file into an editor draft, dropping any computer snake.

    Raise RefusedError for a fault that the editor's tools cannot fix.
    """
    try:
        read_level_file(text)
    except RefusedError as error:
        if error.notice.topic not in FIXABLE_FAULTS or not read_draft(text):
            raise
    draft = read_draft(text)
    assert draft
    return draft


def copy_of(rules: Rules, seed: int) -> Draft | None:
    """Return an editor draft of the rules' level, without any computer snake, or None.

    A goal that equals the default (the apples drawn) is unset, so that it follows later edits.
    """
    draft = read_draft(text_of(rules, seed))
    return draft._replace(goal=0) if draft and draft.goal == draft.automatic_goal else draft


def read_draft(text: str) -> Draft | None:
    """Parse level text into a draft, playable or not. Return None if its size or snake is bad."""
    if len(text) > MAX_SAVED_LENGTH:
        return None
    named, picture = split(text)
    if "0" not in picture:
        return None
    level = read_level(picture)
    if not all(MIN_SIDE <= side <= MAX_SIDE for side in (level.width, level.height)):
        return None
    rules = read_rules({name: named[name] for name in named.keys() & RULE_NAMES})[0].without("maze")
    hidden = re.findall(r"\b([0-9]{1,2}),([0-9]{1,2})([#@!])", named.get("hidden", ""))
    symbols = {(int(x), int(y)): symbol for x, y, symbol in hidden} | dict.fromkeys(
        level.walls, WALL
    )
    symbols |= {food.cell: APPLE if food.kind == "apple" else TOADSTOOL for food in level.foods}
    given = (name for name in NUMBER_NAMES if is_number(named.get(name, "")))
    numbers: dict[str, Any] = {name: int(named[name]) for name in given}
    speed = rules.speed if isinstance(rules.speed, int) else CLASSIC.step_ms
    draft = Draft(level.width, level.height, level.starts[0], symbols, is_puzzle=rules.is_stepped)
    draft = draft._replace(speed=speed, apples=rules.apples, twists=rules.twists, **numbers)
    is_whole = len(draft.start.body) >= START_LENGTH and all(map(draft.holds, draft.start.body))
    return draft.titled(named.get("title", "")) if is_whole else None


def line(first: Cell, last: Cell) -> list[Cell]:
    """Return the cells on a straight line from `first` to `last`, including both."""
    dx, dy = last[0] - first[0], last[1] - first[1]
    steps = max(abs(dx), abs(dy), 1)
    shares = (step / steps for step in range(steps + 1))
    return [(first[0] + round(dx * share), first[1] + round(dy * share)) for share in shares]
