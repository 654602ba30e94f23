"""Turns a `RunStatus` into text. The mode has already decided the result."""

from engine import Cause
from game.journey import wardrobe
from game.modes.daily import EARNED
from game.notices import N_
from game.phrases import apples, duration, points
from game.rules import Rules
from game.runs.status import Achievement, Lead, Role, RunStatus, Unit, Verdict
from ui.text import formats
from ui.text.phrases import say
from ui.text.translation import _

SPLITS_SHOWN = 5
NAMES = {
    Role.YOU: N_("You"),
    Role.SNAKE: N_("The snake"),
    Role.PLAYER: N_("The player"),
    Role.PLAYER_1: N_("Player 1"),
    Role.PLAYER_2: N_("Player 2"),
    Role.PLAYER_3: N_("Player 3"),
    Role.PLAYER_4: N_("Player 4"),
    Role.RIVAL_1: N_("Viper"),
    Role.RIVAL_2: N_("Mamba"),
    Role.RIVAL_3: N_("Cobra"),
    Role.IMAGE: N_("The mirror image"),
}
HEADLINES = {
    Verdict.CRASHED: N_("Game over"),
    Verdict.STOPPED: N_("Game over"),
    Verdict.TIMED_OUT: N_("Out of time"),
    Verdict.MATCH_STOPPED: N_("Match ended"),
    Verdict.RACE_WON: N_("You beat the ghost!"),
    Verdict.RACE_LOST: N_("The ghost wins"),
    Verdict.RACE_TIED: N_("Tied with the ghost"),
}
CRASHES = {  # Each pair has a sentence for the player, and one about another snake.
    Cause.EDGE: (N_("You hit the edge."), N_("{name} hit the edge.")),
    Cause.WALL: (N_("You hit a wall."), N_("{name} hit a wall.")),
    Cause.ITSELF: (N_("You ran into yourself."), N_("{name} ran into itself.")),
    Cause.SNAKE: (N_("You hit the other snake."), N_("{name} hit the other snake.")),
    Cause.HEAD: (N_("You crashed head-on."), N_("{name} crashed head-on.")),
}
CRASHES_AMONG_MANY = CRASHES | {
    Cause.SNAKE: (N_("You hit another snake."), N_("{name} hit another snake."))
}


def score(status: RunStatus) -> str:
    """Return the points, or in a match each snake's rounds won, such as "2–1"."""
    return "–".join(map(str, status.rounds or [status.achieved.points]))


def headline(status: RunStatus) -> str:
    """Return the heading for how a run ended, such as "Game over" or "You win!"."""
    if status.verdict in HEADLINES:
        return _(HEADLINES[status.verdict])
    winner = status.winner or status.roles[0]
    return _("You win!") if winner is Role.YOU else _("{name} wins").format(name=_(NAMES[winner]))


def round_headline(status: RunStatus) -> str:
    """Return the heading that says who won a round of a match, or that it was a draw."""
    if status.winner is None:
        return _("Draw!")
    if status.winner is Role.YOU:
        return _("You win the round")
    return _("{name} wins the round").format(name=_(NAMES[status.winner]))


def cause(status: RunStatus) -> str:
    """Return why the run or round ended, such as "You hit a wall.", or "" for a goal or timeout.

    With more than two snakes, the computer's crashes are left out.
    """
    if status.ending is Verdict.MATCH_STOPPED:
        return _("No winner.")
    if status.ending is Verdict.STOPPED:
        return _("Stopped after {time}.").format(time=time_taken(status.achieved, status.rules))
    if status.ending in (Verdict.TIMED_OUT, Verdict.REACHED_GOAL):
        return ""
    if not status.crashes:
        return _("The board is full.")
    is_crowded, people = len(status.roles) > 2, status.roles[: status.rules.people]
    sentences = CRASHES_AMONG_MANY if is_crowded else CRASHES
    return " ".join(
        _(sentences[cause][role is not Role.YOU]).format(name=_(NAMES[role]))
        for role, cause in status.crashes
        if role in people or not is_crowded
    )


def figure(status: RunStatus) -> str:
    """Return a run's result as text: the time if the goal was reached, or else the score."""
    run = status.achieved
    return say(duration(status.rules, run.ms)) if run.goal_reached else status.tally


def best_figure(status: RunStatus) -> str:
    """Return the score or time to beat as text: the ghost's, else the player's best, else ""."""
    if status.race:
        return ranking_figure(status.race.to_beat, status.rules)
    bests = status.record.bests
    if not bests or status.rounds:
        return ""
    if status.apples_to_go is None:
        return str(bests.points)
    return say(duration(status.rules, bests.splits[-1])) if bests.splits else ""


def ranking_figure(run: Achievement, rules: Rules) -> str:
    """Return a run's time as text if it reached the goal, or else its number of points."""
    return say(duration(rules, run.ms)) if run.goal_reached else str(run.points)


