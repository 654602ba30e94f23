"""Exports and imports all stored data as one JSON file."""

import json
import re
from contextlib import suppress
from typing import Any

from game.notices import RefusedError, Topic
from game.saves.kinds import BROWSER, MEDAL_SUM, UNFINISHED, VERSION, EntryKind
from game.saves.leagues import LEAGUE
from game.saves.paused import PausedRun, merge_copies, note_exported_runs
from game.saves.registry import KINDS
from game.saves.shapes import MAX_DEPTH, TooDeepError, load_json, to_json
from game.saves.store import PREFIX, Store, fresh_name, is_game_key, key_of, parse_value, split_key

FORMAT = "snake-backup"
MAX_MB = 20  # This fits a backup of full storage, even if it was re-indented.

Entry = tuple[EntryKind[Any], str, Any]


def export_all(store: Store) -> str:
    """Return a JSON backup of the stored data, and store which paused runs have been exported."""
    if store.names(UNFINISHED) or store.read(BROWSER)["copied"]:
        note_exported_runs(store)
    entries: dict[str, dict[str, Any]] = {name: {} for name in KINDS}
    unread = {}
    for key, text in store.texts():
        if _parse_entry(key, text):
            kind_name, name = split_key(key)
            entries[kind_name][name] = store.read(KINDS[kind_name], name)
        else:
            unread[key] = text
    entries = {kind_name: group for kind_name, group in entries.items() if group}
    for local in (BROWSER, MEDAL_SUM):
        entries.pop(local.name, None)
    return to_json({"format": FORMAT, "v": VERSION, "entries": entries, "unread": unread})


def check_size(size: int) -> None:
    """Raise RefusedError if a file of this many bytes is too large to import."""
    if size > MAX_MB * 2**20:
        raise RefusedError(Topic.FILE_TOO_LARGE, limit=MAX_MB)


def import_all(store: Store, file: bytes) -> bool:
    """Validate a whole backup file, then merge it into the store. Return whether data changed."""
    check_size(len(file))
    entries, unread = _read_entries(_parse_file(file))
    store.reindex_names()
    before = export_all(store)
    _import_without_overwriting(store, [entry for entry in entries if entry[0].keeps_both])
    for kind, name, value in entries:
        if kind is LEAGUE and store.read(LEAGUE, name)["mine"]:
            # The backup may be a friend's, so this browser goes on playing as its own player.
            store.merge(LEAGUE, name, value | {"mine": []})
        elif not kind.keeps_both and kind not in (UNFINISHED, BROWSER):
            store.merge(kind, name, value)
    store.remove(MEDAL_SUM, "")
    merge_copies(store, [PausedRun(name, run) for kind, name, run in entries if kind is UNFINISHED])
    for key, text in unread.items():
        store.import_unreadable(key, text)
    return export_all(store) != before


def _import_without_overwriting(store: Store, entries: list[Entry]) -> None:
    """Store each imported draft or bot that is not here yet, renamed if its name is taken."""

    def identity(kind: EntryKind[Any], value: Any) -> tuple[str, str, str]:
        """Return an entry's kind, text and challenge, as two challenges may share their code."""
        return kind.name, value["text"], str(value.get("challenge"))

    kinds_in_file = {kind for kind, _, _ in entries}
    ours = {
        identity(kind, store.read(kind, name))
        for kind in kinds_in_file
        for name in [*store.names(kind)]
    }
    for kind, name, theirs in entries:
        if identity(kind, theirs) not in ours:
            store.write(kind, fresh_name() if name in store.names(kind) else name, theirs)


def _parse_file(file: bytes) -> object:
    """Parse a backup file as JSON, or raise RefusedError with the reason why that failed."""
    text = file.decode(json.detect_encoding(file), "replace").strip()
    if not text:
        raise RefusedError(Topic.FILE_EMPTY)
    if not re.match(r'\{\s*"', text):
        raise RefusedError(Topic.NOT_A_BACKUP)
    try:
        return load_json(text)
    except TooDeepError:
        raise RefusedError(Topic.FILE_TOO_DEEP, limit=MAX_DEPTH) from None
    except ValueError as error:
        if FORMAT not in text:
            raise RefusedError(Topic.NOT_A_BACKUP) from None
        if text.count("{") > text.count("}"):
            raise RefusedError(Topic.BACKUP_CUT_SHORT) from None
        raise RefusedError(Topic.BACKUP_BROKEN, line=getattr(error, "lineno", 1)) from None


def _read_entries(backup: object) -> tuple[list[Entry], dict[str, str]]:
    """Return a backup's readable entries and the others' texts by key, or refuse a bad backup."""
    match backup:
        case {"format": name, "v": int(version)} if name == FORMAT and version > VERSION:
            raise RefusedError(Topic.BACKUP_NEWER)
        case {"format": name, "v": int(version), "entries": dict(groups), **rest} if name == FORMAT:
            texts = _require_dict("unread", rest.get("unread", {}))
        case _:
            raise RefusedError(Topic.NOT_A_BACKUP)
    if not all(key.startswith(PREFIX) and isinstance(text, str) for key, text in texts.items()):
        raise RefusedError(Topic.BACKUP_DAMAGED, part="unread")
    # This release may be able to read entries that an older release exported as unread.
    entries = [entry for key, text in texts.items() if (entry := _parse_entry(key, text))]
    unread = texts.keys() - {key_of(kind, name) for kind, name, _ in entries}
    texts = {key: texts[key] for key in unread if is_game_key(key, texts)}
    for kind_name, group in groups.items():
        if kind_name not in KINDS and not isinstance(group, dict):
            group = {"": group}
        for name, data in _require_dict(kind_name, group).items():
            key, text = f"{PREFIX}{kind_name}:{name}", to_json({"v": version, "data": data})
            if kind_name not in KINDS:
                texts[key] = text
            elif entry := _parse_entry(key, text):
                entries.append(entry)
            else:
                raise RefusedError(Topic.BACKUP_DAMAGED, part=ascii(f"{kind_name} {name[:40]}"))
    return entries, texts


def _require_dict(name: str, group: object) -> dict[str, Any]:
    """Return this part of a backup if it is a dict, or else refuse the backup as damaged."""
    if not isinstance(group, dict):
        raise RefusedError(Topic.BACKUP_DAMAGED, part=ascii(name[:40]))
    return group


def _parse_entry(key: str, text: str) -> Entry | None:
    """Return a storage entry's kind, name and value, or None if this release cannot read it."""
    kind_name, name = split_key(key)
    if kind_name in KINDS and name.isascii():
        with suppress(ValueError):
            return KINDS[kind_name], name, parse_value(KINDS[kind_name], text)
    return None
