"""The autopilot's two searches for a route to the next apple.

Both take a sound body (see streets.py), head first, and leave a sound one. A route lists the spots
after the head, and ends on the first apple that it meets.
"""

from collections.abc import Collection, Sequence
from heapq import heappop, heappush
from itertools import accumulate

from game.bots.streets import Spots, Streets

# A snake that stays close to its body and the rim leaves the free cells in one simple area.
STEP_COST = 50
HUG_BONUS = 35  # This counts for each side of a cell that touches the body.
CENTRE_COST = 70  # The cost at the centre, and it falls to 0 at the rim.


def quick_route(streets: Streets, body: Sequence[int], apples: Collection[int]) -> list[int] | None:
    """Return a route of cell indexes to an apple, or None, by A* search with a moving tail.

    The route stays near the body and the edge, and leaves the snake able to fill the board. The
    search keeps only the first path to each cell, so it can miss a route that arrives later.
    """
    exits, neighbours, depths = streets.exits, streets.neighbours, streets.depths
    depth_cost = 2 * CENTRE_COST // min(streets.width, streets.height)
    distances = streets.distances_to(apples)
    body_after = _body_after_each_step(streets, body)
    came_from: dict[int, int] = {}
    # Each entry is (estimated total cost, spot, previous spot, cost, steps, spots visited).
    frontier = [(0, body[0], body[0], 0, 0, 0)]
    while frontier:
        _, spot, previous, cost, steps, trail = heappop(frontier)
        if spot in came_from:
            continue
        came_from[spot] = previous
        if spot in apples:
            return _trace_route(came_from, spot)
        in_the_way = body_after[steps + 1]
        for move in exits[spot]:
            to = move.to
            if to in came_from or move.bit & in_the_way:
                continue
            # The snake cannot grow on the way, so it need not be sound until it eats.
            at_meal = trail | body_after[steps + distances[to]]
            if move.is_sound(at_meal):
                hugs = (at_meal & neighbours[to]).bit_count() - 1  # The neck does not count.
                total = cost + max(1, STEP_COST - HUG_BONUS * hugs + depth_cost * depths[to])
                estimate = total + STEP_COST * distances[to]
                heappush(frontier, (estimate, to, spot, total, steps + 1, trail | move.bit))
    return None


def guaranteed_route(streets: Streets, body: Sequence[int], apples: Collection[int]) -> list[int]:
    """Return a greedy route of cell indexes to an apple, planned as if the tail stood still.

    Each move keeps the body on a cycle through every cell, so this route always exists.
    """
    distances = streets.distances_to(apples)
    taken = sum(streets.bits[spot] for spot in body)
    spot, route = body[0], []
    while spot not in apples:
        options = [
            move.to for move in streets.exits[spot] if not move.bit & taken and move.is_sound(taken)
        ]
        spot = min(options, key=distances.__getitem__)
        taken |= streets.bits[spot]
        route.append(spot)
    return route


def _body_after_each_step(streets: Streets, body: Sequence[int]) -> list[Spots]:
    """Return bit sets of the body's cells not yet vacated after 0, 1, 2... steps, then zeros."""
    shrinking = list(accumulate([streets.bits[spot] for spot in body]))[::-1]
    return shrinking + [0] * (len(streets.cells) + streets.width + streets.height - len(body))


def _trace_route(came_from: dict[int, int], spot: int) -> list[int]:
    """Return the cell indexes from after the head to `spot`, by following `came_from` back."""
    route = []
    while came_from[spot] != spot:
        route.append(spot)
        spot = came_from[spot]
    return route[::-1]
