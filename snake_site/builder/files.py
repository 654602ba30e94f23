"""What both pages are made with: hashed names, bundles and finished markup."""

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
BROWSERS = ",".join(name + version for name, version in _OLDEST)  # As esbuild names them.


class Files:
    """The hashed files so far. Text that names one gets its hashed name."""

    def __init__(self) -> None:
        self.site: Site = {}
        self.names: dict[str, str] = {}

    def add(self, name: str, content: bytes, suffix: str = "") -> None:
        path = PurePosixPath(name)
        self.names[name] = str(path.with_suffix(f".{short_hash(content)}{suffix or path.suffix}"))
        self.site[self.names[name]] = content

    def add_folder(self, folder: str, files: Site) -> None:
        """For files that know each other's names: the hash goes on their folder."""
        hashed = f"{folder}.{short_hash(b''.join(files.values()))}"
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


def whole_page(root: Path = ROOT, name: str = "index.html") -> str:
    """The markup, with each `<!-- include FILE -->` filled in."""
    page = (root / name).read_text("utf-8-sig")
    return re.sub(r"<!-- include (\S+) -->", lambda found: whole_page(root, found[1]), page)


def finished_page(page: str, address: str) -> str:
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
    return "sha256-" + base64.b64encode(sha256(content).digest()).decode()


def page_and_worker(page: str, files: Site, root: Path) -> Site:
    """A page, and the service worker that keeps it with these files. Their names start there."""
    release = short_hash(page.encode())
    hashes = {name: integrity(content) for name, content in files.items()}
    return {
        "index.html": page.replace("<html ", f'<html data-release="{release}" ').encode(),
        "sw.js": bundle(root / "static/sw.js", BROWSERS, {"id": release, "files": hashes}),
    }
