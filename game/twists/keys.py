"""The Keys twist: each apple starts in a solid crate, which opens when a snake takes its key."""

from collections.abc import Iterator
from functools import cache
from itertools import count, dropwhile, filterfalse, islice

from engine import Cell, Food, Game, Snake
from game.twists.base import Look, NamedTwist, toy
from game.twists.floor import (
    can_build_on,
    is_on_a_loop,
    largest_biconnected_area,
    leaves_snakes_room,
)
from game.twists.geometry import distance, near_a_head

# ui/board/art.py gives each crate and its key a matching currentColor and emblem.
CRATE = toy(
    '<rect x="4" y="4" width="92" height="92" rx="10" fill="#b06f30"/>',
    """<path d="M8 14q0-6 6-6h72q6 0 6 6v64H8z" fill="#f0bd75"/>
    <path d="M18 18h64v52H18zl64 52m0-52L18 70" fill="#d9964a" stroke="#8d5422" stroke-width="5"/>
    <circle cx="50" cy="46" r="29" fill="currentColor" stroke="var(--contour)"
        stroke-width="6"/>""",
)
KEY = toy(
    """<path d="M62 46 102 86 88 100 80 92 70 102 58 90 68 80 46 62z" fill="var(--spark)"/>
    <circle cx="34" cy="34" r="36" fill="currentColor"/>"""
)
START_CLEARANCE = 5  # No crate starts within this many cells straight ahead of a snake.
HEAD_CLEARANCE = 2  # A crate appears further than this from any head.
KEY_CLEARANCE = 2  # A key appears further than this from its crate.
CRATES_PER_SEARCH = 100


class Keys(NamedTwist):
    name = "keys"
    summary = "Grab a key to unlock each apple"
    icon = "M7 7a5 5 0 1 0 .01 0M12 12h10v4m-4-4v3"
    looks = {
        "crate": Look(
            CRATE,
            sprite="####### #.#.#.# ####### ####### ####### ####### #######",
            badge=(28, 24, 44),
        ),
        "key": Look(
            KEY,
            hertz=(1319, 988, 1568),
            wave="square",
            sprite="###.... #.#.... ###.... .#..... .##.... .#..... .##....",
            badge=(9, 9, 50),
        ),
    }

    def set_up(self, game: Game) -> None:
        self.locked: dict[int, Food] = {}  # The keys are the numbers that pair a crate and a key.
        self.authored = dict.fromkeys(f.cell for f in game.level.foods if f.kind == "apple")
        self.coming: set[Cell] = set()  # The next few authored apples to be locked.
        self.sure_area: set[Cell] = set()  # These cells stay reachable once those are all crates.

    def allows_apple(self, game: Game, cell: Cell) -> bool:
        """Return whether the cell can hold a crate and is not in a dead end."""
        return self._can_hold_crate(game, cell) and is_on_a_loop(game, cell)

    def after_apple(self, game: Game, apple: Food) -> None:
        """Lock the new apple in a crate and place its key, if both can be placed safely."""
        is_authored = not game.steps and apple.cell in self.authored
        is_fair = is_authored or (
            self._can_hold_crate(game, apple.cell) and leaves_snakes_room(game, apple.cell)
        )
        if is_fair and (key := self._key_cell(game, apple, is_authored)):
            mark = next(filterfalse(self.locked.__contains__, count(1)))
            self.locked[mark] = apple
            game.remove_food(apple.cell)
            game.build_wall(apple.cell, "crate", mark)
            game.place_food(Food(key, "key", points=0, growth=0, mark=mark))

    def after_meal(self, game: Game, snake: Snake, food: Food) -> None:
        """Open the matching crate if the food was a key."""
        # Two snakes can take one key at once.
        if food.kind == "key" and (apple := self.locked.pop(food.mark, None)):
            game.remove_wall(apple.cell)
            game.place_food(apple)

    def _can_hold_crate(self, game: Game, cell: Cell) -> bool:
        """Return whether a crate here is clear of heads and other crates, and cuts nothing off."""
        return (
            not near_a_head(game, cell, HEAD_CLEARANCE)
            and not (game.steps == 0 and cell in _first_cells_ahead(game))
            and all(distance(game, cell, other.cell) > 1 for other in self.locked.values())
            and can_build_on(game, cell)
        )

    def _key_cell(self, game: Game, apple: Food, is_authored: bool) -> Cell | None:
        """Return a random cell for the key to the apple's crate, reachable and not near, or None.

        `is_authored` says that the level's author placed the apple, which allows a quicker search.
        """
        sure_area = self._sure_area(game, apple.cell) if is_authored else ()
        within_reach = cache(
            lambda: largest_biconnected_area(game, game.remaining[0].head, {apple.cell})
        )
        for cell in game.free_cells("keys", game.apples_placed):
            if distance(game, cell, apple.cell) > KEY_CLEARANCE and (
                cell in sure_area or cell in within_reach()
            ):
                return cell
        return None

    def _sure_area(self, game: Game, crate: Cell) -> set[Cell]:
        """Return cells that stay reachable once this and the level's next apples are in crates.

        The set is empty if that is uncertain. It is cached, as a level can have hundreds of crates.
        """
        if crate not in self.coming:
            self.coming = set(islice(dropwhile(crate.__ne__, self.authored), CRATES_PER_SEARCH))
            area = largest_biconnected_area(game, game.snakes[0].head, self.coming)
            # An area with over half of the floor is part of the largest one, whichever crates are
            # shut.
            floor = game.width * game.height - len(game.walls)
            self.sure_area = area if 2 * len(area) > floor + 1 else set()
        return self.sure_area


def _first_cells_ahead(game: Game) -> Iterator[Cell]:
    """Yield the cells that each snake crosses at the start, before its player can react."""
    for snake in game.snakes:
        cell = snake.head
        for _ in range(START_CLEARANCE):
            yield (cell := game.neighbour(cell, snake.heading))
