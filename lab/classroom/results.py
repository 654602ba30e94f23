"""Marks and a tournament as text, so that a tab can show them again after a reload.

The bots come back with their names alone. Text that cannot be read gives one of `UNREADABLE`.
"""

from typing import Any

from game.saves.shapes import load_json, to_json
from lab.challenges import CHALLENGES
from lab.classroom.marking import Mark, Marking
from lab.classroom.tournament import Bout, Tie, Tournament
from lab.faults import Fault, Trouble
from lab.links import Bot

UNREADABLE = ValueError, TypeError, LookupError


def write_marking(marking: Marking) -> str:
    names, numbers = [bot.name for bot in marking.bots], map(CHALLENGES.index, marking.challenges)
    return to_json([names, list(numbers), list(marking.marks.items())])


def read_marking(text: str) -> Marking:
    names, numbers, marks = load_json(text)
    marking = Marking(_bots(names), [CHALLENGES[number] for number in numbers])
    for (bot, challenge), fields in marks:
        mark = Mark(*fields)
        marking.marks[bot, challenge] = mark._replace(fault=_fault(mark.fault))
    return marking


def write_tournament(tournament: Tournament) -> str:
    names = [bot.name for bot in tournament.bots]
    bracket = [[(tie.bots, tie.bouts, tie.winner) for tie in stage] for stage in tournament.bracket]
    return to_json([names, tournament.seed, tournament.bouts, tournament.places, bracket])


def read_tournament(text: str) -> Tournament:
    names, seed, bouts, places, bracket = load_json(text)
    tournament = Tournament(_bots(names), seed)
    tournament.bouts, tournament.places = list(map(_bout, bouts)), places
    tournament.bracket = [
        [Tie((first, second), list(map(_bout, bouts)), won) for (first, second), bouts, won in ties]
        for ties in bracket
    ]
    return tournament


def _bots(names: list[str]) -> list[Bot]:
    return [Bot(name, "") for name in names]


def _bout(fields: Any) -> Bout:
    bots, winner, apples, faults, ending, replay = fields
    return Bout(tuple(bots), winner, tuple(apples), list(map(_fault, faults)), ending, replay)


def _fault(fields: Any) -> Fault | None:
    return Fault(Trouble(fields[0]), *fields[1:]) if fields else None
