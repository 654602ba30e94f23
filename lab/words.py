"""Describes a bot's games and faults in sentences, for the page and the terminal."""

from collections.abc import Sequence

from engine import Game
from game.notices import N_
from game.runs.status import RunStatus, status_of
from lab.play.duel import Duel
from lab.play.faults import EXTERNAL_FAULTS, FLOOD, GAME_SECONDS, TURN_SECONDS, Fault, FaultKind
from lab.play.games import PlayedGame
from lab.play.referee import Referee
from ui.text import results
from ui.text.translation import _

LONGEST_REASON = 120
VALUE_FAULTS = FaultKind.BAD_RETURN, FaultKind.NOT_A_CELL, FaultKind.NOT_A_WAY
FAULT_MESSAGES = {
    FaultKind.ERROR: N_("Python stopped with an error."),
    FaultKind.NO_TURN: N_("A bot needs a function that starts with the line “def turn(view):”."),
    FaultKind.BAD_RETURN: N_("The bot returned {value}. It has to return one of these: {ways}."),
    FaultKind.NOT_A_CELL: N_("{value} is not a cell. A cell is two numbers, such as (3, 4)."),
    FaultKind.NOT_A_WAY: N_("{value} is not a way. A way is one of these: {ways}."),
    FaultKind.RECURSION: N_("A function kept calling itself: that is runaway recursion."),
    FaultKind.SLOW_TURN: N_("The bot took too long: over {turn} s for one step."),
    FaultKind.SLOW_GAME: N_("The bot took too long: over {game} s for one game."),
    FaultKind.KEPT_HANGING: N_("The bot took too long in too many rounds, and forfeited the rest."),
    FaultKind.FLOOD: N_("The bot printed too much: over {flood} characters in one step."),
    FaultKind.BROKEN: N_("The bot’s Python broke down. Run starts a new one."),
    FaultKind.NO_SANDBOX: N_("The bot’s Python could not start. Check your connection."),
    FaultKind.LOST: N_("The browser closed every bot’s Python, perhaps for lack of memory."),
    FaultKind.STOPPED: N_("Stopped."),
}


def describe_fault(fault: Fault) -> str:
    """Return a message that says what went wrong, on which line, and what may have been meant."""
    ways = '"up", "down", "left", "right"'
    if fault.kind is FaultKind.BAD_RETURN:
        ways += ", None"
    what = _(FAULT_MESSAGES[fault.kind]).format(
        value=fault.text, ways=ways, turn=TURN_SECONDS, game=GAME_SECONDS, flood=FLOOD
    )
    if fault.line and fault.kind is FaultKind.ERROR:
        what = _("There is an error on line {line}.").format(line=fault.line)
    elif fault.line:
        what = f"{what} {_('See line {line}.').format(line=fault.line)}"
    return f"{what} {_('Did you mean {code}?').format(code=fault.fix)}" if fault.fix else what


def reason(fault: Fault) -> str:
    last = fault.text.rpartition("\n")[2] if fault.kind is FaultKind.ERROR else ""
    return f"{describe_fault(fault)} {last[:LONGEST_REASON]}".strip()


def traceback(fault: Fault) -> str:
    """Return the fault's traceback, or "" if the fault is about an invalid value from the bot."""
    return "" if fault.kind in VALUE_FAULTS else fault.text


def status(referee: Referee) -> RunStatus:
    """Return the final status of the referee's game, which includes its score."""
    return status_of(referee.setup.rules, referee.game, is_over=True, is_played=False)


def all_names(game: Game, names: Sequence[str]) -> list[str]:
    """Return a name for each snake, using "The snake" or "The rival" where none is given."""
    return [*names, *[_("The snake"), _("The rival")][len(names) : len(game.snakes)]]


def crashes(game: Game, names: Sequence[str]) -> str:
    """Return a sentence for each crashed snake that says what it hit."""
    return " ".join(
        _(results.CRASHES[snake.crash][1]).format(name=name)
        for snake, name in zip(game.snakes, all_names(game, names), strict=True)
        if snake.crash
    )


