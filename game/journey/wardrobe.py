"""The skins and fruits that stars unlock.

static/styles/outfits.css draws the skins, and ui/board/fruits.py draws the fruits.
"""

from typing import NamedTuple

from game.notices import N_
from game.settings import Settings

# Each name maps to the number of stars that unlocks it.
SKINS = {"meadow": 0, "frost": 0, "candy": 0, "coral": 3, "tiger": 12, "galaxy": 39, "gold": 69}
SKINS |= {"koi": 99, "rainbow": 126}
FRUITS = {"apple": 0, "cherry": 0, "melon": 0, "orange": 7, "strawberry": 24, "starfruit": 54}
FRUITS |= {"peach": 84, "pineapple": 114}
COSTS = SKINS | FRUITS
NAMES = {
    "meadow": N_("Meadow"),
    "coral": N_("Coral"),
    "tiger": N_("Tiger"),
    "frost": N_("Frost"),
    "candy": N_("Candy"),
    "galaxy": N_("Galaxy"),
    "gold": N_("Golden"),
    "koi": N_("Koi"),
    "rainbow": N_("Rainbow"),
    "apple": N_("Apple"),
    "orange": N_("Orange"),
    "cherry": N_("Cherry"),
    "melon": N_("Melon"),
    "strawberry": N_("Strawberry"),
    "starfruit": N_("Starfruit"),
    "peach": N_("Peach"),
    "pineapple": N_("Pineapple"),
}


class Outfit(NamedTuple):
    skin: str
    fruit: str

    def wearing(self, name: str) -> "Outfit":
        return self._replace(**{part_of(name): name})


def outfit_of(settings: Settings) -> Outfit:
    """Return the chosen outfit, with defaults for unknown names, which a backup may hold."""
    return Outfit(
        settings.skin if settings.skin in SKINS else "meadow",
        settings.fruit if settings.fruit in FRUITS else "apple",
    )


def unlocked(stars_before: int, stars: int) -> list[str]:
    return [name for name, cost in COSTS.items() if stars_before < cost <= stars]


def next_reward(stars: int) -> str | None:
    """Return the cheapest skin or fruit that is still locked, or None."""
    locked = (name for name, cost in COSTS.items() if cost > stars)
    return min(locked, key=COSTS.__getitem__, default=None)


def part_of(name: str) -> str:
    """Return "skin" or "fruit": the name of the setting that this reward belongs to."""
    return "skin" if name in SKINS else "fruit"
