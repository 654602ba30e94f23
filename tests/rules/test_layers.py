import ast

import pytest

from snake_site.builder import ROOT

BROWSER = {"js", "pyodide", "pyscript", "ui", "main"}


@pytest.mark.parametrize(
    ("pattern", "forbidden"),
    [("engine.py", {*BROWSER, "game", "time", "datetime"}), ("game/**/*.py", BROWSER)],
)
def test_imports_point_one_way(pattern, forbidden):
    imported = set()
    for path in ROOT.glob(pattern):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    assert imported
    assert not {name.partition(".")[0] for name in imported} & forbidden
