"""Writes a site into a folder that may hold other people's files."""

import json
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from snake_site import Site, SiteError

RECEIPT = ".snake-export.json"  # The hash of each file that the last export wrote.


def export(site: Site, folder: Path) -> None:
    folder = folder.resolve()
    ours = [name for name, digest in _receipt(folder).items() if _is(folder, name, digest)]
    for name, content in site.items():
        if _is_taken(folder, name) and name not in ours and not _is(folder, name, _hash(content)):
            raise SiteError(
                f"{folder / name} would be overwritten, and snake export did not write it; "
                "nothing was changed"
            )
    write(site, folder)
    (folder / RECEIPT).write_text(json.dumps({name: _hash(site[name]) for name in site}))
    for name in ours - site.keys():
        (folder / name).unlink()
        with suppress(OSError):
            (folder / name).parent.rmdir()


def write(site: Site, folder: Path) -> None:
    for name, content in site.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _receipt(folder: Path) -> dict[str, str]:
    if not _is_taken(folder, RECEIPT):
        return {}
    with suppress(ValueError):
        if _stays_inside(folder, RECEIPT):
            receipt = json.loads((folder / RECEIPT).read_bytes())
            if isinstance(receipt, dict) and "index.html" in receipt:
                return receipt
    raise SiteError(f"{folder / RECEIPT} is not from snake export; nothing was changed")


def _stays_inside(folder: Path, name: str) -> bool:
    path = folder / name
    return path.resolve() == path and path.is_relative_to(folder)


def _is_taken(folder: Path, name: str) -> bool:
    path = folder / name
    return path.exists() or path.parent.is_file() or not _stays_inside(folder, name)


def _is(folder: Path, name: str, digest: str) -> bool:
    path = folder / name
    return _stays_inside(folder, name) and path.is_file() and _hash(path.read_bytes()) == digest


def _hash(content: bytes) -> str:
    return sha256(content).hexdigest()
