"""The `Rules` of a game: the available options, their conflicts, and the game that they create."""

from collections.abc import Iterator
from typing import NamedTuple

from engine import START_LENGTH, Game, Level
from game.levels.course import Course, level_of
from game.levels.picture import plain_level
from game.match import Match
from game.match.starts import in_corners
from game.match.sudden_death import SuddenDeath
from game.notices import Notice, Topic
from game.twists import EXCLUDED, TWISTS
from game.twists.goal import Deadline, Goal
from game.twists.maze import LAYOUTS, walls_of
from game.twists.rising import FIRST_MS, Rising

Option = int | str | None

MAX_SNAKES = 4
CHOICES: dict[str, tuple[Option, ...]] = {
    "size": (10, 14, "17x15", 20, 30, 40, "12x20", "20x12"),
    "speed": ("step", 500, 300, 200, 150, 120, 100, 70, 50, "rising"),
    "apples": (1, 3, 5, 10),
    "maze": (None, *LAYOUTS),
    "goal": (None, 25, 50, 100, "all"),
    "rivals": tuple(range(MAX_SNAKES)),
    "skill": ("easy", "medium", "hard"),
}
SPEED_NAMES: dict[Option, str] = {  # A link may use these too.
    "step": "stepbystep",
    500: "slowest",
    300: "slower",
    200: "slow",
    150: "easy",
    120: "normal",
    100: "brisk",
    70: "fast",
    50: "wild",
    "rising": "rising",
}
GENTLE_SPEEDS = (300, 500, "step")  # The Journey can be played at these too.
PRESS_MS = 200  # In step-by-step play, a step counts for this long on the clock and in a replay.
AUTOPILOT_TWISTS = ("wrap",)
EDITION = 2  # Edition 2 differs from edition 1 only in that two snakes have sudden death.


class Rules(NamedTuple):
    """The options that define a game, apart from its seed."""

    size: int | str = 20
    speed: int | str = 120
    apples: int = 1
    twists: tuple[str, ...] = ()
    maze: str | None = None
    goal: int | str | None = None
    people: int = 1  # If this is 0, the autopilot steers.
    rivals: int = 0  # The number of computer snakes that play against the people.
    skill: str = "medium"  # The rivals' difficulty. A link calls it `level`.
    course: Course | None = None  # An authored level replaces size, maze and goal.
    edition: int = 1  # A run keeps the version of the rules that it began under.

    @property
    def dimensions(self) -> tuple[int, int]:
        width, _, height = str(self.size).partition("x")
        return int(width), int(height or width)

    @property
    def has_a_tour(self) -> bool:
        """Whether one loop can visit every cell, which needs an even number of cells."""
        return any(side % 2 == 0 for side in self.dimensions)

    @property
    def apples_wanted(self) -> int:
        """The number of apples that wins the game, or 0 if there is no goal."""
        if self.course:
            return self.course.goal
        width, height = self.dimensions
        return width * height - START_LENGTH if self.goal == "all" else int(self.goal or 0)

    @property
    def step_ms(self) -> int:
        """The duration of a step at the start of the game, in milliseconds."""
        if isinstance(self.speed, int):
            return self.speed
        return PRESS_MS if self.is_stepped else FIRST_MS

    @property
    def time_limit_ms(self) -> int:
        """A level's limit, or 0. It is stored in steps, so this rounds it back to whole seconds."""
        ms = self.course.step_limit * self.step_ms if self.course else 0
        return ms if self.is_stepped else round(ms / 1000) * 1000 or ms

    @property
    def is_stepped(self) -> bool:
        """Whether the snake moves only when the player presses a direction."""
        return self.speed == "step"

    @property
    def is_puzzle(self) -> bool:
        return bool(self.course and self.course.is_puzzle)

    @property
    def is_solo(self) -> bool:
        return (self.people, self.rivals) == (1, 0)

    @property
    def is_match(self) -> bool:
        return self.player_count > 1

    @property
    def player_count(self) -> int:
        """The number of people and bots that steer. A twist may add a snake of its own."""
        return (self.people or 1) + self.rivals

    def normalised(self) -> "Rules":
        """Return the rules in canonical form: twists in order, unused options at default."""
        return self._replace(
            twists=tuple(name for name in TWISTS if name in self.twists),
            maze=self.maze if "maze" in self.twists else None,
            skill=self.skill if self.rivals else CLASSIC.skill,
            edition=self.edition if self.player_count == 2 and not self.course else CLASSIC.edition,
        )

    def with_current_edition(self) -> "Rules":
        return self._replace(edition=EDITION).normalised()

    def at_speed(self, speed: Option) -> "Rules":
        """Return the rules at this speed. A puzzle, an autopilot game or None leaves them as is."""
        can_change_speed = self.people and not self.is_puzzle
        return self._replace(speed=speed) if speed and can_change_speed else self

    def without(self, *twists: str) -> "Rules":
        """Return the rules without the named twists, in canonical form."""
        return self._replace(twists=tuple(t for t in self.twists if t not in twists)).normalised()

    def toggled(self, twist: str) -> "Rules":
        """Return the rules with the twist added if it is absent, or else removed."""
        return self._replace(twists=tuple({*self.twists} ^ {twist})).normalised()

    def without_level(self) -> "Rules":
        return self._replace(course=None)

    def new_game(self, seed: int, level: Level | None = None) -> Game:
        """Create a `Game` or `Match` with all its twists, on `level` or else the rules' board."""
        twists = [TWISTS[name]() for name in self.twists]
        is_melee = self.player_count > 2
        if level is None:
            level = self._level_before_twists()
            for twist in twists:
                level = twist.lay_out(level, seed, self.maze)
            level = in_corners(level, self.player_count) if is_melee else level
        pace = [Rising()] if self.speed == "rising" else []
        goal = [Goal(self.apples_wanted)] if self.apples_wanted else []
        limit = [Deadline(self.course.step_limit)] if self.course and self.course.step_limit else []
        ending = [SuddenDeath(self.people)] if is_melee or self.edition > 1 else []
        return (Match if self.is_match else Game)(
            seed,
            level,
            step_ms=self.step_ms,
            apples=0 if self.is_puzzle else self.apples,
            twists=[*twists, *pace, *goal, *limit, *ending],
        )

    def _level_before_twists(self) -> Level:
        if not self.course:
            is_paired = self.player_count == 2 or "mirror" in self.twists
            return plain_level(*self.dimensions, snakes=self.player_count, is_paired=is_paired)
        return level_of(self.course, has_open_edges="wrap" in self.twists)


