import importlib
import pkgutil
import sys
import zipfile

import pytest

from snake_site.builder.pack import archive
from snake_site.builder.quick_import import QuickImporter


@pytest.fixture
def on_path(tmp_path, monkeypatch):
    def add(name, files, table=None):
        (tmp_path / name).write_bytes(archive(files, zipfile.ZIP_STORED, table or {}))
        monkeypatch.syspath_prepend(tmp_path / name)

    monkeypatch.setattr(sys, "meta_path", [QuickImporter(), *sys.meta_path])
    yield add
    for name in [name for name in sys.modules if name.startswith("orchard")]:
        del sys.modules[name]


def test_a_package_in_a_table_imports_its_own_modules_and_those_of_a_plain_zip(on_path):
    table = {
        "orchard/__init__.py": "from .apple import KIND",
        "orchard/apple.py": "from orchard_plain import KIND",
    }
    on_path("table.zip", {}, table)
    on_path("plain.zip", {"orchard_plain.py": "KIND = 'russet'"})
    orchard = importlib.import_module("orchard")
    assert orchard.KIND == "russet"
    assert orchard.apple.__file__.endswith("table.zip/orchard/apple.py")
    with pytest.raises(ModuleNotFoundError, match=r"orchard\.pear"):
        importlib.import_module("orchard.pear")


def test_a_package_in_a_table_reads_its_data(on_path):
    on_path("table.zip", {"orchard/rows/1.txt": "pears"}, {"orchard/__init__.py": ""})
    assert pkgutil.get_data("orchard", "rows/1.txt") == b"pears"
