"""Helpers for building the game's and the lab's pages: hashed names, bundles and markup."""

import base64
import json
import re
from hashlib import sha256
from pathlib import Path, PurePosixPath
from urllib.parse import urljoin

from snake_site import Site
from snake_site.builder import ROOT, run
from snake_site.server import gzipped

_OLDEST = re.findall(r"^([a-z]+)\w* >= (.+)", (ROOT / ".browserslistrc").read_text("utf-8"), re.M)
BROWSERS = ",".join(name + version for name, version in _OLDEST)  # Esbuild's format.


class Files:
    """A collection of site files, each stored under a name that includes its content hash."""

    def __init__(self) -> None:
        self.site: Site = {}
        self.names: dict[str, str] = {}

    def add(self, name: str, content: bytes, suffix: str = "") -> None:
        path = PurePosixPath(name)
        self.names[name] = str(path.with_suffix(f".{short_hash(content)}{suffix or path.suffix}"))
        self.site[self.names[name]] = content

    def add_folder(self, folder: str, files: Site) -> None:
        """Store files under a hashed folder name, so that they can still refer to each other."""
        hashed = f"{folder}.{short_hash(b''.join(files.values()))}"
        for name, content in files.items():
            self.names[f"{folder}/{name}"] = f"{hashed}/{name}"
            self.site[f"{hashed}/{name}"] = content

    def link(self, text: str) -> str:
        """Return the text with each quoted file name replaced by its hashed name."""
        return re.sub(
            r'(?:(?<=")|(?<="\.\./))[\w/.-]+?(?=")', self._renamed, text.replace("\r", "")
        )

    def _renamed(self, found: re.Match[str]) -> str:
        """Return the hashed name for a matched file name, or the match itself if it is unknown."""
        name = found[0].removeprefix("../")
        return found[0].replace(name, self.names.get(name, name))

    def measured(self, name: str) -> dict[str, object]:
        """Return a file's hashed path, its size, and its gzipped size (`weight`)."""
        content = self.site[self.names[name]]
        return {"path": self.names[name], "size": len(content), "weight": len(gzipped(content))}


def page_with_includes(root: Path = ROOT, name: str = "index.html") -> str:
    """Return a page's markup with each `<!-- include FILE -->` replaced by that file."""
    page = (root / name).read_text("utf-8-sig")
    return re.sub(r"<!-- include (\S+) -->", lambda found: page_with_includes(root, found[1]), page)


def finished_page(page: str, address: str) -> str:
    """Return the page as it ships: without comments or indentation, and with its script hash.

    If `address` is given, the link preview's URLs are made absolute with it.
    """
    page = re.sub(r"<!-- unbuilt -->.*?<!-- /unbuilt -->|<!--.*?-->", "", page, flags=re.DOTALL)
    if address:
        address = address if address.endswith(".html") else address.rstrip("/") + "/"
        page = page.replace('"preview.png"', f'"{urljoin(address, "preview.png")}"')
        page = page.replace('url" content=""', f'url" content="{address}"')
    for script in re.findall("<script>(.*?)</script>", page):
        page = page.replace("INLINE-SCRIPT-HASH", f"'{integrity(script.encode())}'")
    return re.sub(r"\n\s+", "\n", page)


def bundle(entry: Path, target: str, release: object = None) -> bytes:
    script = ROOT / "snake_site/builder/bundle.js"
    return run("node", str(script), str(entry), target, json.dumps(release))


def short_hash(content: bytes) -> str:
    return sha256(content).hexdigest()[:10]


def integrity(content: bytes) -> str:
    """Return the content's hash in the form that Subresource Integrity and CSP use."""
    return "sha256-" + base64.b64encode(sha256(content).digest()).decode()


def page_and_worker(page: str, files: Site, root: Path) -> Site:
    """Return index.html, stamped with a release id, and the sw.js that caches it and `files`.

    The names in `files` are relative to the page.
    """
    release = short_hash(page.encode())
    hashes = {name: integrity(content) for name, content in files.items()}
    return {
        "index.html": page.replace("<html ", f'<html data-release="{release}" ').encode(),
        "sw.js": bundle(root / "static/sw.js", BROWSERS, {"id": release, "files": hashes}),
    }