def outcome(played: PlayedGame, names: Sequence[str] = ()) -> str:
    """Describe how a game ended, with or without a fault. `names` are for snakes 0 and 1."""
    fault = played.fault
    if not fault:
        return ending(played.referee, names)
    if fault.kind in EXTERNAL_FAULTS or not names:
        return describe_fault(fault)
    if played.winner is not None and len(names) > 1:
        forfeit = _("{name} forfeits, so {winner} wins.")
        forfeit = forfeit.format(name=names[1 - played.winner], winner=names[played.winner])
        return f"{forfeit} {describe_fault(fault)}"
    reasons = [f"{names[snake]}: {describe_fault(each)}" for snake, each in played.faults.items()]
    return " ".join([_("Both forfeit."), *reasons] if len(reasons) > 1 else reasons)


def ending(referee: Referee, names: Sequence[str] = ()) -> str:
    """Describe why a game that had no fault is over."""
    game = referee.game
    if len(game.snakes) > 1 and referee.finished:
        return _match_ending(referee, all_names(game, names))
    if not game.outcome:
        if referee.has_won:
            return _("Goal reached.")
        if referee.is_starved:
            return _("The game was ended, as no apple had been eaten for a long time.")
        return _("Stopped.")
    crash = crashes(game, names)
    if crash and referee.asked_to_reverse:
        reason = _("The bot asked to turn back. A snake cannot, so it went straight on.")
        return f"{crash} {reason}"
    return crash or _("The board is full.")


def _match_ending(referee: Referee, names: Sequence[str]) -> str:
    if referee.winner is None:
        verdict = _("A draw")
    elif referee.setup.is_one_round:
        verdict = _("{name} wins the round").format(name=names[referee.winner])
    else:
        verdict = _("{name} wins the match").format(name=names[referee.winner])
    reason = "" if referee.is_decided else _("Play stalled, so rounds and then length decide.")
    return f"{_('{sentence}.').format(sentence=verdict)} {reason}".strip()


def duel_verdict(duel: Duel, names: Sequence[str]) -> str:
    """Describe a duel: its winner, the score (winner first) and each bot's first fault."""
    if (last := duel.games[-1].fault) and last.kind in EXTERNAL_FAULTS:
        return describe_fault(last)
    faults: dict[int, Fault] = {}  # By bot.
    for side, game in enumerate(duel.games):
        faults = {snake ^ side: fault for snake, fault in game.faults.items()} | faults
    winner = duel.winner
    verdict = _("A draw") if winner is None else _("{name} wins").format(name=names[winner])
    wins, rounds = (  # The word joiners keep a score on one line.
        "{}\u2060–\u2060{}".format(*(reversed(pair) if winner else pair))
        for pair in (duel.wins, duel.rounds)
    )
    score = _("From both sides: matches {matches}, rounds {rounds}.")
    sentences = [
        _("{sentence}.").format(sentence=verdict),
        score.format(matches=wins, rounds=rounds),
    ]
    if all(len(game.faults) > 1 for game in duel.games):
        sentences = [_("Both forfeit.")]
    return " ".join(
        sentences + [f"{names[bot]}: {describe_fault(faults[bot])}" for bot in sorted(faults)]
    )


def figures(seed: int, score: int | str, steps: int) -> str:
    message = _("Seed {seed}: score {score} at step {step}.")
    return message.format(seed=str(seed), score=score, step=steps)


def summary(referee: Referee) -> str:
    return figures(referee.setup.seed, results.score(status(referee)), referee.game.steps)


# Stored results name their snakes by these marks, because a teacher can rename a bot afterwards.
NAME_MARKS = "\ue000", "\ue001"


def with_names(text: str, *names: str) -> str:
    return text.translate(dict(zip(map(ord, NAME_MARKS), names, strict=False)))
