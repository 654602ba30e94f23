"""Assembles lab/. It borrows the game's runtime and modules, and adds nothing to the game."""

import json
import tomllib
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from snake_site import Site
from snake_site.builder.files import (
    BROWSERS,
    Files,
    bundle,
    finished_page,
    integrity,
    page_and_worker,
    whole_page,
)
from snake_site.builder.runtime import PYODIDE

FRAME_POLICY = "default-src 'none'; script-src 'wasm-unsafe-eval' {}; worker-src blob:"
GAME_ONLY = ("static/style.css", "static/app.webmanifest")


def lab_site(root: Path, game: Files, release: dict[str, object], modules: dict[str, str]) -> Site:
    """`release` is what the game's loader is told, and `modules` are the game's sources."""
    scripts = root / "lab/static"
    files = Files()
    files.names = {name: path for name, path in game.names.items() if name not in GAME_ONLY}
    files.site = {path: game.site[path] for path in files.names.values()}

    files.add("lab/lab.zip", _sources(root, modules))
    files.add("lab/main.py", (root / "lab/main.py").read_bytes(), suffix=".txt")
    settings = tomllib.loads(files.link((root / "lab/pyscript.toml").read_text("utf-8")))
    files.add("lab/pyscript.toml", json.dumps(settings).encode(), suffix=".json")
    files.add("lab/lab.css", bundle(scripts / "lab.css", BROWSERS))

    frame_script = bundle(scripts / "frame.js", BROWSERS).strip()
    frame_hash = f"'{integrity(frame_script)}'"
    policy = f'<meta http-equiv="Content-Security-Policy" content="{FRAME_POLICY}">'
    frame = f"<!doctype html>{policy.format(frame_hash)}<script>{frame_script.decode()}</script>"
    sandbox = _from_lab({"files": _add_sandbox(files, scripts)}, files) | {"frame": frame}
    files.add("lab/lab.js", bundle(scripts / "lab.js", BROWSERS, sandbox))

    own = ["lab/main.py", "lab/pyscript.toml", "lab/lab.zip"]
    downloads = [*own, "pyodide/pyodide-lock.json", "pyodide/library.bin"]
    release = release | {"downloads": list(map(files.measured, downloads)), "needsAll": True}
    files.add(
        "lab/loader.js", bundle(root / "static/loader.js", "es2020", _from_lab(release, files))
    )

    page = finished_page(files.link(whole_page(root, "lab/index.html")), "")
    page = page.replace("FRAME-SCRIPT-HASH", frame_hash)
    kept = {f"../{path}": content for path, content in files.site.items()}
    unhashed = {f"lab/{name}": file for name, file in page_and_worker(page, kept, root).items()}
    return {path: file for path, file in files.site.items() if path.startswith("lab/")} | unhashed


def _add_sandbox(files: Files, scripts: Path) -> dict[str, object]:
    """A bot may import anything, so it gets Pyodide as it comes. Returns what the worker needs."""
    files.add("lab/python.wasm", (PYODIDE / "pyodide.asm.wasm").read_bytes())
    files.add("lab/library.zip", (PYODIDE / "python_stdlib.zip").read_bytes())
    files.add("lab/worker.js", bundle(scripts / "worker.js", BROWSERS))
    needed = {
        "wasm": "lab/python.wasm",
        "library": "lab/library.zip",
        "script": "lab/worker.js",
        "sources": "lab/lab.zip",
        "lock": "pyodide/pyodide-lock.json",
    }
    paths = {role: files.names[name] for role, name in needed.items()}
    return {role: {"path": path, "size": len(files.site[path])} for role, path in paths.items()}


def _sources(root: Path, modules: dict[str, str]) -> bytes:
    """The lab's Python, and the rules for the sandbox. The page has those compiled already."""
    sources = {name: text for name, text in modules.items() if name.startswith(("engine", "game/"))}
    for path in root.glob("lab/**/*.py"):
        sources[path.relative_to(root).as_posix()] = path.read_text("utf-8-sig")
    file = BytesIO()
    with ZipFile(file, "w") as zipped:
        for name, text in sorted(sources.items()):
            zipped.writestr(ZipInfo(name), text, ZIP_DEFLATED)
    return file.getvalue()


def _from_lab(values: dict[str, object], files: Files) -> dict[str, object]:
    """With each file's path as it is seen from the lab's page."""
    text = json.dumps(values)
    for path in files.site:
        text = text.replace(f'"{path}"', f'"../{path}"')
    return dict(json.loads(text))
