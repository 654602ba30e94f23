"""The parts of PyScript and Pyodide that the site needs, from their npm packages."""

import base64
import json
from functools import lru_cache
from typing import NamedTuple

from snake_site import Site
from snake_site.builder import ROOT, run
from snake_site.builder.modules import imported_at_start_up

PYODIDE = ROOT / "node_modules/pyodide"
PYSCRIPT = ROOT / "node_modules/@pyscript/core"
# It loads its plugins even when they are switched off.
PLUGINS = ("deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal")
PYSCRIPT_CHUNKS = ("core.js", *(f"{name}-*.js" for name in ("core", *PLUGINS)))


class Archives(NamedTuple):
    library: bytes  # What Pyodide and PyScript import as they start.
    game: bytes  # What the game imports as it starts.
    later: bytes  # Whatever else it can import.


def pack(modules: dict[str, str], main: str) -> Archives:
    names = imported_at_start_up(modules, main)
    first = {name: text for name, text in modules.items() if name in names}
    later = {name: text for name, text in modules.items() if name not in names}
    return _pack(json.dumps({"first": first, "later": later, "main": main}))


@lru_cache(maxsize=1)
def _pack(request: str) -> Archives:
    output = run("node", "snake_site/builder/pack.js", stdin=request.encode())
    return Archives(*map(base64.b64decode, output.split()))


def pyodide(library: bytes, interpreter: str) -> Site:
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    return {
        "pyodide.asm.js": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
        "pyodide.js": (PYODIDE / "pyodide.mjs").read_bytes(),
        "interpreter.js": interpreter.encode(),
        "pyodide.asm.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "pyodide-lock.json": json.dumps(lock | {"packages": {}}).encode(),
        "python_stdlib.zip": library,
    }


def pyscript() -> Site:
    chunks = (path for name in PYSCRIPT_CHUNKS for path in sorted(PYSCRIPT.glob(f"dist/{name}")))
    return {path.name: path.read_bytes() for path in chunks}
