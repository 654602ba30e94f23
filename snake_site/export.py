"""Writes a site into a folder that may hold other people's files."""

import json
import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from snake_site import Site, SiteError

RECEIPT = ".snake-export.json"  # The hash of each file that the last export wrote.
UNFINISHED = "unfinished"  # This replaces a file's hash while the file is being written.


def export(site: Site, folder: Path) -> None:
    """Write the site into a folder, and remove the files left by the previous export.

    Raise SiteError before changing anything if a file that no export wrote would be overwritten.
    """
    folder = Path(os.path.realpath(folder))
    if any(each.is_symlink() for each in (folder, *folder.parents)):
        raise SiteError(f"{folder} is behind a loop of symbolic links")
    receipt = _read_receipt(folder)
    ours = [name for name, digest in receipt.items() if _is_ours(folder, name, digest)]
    for name, content in site.items():
        if (
            _is_taken(folder, name)
            and name not in ours
            and not _has_hash(folder, name, _hash(content))
        ):
            raise SiteError(
                f"{folder / name} would be overwritten, and snake export did not write it; "
                "nothing was changed"
            )
    folder.mkdir(parents=True, exist_ok=True)
    # Claim the files first, so that an export that fails halfway can be run again.
    _write_receipt(folder, {name: receipt[name] for name in ours} | dict.fromkeys(site, UNFINISHED))
    write(site, folder)
    for name in ours - site.keys():
        (folder / name).unlink()
        with suppress(OSError):
            (folder / name).parent.rmdir()
    _write_receipt(folder, {name: _hash(content) for name, content in site.items()})


def write(site: Site, folder: Path) -> None:
    """Write every file of the site into the folder, overwriting without any check."""
    for name, content in site.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _write_receipt(folder: Path, receipt: dict[str, str]) -> None:
    """Write the receipt atomically, because a partial one would look like someone else's file."""
    with TemporaryDirectory(dir=folder) as scratch:
        draft = Path(scratch, RECEIPT)
        draft.write_text(json.dumps(receipt))
        draft.replace(folder / RECEIPT)


def _read_receipt(folder: Path) -> dict[str, str]:
    """Return the file hashes that the previous export recorded, or {} if there was none."""
    if not _is_taken(folder, RECEIPT):
        return {}
    with suppress(ValueError):
        if _stays_inside(folder, RECEIPT):
            receipt = json.loads((folder / RECEIPT).read_bytes())
            if isinstance(receipt, dict) and "index.html" in receipt:
                return receipt
    raise SiteError(f"{folder / RECEIPT} is not from snake export; nothing was changed")


def _stays_inside(folder: Path, name: str) -> bool:
    """Return whether the path is inside the folder, with no symbolic link or `..` in it."""
    path = folder / name
    is_link = any(each.is_symlink() for each in (path, *path.parents))
    return not is_link and ".." not in path.parts and path.is_relative_to(folder)


def _is_taken(folder: Path, name: str) -> bool:
    """Return whether the path exists, is blocked by a file, or leads outside the folder."""
    path = folder / name
    return path.exists() or path.parent.is_file() or not _stays_inside(folder, name)


def _is_ours(folder: Path, name: str, digest: str) -> bool:
    """Return whether an earlier export wrote this file, and nobody has changed it since."""
    if digest == UNFINISHED:
        return _stays_inside(folder, name) and (folder / name).is_file()
    return _has_hash(folder, name, digest)


def _has_hash(folder: Path, name: str, digest: str) -> bool:
    path = folder / name
    return _stays_inside(folder, name) and path.is_file() and _hash(path.read_bytes()) == digest


def _hash(content: bytes) -> str:
    return sha256(content).hexdigest()
