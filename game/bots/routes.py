"""Two ways to the next apple. Both take a sound body, head first, and leave a sound one.

A route lists the spots after the head, and ends on the first apple that it meets.
"""

from collections.abc import Collection, Sequence
from heapq import heappop, heappush
from itertools import accumulate

from game.bots.streets import Spots, Streets

# A snake that keeps to itself and to the rim leaves the free cells in one easy piece.
STEP_COST = 50
HUG_BONUS = 35  # For each side of a cell that touches the body.
CENTRE_COST = 70  # In the middle of the board, falling to nothing at the rim.


def quick_route(streets: Streets, body: Sequence[int], apples: Collection[int]) -> list[int] | None:
    """A cheap route by A*, which counts on the tail moving out of the way.

    It keeps only the first way to each spot, so it can miss a route that has to arrive later.
    """
    exits, neighbours, depths = streets.exits, streets.neighbours, streets.depths
    depth_cost = 2 * CENTRE_COST // min(streets.width, streets.height)
    distances = streets.distances_to(apples)
    body_after = _body_after_each_step(streets, body)
    came_from: dict[int, int] = {}
    # Estimated total cost, spot, previous spot, cost so far, steps so far, spots on the way.
    frontier = [(0, body[0], body[0], 0, 0, 0)]
    while frontier:
        _, spot, previous, cost, steps, trail = heappop(frontier)
        if spot in came_from:
            continue
        came_from[spot] = previous
        if spot in apples:
            return _retraced(came_from, spot)
        in_the_way = body_after[steps + 1]
        for way in exits[spot]:
            to = way.to
            if to in came_from or way.bit & in_the_way:
                continue
            # The snake cannot grow on the way, so it need not be sound until it eats.
            at_meal = trail | body_after[steps + distances[to]]
            if way.is_sound(at_meal):
                hugs = (at_meal & neighbours[to]).bit_count() - 1  # All but the neck.
                total = cost + max(1, STEP_COST - HUG_BONUS * hugs + depth_cost * depths[to])
                estimate = total + STEP_COST * distances[to]
                heappush(frontier, (estimate, to, spot, total, steps + 1, trail | way.bit))
    return None


def sure_route(streets: Streets, body: Sequence[int], apples: Collection[int]) -> list[int]:
    """A route that always exists: sound moves, made as if the tail stood still.

    Such moves run out only when the board is full, so they must come to an apple.
    """
    distances = streets.distances_to(apples)
    taken = sum(streets.bits[spot] for spot in body)
    spot, route = body[0], []
    while spot not in apples:
        ways = [
            way.to for way in streets.exits[spot] if not way.bit & taken and way.is_sound(taken)
        ]
        spot = min(ways, key=distances.__getitem__)
        taken |= streets.bits[spot]
        route.append(spot)
    return route


def _body_after_each_step(streets: Streets, body: Sequence[int]) -> list[Spots]:
    """What is left of the present body after 0, 1, 2... steps, further than any search looks."""
    shrinking = list(accumulate([streets.bits[spot] for spot in body]))[::-1]
    return shrinking + [0] * (len(streets.cells) + streets.width + streets.height - len(body))


def _retraced(came_from: dict[int, int], spot: int) -> list[int]:
    route = []
    while came_from[spot] != spot:
        route.append(spot)
        spot = came_from[spot]
    return route[::-1]
