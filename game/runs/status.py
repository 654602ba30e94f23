"""`RunStatus`, the summary of a run that the screens, sounds and records all use."""

from collections.abc import Sequence
from enum import Enum, auto
from operator import sub
from typing import NamedTuple

from engine import Cause, Event, Game, Outcome
from game.match import winners_of
from game.match.sudden_death import ticks_to_sudden_death
from game.phrases import Phrase
from game.rules import Rules
from game.runs.meters import Meter
from game.twists.goal import splits_of


class Achievement(NamedTuple):
    """The result of a single snake's run."""

    points: int = 0
    ms: int = 0
    goal_reached: int = 0  # The number of apples if the goal was reached, or else 0.


class Bests(NamedTuple):
    """The player's records for one set of rules."""

    points: int = 0
    finished_points: int = 0  # The best score among runs that have ended.
    splits: Sequence[int] = ()  # The fastest sprint's time at each apple.
    wins: int = 0
    stars: int = 0


class Unit(Enum):
    POINTS = auto()
    MILLISECONDS = auto()
    FINISH = auto()  # Only one of two sprints reached the goal.


class Lead(NamedTuple):
    """How far one run is ahead of another."""

    amount: int  # Negative when behind.
    unit: Unit


class Role(Enum):
    """How a snake is named to the viewer."""

    YOU = auto()
    SNAKE = auto()
    PLAYER = auto()
    PLAYER_1 = auto()
    PLAYER_2 = auto()
    PLAYER_3 = auto()
    PLAYER_4 = auto()
    RIVAL_1 = auto()
    RIVAL_2 = auto()
    RIVAL_3 = auto()
    IMAGE = auto()


PLAYERS = Role.PLAYER_1, Role.PLAYER_2, Role.PLAYER_3, Role.PLAYER_4
RIVALS = Role.RIVAL_1, Role.RIVAL_2, Role.RIVAL_3


class Verdict(Enum):
    """How a run, a race or a match ended."""

    CRASHED = auto()
    STOPPED = auto()
    TIMED_OUT = auto()
    FILLED_BOARD = auto()
    REACHED_GOAL = auto()
    RACE_WON = auto()
    RACE_LOST = auto()
    RACE_TIED = auto()
    MATCH_DECIDED = auto()
    MATCH_STOPPED = auto()


class Comparison(NamedTuple):
    """How a run compares with the player's records."""

    bests: Bests | None = None  # None if the mode keeps no records.
    had_best: bool = False  # A first score is always a best, so it is not celebrated.
    is_better: bool = False
    splits: Sequence[int] = ()  # Of the fastest sprint before this one.
    lead: Lead | None = None  # Over that sprint.


class Awards(NamedTuple):
    """What a run has earned so far, and the meters that show its progress."""

    stars: int = 0  # On a level of the Journey.
    medal: int = 0  # On a daily: 1 for bronze, up to 3 for gold.
    is_new_medal: bool = False
    meters: tuple[Meter, ...] = ()


class Prize(NamedTuple):
    """What a recorded run has added to the player's stars."""

    stars: int = 0
    rewards: Sequence[str] = ()  # The skins and fruits that those unlocked.


class RaceStatus(NamedTuple):
    """How a run compares with a ghost's."""

    to_beat: Achievement
    splits: Sequence[int]
    lead: Lead
    margin: Phrase | None = None  # By how much the race was won or lost, once it has ended.
    opponent: str = ""  # The ghost's player, if known.


NO_RECORD, NO_AWARDS, NO_PRIZE = Comparison(), Awards(), Prize()


class RunStatus(Event):
    """The progress or result of a run. `Recorder` adds the last four fields."""

    rules: Rules
    roles: tuple[Role, ...]
    achieved: Achievement
    lengths: tuple[int, ...] = ()
    crashes: tuple[tuple[Role, Cause], ...] = ()
    peak: int = 0  # The highest score during the run, which is what bests and medals count.
    splits: Sequence[int] = ()
    apples_to_go: int | None = None  # None unless the run has a goal.
    ms_left: int | None = None  # None unless the level has a time limit.
    rounds: tuple[int, ...] = ()  # In a match, how many rounds each snake has won.
    winner: Role | None = None  # Of the last round, and so of a decided match.
    ticks_left: int | None = None  # Counts down to sudden death, which begins at 0.
    ending: Verdict | None = None  # None until the run has ended.
    is_won: bool = False  # Whether a person reached the goal, filled the board or won the match.
    record: Comparison = NO_RECORD
    awards: Awards = NO_AWARDS
    race: RaceStatus | None = None
    prize: Prize = NO_PRIZE

    @property
    def tally(self) -> str:
        """The score as text: points ("12"), apples out of a goal ("6/18") or rounds won ("2–0")."""
        if self.apples_to_go is not None:
            return f"{len(self.splits)}/{self.rules.apples_wanted}"
        return "–".join(map(str, self.rounds or [self.achieved.points]))

    @property
    def is_timed(self) -> bool:
        """Whether time matters, because the run has a goal or races a ghost."""
        return self.apples_to_go is not None or self.race is not None

    @property
    def lead(self) -> Lead | None:
        return (self.race or self.record).lead

    @property
    def verdict(self) -> Verdict | None:
        """The result of a race that has ended, or else `ending`."""
        if not (self.race and self.ending):
            return self.ending
        if not self.race.lead.amount:
            return Verdict.RACE_TIED
        return Verdict.RACE_WON if self.race.lead.amount > 0 else Verdict.RACE_LOST

    @property
    def is_victory(self) -> bool:
        return self.verdict is Verdict.RACE_WON if self.race else self.is_won

    @property
    def is_new_best(self) -> bool:
        """Whether to announce a new best, which a race does only when it is won."""
        return self.record.is_better and (self.is_victory or not self.race)

    @property
    def is_celebrated(self) -> bool:
        beats_record = self.is_new_best and self.record.had_best
        return self.is_victory or self.awards.is_new_medal or beats_record