def title_and_detail(status: RunStatus) -> tuple[str, str]:
    """Return the result card's heading, and the line below it that explains the result."""
    if status.verdict is Verdict.MATCH_DECIDED and len(status.rounds) > 2:
        return headline(status), ""  # The podium shows the details.
    if status.awards.is_new_medal and not status.race:
        return _(EARNED[status.awards.medal - 1]), cause(status)
    is_plain = status.verdict in (Verdict.CRASHED, Verdict.STOPPED)
    is_faster = status.verdict is Verdict.REACHED_GOAL and status.record.had_best
    if status.is_new_best and (is_plain or is_faster):
        return _("New best!"), cause(status)
    margin = status.race and status.race.margin
    return headline(status), say(margin) if margin else cause(status)


def prize(status: RunStatus) -> list[str]:
    """Return texts for the stars that a run added, unless a level shows them, and any unlock."""
    gained, rewards = status.prize
    texts = [f"\u2066+{gained}\u00a0★\u2069"] if gained and not status.awards.stars else []
    if status.race and status.awards.is_new_medal:
        texts.insert(0, _(EARNED[status.awards.medal - 1]))
    if rewards:
        names = formats.joined([_(wardrobe.NAMES[name]) for name in rewards])
        texts.append(_("Unlocked: {names}!").format(names=names))
    return texts


def challenge(shown: RunStatus, *, is_own: bool = False) -> str:
    """Return "Can you beat 12?" for a shared run, or its result if it is a match or scored 0."""
    if shown.rounds or not shown.achieved.points:
        return summary(shown)
    message = _("Your best: {score}") if is_own else _("Can you beat {score}?")
    return message.format(score=ranking_figure(shown.achieved, shown.rules))


def with_full_stop(words: str) -> str:
    return _("{sentence}.").format(sentence=words) if words[-1:].isalnum() else words


def lead(lead: Lead, rules: Rules) -> tuple[str, str]:
    """Return how far the player is ahead of or behind the run to beat, such as ("Ahead", "▲3")."""
    if not lead.amount:
        return _("Tied"), "±0"
    word, arrow = (_("Ahead"), "▲") if lead.amount > 0 else (_("Behind"), "▼")
    if lead.unit is Unit.FINISH:
        return word, arrow
    gap = abs(lead.amount)
    return word, arrow + (str(gap) if lead.unit is Unit.POINTS else short_time(rules, gap))


def short_time(rules: Rules, ms: int) -> str:
    return str(ms // rules.step_ms) if rules.is_stepped else say(duration(rules, ms))


def splits(status: RunStatus) -> list[list[str]]:
    """Return the rows of a sprint's table of split times, at each fifth of the goal.

    The last row has the gap to the ghost or to the previous best, if there is one.
    """
    mine, theirs, rules = status.splits, (status.race or status.record).splits, status.rules

    def time(ms: int) -> str:
        return str(ms // rules.step_ms) if rules.is_stepped else formats.decimal(ms / 1000, 1)

    counts = sorted({-(-len(mine) * part // SPLITS_SHOWN) for part in range(1, SPLITS_SHOWN + 1)})
    rows = [
        [_("Apple"), *map(str, counts)],
        [_("Steps") if rules.is_stepped else _("Time"), *(time(mine[n - 1]) for n in counts)],
    ]
    if len(theirs) == len(mine):
        gaps = (mine[n - 1] - theirs[n - 1] for n in counts)
        signs = {-1: "−", 0: "", 1: "+"}
        rows.append([_("Gap"), *(signs[(ms > 0) - (ms < 0)] + time(abs(ms)) for ms in gaps)])
    return rows


def time_taken(run: Achievement, rules: Rules) -> str:
    """Return a run's duration: exact if it reached the goal or counts steps, or else as m:ss."""
    is_exact = run.goal_reached or rules.is_stepped
    return say(duration(rules, run.ms)) if is_exact else formats.clock(run.ms)


def achievement(run: Achievement, rules: Rules) -> str:
    """Return a run's points or apples with its duration, such as "12 points in 1:05"."""
    amount = apples(run.goal_reached) if run.goal_reached else points(run.points)
    return _("{amount} in {time}").format(amount=say(amount), time=time_taken(run, rules))


def _solo_summary(status: RunStatus) -> str:
    run, rules = status.achieved, status.rules
    result = achievement(run, rules)
    if status.peak > run.points and not rules.apples_wanted:  # Bests and medals count the peak.
        result = _("{result} (peak {peak})").format(result=result, peak=status.peak)
    return result if rules.people else _("{result} by the autopilot").format(result=result)


def summary(status: RunStatus) -> str:
    """Return a run's result in a few words, for its share text and the card that its link opens."""
    if not status.rounds:
        return _solo_summary(status)
    most, *others = sorted(status.rounds, reverse=True)
    least = "–".join(map(str, others))
    if status.ending is not Verdict.MATCH_DECIDED or not status.winner:
        return _("Match stopped at {score}").format(score=score(status))
    is_mine = status.winner is Role.YOU
    message = _("I won {most}–{least}") if is_mine else _("{name} won {most}–{least}")
    return message.format(name=_(NAMES[status.winner]), most=most, least=least)
