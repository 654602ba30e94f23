"""Each apple starts in a solid crate, which opens when a snake takes the key with its mark."""

from itertools import count

from engine import Cell, Food, Game, Snake
from game.twists.base import Look, NamedTwist
from game.twists.floor import can_build_on, is_on_a_loop, mainland, neighbours
from game.twists.geometry import distance, near_a_head

# Both are drawn in the colour of their mark, and ui/board/art.py adds its emblem.
CRATE = """
    <rect x="3" y="3" width="94" height="94" rx="10" fill="currentColor"/>
    <path d="M13 13h.1M87 13h.1M13 87h.1M87 87h.1" stroke="var(--field)" stroke-width="9"/>
"""
KEY = """
    <path d="m52 52 42 42M92 92 78 106M74 74 62 86" transform="translate(0 -6)" fill="none"
        stroke="currentColor" stroke-width="14"/>
    <circle cx="32" cy="30" r="34" fill="currentColor"/>
"""
NOTICE = 2  # A crate appears further than this from any head.
APART = 2  # And its key further than this from it.


class Keys(NamedTwist):
    name = "keys"
    summary = "Fetch the key to open each apple's crate"
    icon = "M7 7a5 5 0 1 0 .01 0M12 12h10v4m-4-4v3"
    picture = "....... / ....### / >>0.#@# / ....### / ......."
    looks = {
        "crate": Look(CRATE, sprite="####### #.....# #.###.# #.###.# #..#..# #.....# #######"),
        "key": Look(
            KEY,
            hertz=(1319, 988, 1568),
            wave="square",
            sprite="....... ###.... #.##### #.#.#.# ###.#.# ....... .......",
        ),
    }

    def set_up(self, game: Game) -> None:
        self.locked: dict[int, Food] = {}  # By mark.

    def allows_apple(self, game: Game, cell: Cell) -> bool:
        return self._is_safe(game, cell) and is_on_a_loop(game, cell)

    def after_apple(self, game: Game, apple: Food) -> None:
        is_authored = not game.steps and any(f.cell == apple.cell for f in game.level.foods)
        if (is_authored or self._is_safe(game, apple.cell)) and (key := _key_cell(game, apple)):
            mark = next(mark for mark in count(1) if mark not in self.locked)
            self.locked[mark] = apple
            game.remove_food(apple.cell)
            game.build_wall(apple.cell, "crate", mark)
            game.place_food(Food(key, "key", points=0, growth=0, mark=mark))

    def after_meal(self, game: Game, snake: Snake, food: Food) -> None:
        # Two snakes can take one key at once.
        if food.kind == "key" and (apple := self.locked.pop(food.mark, None)):
            game.remove_wall(apple.cell)
            game.place_food(apple)

    def _is_safe(self, game: Game, cell: Cell) -> bool:
        """Whether a crate here would leave everyone, and every other crate, a way round."""
        return (
            not near_a_head(game, cell, NOTICE)
            and all(distance(game, cell, other.cell) > 1 for other in self.locked.values())
            and not any(_is_in_a_lane(game, snake, cell) for snake in game.snakes)
            and can_build_on(game, cell)
        )


def _is_in_a_lane(game: Game, snake: Snake, cell: Cell) -> bool:
    """Whether the snake is in a lane one cell wide that leads here, or lies beside the cell."""
    near = neighbours(game)
    if not snake.cells.isdisjoint(near[cell]):
        return True
    lane = [snake.head]
    while True:
        ways = [each for each in near[lane[-1]] if game.is_open(each) and each not in lane]
        if len(ways) != 1:
            return cell in lane
        lane += ways


def _key_cell(game: Game, apple: Food) -> Cell | None:
    """Somewhere that can be reached with the crate shut. With none, the apple comes unlocked."""
    within_reach = mainland(game, game.snakes[0].head, {apple.cell})
    cells = (cell for cell in game.free_cells("keys", game.apples_placed) if cell in within_reach)
    return next((cell for cell in cells if distance(game, cell, apple.cell) > APART), None)