CLASSIC = Rules()
PRESETS = {
    "classic": CLASSIC,
    "tall": Rules(size="12x20"),
    "relaxed": Rules(size=14, speed=200, apples=3, twists=("wrap", "peaceful")),
    "rush": Rules(speed="rising", apples=3),
    "feast": Rules(size=40, speed=100, apples=10),
    "safari": Rules(twists=("wrap", "arcade")),
}


def gentle_speed(name: object) -> Option:
    """Return the slow speed (300, 500 or "step") that this value or text names, or None."""
    return next((speed for speed in GENTLE_SPEEDS if str(speed) == str(name)), None)


def usual_speed(rules: Rules) -> Rules | None:
    """Return the rules at the speed that they normally have, or None if there is no such speed.

    Rules that match a preset apart from speed give that preset. Others get Classic's speed if
    theirs is that or one of `GENTLE_SPEEDS`.
    """
    presets = (each for each in PRESETS.values() if each.at_speed(rules.speed) == rules)
    has_own_speed = rules.speed not in (CLASSIC.speed, *GENTLE_SPEEDS)
    return next(presets, None if has_own_speed else rules.at_speed(CLASSIC.speed))


def conflicts(rules: Rules) -> Iterator[tuple[Notice, Rules]]:
    """Yield a notice for each conflict between the options, paired with rules that fix it."""
    if rules.rivals and not rules.people:
        yield Notice(Topic.AUTOPILOT_PLAYS_ALONE), rules._replace(rivals=0).normalised()
    if rules.player_count > MAX_SNAKES:
        room = MAX_SNAKES - rules.people
        yield Notice(Topic.TOO_MANY_SNAKES), rules._replace(rivals=room).normalised()
    if rules.player_count > 2 and rules.size == 10:
        yield Notice(Topic.BOARD_SEATS_TWO), rules._replace(size=CLASSIC.size)
    for (first, second), reason in EXCLUDED.items():
        if first in rules.twists and second in rules.twists:
            clash = Notice(Topic.TWISTS_CLASH, first=first, second=second, reason=reason)
            yield clash, rules.without(second)
    for name in rules.twists:
        if rules.is_match and not TWISTS[name].suits_matches:
            yield Notice(Topic.TWIST_IS_FOR_ONE, twist=name), rules.without(name)
        if not rules.people and name not in AUTOPILOT_TWISTS:
            yield Notice(Topic.TWIST_STUMPS_AUTOPILOT, twist=name), rules.without(name)
    if rules.is_stepped and not rules.people:
        yield Notice(Topic.STEP_NEEDS_A_PLAYER), rules._replace(speed=CLASSIC.speed)
    if not rules.people and not rules.has_a_tour:
        yield Notice(Topic.SIZE_STUMPS_AUTOPILOT), rules._replace(size=CLASSIC.size)
    if rules.goal and not rules.is_solo:
        yield Notice(Topic.GOAL_IS_FOR_SOLO, goal=rules.goal), rules._replace(goal=None)
    elif rules.goal == "all":
        for name in rules.twists:
            if not TWISTS[name].can_fill:
                yield Notice(Topic.BOARD_CANNOT_FILL, twist=name), rules._replace(goal=None)
    elif rules.goal and not _board_fits_goal(rules, rules.apples_wanted):
        yield Notice(Topic.GOAL_TOO_LARGE, goal=rules.goal), rules._replace(goal=None)


def conflict_notice(rules: Rules) -> Notice | None:
    """Return the notice of the first conflict between the options, or None."""
    return next((reason for reason, _fixed in conflicts(rules)), None)


def resolve_conflicts(rules: Rules) -> tuple[Rules, list[Notice]]:
    """Return the closest rules that have no conflict, and a notice for each change."""
    rules, reasons = rules.normalised(), []
    while conflict := next(conflicts(rules), None):
        reason, rules = conflict
        reasons.append(reason)
    return rules, reasons


def _board_fits_goal(rules: Rules, goal: int) -> bool:
    """Return whether the board fits a snake that has eaten `goal` apples, and any twist's walls."""
    (width, height), needed = rules.dimensions, START_LENGTH + goal
    if "walls" in rules.twists:
        needed += goal // 2
    cells = width * height
    if "maze" in rules.twists and cells // 2 < needed <= cells:  # No maze takes half the board.
        layouts = [rules.maze] if rules.maze else LAYOUTS
        needed += max(len(walls_of(layout, width, height)) for layout in layouts)
    return needed <= cells
