"""Finds a custom level's best finish, which stays valid when the level gets another title."""

import re

from game.modes.base import Mode
from game.runs.codec import encode, run_of
from game.saves.kinds import REPLAY, SCORES, Replay, Scores, rank
from game.saves.store import Store


def best_finish(store: Store, query: str) -> Replay | None:
    """Return the fastest stored finish of the level with this link query, under any title."""
    level = _without_title(query)
    names = [name for name in store.names(REPLAY) if _without_title(name) == level]
    replays = filter(None, (store.read(REPLAY, name) for name in names))
    finishes = (each for each in replays if each["result"]["splits"] and run_of(each["run"]))
    return min(finishes, key=lambda replay: rank(replay["result"]), default=None)


def carry_over_best(store: Store, level: Mode) -> None:
    """Copy the level's best finish, made under any title, to the record for its current title."""
    if (best := best_finish(store, level.query)) and (run := run_of(best["run"])):
        retitled = encode(run._replace(rules=level.rules))
        store.merge(REPLAY, level.query, Replay(at=best["at"], result=best["result"], run=retitled))
        store.merge(SCORES, level.query, Scores(top=[best["result"]], tallies={}))


def _without_title(query: str) -> str:
    return re.sub(r"-t[0-9a-f]*(?=&|$)", "", query)
