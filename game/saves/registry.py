"""Every kind of stored entry, by name."""

from typing import Any

from game.saves import kinds
from game.saves.leagues import LEAGUE

_ALL: tuple[kinds.EntryKind[Any], ...] = (
    kinds.BROWSER,
    kinds.MEDAL_SUM,
    kinds.SETTINGS,
    kinds.CHOICE,
    kinds.BEST,
    kinds.SCORES,
    kinds.WINS,
    kinds.ARCHIVE,
    kinds.DAYS,
    kinds.HISTORY,
    kinds.REPLAY,
    kinds.UNFINISHED,
    kinds.SUPERSEDED,
    kinds.ENDED,
    kinds.STARS,
    kinds.OPENED_LEVEL,
    kinds.DRAFT,
    kinds.CHALLENGES_PASSED,
    kinds.BOT,
    kinds.PUPIL,
    kinds.NICKNAME,
    LEAGUE,
)
KINDS = {kind.name: kind for kind in _ALL}
