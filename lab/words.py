"""A bot's game in words, for the page and the terminal."""

from game.notices import N_
from game.runs.standing import Standing, standing_of
from lab.faults import FLOOD, GAME_SECONDS, TURN_SECONDS, Fault, Trouble
from lab.referee import Referee
from ui.text import results
from ui.text.translation import _

TROUBLES = {
    Trouble.ERROR: N_("Python stopped with an error."),
    Trouble.NO_TURN: N_("A bot needs a function that starts with the line “def turn(view):”."),
    Trouble.BAD_RETURN: N_("The bot returned {value}. It has to return one of these: {ways}."),
    Trouble.SLOW_TURN: N_("The bot took too long: over {turn} s for one step."),
    Trouble.SLOW_GAME: N_("The bot took too long: over {game} s for one game."),
    Trouble.FLOOD: N_("The bot printed too much: over {flood} characters in one step."),
    Trouble.BROKEN: N_("The bot’s Python broke down. Run starts a new one."),
    Trouble.NO_SANDBOX: N_("The bot’s Python could not start. Check your connection."),
    Trouble.STOPPED: N_("Stopped."),
}


def trouble(fault: Fault) -> str:
    if fault.trouble is Trouble.ERROR and fault.line:
        return _("There is an error on line {line}.").format(line=fault.line)
    ways = '"up", "down", "left", "right", None'
    return _(TROUBLES[fault.trouble]).format(
        value=fault.text, ways=ways, turn=TURN_SECONDS, game=GAME_SECONDS, flood=FLOOD
    )


def traceback(fault: Fault) -> str:
    return "" if fault.trouble is Trouble.BAD_RETURN else fault.text


def standing(referee: Referee) -> Standing:
    return standing_of(referee.setup.rules, referee.game, is_over=True, is_played=False)


def ending(referee: Referee) -> str:
    """Why a game that had no fault is over."""
    result = standing(referee)
    if not referee.game.outcome:
        if referee.has_won:
            return _("Goal reached.")
        if referee.is_starved:
            return _("The game was ended, as no apple had been eaten for a long time.")
        return _("Stopped.")
    if result.rounds:
        return _("Your bot wins the match.") if referee.has_won else _("Your bot loses the match.")
    if result.crashes and referee.asked_to_reverse:
        reason = _("The bot asked to turn back. A snake cannot, so it went straight on.")
        return f"{results.cause(result)} {reason}"
    return results.cause(result)


def figures(seed: int, score: int | str, steps: int) -> str:
    message = _("Seed {seed}: score {score} at step {step}.")
    return message.format(seed=str(seed), score=score, step=steps)


def summary(referee: Referee) -> str:
    return figures(referee.setup.seed, results.score(standing(referee)), referee.game.steps)
