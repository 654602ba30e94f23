"""Reads and writes a profile: the list of wasm functions that load first."""

from collections.abc import Collection
from hashlib import sha256
from pathlib import Path
from textwrap import fill

from snake_site import SiteError
from snake_site.builder.wasm.late_data import WASM_SHA256

FILE = Path(__file__).with_name("profile.txt")
HEADING = "# Written by `make profile`: the wasm's SHA-256, then the functions that load first."


def check_known(wasm: bytes) -> None:
    """Raise SiteError unless this is the wasm that the profile and late_data.py describe."""
    if sha256(wasm).hexdigest() != WASM_SHA256:
        raise SiteError(
            "node_modules has a Pyodide whose wasm the build does not know: run npm ci."
            " To move to another Pyodide, follow docs/build.md, then run make profile"
        )


def read(file: Path = FILE) -> frozenset[int]:
    """Return the function numbers in a profile. Raise SiteError if it is for another wasm."""
    recorded_for, *functions = file.read_text("utf-8").removeprefix(HEADING).split() or [""]
    if recorded_for != WASM_SHA256 or not all(map(str.isdecimal, functions)):
        raise SiteError(f"{file.name} is not a profile of this Pyodide's wasm: run make profile")
    return frozenset(map(int, functions))


def write(functions: Collection[int], file: Path = FILE) -> None:
    numbers = fill(" ".join(map(str, sorted(functions))), width=100)
    file.write_text(f"{HEADING}\n{WASM_SHA256}\n{numbers}\n", "utf-8")
