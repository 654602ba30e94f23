"""The Arcade twist: apples score ten, and every fifth brings a bonus beetle for a short time."""

from engine import Cell, Food, Game, Snake
from game.twists.base import Look, NamedTwist, toy
from game.twists.geometry import candidates

MIN_POINTS, MAX_POINTS = POINTS = 20, 100
BEETLE = toy(
    """<path d="M4 38 96 72M4 72l92-34M16 96l34-36 34 36M32 0l18 18L68 0" fill="none"
        stroke="var(--detail)"/>
    <circle cx="50" cy="26" r="19" fill="var(--spark)"/>
    <circle cx="50" cy="61" r="34" fill="var(--bonus)"/><path d="M50 28v66"/>""",
    '<path d="M28 58q0-10 8-15" fill="none" stroke="var(--shine)" stroke-width="9"/>',
)


class Arcade(NamedTwist):
    name = "arcade"
    summary = "10 points per apple, plus bonus beetles"
    icon = "m12 3 2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z"
    can_fill = True
    suits_matches = False
    looks = {"bonus": Look(BEETLE, hertz=(880, 1175, 1480, 1760), wave="square", gauge=POINTS)}

    def set_up(self, game: Game) -> None:
        self.lifetime = max(20, game.size)
        self.released = 0
        self.leaves_at: dict[Cell, int] = {}

    def prepare_apple(self, game: Game, apple: Food) -> Food:
        return apple._replace(points=10)

    def end_step(self, game: Game) -> None:
        """Add a bonus beetle every fifth apple, lower beetles' points and remove expired ones."""
        if game.apples_eaten // 5 > self.released:
            self.released += 1
            self._release_beetle(game)
        for cell, last_step in list(self.leaves_at.items()):
            if steps_left := last_step - game.steps:
                extra = (MAX_POINTS - MIN_POINTS) * steps_left // self.lifetime
                game.place_food(Food(cell, "bonus", MIN_POINTS + extra, growth=0))
            else:
                del self.leaves_at[cell]
                game.remove_food(cell)

    def after_meal(self, game: Game, snake: Snake, food: Food) -> None:
        self.leaves_at.pop(food.cell, None)

    def _release_beetle(self, game: Game) -> None:
        """Schedule a bonus beetle on a free cell near enough to reach in time, if one is found."""
        x, y = game.snakes[0].head
        for cell in candidates(game, self.name, self.released):
            if abs(cell[0] - x) + abs(cell[1] - y) <= self.lifetime * 3 // 4:
                self.leaves_at[cell] = game.steps + self.lifetime
                return
