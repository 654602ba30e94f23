"""Everything that is stored, as one JSON file."""

import json
from typing import Any

from game.saves.kinds import ENDED, KINDS, RECENT_RUNS, TOP_RUNS, UNFINISHED, Kind
from game.saves.shapes import DEEPEST, TooDeepError, fits, load_json
from game.saves.store import CAPPED_SPACE, VERSION, Store, to_json

FORMAT = "snake-backup"
LARGEST_FILE = 5 * 2**20

Entry = tuple[Kind[Any], str, Any]


class BadBackupError(ValueError):
    """A file that cannot be imported. The message is for the player."""


def export_all(store: Store) -> str:
    entries = {name: dict(store.entries(kind)) for name, kind in KINDS.items()}
    return to_json({"format": FORMAT, "v": VERSION, "entries": entries})


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise BadBackupError("This file is larger than the limit of 5 MB.")


def import_all(store: Store, file: bytes) -> int:
    """Merge a backup in, whole or not at all. Returns how many entries that changed."""
    check_size(len(file))
    entries = _entries(_parsed(file))
    ended = store.read(ENDED) or {}
    kept = [entry for entry in entries if not entry[0].capped]
    capped = [
        (kind, name, value)
        for kind, name, value in entries
        if kind.capped and not (kind is UNFINISHED and name in ended)
    ]
    # Scores go first and runs stop at their cap, so that old runs cannot crowd scores out.
    space = CAPPED_SPACE
    for entry in sorted(capped, key=lambda entry: -entry[2]["at"]):
        space -= len(to_json(entry[2]))
        if space >= 0:
            kept.append(entry)
    changed = [(kind, name) for kind, name, value in kept if store.merge(kind, name, value)]
    store.trim()
    return sum(store.read(kind, name) is not None for kind, name in changed)


def _parsed(file: bytes) -> object:
    text = file.decode(json.detect_encoding(file), "replace").strip()
    try:
        return load_json(text)
    except TooDeepError:
        raise BadBackupError(f"This file is nested more than {DEEPEST} levels deep.") from None
    except ValueError as error:
        if not text:
            raise BadBackupError("This file is empty.") from None
        if not text.startswith("{"):
            raise BadBackupError("This file is not a Snake backup: it is not JSON.") from None
        if text.count("{") > text.count("}"):
            raise BadBackupError("This file has been cut short.") from None
        raise BadBackupError(f"This file is damaged ({error}).") from None


def _entries(backup: object) -> list[Entry]:
    match backup:
        case {"format": name, "v": int(version)} if name == FORMAT and version > VERSION:
            raise BadBackupError("This backup is from a newer version of Snake. Reload to update.")
        case {"format": name, "v": 1, "entries": dict(groups)} if name == FORMAT:
            return [entry for group in groups.items() for entry in _checked(*group)]
    raise BadBackupError("This file is not a Snake backup.")


def _checked(kind_name: str, group: object) -> list[Entry]:
    kind = KINDS.get(kind_name)
    if kind is None or not isinstance(group, dict):
        raise BadBackupError(f"This backup has an unknown part, {kind_name[:40]!a}.")
    for name, value in group.items():
        if not (fits(name, str) and fits(value, kind.shape)) or _is_overfull(value):
            raise BadBackupError(f"This backup is damaged at {kind_name} {name[:40]!a}.")
    # Merging an entry with itself puts its lists in order.
    return [(kind, name, kind.merge(value, value)) for name, value in group.items()]


def _is_overfull(value: object) -> bool:
    return isinstance(value, dict) and (
        len(value.get("top", ())) > TOP_RUNS or len(value.get("runs", ())) > RECENT_RUNS
    )
