import csv
import os
import signal
import subprocess
import sys
import time

import pytest

from lab.course.challenges import example
from lab.play.faults import TURN_SECONDS, FaultKind
from lab.play.games import play
from lab.terminal import commands, processes
from snake_site.builder import ROOT
from tests.lab.bots import OPENING, run_in_thread


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "message"), [("while True: pass", "too long"), ("1 / 0", "error on line 2")]
)
def test_a_fault_is_reported_with_its_line(body, message, tmp_path, capsys):
    (path := tmp_path / "mybot.py").write_text(f"def turn(view):\n    {body}\n")
    assert run_in_thread(commands.main, ["play", str(path)]) == 1
    output = capsys.readouterr().out
    assert message in output and 'File "bot.py", line 2' in output and "#replay=" in output


@pytest.mark.slow
def test_earlier_games_are_freed_and_a_long_call_into_c_is_too_slow():
    table = "class Table:\n    cells = bytearray(200 * 2**20)\nturn = lambda view: None"

    async def work(host):
        bot_host = host(table)
        faults = [(await play(OPENING, [bot_host.entrant])).fault for _ in range(4)]
        assert faults == [None] * 4 and 150 < bot_host.megabytes() < 300
        sleeper = bot_host.entrant._replace(
            code=f"{table}\nimport time\ntime.sleep({TURN_SECONDS + 1})"
        )
        return (await play(OPENING, [sleeper])).fault

    assert run_in_thread(processes.with_processes, work).kind is FaultKind.SLOW_TURN


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGSTOP")
def test_a_bot_is_not_charged_for_a_suspension(tmp_path):
    # It is busy for a second of each game, so the suspension comes during a step.
    code = "import time\nend = time.time() + 1\nwhile time.time() < end: pass\n"
    (path := tmp_path / "mybot.py").write_text(code + "for _ in range(9999): turn = lambda v: None")
    command = [sys.executable, "-m", "lab", "play", path, "--seeds", "2"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, process_group=0) as process:
        process.stdout.readline()
        time.sleep(0.3)
        os.killpg(process.pid, signal.SIGSTOP)
        time.sleep(TURN_SECONDS + processes.GRACE_SECONDS + 0.5)
        os.killpg(process.pid, signal.SIGCONT)
        output = process.stdout.read()
    assert process.returncode == 0, output


@pytest.mark.slow
def test_mark_and_tournament_commands_run_a_folder_and_isolate_its_bots(tmp_path):
    meddler = "import lab.sandbox.view, os\nlab.view.View.is_safe = None\n"
    meddler += "os.write(1, b'x\\n')\nturn = lambda v: None"
    files = {
        "ana.py": example("careful"),
        "李/mybot.py": meddler,
        "李/essay.docx": "",
        "quits/mybot.py": "import os\nturn = lambda v: os._exit(0) if v.size[0] == 20 else 1 / 0",
        "blank/mybot.py": "",
    }
    for name, code in files.items():
        (path := tmp_path / "class" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(code, "utf-8")
    sheet = tmp_path / "sheet.csv"

    def run(job, *more):
        command = [sys.executable, "-m", "lab", job, tmp_path / "class", "--csv", sheet, *more]
        windows = os.environ | {"PYTHONIOENCODING": "cp1252"}
        done = subprocess.run(command, cwd=ROOT, env=windows, capture_output=True, check=True)
        return done, list(csv.reader(sheet.read_text("utf-8-sig").splitlines()))[1:]

    done, marks = run("mark", "--challenges", "1", "2")
    assert [row[:4] for row in marks] == [["ana", *"112"], ["quits", *"000"], ["李", *"000"]]
    assert b"blank/mybot.py: This file is empty." in done.stderr and b"essay.docx" in done.stderr
    done, rows = run("tournament")
    table = {row[0]: row[2:6] for row in rows}
    assert (table["ana"], table["quits"][3]) == (["12", "4", "0", "0"], "4")
    assert b"Champion: ana" in done.stdout


def test_a_missing_folder_is_named_before_anything_runs(tmp_path):
    for arguments in ([tmp_path / "none"], [tmp_path, "--csv", tmp_path / "none" / "marks.csv"]):
        with pytest.raises(SystemExit, match=r"folder called .*none\.$"):
            commands.main(["mark", *map(str, arguments)])


def test_a_missing_node_or_pyodide_is_named(tmp_path, monkeypatch):
    arguments = ["play", str(ROOT / "lab/examples/starter.py")]
    monkeypatch.setattr(processes, "CHECKOUT", tmp_path)
    with pytest.raises(SystemExit, match=r"Pyodide.*npm ci"):
        commands.main(arguments)
    monkeypatch.setenv("PATH", "")
    with pytest.raises(SystemExit, match="Node"):
        commands.main(arguments)
