"""Snake's licence, and the notices that the runtime's licences ask the site to carry."""

import json
from pathlib import Path
from typing import Any

from snake_site import SiteError
from snake_site.builder import ROOT
from snake_site.builder.runtime import PYSCRIPT

# The npm packages that the site serves. What they depend on is found from them.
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
    """Snake's, then ours for Pyodide, whose package has none, then each bundled package's."""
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
            texts[name] = _from_file(manifest.parent) or _from_manifest(name, package, terms)
            waiting += package.get("dependencies", ())
    sections = (f"==== {name} ====\n\n{texts[name]}" for name in sorted(texts))
    return "\n".join((ours, (ROOT / "static/licences.txt").read_text("utf-8"), *sections))


def _from_file(folder: Path) -> str:
    files = sorted(path for path in folder.iterdir() if path.is_file())
    names = ("license", "licence", "copying")
    return "\n".join(f.read_text("utf-8") for f in files if f.name.lower().startswith(names))


def _from_manifest(name: str, package: dict[str, Any], terms: dict[str, str]) -> str:
    """The licence that package.json names, in full, with its author."""
    licence = str(package.get("license", "unnamed"))
    if licence not in terms:
        raise SiteError(
            f"{name} has no licence file, and we lack the text of its licence ({licence}):"
            " add it to snake_site/builder/licences.py"
        )
    author = package.get("author")
    holder = (author.get("name") if isinstance(author, dict) else author) or f"the {name} authors"
    return f"{licence} License\n\nCopyright (c) {holder}\n\n{terms[licence]}"
