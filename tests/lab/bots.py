from bench.bot_file import local_entrant, play_now
from game.rules import CLASSIC
from lab.challenges import FIRST_SEED
from lab.referee import Setup

OPENING = Setup(CLASSIC, FIRST_SEED)


def entrants_played(*entrants, setup=OPENING):
    return play_now(setup, list(entrants))


def bot_played(*codes, setup=OPENING):
    return entrants_played(*map(local_entrant, codes), setup=setup)
