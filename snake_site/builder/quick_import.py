"""Runs in the browser as `sitecustomize`, and imports modules from memory.

For each module, `zipimport` opens its archive twice and unmarshals twice. So an archive on
`sys.path` may instead hold its modules in a marshalled table, which is read once.
"""

import gc
import marshal
import sys
from _frozen_importlib import ModuleSpec  # `importlib` itself is in the table.
from zipimport import zipimporter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, ModuleType

TABLE = "modules"
Table = dict[str, tuple[str, bytes]]  # Maps a module's name to its file name and marshalled code.


class QuickImporter:
    """An import finder and loader for the marshalled module tables in the zips on `sys.path`."""

    def __init__(self) -> None:
        self._tables: dict[str, Table] = {}

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        """Return the spec of a module that is in one of the tables, or None."""
        if name in sys.builtin_module_names:
            return None
        for archive in sys.path:
            if archive.endswith(".zip") and name in (table := self._table(archive)):
                origin = f"{archive}/{table[name][0]}"
                spec = ModuleSpec(name, self, origin=origin)  # type: ignore[arg-type]
                spec.has_location = True
                if origin.endswith("/__init__.py"):
                    spec.submodule_search_locations = [origin.removesuffix("/__init__.py")]
                return spec
        return None

    def create_module(self, _spec: ModuleSpec) -> None:
        """Return None, so that Python creates an ordinary module."""

    def exec_module(self, module: "ModuleType") -> None:
        exec(self.get_code(module.__name__), vars(module))

    def get_code(self, name: str) -> "CodeType":
        table = next(table for table in self._tables.values() if name in table)
        code: CodeType = marshal.loads(table[name][1])
        return code

    def get_data(self, path: str) -> bytes:
        """Return the content of a data file in an archive, for `pkgutil.get_data`."""
        return zipimporter(path.rpartition(".zip/")[0] + ".zip").get_data(path)

    def _table(self, archive: str) -> Table:
        """Return an archive's module table, reading it on first use. A missing table is empty."""
        if archive not in self._tables:
            try:
                self._tables[archive] = marshal.loads(zipimporter(archive).get_data(TABLE))
            except ImportError:  # The archive is not there yet.
                return {}
            except OSError:  # It has no such table.
                self._tables[archive] = {}
        return self._tables[archive]


if __name__ == "sitecustomize":
    sys.meta_path.insert(0, QuickImporter())
    sys.path.append("/game.zip")  # PyScript writes it before it runs main.py.
    sys.path.append("/rare.zip")  # static/loader.js fetches it once the game has started.
    # Start-up creates mostly long-lived objects. The game enables collection once it has started.
    gc.disable()
