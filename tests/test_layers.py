import ast
import sys

import pytest

from snake_site.builder import ROOT

BROWSER = ("js", "pyodide", "pyscript")
# Each may import only from those before it, and from itself.
ORDER = ["engine", "game", "game.runs", "game.bots", "game.saves", "game.session", "ui.text"]
ORDER += ["ui.browser", "ui.board", "ui.screens", "ui.dialogs", "ui.inputs", "ui.assists"]
ORDER += ["lab", "lab.page", "lab.main", "main"]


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
    patterns = "*.py", "game/**/*.py", "ui/**/*.py", "lab/**/*.py"
    paths = [path for pattern in patterns for path in ROOT.glob(pattern)]
    ours = [
        p for p in paths if layer_of(".".join(p.relative_to(ROOT).with_suffix("").parts)) == layer
    ]
    imported = {name for path in ours for name in imports_in(path)}
    assert imported
    assert not set(map(layer_of, imported)) & set(ORDER[ORDER.index(layer) + 1 :])
    if ORDER.index(layer) <= ORDER.index("ui.text"):
        assert not [name for name in imported if name.partition(".")[0] in BROWSER]


def test_the_core_of_the_lab_needs_no_browser():
    core = [path for path in ROOT.glob("lab/*.py") if path.name != "main.py"]
    imported = {name for path in core for name in imports_in(path)}
    assert not [name for name in imported if name.partition(".")[0] in BROWSER]
    assert {layer_of(name) for name in imported if name.startswith("ui")} == {"ui.text"}


def test_the_labs_page_uses_only_standard_modules_that_the_game_ships():
    def standard(*patterns, but=()):
        paths = (path for each in patterns for path in ROOT.glob(each) if path.name not in but)
        names = {name for path in paths for name in imports_in(path)}
        return {name for name in names if name.partition(".")[0] in sys.stdlib_module_names}

    page = standard("lab/*.py", "lab/page/*.py", but=("pilot.py", "seat.py"))  # The sandbox's.
    assert page - standard("*.py", "game/**/*.py", "ui/**/*.py") <= {"time"}  # Built in.


def test_the_engine_reads_no_clock():
    assert not {"time", "datetime"} & set(imports_in(ROOT / "engine.py"))
