import ast
from graphlib import TopologicalSorter

import pytest

from snake_site.builder import ROOT
from snake_site.builder.modules import module_name

BROWSER = ("js", "pyodide", "pyscript")
# Each layer may import only from itself and from the layers before it.
ORDER = ["engine", "game", "game.runs", "game.bots", "game.saves", "game.modes", "game.styles"]
ORDER += ["game.league", "game.editor", "game.session"]
ORDER += ["ui.text", "ui.browser", "ui.board", "ui.sound", "ui.screens", "ui.dialogs", "ui.inputs"]
ORDER += ["ui.assists", "ui", "lab.links", "lab.play", "lab.sandbox", "lab.words", "lab.course"]
ORDER += ["lab.library", "lab.classroom", "lab.terminal", "lab.page", "lab", "main"]
PATHS = [
    p for each in ("*.py", "game/**/*.py", "ui/**/*.py", "lab/**/*.py") for p in ROOT.glob(each)
]
MODULES = {module_name(path.relative_to(ROOT).as_posix()): path for path in PATHS}


def layer_of(module):
    return max((name for name in ORDER if f"{module}.".startswith(f"{name}.")), key=len, default="")


def imports_in(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in MODULES else node.module for name in names)


@pytest.mark.parametrize("layer", ORDER)
def test_imports_point_one_way(layer):
    ours = [path for name, path in MODULES.items() if layer_of(name) == layer]
    imported = {name for path in ours for name in imports_in(path)}
    assert imported
    assert not set(map(layer_of, imported)) & set(ORDER[ORDER.index(layer) + 1 :])
    if ORDER.index(layer) <= ORDER.index("ui.text"):
        assert not [name for name in imported if name.partition(".")[0] in BROWSER]


def test_there_are_no_import_cycles():
    graph = {name: set(imports_in(path)) for name, path in MODULES.items()}
    assert set(TopologicalSorter(graph).static_order()) >= graph.keys()


def test_only_the_lab_imports_inside_a_function():
    def is_indented(node):
        return isinstance(node, ast.Import | ast.ImportFrom) and node.col_offset

    trees = {name: ast.parse(path.read_bytes()) for name, path in MODULES.items()}
    indented = [name for name, tree in trees.items() if any(map(is_indented, ast.walk(tree)))]
    assert [name for name in indented if not name.startswith("lab.")] == []


def test_the_core_of_the_lab_needs_no_browser():
    core = [
        path
        for name, path in MODULES.items()
        if name.startswith("lab.") and layer_of(name) not in ("lab", "lab.page")
    ]
    imported = {name for path in core for name in imports_in(path)}
    assert not [name for name in imported if name.partition(".")[0] in BROWSER]
    assert {layer_of(name) for name in imported if name.startswith("ui")} == {"ui.text"}


def test_the_engine_reads_no_clock():
    assert not {"time", "datetime"} & set(imports_in(ROOT / "engine.py"))


def test_the_tools_do_not_import_the_benchmarks():
    imported = {name for path in ROOT.glob("tools/*.py") for name in imports_in(path)}
    assert "engine" in imported
    assert not [name for name in imported if name.partition(".")[0] == "bench"]
