"""Ways to play. A mode says who supplies the turns, how a run stands and what is recorded."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from random import randrange

from engine import Cause, Cell, Game, Outcome
from game.bots.autopilot import Autopilot
from game.bots.rival import Rival
from game.journey import stars_for
from game.links import Link
from game.match import winners_of
from game.query import SEEDS
from game.rules import Rules
from game.runs.run import Bot, Play, Playback
from game.runs.standing import Achievement, Bests, Lead, Role, Standing, Unit, Verdict
from game.runs.timeline import Timeline
from game.twists.goal import splits_of


class Mode:
    """What all modes share. On its own, it is a game that nobody steers and nothing records."""

    snake_of_side: tuple[int, ...] = ()  # The snake that WASD steers, then the arrows.
    rates: tuple[int, ...] = (1,)  # The speeds at which it can be shown.
    counts_down = False
    ghost: Timeline | None = None
    watched: Timeline | None = None
    rival_level: str | None = None  # Where its wins are counted.

    def __init__(self, link: Link) -> None:
        self.link = link

    @property
    def is_played(self) -> bool:
        """Whether a person steers."""
        return bool(self.snake_of_side)

    @property
    def is_stepped(self) -> bool:
        """Whether presses make the steps. A replay of such a run goes by the clock."""
        return self.is_played and self.link.rules.is_stepped

    @property
    def replay(self) -> Timeline | None:
        return self.watched or self.ghost

    def record_name(self, today: date) -> str | None:
        """The name under which its scores are kept, if they are."""
        return None

    def bots(self) -> dict[int, Bot]:
        return {}

    def plan(self) -> Sequence[Cell] | None:
        """The cells that its bot means to visit, if it has one that tells."""
        return None

    def new_play(self) -> Play | Playback:
        seed = randrange(SEEDS) if self.link.seed is None else self.link.seed
        return Play(self.link.rules, seed, self.bots())

    def standing(self, game: Game, is_over: bool, now: Bests | None, before: Bests) -> Standing:
        """`now` is the records as they are, and `before` as they would be without this run."""
        standing = standing_of(self.link, game, is_over=is_over, is_played=self.is_played)
        standing.stars_gained = max(0, standing.stars - before.stars) if now else 0
        return standing


class Solo(Mode):
    """One player, for the records. Sprints and dailies differ only in their link."""

    snake_of_side = (0, 0)

    def record_name(self, today: date) -> str | None:
        return None if self.link.daily and self.link.daily > today else self.link.query

    def standing(self, game: Game, is_over: bool, now: Bests | None, before: Bests) -> Standing:
        standing = super().standing(game, is_over, now, before)
        if now is None:
            return standing
        standing.bests = now
        if not self.link.rules.apples_wanted:
            standing.is_new_best = before.points < standing.peak == now.points
        elif standing.achieved.goal_reached:
            is_faster = not before.splits or game.elapsed_ms < before.splits[-1]
            standing.is_new_best = is_faster and game.elapsed_ms in now.splits[-1:]
        if before.splits:
            standing.lead = _sprint_lead(standing, game, before.splits)
            standing.splits_to_beat = before.splits
        return standing


class Race(Solo):
    """The same rules and seed as a checked run, which comes along as a ghost."""

    counts_down = True
    ghost: Timeline

    def __init__(self, link: Link, ghost: Timeline) -> None:
        super().__init__(link._replace(rules=link.rules._replace(players="solo")))
        self.ghost = ghost

    def standing(self, game: Game, is_over: bool, now: Bests | None, before: Bests) -> Standing:
        standing = super().standing(game, is_over, now, before)
        theirs = achievement_of(self.ghost.end.game)
        lead = self._lead(standing, game, theirs)
        verdicts = {1: Verdict.RACE_WON, 0: Verdict.RACE_TIED, -1: Verdict.RACE_LOST}
        verdict = verdicts[(lead.amount > 0) - (lead.amount < 0)] if is_over else None
        has_won = verdict is Verdict.RACE_WON
        return replace(
            standing,
            to_beat=theirs,
            splits_to_beat=splits_of(self.ghost.end.game),
            lead=lead,
            verdict=verdict,
            is_victory=has_won,
            is_new_best=has_won and standing.is_new_best,
        )

    def _lead(self, standing: Standing, game: Game, theirs: Achievement) -> Lead:
        """By time against a ghost that finished a sprint, and otherwise by points."""
        mine = standing.achieved
        if theirs.goal_reached:
            return _sprint_lead(standing, game, splits_of(self.ghost.end.game))
        if mine.goal_reached:
            return Lead(1, Unit.FINISH)
        if not standing.ending:
            return Lead(mine.points - self.ghost.score_at(game.elapsed_ms), Unit.POINTS)
        if (
            mine.points == theirs.points
            and game.outcome is self.ghost.end.game.outcome is Outcome.WON
        ):
            return Lead(theirs.ms - mine.ms, Unit.MILLISECONDS)
        return Lead(mine.points - theirs.points, Unit.POINTS)


class Duo(Mode):
    snake_of_side = (0, 1)
    counts_down = True


class AgainstRival(Mode):
    snake_of_side = (0, 0)
    counts_down = True

    def __init__(self, link: Link) -> None:
        super().__init__(link)
        self.rival_level = None if link.rules.course else link.rules.skill

    def bots(self) -> dict[int, Bot]:
        return {1: Rival(self.link.rules.skill)}

    def standing(self, game: Game, is_over: bool, now: Bests | None, before: Bests) -> Standing:
        bests = now if self.rival_level else None
        return replace(super().standing(game, is_over, now, before), bests=bests)


class Demonstration(Mode):
    rates = (1, 2, 4, 8, 16, 32)

    def bots(self) -> dict[int, Bot]:
        self._pilot = Autopilot()
        return {0: self._pilot}

    def plan(self) -> Sequence[Cell]:
        return self._pilot.plan()


class Watch(Mode):
    rates = (1, 2, 4, 8, 16)
    watched: Timeline

    def __init__(self, link: Link, timeline: Timeline) -> None:
        super().__init__(link)
        self.watched = timeline

    def new_play(self) -> Playback:
        return self.watched.at(0)


def mode_for(link: Link) -> Mode:
    modes = {"solo": Solo, "duo": Duo, "rival": AgainstRival, "autopilot": Demonstration}
    return modes[link.rules.players](link)


def achievement_of(game: Game) -> Achievement:
    """Only a game that is won has reached its goal: the last apple can come with a crash."""
    goal_reached = len(splits_of(game)) if game.outcome is Outcome.WON else 0
    return Achievement(game.snakes[0].score, game.elapsed_ms, goal_reached)


def standing_of(link: Link, game: Game, *, is_over: bool, is_played: bool) -> Standing:
    """All that the game itself can tell, with no records or ghost to compare it with."""
    rules, roles = link.rules, _roles(link.rules, is_played)
    standing = Standing(
        link,
        roles,
        achievement_of(game),
        lengths=tuple(len(snake.body) for snake in game.snakes),
        crashes=_crashes(game, roles),
        apples=game.apples_eaten,
        peak=game.snakes[0].peak_score,
        splits=splits_of(game),
    )
    if rules.apples_wanted:
        is_won = game.outcome is Outcome.WON  # A mirror image can fill the board sooner.
        standing.apples_to_go = 0 if is_won else rules.apples_wanted - len(standing.splits)
    if rules.course and rules.course.step_limit:
        standing.ms_left = (rules.course.step_limit - game.steps) * game.step_ms
    if is_over and link.journey:
        standing.stars = stars_for(link.journey, game)
    if len(roles) > 1:
        standing.rounds = tuple(map(winners_of(game).count, range(len(roles))))
        if winners_of(game) and (winner := winners_of(game)[-1]) is not None:
            standing.winner = roles[winner]
    if is_over:
        standing.verdict = standing.ending = _ending(standing, game.outcome)
        standing.is_victory = game.outcome is Outcome.WON or (
            standing.ending is Verdict.MATCH_DECIDED
            and is_played
            and standing.winner is not Role.RIVAL
        )
    return standing


def _crashes(game: Game, roles: tuple[Role, ...]) -> tuple[tuple[Role, Cause], ...]:
    """A mirror image is named only if it crashed alone."""
    steered = tuple((role, s.crash) for role, s in zip(roles, game.snakes, strict=False) if s.crash)
    return steered or tuple((Role.IMAGE, snake.crash) for snake in game.snakes if snake.crash)


def _roles(rules: Rules, is_played: bool) -> tuple[Role, ...]:
    if rules.players == "duo":
        return Role.PLAYER_1, Role.PLAYER_2
    if rules.players == "rival":
        return Role.YOU if is_played else Role.PLAYER, Role.RIVAL
    return (Role.YOU if is_played else Role.SNAKE,)


def _ending(standing: Standing, outcome: Outcome | None) -> Verdict:
    if standing.rounds:
        return Verdict.MATCH_DECIDED if outcome else Verdict.MATCH_STOPPED
    if 0 < standing.achieved.goal_reached == standing.link.rules.apples_wanted:
        return Verdict.REACHED_GOAL
    if outcome is Outcome.OVER and not standing.crashes:
        return Verdict.TIMED_OUT
    endings = {Outcome.WON: Verdict.FILLED_BOARD, Outcome.OVER: Verdict.CRASHED}
    return endings[outcome] if outcome else Verdict.STOPPED


def _sprint_lead(standing: Standing, game: Game, their_splits: Sequence[int]) -> Lead:
    """The gap at the last apple, or less once the other run is due to reach the next one."""
    if standing.ending and not standing.achieved.goal_reached:
        return Lead(-1, Unit.FINISH)
    if standing.achieved.goal_reached:
        return Lead(their_splits[-1] - game.elapsed_ms, Unit.MILLISECONDS)
    times = [0, *their_splits][len(standing.splits) :] or [their_splits[-1]]
    last_apple_ms = standing.splits[-1] if standing.splits else 0
    mine = last_apple_ms, game.elapsed_ms
    gaps = (theirs - ours for theirs, ours in zip(times, mine, strict=False))
    return Lead(min(gaps), Unit.MILLISECONDS)
