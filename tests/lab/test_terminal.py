import pytest

from bench import bot_file
from game.rules import CLASSIC


@pytest.mark.parametrize(
    ("body", "told"), [("while True: pass", "too long"), ("1 / 0", "error on line 2")]
)
def test_a_fault_is_reported_with_its_line(body, told, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(bot_file, "TURN_SECONDS", 2 if told == "too long" else 30)
    (path := tmp_path / "mybot.py").write_text(f"def turn(view):\n    {body}\n")
    assert bot_file.report(path, CLASSIC, [1], "") == 1
    output = capsys.readouterr().out
    assert told in output and 'File "bot.py", line 2' in output and "#replay=" in output
