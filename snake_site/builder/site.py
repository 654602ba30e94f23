"""Assembles the site, with a content hash in the name of every file that the page loads."""

import base64
import json
import re
import tomllib
from collections.abc import Collection
from hashlib import sha256
from io import BytesIO
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

from snake_site import Site
from snake_site.builder import ROOT, profile, run, runtime
from snake_site.builder.languages import catalogues, compiled, description
from snake_site.builder.licences import notices
from snake_site.builder.modules import module_name
from snake_site.server import gzipped

PYTHON = ("engine.py", "game/**/*.py", "ui/**/*.py", "game/**/*.txt")
SOURCES = (*PYTHON, "main.py", "index.html", "pyscript.toml", "static/**/*.*", "locales/*.po")
BROWSERS = "safari16.4,chrome112,firefox113"
INTERPRETER = ("interpreter.js", "join.js")
ICONS = ("icon.svg", "icon-192.png", "icon-512.png")


class Files:
    """The hashed files so far. Text that names one gets its hashed name."""

    def __init__(self) -> None:
        self.site: Site = {}
        self.names: dict[str, str] = {}

    def add(self, name: str, content: bytes, suffix: str = "") -> None:
        path = PurePosixPath(name)
        self.names[name] = str(path.with_suffix(f".{_hash(content)}{suffix or path.suffix}"))
        self.site[self.names[name]] = content

    def add_folder(self, folder: str, files: Site) -> None:
        """For files that know each other's names: the hash goes on their folder."""
        hashed = f"{folder}.{_hash(b''.join(files.values()))}"
        for name, content in files.items():
            self.names[f"{folder}/{name}"] = f"{hashed}/{name}"
            self.site[f"{hashed}/{name}"] = content

    def link(self, text: str) -> str:
        """Rewrite each name that stands in quotes, alone or after `../`."""
        return re.sub(
            r'(?:(?<=")|(?<="\.\./))[\w/.-]+?(?=")', self._renamed, text.replace("\r", "")
        )

    def _renamed(self, found: re.Match[str]) -> str:
        name = found[0].removeprefix("../")
        return found[0].replace(name, self.names.get(name, name))

    def measured(self, name: str) -> dict[str, object]:
        content = self.site[self.names[name]]
        return {"path": self.names[name], "size": len(content), "weight": len(gzipped(content))}


def build(
    root: Path = ROOT,
    *,
    offline: bool = True,
    address: str = "",
    early: Collection[int] | None = None,
) -> Site:
    """`address` is where the site will live, which link previews need to know.

    `early` replaces the recorded profile: it is the wasm's functions that load first.
    """

    def text(name: str) -> str:
        return (root / name).read_text("utf-8-sig")

    files = Files()
    sources = sorted(path for pattern in PYTHON for path in root.glob(pattern))
    names = [path.relative_to(root).as_posix() for path in sources]
    modules = {name: text(name) for name in names} | {"later_files.py": _later_files(root)}
    pyodide = runtime.pyodide(profile.read() if early is None else early)
    pyodide |= {name: text(f"static/pyodide/{name}").encode() for name in INTERPRETER}
    library, game, later = runtime.pack(modules, text("main.py"))
    files.add_folder("pyodide", pyodide | {"library.bin": library})
    files.add_folder("pyscript", runtime.pyscript())
    # Some hosts would unpack a file called .gz on the way, and others not.
    files.add("game.zip", game, suffix=".bin")
    files.add("later.zip", later)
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
    files.add("static/app.webmanifest", files.link(text("static/app.webmanifest")).encode())
    files.add("static/style.css", _bundle(root / "static/style.css", BROWSERS))
    # The loader has to parse in browsers that are too old to play, so that it can say so.
    loader = _bundle(
        root / "static/loader.js", "es2020", _for_loader(files, offline) | {"languages": languages}
    )
    files.add("static/loader.js", loader)

    page = _finished_page(files.link(whole_page(root)), address)
    release = _hash(page.encode())
    hashes = {name: _integrity(content) for name, content in files.site.items()}
    return files.site | {
        "index.html": page.replace("<html ", f'<html data-release="{release}" ').encode(),
        "sw.js": _bundle(root / "static/sw.js", BROWSERS, {"id": release, "files": hashes}),
        "preview.png": (root / "static/icons/preview.png").read_bytes(),
        "licences.txt": notices().encode(),
        ".nojekyll": b"",
    }


def whole_page(root: Path = ROOT, name: str = "index.html") -> str:
    """The markup, with each `<!-- include FILE -->` filled in."""
    page = (root / name).read_text("utf-8-sig")
    return re.sub(r"<!-- include (\S+) -->", lambda found: whole_page(root, found[1]), page)


def _for_loader(files: Files, offline: bool) -> dict[str, object]:
    wasm, game = "pyodide/pyodide.asm.wasm", "game.zip"
    fetched = ["main.py", "pyscript.toml", "pyodide/pyodide-lock.json", "pyodide/library.bin"]
    later = [files.names["later.zip"], files.names["pyodide/rest.wasm"]]
    return {
        "wasm": files.measured(wasm),
        "game": files.measured(game),
        "downloads": [files.measured(name) for name in fetched],
        "modules": [files.measured(name) for name in files.names if name.endswith(".js")],
        "pyscript": files.names["pyscript/core.js"],
        "interpreter": files.names["pyodide/interpreter.js"],
        "rest": files.names["pyodide/rest.wasm"],
        "later": {"path": files.names["later.zip"], "modules": _modules_in(files, "later.zip")},
        "laterSizes": {path: len(files.site[path]) for path in later},
        "offline": offline,
    }


def _modules_in(files: Files, archive: str) -> list[str]:
    names = ZipFile(BytesIO(files.site[files.names[archive]])).namelist()
    return [module_name(name.removesuffix("c")) for name in names]


def _later_files(root: Path) -> str:
    """A module that holds the markup and styles that the first screen does not need."""
    markup = _finished_page(whole_page(root, "static/later.html"), "")
    style = _bundle(root / "static/later.css", BROWSERS).decode()
    return f"MARKUP = {markup!r}\nSTYLE = {style!r}\n"


def _finished_page(page: str, address: str) -> str:
    page = re.sub(r"<!-- unbuilt -->.*?<!-- /unbuilt -->|<!--.*?-->", "", page, flags=re.DOTALL)
    if address:
        page = page.replace('"preview.png"', f'"{address.rstrip("/")}/preview.png"')
        page = page.replace('url" content=""', f'url" content="{address.rstrip("/")}/"')
    for script in re.findall("<script>(.*?)</script>", page):
        page = page.replace("INLINE-SCRIPT-HASH", f"'{_integrity(script.encode())}'")
    return re.sub(r"\n\s+", "\n", page)


def _bundle(entry: Path, target: str, release: object = None) -> bytes:
    script = ROOT / "snake_site/builder/bundle.js"
    return run("node", str(script), str(entry), target, json.dumps(release))


def _hash(content: bytes) -> str:
    return sha256(content).hexdigest()[:10]


def _integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(sha256(content).digest()).decode()
