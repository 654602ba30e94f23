"""Chooses the one goal that a result names."""

from game.journey import PUZZLES, TIMED
from game.journey.wardrobe import COSTS, NAMES, next_reward
from game.modes import mode_for
from game.modes.base import Action, Goal, Mode
from game.modes.classic import Classic
from game.phrases import Phrase, Plural
from game.rules import CHOICES, PRESETS
from game.runs.status import RunStatus
from game.saves.records import Records

DAY_MS = 86_400_000
SHORT_GAME_POINTS, SHORT_GAMES = 2, 3
# Each invitation is made after these numbers of games on one board, and never once it is taken up.
JOURNEY_AFTER, PUZZLE_AFTER, COMPUTER_AFTER = (4, 16, 64), (7, 28, 112), (10, 40, 160)
DAILY_AFTER = 2  # Games in a day, or one if a streak is at stake.
DAILY_PATIENCE = 3  # The invitation stops after being passed over on this many days.


def next_goal(mode: Mode, status: RunStatus, records: Records, stars: int) -> Goal:
    """Return an invitation if one is due, or else the mode's goal, or else the next reward."""
    return (
        _slower_game(mode, records)
        or _invitation(mode, status, records)
        or mode.next_goal(status, records)
        or _next_reward(stars)
        or Goal(Phrase("Try another mode"), "menu")
    )


def _slower_game(mode: Mode, records: Records) -> Goal | None:
    """Offer Relaxed once, when a newcomer's last few games of Classic were very short."""
    if not isinstance(mode, Classic) or mode.rules.speed != 120:
        return None
    is_short = [run["score"] <= SHORT_GAME_POINTS for run in records.recent(mode.query)]
    first_streak_ends = next(
        (
            end
            for end in range(SHORT_GAMES, len(is_short) + 1)
            if all(is_short[end - SHORT_GAMES : end])
        ),
        None,
    )
    is_new = records.bests(mode.query).points < 10 and not records.top(
        mode_for(PRESETS["relaxed"]).query
    )
    is_due = is_new and first_streak_ends == records.games(mode.query)["games"]
    return Goal(Phrase("Too fast? Try Relaxed"), "relaxed") if is_due else None


def _invitation(mode: Mode, status: RunStatus, records: Records) -> Goal | None:
    levels = records.stars_by_level()
    if mode.rules.course:  # A level is left only after a first finish, as if it were one game.
        games = (
            sum(map(bool, levels.values())) if status.prize.stars == status.awards.stars > 0 else 0
        )
        is_daily_due = games % 6 == 2
    else:
        games = records.games(mode.query)["games"]
        is_daily_due = bool(mode.day) or _is_daily_due(mode, records)
    if is_daily_due and mode.day != records.today() and not records.has_played(records.today()):
        return Goal(Phrase("Today’s challenge is waiting"), "daily")
    has_matched = any(records.matches(str(skill))["games"] for skill in CHOICES["skill"])
    offers: list[tuple[tuple[int, ...], bool, Phrase, Action]] = [
        (JOURNEY_AFTER, any(levels[n] for n in TIMED), Phrase("Start the Journey"), "onward"),
        (PUZZLE_AFTER, any(levels[n] for n in PUZZLES), Phrase("Try a puzzle"), "puzzle"),
        (COMPUTER_AFTER, has_matched, Phrase("Take on the computer"), "computer"),
    ]
    due = (
        Goal(text, action)
        for after, is_done, text, action in offers
        if games in after and not is_done
    )
    return next(due, None)


def _is_daily_due(mode: Mode, records: Records) -> bool:
    midnight = records.now() + records.minutes_to_midnight() * 60_000
    days_ago = [(midnight - run["at"]) // DAY_MS for run in records.recent(mode.query)]
    if records.streak():
        return days_ago.count(0) == 1
    passed_over = {ago for ago in days_ago if ago and days_ago.count(ago) >= DAILY_AFTER}
    # The history holds few days of a keen player, so a full one counts as having passed it over.
    is_unwanted = len(passed_over) >= DAILY_PATIENCE or records.games(mode.query)["games"] > len(
        days_ago
    )
    return days_ago.count(0) == DAILY_AFTER and not is_unwanted


def _next_reward(stars: int) -> Goal | None:
    if not (reward := next_reward(stars)):
        return None
    count, name = COSTS[reward] - stars, Phrase(NAMES[reward])
    text = Plural("{count} more star for {name}", "{count} more stars for {name}", count, name=name)
    return Goal(text, "wardrobe")
