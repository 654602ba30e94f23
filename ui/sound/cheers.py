"""The tunes that a result has earned, in time with its card."""

from game.runs.standing import Standing
from ui.sound.sounds import BEST, MEDALS, STARS, UNLOCK, WIN, Sound

CARD_AFTER_CRASH, STAR_LANDS, STAR_GAP, UNLOCK_GAP = 0.45, 0.1, 0.25, 1.0  # In seconds.


def cheers(standing: Standing) -> list[tuple[Sound, float]]:
    """Each with its delay: the stars, one tune for the result, then anything unlocked."""
    at = CARD_AFTER_CRASH if standing.crashes else 0
    stars = enumerate(STARS[: standing.stars])
    tunes = [(star, at + STAR_LANDS + n * STAR_GAP) for n, star in stars]
    at += STAR_LANDS + standing.stars * STAR_GAP
    if standing.is_victory:
        tunes.append((WIN, at))
    elif standing.is_new_medal:
        tunes.append((MEDALS[standing.medal - 1], at))
    elif standing.is_cheered:
        tunes.append((BEST, at))
    if standing.rewards:
        tunes.append((UNLOCK, at + UNLOCK_GAP))
    return tunes
