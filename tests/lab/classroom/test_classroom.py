"""From a roster to the marks, the tournament's table and their CSV files."""

import asyncio
import csv
from itertools import combinations

import pytest

from game.runs.codec import decode
from game.runs.timeline import Timeline
from lab import words
from lab.classroom import results
from lab.classroom.folders import bots_in_files
from lab.classroom.marking import Grading
from lab.classroom.roster import Entry, Roster, codes_of
from lab.classroom.scheduler import BotHost
from lab.classroom.sheets import as_csv, grades_sheet, table_sheet
from lab.classroom.tournament import Tournament
from lab.course.challenges import CHALLENGES, example
from lab.links import file_of
from lab.play.faults import FaultError, FaultKind
from tests.drivers import Visit
from tests.lab.bots import local_entrant, run_in_thread

CAREFUL, STARTER = example("careful"), example("starter")


class FakeHosts:
    """Opens fake bot hosts that answer at different speeds, as sandboxes do."""

    def __init__(self, slowness=0, stop_after=None):
        self.open, self.asks, self._slowness, self._stop_after = set(), 0, slowness, stop_after

    def __call__(self, code):
        entrant = local_entrant(code)

        async def ask(request):
            self.asks += 1
            if self._stop_after and self.asks > self._stop_after:
                raise FaultError(FaultKind.STOPPED)
            for _ in range(len(code) * self._slowness % 5):
                await asyncio.sleep(0)
            return await entrant.ask(request)

        self.open.add(ask)
        return BotHost(entrant._replace(ask=ask), lambda: self.open.remove(ask))


def run_to_end(work, bot_hosts=None):
    run_in_thread(asyncio.run, work.run(bot_hosts or FakeHosts(), lambda: None))
    return work


CLASS = {
    "=1+1": CAREFUL,
    "Floods": "def turn(view):\n    while True: print('x' * 999)",
    "Raises": "def turn(view):\n    1 / (3 - view.step)",
    "Starter": STARTER,
    "Стрела": "def turn(view): pass",
}
ROSTER = {name: Entry(name, f"{name}.py", code) for name, code in CLASS.items()}


def only(*names):
    return {name: CLASS[name] for name in names}


def test_a_tournament_has_every_pair_from_both_sides_and_a_fault_forfeits_only_its_game():
    tournament = run_to_end(Tournament(CLASS, 1), bot_hosts := FakeHosts())
    pairs = [side for pair in combinations(CLASS, 2) for side in (pair, pair[::-1])]
    assert [result.bots for result in tournament.rounds] == pairs
    lines = {line.bot: line for line in tournament.table()}
    assert {fault.kind for fault in lines["Floods"].forfeits} == {FaultKind.FLOOD}
    assert (lines["Raises"].won, [fault.line for fault in lines["Raises"].forfeits]) == (2, [2] * 6)
    assert (tournament.champion, list(map(len, tournament.bracket))) == ("=1+1", [2, 1])
    assert (tournament.progress, bot_hosts.open) == ((38, 38), set())
    for result in tournament.rounds:
        list(Timeline(decode(result.replay)).check())


def test_the_same_seed_gives_the_same_table_however_quickly_each_bot_answers():
    first, second = (run_to_end(Tournament(CLASS, 7), FakeHosts(slowness)) for slowness in (0, 3))
    assert (table_sheet(first, ROSTER), first.champion) == (
        table_sheet(second, ROSTER),
        second.champion,
    )
    assert [result.replay for result in first.rounds] == [result.replay for result in second.rounds]


@pytest.mark.parametrize("work", [Tournament(CLASS, 1), Grading(CLASS, CHALLENGES[:2])])
def test_stop_closes_every_host_and_costs_no_bot_a_game(work):
    with pytest.raises(FaultError):
        run_to_end(work, bot_hosts := FakeHosts(stop_after=3))
    done, total = work.progress
    assert (done < total, bot_hosts.open) == (True, set())
    sheet = (table_sheet if isinstance(work, Tournament) else grades_sheet)(work, ROSTER)
    assert "Stopped" not in str(sheet)
    assert sheet[1][0] == f"Unfinished: only {done} of {total} done."
    assert isinstance(work, Tournament) or sheet[-1][1:-1] == [""] * 4


