"""Drops the wasm's exports that no script names. They are there for compiled packages."""

import re

from snake_site.builder.wasm.binary import Kind, Module, Section

# Emscripten's script declares a variable for each export, and then assigns them all.
BINDINGS = re.compile(r"var ([\w,]+);function assignWasmExports\(wasmExports\)\{([^{}]*)\}")


def without_unused_exports(wasm: bytes, script: str, other_scripts: str) -> tuple[bytes, str]:
    """Return the wasm and its script without the exports that nothing uses.

    An export counts as used if its name appears anywhere in the scripts or the wasm's imports.
    """
    module = Module(wasm)
    before, variables, assignments, after = BINDINGS.split(script)
    imports = module.sections[Section.IMPORT].decode("latin-1")
    words = set(re.findall(r"\w+", f"{before} {after} {other_scripts}"))
    unused = {
        name
        for name, kind, _ in module.exports
        if kind in (Kind.FUNCTION, Kind.GLOBAL)
        and words.isdisjoint((name, f"_{name}"))
        and name not in imports
    }
    module.exports = [export for export in module.exports if export.name not in unused]
    gone = {f"_{name}" for name in unused}
    declared = ",".join(name for name in variables.split(",") if name not in gone)
    assigned = ";".join(it for it in assignments.split(";") if _export_in(it) not in unused)
    bindings = f"var {declared};function assignWasmExports(wasmExports){{{assigned}}}"
    return bytes(module), before + bindings + after


def _export_in(assignment: str) -> str:
    return assignment.partition('wasmExports["')[2].partition('"')[0]
