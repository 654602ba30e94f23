"""Connectivity checks for twists that build walls and must leave the food within reach.

Snakes move on, so their cells count as floor here, except in `leaves_snakes_room`.
"""

from collections.abc import Container
from functools import cache

from engine import DIRECTIONS, Cell, Game, all_cells

MAX_ROOM = 40  # Limiting the search keeps a step quick.


def neighbours(game: Game) -> dict[Cell, list[Cell]]:
    """Return a mapping from each cell of the board to its adjacent cells, walls included."""
    return _neighbours(game.width, game.height, game.open_edges)


@cache
def _neighbours(width: int, height: int, open_edges: bool) -> dict[Cell, list[Cell]]:
    cells = all_cells(width, height)
    beside = {cell: [direction.beside(cell) for direction in DIRECTIONS] for cell in cells}
    if open_edges:
        return {cell: [(x % width, y % height) for x, y in near] for cell, near in beside.items()}
    return {cell: [each for each in near if each in cells] for cell, near in beside.items()}


def stays_connected_without(game: Game, cell: Cell) -> bool:
    """Return whether the floor around a cell stays connected if the cell becomes a wall."""
    sides = [side for side in neighbours(game)[cell] if side not in game.walls]
    return len(sides) < 2 or _reaches_sides(game, sides, {cell}, len(sides))


def is_on_a_loop(game: Game, cell: Cell, without: Cell | None = None) -> bool:
    """Return whether a snake could pass through the cell and circle back, so it is no dead end.

    Only walls block the way, and the cell `without` counts as one.
    """
    avoided = {cell, without or cell}
    sides = [s for s in neighbours(game)[cell] if s not in game.walls and s not in avoided]
    return any(_reaches_sides(game, sides[first:], avoided, 2) for first in range(len(sides) - 1))


def can_build_on(game: Game, cell: Cell) -> bool:
    """Return whether a wall here would cut off no floor and put no food in a dead end."""
    return stays_connected_without(game, cell) and all(
        is_on_a_loop(game, food, without=cell) or not is_on_a_loop(game, food)
        for food in game.foods
        if food != cell
    )


def leaves_snakes_room(game: Game, cell: Cell) -> bool:
    """Return whether a wall here would leave every snake time to turn and room to move."""
    near = neighbours(game)
    for snake in game.remaining:
        if snake.head in near[cell]:
            return False
        wanted = min(2 * len(snake.body), MAX_ROOM, game.open_cells // 2)
        room, seen = [snake.head], {snake.head, cell}
        for each in room:
            if len(room) > wanted:
                break
            room += [side for side in near[each] if side not in seen and game.is_open(side)]
            seen.update(near[each])
        if len(room) <= wanted:
            return False
    return True


def _reaches_sides(game: Game, sides: list[Cell], avoided: set[Cell], wanted: int) -> bool:
    """Return whether `sides[0]` connects to `wanted` cells of `sides`, counting itself.

    Paths cannot cross walls or the cells in `avoided`.
    """
    near, queue, seen = neighbours(game), sides[:1], {sides[0], *avoided}
    for cell in queue:
        wanted -= cell in sides
        if not wanted:
            return True
        for beside in near[cell]:
            if beside not in seen and beside not in game.walls:
                seen.add(beside)
                queue.append(beside)
    return False


def largest_biconnected_area(game: Game, start: Cell, avoided: Container[Cell] = ()) -> set[Cell]:
    """Return the largest area reachable from `start` that no single cell can cut in two.

    It has no dead ends, and no rooms with one door. This is Tarjan's search for
    biconnected components.
    """
    near, walls = neighbours(game), game.walls
    order, lowest = {start: 0}, {start: 0}
    path, unsorted = [(start, iter(near[start]), 0)], [start]
    largest: list[Cell] = []
    while True:
        cell, untried, place = path[-1]
        for beside in untried:
            if beside in order:
                lowest[cell] = min(lowest[cell], order[beside])
            elif beside not in walls and beside not in avoided:
                order[beside] = lowest[beside] = len(order)
                path.append((beside, iter(near[beside]), len(unsorted)))
                unsorted.append(beside)
                break
        else:
            path.pop()
            if not path:
                return set(largest)
            parent = path[-1][0]
            lowest[parent] = min(lowest[parent], lowest[cell])
            if lowest[cell] >= order[parent]:
                largest = max(largest, [parent, *unsorted[place:]], key=len)
                del unsorted[place:]
