"""Runs in the browser as `_stand_in`, and turns a stand-in into its module on first use."""

import sys
from importlib import import_module
from importlib.util import find_spec
from typing import Any

PREFIX = "_whole_"
filled: set[str] = set()


def whole_name(module: str) -> str:
    return PREFIX + module.replace(".", "_")


def stand_in(namespace: dict[str, Any]) -> None:
    module = namespace["__name__"]

    def fill_and_get(name: str) -> object:
        # Every `from module import` asks for this, to learn whether it is a package.
        if name == "__path__":
            raise AttributeError(name)
        # A submodule may ask for another as it loads, when it is too soon to run the package.
        if "__path__" in namespace and find_spec(f"{module}.{name}"):
            return import_module(f"{module}.{name}")
        spec: Any = find_spec(whole_name(module))
        code = spec.loader.get_code(spec.name)
        # What others have put here stays, as Pyodide's own `asyncio.run` must.
        patched = {key: it for key, it in namespace.items() if original.get(key) is not it}
        del namespace["__getattr__"]
        exec(code, namespace)
        namespace.update(patched)
        filled.add(module)
        return getattr(sys.modules[module], name)

    namespace["__getattr__"] = fill_and_get
    original = dict(namespace)
