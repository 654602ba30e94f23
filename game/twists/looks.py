"""The art and sound of each kind of food and wall, gathered from the twists."""

from functools import cache

from game.twists import TWISTS
from game.twists.base import Look

APPLE = Look("""
    <path d="M50 30q0-14-7-22" fill="none" stroke="var(--detail)" stroke-width="7"/>
    <path d="M50 26C28 12 6 28 8 55c2 26 22 46 42 38 20 8 40-12 42-38 2-27-20-43-42-29"
        fill="var(--apple)"/>
    <path d="M52 21C54 6 68 0 82 4 80 18 66 25 52 21" fill="var(--leaf)"/>
    <path class="shine" d="M23 54q0-13 10-16" fill="none" stroke="var(--shine)" stroke-width="8"/>
""")
BERRY = Look('<circle cx="50" cy="50" r="36" fill="var(--bonus)"/>', hertz=(698, 1047))


@cache
def look_of(kind: str) -> Look:
    if kind == "apple":
        return APPLE
    return next((twist.looks[kind] for twist in TWISTS.values() if kind in twist.looks), BERRY)
