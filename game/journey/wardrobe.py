"""What stars earn. static/styles/wardrobe.css draws each by its name."""

from game.notices import N_

# The stars that each needs, of 90.
SKINS = {"meadow": 0, "coral": 3, "tiger": 12, "frost": 27, "candy": 45, "galaxy": 66, "gold": 90}
FRUITS = {"apple": 0, "orange": 7, "cherry": 18, "melon": 36, "strawberry": 55, "starfruit": 78}
NAMES = {
    "meadow": N_("Meadow"),
    "coral": N_("Coral"),
    "tiger": N_("Tiger"),
    "frost": N_("Frost"),
    "candy": N_("Candy"),
    "galaxy": N_("Galaxy"),
    "gold": N_("Golden"),
    "apple": N_("Apple"),
    "orange": N_("Orange"),
    "cherry": N_("Cherry"),
    "melon": N_("Melon"),
    "strawberry": N_("Strawberry"),
    "starfruit": N_("Starfruit"),
}


def unlocked(stars_before: int, stars: int) -> list[str]:
    return [name for name, cost in (SKINS | FRUITS).items() if stars_before < cost <= stars]


def part_of(name: str) -> str:
    """The setting that wears it."""
    return "skin" if name in SKINS else "fruit"