def test_csv_exports_escape_formulas_and_keep_non_latin_names():
    grading = run_to_end(Grading(only("=1+1", "Raises", "Стрела"), CHALLENGES[:2]))
    for sheet in (
        table_sheet(run_to_end(Tournament(CLASS, 1)), ROSTER),
        grades_sheet(grading, ROSTER),
    ):
        file = as_csv(sheet)
        rows = list(csv.reader(file.decode("utf-8-sig").splitlines()))
        assert file.startswith(b"\xef\xbb\xbf") and {"'=1+1", "Стрела"} < {row[0] for row in rows}
    assert rows[1] == ["'=1+1", "1", "1", "2", "", "'=1+1.py"]
    assert rows[3][4].startswith("1: There is an error on line 2. ZeroDivisionError")


def test_a_broken_bot_wins_nothing_from_another_broken_one():
    broken = {name: f"def turn(view): {name}" for name in "abc"}
    lines = run_to_end(Tournament(broken | only("Стрела"), 1)).table()
    rows = [(line.bot, line.points, line.lost, len(line.forfeits)) for line in lines]
    assert rows[:1] + sorted(rows[1:]) == [
        ("Стрела", 18, 0, 0),
        *((name, 0, 6, 6) for name in "abc"),
    ]


def test_results_survive_serialisation():
    tournament, grading = (
        run_to_end(Tournament(CLASS, 1)),
        run_to_end(Grading(only("Raises", "Starter"), CHALLENGES[:2])),
    )
    again = results.read_tournament(results.write_tournament(tournament))
    assert (again.rounds, again.bracket) == (tournament.rounds, tournament.bracket)
    assert table_sheet(again, ROSTER) == table_sheet(tournament, ROSTER)
    restored = results.read_grading(results.write_grading(grading))
    assert (restored.grades, grades_sheet(restored, ROSTER)) == (
        grading.grades,
        grades_sheet(grading, ROSTER),
    )


def test_a_corrected_name_reaches_the_results_and_the_bracket_in_the_csv():
    pair = only("Starter", "Raises")
    tournament, grading = (
        run_to_end(Tournament(pair, 1)),
        run_to_end(Grading(pair, CHALLENGES[1:2])),
    )
    roster = {"Starter": Entry("Zoe", "z.py", STARTER), "Raises": ROSTER["Raises"]}
    assert [row[0] for row in grades_sheet(grading, roster)[1:]] == ["Zoe", "Raises"]
    endings = [words.with_names(result.ending, "Zoe", "Raises") for result in tournament.rounds]
    assert not any("Starter" in ending for ending in endings)
    file = as_csv(table_sheet(tournament, roster), ";")
    rows = csv.reader(file.decode().splitlines(), delimiter=";")
    assert [row[-4:-2] for row in rows] == [
        ["Final", "Champion"],
        ["Beat Raises 5–0", "Champion"],
        ["Lost to Zoe 0–5", ""],
    ]


def test_the_tables_describe_the_roster_as_it_is_now():
    def add(path, code):
        roster.add(bots_in_files([(path, file_of(code, "Sam").encode())])[0])

    roster = Roster(Visit().store)
    add("broken.py", "def turn(view): 1 / 0")
    add("fixed.py", CAREFUL)
    codes = codes_of(roster.entries())
    grading, tournament = (
        run_to_end(Grading(codes, CHALLENGES[:1])),
        run_to_end(Tournament(codes, 1)),
    )
    roster.remove(next(iter(codes)))
    assert grades_sheet(grading, roster.entries())[1:] == [["Sam", 1, 1, "", "fixed.py"]]
    add("late.py", STARTER)
    for sheet in grades_sheet(grading, roster.entries()), table_sheet(tournament, roster.entries()):
        assert [(row[0], *row[-2:]) for row in sheet] == [
            ("Bot", "Trouble", "Source"),
            ("Sam (fixed.py)", "", "fixed.py"),
            ("Sam (late.py)", "Not run yet", "late.py"),
        ]
