"""Assembles the site, with a content hash in the name of every file that the page loads."""

import json
import re
import sys
import tomllib
from collections.abc import Collection
from pathlib import Path
from shutil import make_archive, rmtree

from game.journey import NUMBERS, world_of
from snake_site import Site
from snake_site.builder import ROOT, run, runtime
from snake_site.builder.files import (
    BROWSERS,
    Files,
    bundle,
    finished_page,
    page_and_worker,
    page_with_includes,
)
from snake_site.builder.lab import lab_site
from snake_site.builder.languages import catalogues, compiled, description
from snake_site.builder.licences import MODULES, notices
from snake_site.builder.wasm import profile
from snake_site.export import write

PYTHON = ("engine.py", "game/**/*.py", "ui/**/*.py", "game/**/*.txt")
PAGES = ("main.py", "index.html", "pyscript.toml", "static/**/*.*", "lab/**/*.*")
SOURCES = (*PYTHON, *PAGES, "locales/*.po")
INTERPRETER = ("interpreter.js", "join.js")
FONT = MODULES / "@fontsource/fredoka/files/fredoka-latin-600-normal.woff2"
ICONS = ("icon.svg", "icon-192.png", "icon-512.png")


def build(
    root: Path = ROOT,
    *,
    offline: bool = True,
    address: str = "",
    early: Collection[int] | None = None,
) -> Site:
    """Build the whole site in memory, and return its files.

    `offline` enables the service worker. `address` is the site's public URL, which link previews
    need. `early` replaces the recorded profile of the wasm functions that load first.
    """

    def text(name: str) -> str:
        return (root / name).read_text("utf-8-sig")

    files = Files()
    sources = sorted(path for pattern in PYTHON for path in root.glob(pattern))
    names = [path.relative_to(root).as_posix() for path in sources]
    modules = {name: text(name) for name in names}
    modules["deferred_files.py"] = _deferred_files_source(root)
    early = profile.read() if early is None else early
    pyodide = runtime.pyodide(early)
    pyodide |= {name: _without_comments(text(f"static/pyodide/{name}")) for name in INTERPRETER}
    library, game, rare = runtime.pack(modules, text("main.py"))
    files.add_folder("pyodide", pyodide | {"library.bin": library})
    files.add_folder("pyscript", runtime.pyscript())
    files.add("game.zip", game, suffix=".bin")
    files.add("rare.zip", rare)
    # Some hosts refuse .py and .toml. PyScript reads its settings from JSON just as well.
    files.add("main.py", text("main.py").encode(), suffix=".txt")
    settings = tomllib.loads(files.link(text("pyscript.toml")))
    files.add("pyscript.toml", json.dumps(settings).encode(), suffix=".json")
    languages = {"en": {"name": "English", "direction": "ltr"}}
    for code, catalogue in catalogues(root).items():
        files.add(name := f"locales/{code}.json", compiled(catalogue))
        languages[code] = description(catalogue) | {"path": files.names[name]}
    for icon in ICONS:
        files.add(f"static/icons/{icon}", (root / "static/icons" / icon).read_bytes())
    files.add("static/fredoka.woff2", FONT.read_bytes())
    files.add("static/app.webmanifest", files.link(text("static/app.webmanifest")).encode())
    files.add("static/style.css", bundle(root / "static/style.css", BROWSERS))
    release = _loader_config(files, offline) | {"languages": languages}
    release["worlds"] = {number: world_of(number) for number in NUMBERS}
    lab = lab_site(root, files, release, modules)
    # The loader has to parse in browsers that are too old to play, so that it can say so.
    files.add("static/loader.js", bundle(root / "static/loader.js", "es2020", release))

    page = finished_page(files.link(page_with_includes(root)), address)
    return (
        files.site
        | page_and_worker(page, files.site, root)
        | lab
        | {
            "preview.png": (root / "static/icons/preview.png").read_bytes(),
            "licences.txt": notices().encode(),
            ".nojekyll": b"",
        }
    )


def publish(site: Site, folder: Path, zip_file: Path) -> None:
    rmtree(folder, ignore_errors=True)
    write(site, folder)
    make_archive(str(zip_file.with_suffix("")), "zip", folder)


def _without_comments(script: str) -> bytes:
    """Return the script, encoded, without its whole-line comments."""
    return re.sub(r"(?m)^ *//.*\n", "", script).encode()


def _loader_config(files: Files, offline: bool) -> dict[str, object]:
    wasm, game = "pyodide/pyodide.asm.wasm", "game.zip"
    fetched = ["main.py", "pyscript.toml", "pyodide/pyodide-lock.json", "pyodide/library.bin"]
    later = [files.names["rare.zip"], files.names["pyodide/rest.wasm"]]
    return {
        "wasm": files.measured(wasm),
        "game": files.measured(game),
        "downloads": [files.measured(name) for name in fetched],
        "modules": [files.measured(name) for name in files.names if name.endswith(".js")],
        "pyscript": files.names["pyscript/core.js"],
        "interpreter": files.names["pyodide/interpreter.js"],
        "rest": files.names["pyodide/rest.wasm"],
        "rare": files.names["rare.zip"],
        "laterSizes": {path: len(files.site[path]) for path in later},
        "font": files.names["static/fredoka.woff2"],
        "offline": offline,
    }


def _deferred_files_source(root: Path) -> str:
    markup = finished_page(page_with_includes(root, "static/deferred.html"), "")
    style = bundle(root / "static/deferred.css", BROWSERS).decode()
    # The script runs in a new process, so that it sees the game's sources as they are now.
    script = Path(__file__).with_name("journey_map.py").read_bytes()
    journey = run(sys.executable, "-B", "-", cwd=root, stdin=script).decode()
    return f"MARKUP = {markup!r}\nSTYLE = {style!r}\nJOURNEY_MAP = {journey}"
