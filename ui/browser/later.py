"""Imports from the second archive, which holds every module that start-up does not import."""

import sys
from functools import cache
from importlib.machinery import ModuleSpec
from zipimport import zipimporter

from ui.browser.page import window

ARCHIVE = "/later.zip"


class LaterFinder:
    """Asked last, so only for a module that no other archive has."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in window.snakeLater.modules:
            return None
        _unpack()
        return zipimporter("/".join([ARCHIVE, *name.split(".")[:-1]])).find_spec(name)


@cache
def _unpack() -> None:
    with open(ARCHIVE, "wb") as file:  # noqa: PTH123
        file.write(window.snakeLater.take().to_bytes())


def allow_later_imports() -> None:
    sys.meta_path.append(LaterFinder())
