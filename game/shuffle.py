"""Rules picked at random, for a player who wants a surprise."""

from random import choice, sample

from game.rules import Rules, reconciled
from game.twists import TWISTS


def shuffled_rules() -> Rules:
    """One or two twists that can end a run, on a board and at a pace that suit a first try."""
    twists = sample([name for name in TWISTS if name != "peaceful"], choice((1, 2, 2)))
    rules = Rules(choice((14, 20)), choice((150, 120)), choice((1, 3, 5)), tuple(twists))
    return reconciled(rules)[0]
