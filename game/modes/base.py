"""`Mode` says what is played: the rules, name, goal and records. `PlayStyle` says how."""

from collections.abc import Sequence
from datetime import date
from typing import Any, ClassVar, Literal, NamedTuple

from engine import Cell, Direction, Game
from game.bots.rival import Rival
from game.modes.seeds import DISTANCES, friendly_seed
from game.phrases import BoardName, Phrase
from game.query import query_of
from game.rules import CLASSIC, Option, Rules
from game.runs.puzzle import PuzzlePlay
from game.runs.run import Bot, Play, Playback, Run
from game.runs.status import Awards, Bests, Comparison, RunStatus
from game.saves.records import Finish, Records
from game.twists import TWISTS

# The `data-action` of a button in index.html. The first action in a list is the main one.
Action = Literal[
    "proceed", "restart", "end", "share", "watch", "race", "league", "next", "menu",
    "past-days", "journey", "editor", "wear", "undo", "hint",
    "daily", "onward", "puzzle", "computer", "relaxed", "wardrobe", "race-best",
]  # fmt: skip


class Goal(NamedTuple):
    """What a result suggests next, with the button that leads there if there is one."""

    text: Phrase
    action: Action | None = None


class Mode:
    """What is played. This base class plays the given rules and records nothing."""

    parameter: ClassVar[str] = ""  # The link parameter that names this mode, if it has one.
    menu: Action = "menu"  # Opens the dialog in which another game of this kind is picked.
    layout = "solo"  # The page arranges its controls by this.
    day: date | None = None  # The date of a daily.
    world = 0  # The Journey world whose look the board has.
    is_explained = True  # Whether instructions are shown before the start.
    first_apple_distances: tuple[int, ...] = DISTANCES
    has_check_in = False  # Whether steering before the start only highlights that snake.

    def __init__(self, rules: Rules = CLASSIC, seed: int | None = None, query: str = "") -> None:
        self.rules = rules
        self.seed = seed  # None means a new seed for each game.
        # The query is the mode's link and the name of its record. An empty one would name no game.
        self.query = query or query_of(rules, seed) or "size=20"
        self.address = f"?{self.query}"
        self.name: object = BoardName(rules)  # The name to share, which is the same on any day.
        # A side is a set of keys: WASD, the arrows, and so on. One person has the first two.
        self.snake_of_side = (0, 0) if rules.people == 1 else tuple(range(rules.people))

    @property
    def can_undo(self) -> bool:
        """Whether steps can be taken back. Such a game has no pause card, and simply waits."""
        return self.rules.is_puzzle

    # Finding the mode for a link or a run.

    @classmethod
    def from_link(cls, text: str, values: dict[str, Any]) -> "Mode":
        """Return the mode for a link parameter's value, `text`, or raise ValueError.

        Subclasses implement this, and remove what they use from `values`, the link's other
        parameters. The player is told that the rest were ignored.
        """
        raise NotImplementedError

    @classmethod
    def of_run(cls, rules: Rules, seed: int, today: date) -> "Mode | None":
        """Return the mode of this class that has these rules and this seed, if there is one."""
        return None

    # Playing.

    def bots(self) -> dict[int, Bot]:
        """Return new bots for the computer's snakes, by snake index."""
        rules = self.rules
        return {rules.people + each: Rival(rules.skill) for each in range(rules.rivals)}

    def new_play(self, seed: int | None = None) -> Play:
        """Return a new run on `seed`, or else on the mode's own seed or a fresh one."""
        if seed is None:
            seed = (
                friendly_seed(self.rules, self.first_apple_distances)
                if self.seed is None
                else self.seed
            )
        if self.can_undo:
            return PuzzlePlay(self.rules, seed)
        return Play(self.rules.with_current_edition(), seed, self.bots())

    def resumed_play(self, playback: Playback) -> Play:
        """Return a playable run that continues from the end of a saved run's playback."""
        if self.can_undo:
            return PuzzlePlay.resuming(playback.run)
        return playback.continued(self.bots())

    def restarted(self) -> "Mode":
        """Return the mode that Restart and Play again open."""
        return self

    def plan(self) -> Sequence[Cell] | None:
        """Return the cells that a bot plans to visit, or None if no plan can be shown."""
        return None

    def hint(self, moves: Sequence[Direction]) -> Direction | int | None:
        """Return the direction to take after `moves` or the steps to undo, if there is a hint."""
        return None

    def at_speed(self, speed: Option) -> "Mode | None":
        """Return this mode at a gentle `speed` (None means normal), if it follows that setting."""
        return None

    def next(self, speed: Option) -> "Mode | None":
        """Return the level that follows this one at the player's gentle `speed`, if any."""
        return None

    # Results and records.

    def bests(self, records: Records) -> Bests | None:
        """Return the player's bests, or None if runs of this mode set no record."""
        return None

    def compare(self, status: RunStatus, now: Bests, before: Bests) -> Comparison:
        """Compare a run with the records. `before` is what they would be without it."""
        return Comparison(now)

    def awards(self, status: RunStatus, before: Bests | None) -> Awards:
        """Return what a run has earned. `before` is None if it is not being recorded."""
        return Awards()

    def stars_gained(self, status: RunStatus, before: Bests, records: Records) -> int:
        """Return how many stars a recorded run has added to the player's total."""
        return 0

    def record_progress(self, game: Game, records: Records) -> None:
        """Save the score each time a snake eats, in case the run never ends."""

    def record_shared_run(self, run: Run, records: Records) -> None:
        """Update the records when one of this mode's runs is opened from a link."""

    def record(self, finish: Finish, records: Records) -> None:
        """Save a finished run's result in the records."""

    # Text for the player.

    def title(self, records: Records) -> object:
        return BoardName(self.rules, self.seed) if isinstance(self.name, BoardName) else self.name

    def goal(self, records: Records) -> list[Phrase]:
        """Return the sentences shown before the start, which explain up to three twists.

        With more twists, a level only names them, and any other board gets no sentence.
        """
        twists = self.rules.twists
        if len(twists) <= 3:
            return [Phrase("{sentence}.", sentence=Phrase(TWISTS[t].summary)) for t in twists]
        names = Phrase("{sentence}.", sentence=[Phrase(name.title()) for name in twists])
        return [names] if self.rules.course else []  # Other boards list them in their name.

    @property
    def lessons(self) -> tuple[str, ...]:
        """The twists to explain before the start, with Poison if the level has toadstools."""
        twists, course = self.rules.twists, self.rules.course
        if course and "!" in course.picture and "poison" not in twists:
            twists += ("poison",)
        return twists if self.is_explained else ()

    def reminder(self, records: Records) -> list[Phrase]:
        return []

    def remarks(self, records: Records) -> list[object]:
        """Return what to show before the start, beyond the twists' lessons."""
        if self.rules.is_match:
            return [Phrase("Last snake alive wins.")]
        return [Phrase("Every apple makes you faster.")] if self.rules.speed == "rising" else []

    def notes(self, status: RunStatus, records: Records) -> list[Phrase]:
        """Return the facts to add to a result."""
        return []

    def next_goal(self, status: RunStatus, records: Records) -> Goal | None:
        """Return what to aim for on this board after a run, unless nothing is left."""
        return None

    def share_text(self, status: RunStatus, result: str, records: Records) -> list[object]:
        """Return the parts of the message to share. `result` is the result in a few words."""
        values = {"rules": self.name, "result": result}
        if self.rules.is_match:
            return [Phrase("Snake, {rules}: {result}. Watch the replay:", **values)]
        return [Phrase("Snake, {rules}: {result}. Can you beat it?", **values)]

    # Buttons.

    def actions_during(self) -> list[Action]:
        return ["undo", "restart"] if self.can_undo else []

    def actions_paused(self) -> list[Action]:
        return ["proceed", "restart", "end"]

    def actions_after(self, status: RunStatus) -> list[Action]:
        """Return the buttons to offer with a result: the main one, and at most three others."""
        can_replay = status.crashes and len(status.roles) < 3
        is_worth_sharing = status.achieved.points or any(status.rounds)
        last: Action = "wear" if status.prize.rewards else self.menu
        return ["proceed", *when(can_replay, "watch"), *when(is_worth_sharing, "share"), last]


def when(condition: object, action: Action) -> list[Action]:
    """Return a list of just `action` if the condition is true, or else an empty list."""
    return [action] if condition else []


def without(actions: list[Action], *unwanted: Action) -> list[Action]:
    return [action for action in actions if action not in unwanted]
