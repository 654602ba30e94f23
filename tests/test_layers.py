import ast

import pytest

from snake_site.builder import ROOT

BROWSER = ("js", "pyodide", "pyscript")
# Each may import only from those before it, and from itself.
ORDER = ["engine", "game", "game.runs", "game.bots", "game.saves", "game.session", "ui.text"]
ORDER += ["ui.browser", "ui.board", "ui.screens", "ui.dialogs", "ui.inputs", "ui.assists", "main"]


def layer_of(module):
    return max((name for name in ORDER if f"{module}.".startswith(f"{name}.")), key=len, default="")


def imports_in(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


@pytest.mark.parametrize("layer", ORDER)
def test_imports_point_one_way(layer):
    paths = [*ROOT.glob("*.py"), *ROOT.glob("game/**/*.py"), *ROOT.glob("ui/**/*.py")]
    ours = [
        p for p in paths if layer_of(".".join(p.relative_to(ROOT).with_suffix("").parts)) == layer
    ]
    imported = {name for path in ours for name in imports_in(path)}
    assert imported
    assert not set(map(layer_of, imported)) & set(ORDER[ORDER.index(layer) + 1 :])
    if ORDER.index(layer) <= ORDER.index("ui.text"):
        assert not [name for name in imported if name.partition(".")[0] in BROWSER]


def test_the_engine_reads_no_clock():
    assert not {"time", "datetime"} & set(imports_in(ROOT / "engine.py"))
