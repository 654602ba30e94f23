"""Serialises grades and tournaments, so that a tab can show them again after a reload.

The bots' code is not stored. Invalid text raises one of `UNREADABLE`.
"""

from typing import Any

from game.saves.shapes import load_json, to_json
from lab.classroom.marking import Grade, Grading
from lab.classroom.tournament import Pairing, RoundResult, Tournament
from lab.course.challenges import CHALLENGES
from lab.play.faults import Fault, FaultKind

UNREADABLE = ValueError, TypeError, LookupError


def write_grading(grading: Grading) -> str:
    numbers = list(map(CHALLENGES.index, grading.challenges))
    return to_json([list(grading.codes), numbers, list(grading.grades.items())])


def read_grading(text: str) -> Grading:
    keys, numbers, grades = load_json(text)
    grading = Grading(dict.fromkeys(keys, ""), [CHALLENGES[number] for number in numbers])
    for (bot, challenge), fields in grades:
        grade = Grade(*fields)
        grading.grades[bot, challenge] = grade._replace(fault=_read_fault(grade.fault))
    return grading


def write_tournament(tournament: Tournament) -> str:
    bracket = [[(each.bots, each.rounds, each.winner) for each in it] for it in tournament.bracket]
    return to_json([tournament.bots, tournament.seed, tournament.rounds, bracket])


def read_tournament(text: str) -> Tournament:
    keys, seed, rounds, bracket = load_json(text)
    tournament = Tournament(dict.fromkeys(keys, ""), seed)
    tournament.rounds = list(map(_read_round, rounds))
    tournament.bracket = [
        [Pairing(tuple(bots), list(map(_read_round, played)), won) for bots, played, won in stage]
        for stage in bracket
    ]
    return tournament


def _read_round(fields: Any) -> RoundResult:
    bots, winner, apples, faults, *texts = fields
    return RoundResult(tuple(bots), winner, tuple(apples), list(map(_read_fault, faults)), *texts)


def _read_fault(fields: Any) -> Fault | None:
    return Fault(FaultKind(fields[0]), *fields[1:]) if fields else None
