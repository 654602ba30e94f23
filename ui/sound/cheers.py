"""The tunes that a result has earned, in time with its card."""

from game.journey.wardrobe import unlocked
from game.medals import medal_for
from game.modes.base import Mode
from game.runs.standing import Standing
from ui.sound.sounds import BEST, MEDALS, STARS, UNLOCK, WIN, Sound

CARD_AFTER_CRASH, STAR_GAP, UNLOCK_GAP = 0.45, 0.25, 1.0  # In seconds.


def cheers(standing: Standing, mode: Mode, all_stars: int) -> list[tuple[Sound, float]]:
    """Each with its delay: the stars, one tune for the result, then anything unlocked."""
    at = CARD_AFTER_CRASH if standing.crashes else 0
    tunes = [(star, at + n * STAR_GAP) for n, star in enumerate(STARS[: standing.stars], 1)]
    at = tunes[-1][1] + STAR_GAP if tunes else at
    if standing.is_victory:
        tunes.append((WIN, at))
    elif medal := mode.day and medal_for(mode.rules, standing.peak):
        tunes.append((MEDALS[medal - 1], at))
    elif standing.is_cheered:
        tunes.append((BEST, at))
    if unlocked(all_stars - standing.stars_gained, all_stars):
        tunes.append((UNLOCK, at + UNLOCK_GAP))
    return tunes
