"""The notices that the runtime's licences ask the site to carry."""

import json

from snake_site.builder import ROOT
from snake_site.builder.runtime import PYSCRIPT


def notices() -> str:
    """Ours for Pyodide, whose package has none, then those of PyScript and all it bundles."""
    texts = {"toml": (PYSCRIPT / "src/3rd-party-licenses/toml.license.txt").read_text("utf-8")}
    waiting = ["@pyscript/core"]
    while waiting:
        folder = ROOT / "node_modules" / (name := waiting.pop())
        if name not in texts and folder.exists():
            package = json.loads((folder / "package.json").read_bytes())
            file = next(folder.glob("LICENSE*"), None)
            texts[name] = file.read_text("utf-8") if file else f"Licence: {package['license']}\n"
            waiting += package.get("dependencies", ())
    sections = (f"\n==== PyScript: {name} ====\n\n{texts[name]}" for name in sorted(texts))
    return (ROOT / "static/licences.txt").read_text("utf-8") + "".join(sections)
