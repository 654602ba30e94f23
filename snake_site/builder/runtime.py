"""Prepares the parts of PyScript and Pyodide that the site needs, from their npm packages."""

import base64
import json
from collections.abc import Collection
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from snake_site import Site
from snake_site.builder import ROOT, run
from snake_site.builder.cache import cached
from snake_site.builder.library import with_stand_ins
from snake_site.builder.wasm import late_data
from snake_site.builder.wasm.exports import without_unused_exports
from snake_site.builder.wasm.profile import check_known
from snake_site.builder.wasm.split import split

PYODIDE = ROOT / "node_modules/pyodide"
PYSCRIPT = ROOT / "node_modules/@pyscript/core"
# PyScript loads its plugins even when they are switched off.
PLUGINS = ("deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal")
PYSCRIPT_CHUNKS = ("core.js", *(f"{name}-*.js" for name in ("core", *PLUGINS)))
# As it starts, Emscripten compiles a tiny module for each of 262 functions. One per type will do.
SHARED_WRAPPERS = (
    "var module=new WebAssembly.Module(bytes);",
    "var module=convertJsFunctionToWasm[sig]??=new WebAssembly.Module(bytes);",
)


class Archives(NamedTuple):
    """The game's zips of bytecode. The first two are compressed whole, which makes them smaller."""

    library: bytes  # What Pyodide and PyScript import as they start.
    game: bytes  # The game, its data files, and the standard modules that it imports.
    rare: bytes  # Standard modules that only the library itself may import, as for a traceback.


def pack(modules: dict[str, str], main: str) -> Archives:
    """Compile the game and the standard modules that it needs into three archives."""
    code = {name: text for name, text in modules.items() if name.endswith(".py")}
    data = {name: text for name, text in modules.items() if name not in code}
    importer = Path(__file__).with_name("quick_import.py").read_text("utf-8")
    request = json.dumps({"modules": code, "data": data, "main": main, "importer": importer})
    return Archives(*cached("archives", request, lambda: _run_packer("pack", request)))


def pack_lab(modules: dict[str, str], data: dict[str, str], shipped: list[str]) -> list[bytes]:
    """Return the lab's archive, and a zip of the sources of all remaining standard modules.

    `shipped` names the files that the game's first two archives hold.
    """
    request = json.dumps({"modules": modules, "data": data, "shipped": shipped})
    archive, late = cached("lab", request, lambda: _run_packer("pack_lab", request))
    names = late.decode()
    return [archive, *cached("library", names, lambda: [_library_subset(names.splitlines())])]


def _library() -> bytes:
    return with_stand_ins((PYODIDE / "python_stdlib.zip").read_bytes())


def _library_subset(names: list[str]) -> bytes:
    """Return a zip that holds only the named files of the standard library."""
    file = BytesIO()
    with ZipFile(BytesIO(_library())) as whole, ZipFile(file, "w") as zipped:
        for name in names:
            zipped.writestr(ZipInfo(name), whole.read(name), ZIP_DEFLATED)
    return file.getvalue()


def _run_packer(function: str, request: str) -> list[bytes]:
    with TemporaryDirectory() as folder:
        library = Path(folder, "library.zip")
        library.write_bytes(_library())
        script = "snake_site/builder/pack.js"
        output = run("node", script, str(library), function, stdin=request.encode())
    return [base64.b64decode(archive) for archive in output.split()]


def pyodide(profile: Collection[int]) -> Site:
    """Return Pyodide's files, except its library, with the wasm split by `profile`."""
    wasm = (PYODIDE / "pyodide.asm.wasm").read_bytes()
    check_known(wasm)
    script, first, rest = cached(
        "wasm", str(sorted(profile)), lambda: _trim_and_split(wasm, profile)
    )
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    return {
        "pyodide.asm.js": script,
        "pyodide.js": (PYODIDE / "pyodide.mjs").read_bytes(),
        "pyodide.asm.wasm": first,
        "rest.wasm": rest,
        "pyodide-lock.json": json.dumps(lock | {"packages": {}}).encode(),
    }


def _trim_and_split(wasm: bytes, profile: Collection[int]) -> list[bytes]:
    """Remove unused exports and split the wasm. Return Pyodide's script and the two parts."""
    others = b" ".join([(PYODIDE / "pyodide.mjs").read_bytes(), *pyscript().values()])
    script = (PYODIDE / "pyodide.asm.mjs").read_text("utf-8")
    wasm, script = without_unused_exports(wasm, script, others.decode())
    script = script.replace(*SHARED_WRAPPERS)
    return [script.encode(), *split(wasm, profile, late_data.FUNCTIONS, late_data.ADDRESSES)]


def pyscript() -> Site:
    chunks = (path for name in PYSCRIPT_CHUNKS for path in sorted(PYSCRIPT.glob(f"dist/{name}")))
    return {path.name: path.read_bytes() for path in chunks}
