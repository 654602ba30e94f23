"""Each apple comes with a toadstool, which costs three cells and three points."""

from engine import Food, Game
from game.twists.base import NamedTwist, candidates, near_a_head


class Poison(NamedTwist):
    name = "poison"
    summary = "Toadstools cost 3 cells and 3 points"
    icon = "M3 13a9 9 0 0 1 18 0zM9 13v7h6v-7M9 9h.01M14 8h.01"

    def after_serving(self, game: Game, apple: Food) -> None:
        for cell in candidates(game, self.name, game.servings):
            if not near_a_head(game, cell, 2):
                game.place_food(Food(cell, "toadstool", -3, -3, apple.serving))
                return
