"""Builds the site's lab/ folder, which reuses the game's runtime without enlarging it."""

import json
import marshal
import tomllib
import zlib
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from lab.play.faults import TURN_SECONDS
from snake_site import Site
from snake_site.builder import runtime
from snake_site.builder.files import (
    BROWSERS,
    Files,
    bundle,
    finished_page,
    integrity,
    page_and_worker,
    page_with_includes,
)
from snake_site.builder.modules import imported_at_start_up, module_name

FRAME_POLICY = "default-src 'none'; script-src 'wasm-unsafe-eval' {}; worker-src blob:"
GAME_ONLY = (
    *("static/style.css", "static/app.webmanifest", "rare.zip"),
    *("pyodide/interpreter.js", "pyodide/join.js"),
)
NOT_IMPORTED = ("lab/main.py", "lab/examples/", "lab/terminal/", "lab/__main__.py")
LIMITS = {"turnMs": TURN_SECONDS * 1000}


def lab_site(root: Path, game: Files, release: dict[str, object], modules: dict[str, str]) -> Site:
    """Return the files of the site's lab/ folder.

    `release` is the RELEASE value of the game's loader, and `modules` holds the game's sources.
    """
    scripts = root / "lab/static"
    files = Files()
    files.names = {name: path for name, path in game.names.items() if name not in GAME_ONLY}
    files.site = {path: game.site[path] for path in files.names.values()}

    archive, library = _pack_archives(root, modules, files)
    files.add("lab/lab.zip", archive, suffix=".bin")
    files.add("lab/library.zip", library)
    interpreter = files.link((scripts / "interpreter.js").read_text("utf-8"))
    files.add("lab/interpreter.js", interpreter.encode())
    files.add("lab/main.py", (root / "lab/main.py").read_bytes(), suffix=".txt")
    settings = tomllib.loads(files.link((root / "lab/pyscript.toml").read_text("utf-8")))
    files.add("lab/pyscript.toml", json.dumps(settings).encode(), suffix=".json")
    files.add("lab/lab.css", bundle(scripts / "lab.css", BROWSERS))

    frame_script = bundle(scripts / "frame.js", BROWSERS, LIMITS).strip()
    frame_hash = f"'{integrity(frame_script)}'"
    policy = f'<meta http-equiv="Content-Security-Policy" content="{FRAME_POLICY}">'
    frame = f"<!doctype html>{policy.format(frame_hash)}<script>{frame_script.decode()}</script>"
    release = _relative_to_lab(release | _loader_config(files, scripts), files) | {"frame": frame}
    files.add("lab/loader.js", bundle(scripts / "loader.js", "es2020", release))
    files.add("lab/lab.js", bundle(scripts / "lab.js", BROWSERS))

    page = finished_page(files.link(page_with_includes(root, "lab/index.html")), "")
    page = page.replace("FRAME-SCRIPT-HASH", frame_hash)
    kept = {f"../{path}": content for path, content in files.site.items()}
    unhashed = {f"lab/{name}": file for name, file in page_and_worker(page, kept, root).items()}
    return {path: file for path, file in files.site.items() if path.startswith("lab/")} | unhashed


def _loader_config(files: Files, scripts: Path) -> dict[str, object]:
    """Add the worker script to `files`, and return the RELEASE entries for the lab's loader."""
    modules = [files.measured(name) for name in files.names if name.endswith(".js")]
    files.add("lab/worker.js", bundle(scripts / "worker.js", BROWSERS, LIMITS))
    shared = {
        "library": "pyodide/library.bin",
        "lock": "pyodide/pyodide-lock.json",
        "lab": "lab/lab.zip",
        "worker": "lab/worker.js",
    }
    late = {files.names[it]: files.measured(it) for it in ("pyodide/rest.wasm", "lab/library.zip")}
    return {role: files.measured(name) for role, name in shared.items()} | {
        "downloads": [files.measured("lab/main.py"), files.measured("lab/pyscript.toml")],
        "modules": modules,
        "scripts": [files.names["pyodide/pyodide.asm.js"], files.names["pyodide/pyodide.js"]],
        "lateLibrary": files.names["lab/library.zip"],
        "laterSizes": {path: file["size"] for path, file in late.items()},
        "laterWeights": {path: file["weight"] for path, file in late.items()},
    }


def _pack_archives(root: Path, game: dict[str, str], files: Files) -> list[bytes]:
    """Return the lab's bytecode archive and its library zip, omitting what the game ships."""
    lab = {
        path.relative_to(root).as_posix(): path.read_text("utf-8-sig")
        for path in sorted(root.glob("lab/**/*.py"))
    }
    entries = (name for name in lab if not name.startswith(NOT_IMPORTED))
    main = lab["lab/main.py"] + "".join(f"import {module_name(name)}\n" for name in entries)
    shipped = sorted(
        name
        for archive in ("pyodide/library.bin", "game.zip")
        for name in _modules_in(files.site[files.names[archive]])
    )
    sources = game | lab
    names = sorted(imported_at_start_up(sources, main).difference(shipped))
    examples = {name: text for name, text in lab.items() if name.startswith("lab/examples/")}
    return runtime.pack_lab({name: sources[name] for name in names}, examples, shipped)


def _modules_in(archive: bytes) -> list[str]:
    with ZipFile(BytesIO(zlib.decompress(archive))) as zipped:
        loose = [name.removesuffix("c") for name in zipped.namelist() if name.endswith(".pyc")]
        return loose + [name for name, _code in marshal.loads(zipped.read("modules")).values()]


def _relative_to_lab(values: dict[str, object], files: Files) -> dict[str, object]:
    text = json.dumps(values)
    for path in files.site:
        text = text.replace(f'"{path}"', f'"../{path}"')
    return dict(json.loads(text))
