"""Collects Snake's licence and the notices that the bundled packages' licences require."""

import json
from pathlib import Path
from typing import Any

from snake_site import SiteError
from snake_site.builder import ROOT
from snake_site.builder.runtime import PYSCRIPT

# The site serves these npm packages. Their dependencies are found automatically.
BUNDLED: tuple[str, ...] = (
    "@pyscript/core",
    "@codemirror/autocomplete",
    "@codemirror/commands",
    "@codemirror/lang-python",
    "@fontsource/fredoka",
)
MODULES = ROOT / "node_modules"

ISC = """\
Permission to use, copy, modify, and/or distribute this software for any
purpose with or without fee is hereby granted, provided that the above
copyright notice and this permission notice appear in all copies.

THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES WITH
REGARD TO THIS SOFTWARE INCLUDING ALL IMPLIED WARRANTIES OF MERCHANTABILITY
AND FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR ANY SPECIAL, DIRECT,
INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES WHATSOEVER RESULTING FROM
LOSS OF USE, DATA OR PROFITS, WHETHER IN AN ACTION OF CONTRACT, NEGLIGENCE
OR OTHER TORTIOUS ACTION, ARISING OUT OF OR IN CONNECTION WITH THE USE OR
PERFORMANCE OF THIS SOFTWARE.
"""


def notices() -> str:
    """Return the text of licences.txt: Snake's licence, Pyodide's, then each npm package's.

    Pyodide's package has no licence file, so its notices are kept in static/licences.txt.
    """
    ours = (ROOT / "LICENSE").read_text("utf-8")
    terms = {"ISC": ISC, "MIT": ours[ours.index("Permission is hereby granted") :]}
    # PyScript keeps a copy of its TOML parser, so no package.json names it.
    texts = {"toml": (PYSCRIPT / "src/3rd-party-licenses/toml.license.txt").read_text("utf-8")}
    waiting = list(BUNDLED)
    while waiting:
        if (name := waiting.pop()) not in texts:
            if not (manifest := MODULES / name / "package.json").exists():
                raise SiteError(f"{name} is not in node_modules: run npm ci")
            package = json.loads(manifest.read_bytes())
            texts[name] = _licence_from_files(manifest.parent) or _licence_from_manifest(
                name, package, terms
            )
            waiting += package.get("dependencies", ())
    sections = (f"==== {name} ====\n\n{texts[name]}" for name in sorted(texts))
    return "\n".join((ours, (ROOT / "static/licences.txt").read_text("utf-8"), *sections))


def _licence_from_files(folder: Path) -> str:
    """Return the text of a package's licence files, or "" if it has none."""
    files = sorted(path for path in folder.iterdir() if path.is_file())
    names = ("license", "licence", "copying")
    return "\n".join(f.read_text("utf-8") for f in files if f.name.lower().startswith(names))


def _licence_from_manifest(name: str, package: dict[str, Any], terms: dict[str, str]) -> str:
    licence = str(package.get("license", "unnamed"))
    if licence not in terms:
        raise SiteError(
            f"{name} has no licence file, and we lack the text of its licence ({licence}):"
            " add it to snake_site/builder/licences.py"
        )
    author = package.get("author")
    holder = (author.get("name") if isinstance(author, dict) else author) or f"the {name} authors"
    return f"{licence} License\n\nCopyright (c) {holder}\n\n{terms[licence]}"
