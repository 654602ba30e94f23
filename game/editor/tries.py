"""Finds the paused runs that were played on a draft as it was before a change."""

from game.levels.draft import read_draft
from game.modes.custom_level import CustomLevel
from game.saves.kinds import DRAFT, OPENED_LEVEL
from game.saves.paused import PausedRun, paused_runs
from game.saves.store import Store


def old_tries(store: Store) -> list[PausedRun]:
    """Return the runs, not yet marked as outdated, on levels that are no longer stored."""
    tries = [
        paused
        for paused in paused_runs(store)
        if "course=" in paused.entry["link"]
        and paused.entry["link"] not in store.names(OPENED_LEVEL)
        and not (paused.entry["is_outdated"] or paused.entry["ghost"])
    ]
    if not tries:
        return []
    drafts = (read_draft(store.read(DRAFT, name)["text"]) for name in list(store.names(DRAFT)))
    links = {CustomLevel(draft.rules, draft.seed).query for draft in drafts if draft}
    return [paused for paused in tries if paused.entry["link"] not in links]
