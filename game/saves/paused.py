"""Stores unfinished runs, and reconciles the copies that other tabs and devices hold.

A backup copies each paused run. Once the run has continued or ended, that copy's fingerprint is
stored as *superseded*. Backups include those fingerprints, so every device drops the outdated copy.
"""

import re
import zlib
from typing import NamedTuple

from game.runs.codec import run_of
from game.runs.run import Run
from game.saves.kinds import BROWSER, ENDED, SUPERSEDED, UNFINISHED, BrowserInfo, Unfinished
from game.saves.store import Store, fresh_name


class PausedRun(NamedTuple):
    """A stored unfinished run, with the name of its entry."""

    name: str  # Copies that have diverged share the text before any hyphen.
    entry: Unfinished

    @property
    def origin(self) -> str:
        """The ID that this saved run shares with its copies on other tabs and devices."""
        return self.name.partition("-")[0]

    @property
    def run(self) -> Run | None:
        """The decoded run, or None if it cannot be read."""
        return run_of(self.entry["run"])

    @property
    def league(self) -> str:
        """The key of the league that this run is a race in, or ""."""
        return self.entry["league"] or self.entry["ghost"].partition("#")[2]

    @property
    def has_scored(self) -> bool:
        """False only if the score is known to be nothing: "0", "0/18" or "0–0"."""
        return not re.fullmatch(r"0(/\d+|(–0)*)", self.entry["tally"])

    def fingerprint(self, run: Run | None = None) -> str:
        """Return an ID for this saved run's progress, which is the same on every device.

        It hashes the run's original entry name with the steps and turns, those of `run` if given.
        """
        run = run or self.run
        state = f"{run.steps} {run.turns.hex()}" if run else self.entry["run"]
        return f"{self.origin[:4]}{zlib.crc32(f'{self.origin} {state}'.encode()):x}"

    def continues(self, other: "PausedRun") -> bool:
        """Return whether this run is the same as `other`, or a later state of it."""
        ours, theirs = self.run, other.run
        return self.entry["run"] == other.entry["run"] or bool(
            ours and theirs and ours.continues(theirs)
        )


def this_browser(store: Store) -> BrowserInfo:
    """Return this browser's ID for counting games, and the paused runs that it has exported.

    Both are created and stored if missing. Erase removes them, so that games which come back in
    a backup add to those played since.
    """
    if not store.read(BROWSER)["tally"]:
        note_exported_runs(store)  # An earlier release may have exported the paused runs.
    return store.read(BROWSER)


def note_exported_runs(store: Store) -> None:
    """Store the current paused runs as exported, and earlier exported states as outdated.

    This also creates the browser's ID for counting games, if it has none.
    """
    browser = store.read(BROWSER)
    copied = {each.name: each.fingerprint() for each in paused_runs(store)}
    if stale := {*browser["copied"].values()} - {*copied.values()}:
        store.merge(SUPERSEDED, str(store.calendar.today())[:7], sorted(stale))
    store.write(BROWSER, "", BrowserInfo(tally=browser["tally"] or fresh_name(), copied=copied))


def merge_copies(store: Store, incoming: list[PausedRun]) -> None:
    """Store imported paused runs, and delete stored ones that have continued or ended elsewhere.

    Of two copies of one run, the one played further is kept, or both if they have diverged.
    """
    months = list(store.names(SUPERSEDED))
    superseded = {fingerprint for month in months for fingerprint in store.read(SUPERSEDED, month)}
    ended_at = store.read(ENDED)  # How version 1.0 noted the runs that had ended.

    def is_outdated(copy: PausedRun) -> bool:
        return copy.fingerprint() in superseded or copy.entry["at"] <= ended_at.get(copy.name, -1)

    for theirs in incoming:
        copies = paused_runs(store, theirs.origin)
        if is_outdated(theirs) or any(ours.continues(theirs) for ours in copies):
            continue
        name = next((ours.name for ours in copies if theirs.continues(ours)), None)
        if not name and store.read(UNFINISHED, theirs.name):
            name = f"{theirs.origin}-{fresh_name()}"
        store.write(UNFINISHED, name or theirs.name, theirs.entry)
    if store.is_all_saved:  # Otherwise a run could be deleted while its successor is unsaved.
        for ours in filter(is_outdated, paused_runs(store)):
            store.remove(UNFINISHED, ours.name)


def paused_runs(store: Store, origin: str = "") -> list[PausedRun]:
    """Return the stored paused runs, or only the copies of the run whose ID is `origin`."""
    names = sorted(name for name in store.names(UNFINISHED) if name.startswith(origin))
    copies = [PausedRun(name, e) for name in names if (e := store.read(UNFINISHED, name))]
    return [copy for copy in copies if origin in ("", copy.origin)]


def drop_scoreless(store: Store, link: str) -> None:
    for paused in paused_runs(store):
        if paused.entry["link"] == link and not paused.has_scored:
            store.remove(UNFINISHED, paused.name)


class AutosaveSlot:
    """The storage entry in which the run on the board is saved until it ends."""

    def __init__(self, store: Store, resumed: PausedRun | None = None) -> None:
        self._store = store
        self._name = resumed.name if resumed else fresh_name()
        self._saved = resumed

    def save(self, entry: Unfinished) -> None:
        """Store the run if it has changed, as a new entry if another tab or import changed it."""
        if not self._saved or entry["run"] != self._saved.entry["run"]:
            this_browser(self._store)  # Create this entry now, as storage may be full later.
            self._fork_if_changed_elsewhere()
            entry = {**self._saved.entry, **entry} if self._saved else entry
            self._saved = PausedRun(self._name, entry)
            self._store.write(UNFINISHED, self._name, entry)

    def close(self, run: Run) -> tuple[int, str | None]:
        """Delete the autosave of the ended `run`. Return its end time and a key to count it under.

        The key is None unless the run was exported. Devices that end it alike get the same key, so
        it counts as one game. Deleting first makes room for the result in full storage.
        """
        saved, now = self._saved, self._store.calendar.now()
        is_copied = saved and saved.name in this_browser(self._store)["copied"]
        self._fork_if_changed_elsewhere()
        self._store.remove(UNFINISHED, self._name)
        self._saved = None
        if not (saved and is_copied):
            return now, None
        return saved.entry["at"] if saved.run == run else now, saved.fingerprint(run)

    def has_changed_elsewhere(self) -> bool:
        """Return whether another tab or an import has continued, ended or erased this run."""
        if not self._saved:
            return False
        stored = self._store.read(UNFINISHED, self._name)
        return stored is None or (
            stored["run"] != self._saved.entry["run"] and run_of(stored["run"]) != self._saved.run
        )

    def _fork_if_changed_elsewhere(self) -> None:
        """Switch to a new storage entry if another tab or an import changed or deleted this run."""
        if self._saved and self.has_changed_elsewhere():
            self._name, self._saved = f"{self._saved.origin}-{fresh_name()}", None
