import csv

import pytest

from bench import bot_file
from game.rules import CLASSIC
from lab.challenges import example
from lab.terminal import classroom, processes
from tests.lab.bots import apart


@pytest.mark.parametrize(
    ("body", "told"), [("while True: pass", "too long"), ("1 / 0", "error on line 2")]
)
def test_a_fault_is_reported_with_its_line(body, told, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(processes, "TURN_SECONDS", 2 if told == "too long" else 30)
    (path := tmp_path / "mybot.py").write_text(f"def turn(view):\n    {body}\n")
    assert apart(bot_file.report, path, CLASSIC, [1], "") == 1
    output = capsys.readouterr().out
    assert told in output and 'File "bot.py", line 2' in output and "#replay=" in output


def test_a_loop_over_a_set_of_strings_goes_the_same_way_each_time(tmp_path, capsys):
    (path := tmp_path / "mybot.py").write_text(
        "print(set('abcdefghijklmnop'))\nturn = lambda v: None"
    )
    outputs = {
        (apart(bot_file.report, path, CLASSIC, [1], ""), capsys.readouterr().out) for _ in range(3)
    }
    assert len(outputs) == 1 and "'p'" in outputs.pop()[1]


def test_a_folder_is_marked_and_has_a_tournament_in_which_no_bot_harms_another(tmp_path, capsys):
    meddler = (
        "import builtins, os\nbuiltins.min = None\nos.write(1, b'x\\n')\nturn = lambda v: None"
    )
    bots = {
        "ana": example("careful"),
        "李": meddler,
        "quits": "import os\nos._exit(0)",
        "blank": "",
    }
    for name, code in bots.items():
        (tmp_path / f"{name}.py").write_text(code, "utf-8")
    sheet = tmp_path / "sheet.csv"

    def rows_of(*arguments):
        apart(classroom.main, [arguments[0], str(tmp_path), "--csv", str(sheet), *arguments[1:]])
        return list(csv.reader(sheet.read_text("utf-8-sig").splitlines()))[1:]

    marks = rows_of("mark", "--challenges", "1", "2")
    assert [row[:4] for row in marks] == [["ana", *"112"], ["quits", *"000"], ["李", *"000"]]
    assert "blank.py: This file is empty." in capsys.readouterr().err
    table = {row[0]: row[2:6] for row in rows_of("tournament")}
    assert (table["ana"], table["quits"][3]) == (["12", "4", "0", "0"], "4")
    assert "Champion: ana" in capsys.readouterr().out


def test_a_missing_folder_is_named_before_anything_runs(tmp_path):
    for arguments in ([tmp_path / "none"], [tmp_path, "--csv", tmp_path / "none" / "marks.csv"]):
        with pytest.raises(SystemExit, match=r"no folder called .*none\.$"):
            classroom.main(["mark", *map(str, arguments)])
