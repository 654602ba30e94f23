import json
from hashlib import sha256

import pytest

from snake_site import SiteError
from snake_site.builder import ROOT, cache, run, runtime
from snake_site.builder.wasm import binary as wasm
from snake_site.builder.wasm import late_data, profile
from snake_site.builder.wasm.binary import (
    END,
    Export,
    Kind,
    Module,
    Reader,
    Section,
    Segment,
    constant,
)
from snake_site.builder.wasm.exports import without_unused_exports
from snake_site.builder.wasm.split import split

OUTER, MIDDLE, INNER = 0, 1, 2
LATE = range(1000, 1001)
# These instructions do nothing. They are padding, as a tiny function always goes in the first part.
PADDING = b"\1" * 30
PLAY = """
import { readFileSync } from "node:fs";
import { inTwoParts } from "./static/pyodide/join.js";
const [first, rest, ahead] = JSON.parse(readFileSync(0));
let taken = 0;
const parts = inTwoParts(
    ({ instantiateWasm }) => new Promise((done) => instantiateWasm({}, done)),
    () => ++taken && Buffer.from(rest, "hex"),
);
const { exports } = await parts.createPyodideModule({
    instantiateWasm: (imports, done) =>
        done(new WebAssembly.Instance(new WebAssembly.Module(Buffer.from(first, "hex")), imports)),
});
const before = new Uint8Array(exports["memory 0"].buffer)[1000];
if (ahead) await parts.joinAhead(Buffer.from(rest, "hex"));
console.log(JSON.stringify([exports.outer(9, 2), exports.outer(9, 2), before, taken]));
"""


def example():
    """Return a small wasm module with three nested functions.

    outer(a, b) returns middle(a, b), which returns inner(a, b) plus the byte at address 1000.
    inner(a, b) adds a - b to a global, and returns the global.
    """
    module, arguments = Module(wasm.HEADER), b"\x20\0\x20\1"
    module.write(Section.TYPE, [b"\x60\2\x7f\x7f\1\x7f"])
    module.write(Section.FUNCTION, [b"\0"] * 3)
    module.write(Section.MEMORY, [b"\0\1"])
    module.write(Section.GLOBAL, [b"\x7f\1" + constant(0) + END])
    bodies = (
        arguments + b"\x10\1",
        arguments + b"\x10\2" + constant(1000) + b"\x2d\0\0\x6a",
        arguments + b"\x6b\x23\0\x6a\x24\0\x23\0",
    )
    module.write(Section.CODE, (wasm.sized(b"\0" + PADDING + body + END) for body in bodies))
    module.exports = [Export("outer", Kind.FUNCTION, OUTER)]
    module.data = [Segment(8, b"early"), Segment(1000, bytes([100]))]
    return bytes(module)


@pytest.mark.parametrize("ahead", [False, True])
@pytest.mark.parametrize("early", [(), (OUTER, INNER), (OUTER, MIDDLE, INNER)])
def test_any_profile_gives_the_same_answers(early, ahead):
    first, rest = split(example(), early, late={MIDDLE}, late_data=[LATE])
    request = json.dumps([first.hex(), rest.hex(), ahead]).encode()
    answers = json.loads(run("node", "--input-type=module", "-e", as_module(PLAY), stdin=request))
    assert answers == [107, 114, 0, 0 if ahead else 1]


def as_module(script):
    """Return the script with join.js as a data URL, since Node loads no .js file as a module."""
    source = (ROOT / "static/pyodide/join.js").read_bytes()
    address = "data:text/javascript," + "".join(f"%{byte:02x}" for byte in source)
    return script.replace("./static/pyodide/join.js", address)


@pytest.mark.parametrize("value", [0, 63, 64, 127, 128, 8192, 2**31 - 1])
def test_numbers_are_read_as_written(value):
    assert Reader(wasm.number(value)).number() == value
    assert Reader(constant(value) + END).constant() == value
    assert not constant(value)[-1] & 0x40  # If this bit were set, the number would be negative.


def test_pyodides_wasm_is_written_back_as_it_was_read():
    original = (runtime.PYODIDE / "pyodide.asm.wasm").read_bytes()
    module = Module(original)
    module.exports = module.exports
    assert sha256(bytes(module)).hexdigest() == late_data.WASM_SHA256


def test_only_unreferenced_exports_are_dropped():
    module = Module(example())
    module.write(Section.IMPORT, [])
    module.exports = [Export(name, Kind.FUNCTION, 0) for name in ("own", "others", "idle")]
    assigned = ";".join(f'_{name}=wasmExports["{name}"]' for name, _, _ in module.exports)
    script = f"var _own,_others,_idle;function assignWasmExports(wasmExports){{{assigned}}}_own()"
    smaller, script = without_unused_exports(bytes(module), script, "Module._others")
    assert [export.name for export in Module(smaller).exports] == ["own", "others"]
    assert "idle" not in script and script.count("_others") == 2


def test_an_unknown_wasm_is_refused(tmp_path, monkeypatch):
    (tmp_path / "pyodide.asm.wasm").write_bytes(example())
    monkeypatch.setattr(runtime, "PYODIDE", tmp_path)
    with pytest.raises(SiteError, match=r"does not know: run npm ci.*make profile"):
        runtime.pyodide(profile.read())


@pytest.mark.parametrize("text", ["", "0" * 64 + " 1 2", f"{late_data.WASM_SHA256} 1 <<<<<<<"])
def test_a_profile_of_another_wasm_is_refused(tmp_path, text):
    file = tmp_path / "profile.txt"
    profile.write({300, 7}, file)
    assert profile.read(file) == {7, 300}
    file.write_text(text)
    with pytest.raises(SiteError, match="run make profile"):
        profile.read(file)


def test_a_slow_step_runs_again_only_for_new_input_or_a_damaged_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "FOLDER", tmp_path)
    assert cache.cached("step", "a", lambda: [b"1", b"2"]) == [b"1", b"2"]
    assert cache.cached("step", "a", lambda: [b"3"]) == [b"1", b"2"]
    next(tmp_path.iterdir()).write_bytes(b"damaged")
    for given in "abcdefghij":
        assert cache.cached("step", given, lambda: [b"3"]) == [b"3"]
    assert len(list(tmp_path.iterdir())) == cache.MAX_ENTRIES_PER_STEP
