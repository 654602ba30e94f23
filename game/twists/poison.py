"""Each apple comes with a toadstool, which costs three cells and three points."""

from engine import Food, Game
from game.levels.picture import FOODS
from game.twists.base import Look, NamedTwist
from game.twists.geometry import candidates, near_a_head

TOADSTOOL = """
    <path d="M38 52h24l5 36q-17 10-34 0z" fill="var(--stem)" stroke="var(--toadstool)"
        stroke-width="6"/>
    <path d="M2 54C6 22 28 4 50 4s44 18 48 50q-48 14-96 0" fill="var(--toadstool)"/>
    <path d="M28 40h.1M52 22h.1M70 43h.1" stroke="var(--stem)" stroke-width="17"/>
"""


class Poison(NamedTwist):
    name = "poison"
    summary = "Toadstools cost 3 cells and 3 points"
    icon = "M3 13a9 9 0 0 1 18 0zM9 13v7h6v-7M9 9h.01M14 8h.01"
    picture = "...!... / ....... / >>0.!@. / ....... / .!....."
    looks = {"toadstool": Look(TOADSTOOL, hertz=(311, 277, 220), wave="sawtooth")}

    def after_apple(self, game: Game, apple: Food) -> None:
        for cell in candidates(game, self.name, game.apples_placed):
            if not near_a_head(game, cell, 2):
                game.place_food(FOODS["!"]._replace(cell=cell, apple_number=apple.apple_number))
                return
