"""Runs in the browser as `sitecustomize`, and imports modules from memory.

For each module, `zipimport` opens its archive twice and unmarshals twice. So an archive on
`sys.path` may instead hold its modules in marshalled tables, each read once and only if needed.
"""

import gc
import marshal
import sys
from _frozen_importlib import ModuleSpec  # `importlib` itself is in the table.
from zipimport import zipimporter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, ModuleType

TABLES = ("modules", "rare-modules")  # In the order in which they are searched.
Table = dict[str, tuple[str, bytes]]  # By name: each module's file name and marshalled code.


class QuickImporter:
    def __init__(self) -> None:
        self._tables: dict[tuple[str, str], Table] = {}

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        places = ((path, each) for path in sys.path if path.endswith(".zip") for each in TABLES)
        for archive, table_name in places:
            if name in (table := self._table(archive, table_name)):
                origin = f"{archive}/{table[name][0]}"
                spec = ModuleSpec(name, self, origin=origin)  # type: ignore[arg-type]
                spec.has_location = True
                if origin.endswith("/__init__.py"):
                    spec.submodule_search_locations = [origin.removesuffix("/__init__.py")]
                return spec
        return None

    def create_module(self, _spec: ModuleSpec) -> None:
        """An ordinary module will do."""

    def exec_module(self, module: "ModuleType") -> None:
        exec(self.get_code(module.__name__), vars(module))

    def get_code(self, name: str) -> "CodeType":
        table = next(table for table in self._tables.values() if name in table)
        code: CodeType = marshal.loads(table[name][1])
        return code

    def get_data(self, path: str) -> bytes:
        """For `pkgutil.get_data`. Data files lie beside the table."""
        return zipimporter(path.rpartition(".zip/")[0] + ".zip").get_data(path)

    def _table(self, archive: str, name: str) -> Table:
        if (archive, name) not in self._tables:
            try:
                self._tables[archive, name] = marshal.loads(zipimporter(archive).get_data(name))
            except ImportError:  # The archive is not there yet.
                return {}
            except OSError:  # It has no such table.
                self._tables[archive, name] = {}
        return self._tables[archive, name]


if __name__ == "sitecustomize":
    sys.meta_path.insert(0, QuickImporter())
    sys.path.append("/game.zip")  # PyScript writes it before it runs main.py.
    gc.disable()  # Start-up makes much that lasts. `dom.announce_start` switches it on again.
