"""Chooses the tunes for a run's result, and times them to the result card's animation."""

from game.runs.status import RunStatus
from ui.sound.sounds import BEST, MEDALS, STARS, UNLOCK, WIN, Sound

AFTER_CRASH, STAR_LANDS, STAR_GAP, UNLOCK_GAP = 0.45, 0.1, 0.25, 1.0  # In seconds.


def result_tunes(status: RunStatus) -> list[tuple[Sound, float]]:
    """Return (tune, delay in seconds) for a run's stars, its win, medal or best, and any unlock."""
    at = AFTER_CRASH if status.crashes else 0
    stars = enumerate(STARS[: status.awards.stars])
    tunes = [(star, at + STAR_LANDS + n * STAR_GAP) for n, star in stars]
    at += STAR_LANDS + status.awards.stars * STAR_GAP
    if status.is_victory:
        tunes.append((WIN, at))
    elif status.awards.is_new_medal:
        tunes.append((MEDALS[status.awards.medal - 1], at))
    elif status.is_celebrated:
        tunes.append((BEST, at))
    if status.prize.rewards:
        tunes.append((UNLOCK, at + UNLOCK_GAP))
    return tunes