def status_of(rules: Rules, game: Game, *, is_over: bool, is_played: bool) -> RunStatus:
    """Return what the game itself says about a run. `is_played` is False for a viewer."""
    roles, winners, splits = _roles(rules, is_played), winners_of(game), splits_of(game)
    is_won = game.outcome is Outcome.WON  # The last apple may also come with a crash.
    crashes, is_match = _crashes(game, roles), len(roles) > 1
    achieved = Achievement(game.snakes[0].score, game.elapsed_ms, len(splits) if is_won else 0)
    winner = roles[winners[-1]] if winners and winners[-1] is not None else None
    ending = _ending(rules, achieved, bool(crashes), game.outcome) if is_over else None
    wins_match = ending is Verdict.MATCH_DECIDED and is_played and winner in roles[: rules.people]
    # A mirror image can fill the board before the goal.
    apples_to_go = 0 if is_won else rules.apples_wanted - len(splits)
    return RunStatus(
        rules,
        roles,
        achieved,
        lengths=tuple(len(snake.body) for snake in game.snakes),
        crashes=crashes,
        peak=game.snakes[0].peak_score,
        splits=splits,
        apples_to_go=apples_to_go if rules.apples_wanted else None,
        ms_left=_ms_left(rules, game),
        rounds=tuple(map(winners.count, range(len(roles)))) if is_match else (),
        winner=winner,
        ticks_left=ticks_to_sudden_death(game) if is_match and not is_over else None,
        ending=ending,
        is_won=is_over and (is_won or wins_match),
    )


def _ms_left(rules: Rules, game: Game) -> int | None:
    if not (rules.course and rules.course.step_limit):
        return None
    is_up = game.steps >= rules.course.step_limit
    return 0 if is_up else max(0, rules.time_limit_ms - game.elapsed_ms)


def _crashes(game: Game, roles: tuple[Role, ...]) -> tuple[tuple[Role, Cause], ...]:
    """Return who crashed and why. The mirror twist's snake is listed only if no other crashed."""
    steered = tuple((role, s.crash) for role, s in zip(roles, game.snakes, strict=False) if s.crash)
    return steered or tuple((Role.IMAGE, snake.crash) for snake in game.snakes if snake.crash)


def _roles(rules: Rules, is_played: bool) -> tuple[Role, ...]:
    """Return how each snake is named to the viewer, who only watches unless `is_played`."""
    rivals = RIVALS[rules.people - 1 :][: rules.rivals]  # Each name belongs to one colour.
    if rules.people > 1:
        return *PLAYERS[: rules.people], *rivals
    return Role.YOU if is_played else Role.PLAYER if rivals else Role.SNAKE, *rivals


def _ending(rules: Rules, run: Achievement, has_crash: bool, outcome: Outcome | None) -> Verdict:
    if rules.is_match:
        return Verdict.MATCH_DECIDED if outcome else Verdict.MATCH_STOPPED
    if 0 < run.goal_reached == rules.apples_wanted:
        return Verdict.REACHED_GOAL
    if outcome is Outcome.OVER:
        return Verdict.CRASHED if has_crash else Verdict.TIMED_OUT
    return Verdict.FILLED_BOARD if outcome else Verdict.STOPPED


def sprint_lead(status: RunStatus, their_splits: Sequence[int]) -> Lead:
    """Return this sprint's lead in time over one whose time at each apple is in `their_splits`.

    The lead is the gap at the last apple, and shrinks once the other run is due to reach the next.
    A sprint that ended short of its goal is behind by one `Unit.FINISH`.
    """
    if status.achieved.goal_reached:
        return Lead(their_splits[-1] - status.achieved.ms, Unit.MILLISECONDS)
    if status.ending:
        return Lead(-1, Unit.FINISH)
    theirs = [0, *their_splits][len(status.splits) :] or [their_splits[-1]]
    ours = status.splits[-1] if status.splits else 0, status.achieved.ms
    return Lead(min(map(sub, theirs, ours)), Unit.MILLISECONDS)
