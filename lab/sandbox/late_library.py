"""In a browser, imports the standard modules that the page and the sandboxes start without."""

import sys
from collections.abc import Callable
from functools import cached_property
from importlib.machinery import ModuleSpec
from pathlib import Path
from typing import Protocol
from zipimport import zipimporter

ARCHIVE = Path("/library.zip")


class Buffer(Protocol):
    def to_bytes(self) -> bytes: ...


class LateLibrary:
    """An import finder that fetches the rest of the standard library when it is first needed."""

    def __init__(self, get_archive: Callable[[], Buffer]) -> None:
        self._get_archive = get_archive

    def install(self) -> None:
        sys.meta_path.append(self)

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        """Return the import spec of a standard module that was left out at start-up, or else None.

        The first such import fetches the zip that has all of those modules.
        """
        if name not in self._names:
            return None
        if not ARCHIVE.exists():
            ARCHIVE.write_bytes(self._get_archive().to_bytes())
        return zipimporter(str(ARCHIVE.joinpath(*name.split(".")[:-1]))).find_spec(name)

    @cached_property
    def _names(self) -> list[str]:
        return zipimporter("/lab.zip").get_data("late-modules").decode().split()
