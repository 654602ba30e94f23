"""A bot that imitates a human player. It is used to set the thresholds for stars and medals.

Its reaction times and error rates are estimates, not measurements of people.
"""

from collections import deque
from random import Random

from engine import DIRECTIONS, OPPOSITE, Cell, Direction, Game, Snake
from game.bots.rival import Rival
from game.match import is_between_rounds
from game.modes.journey import Journey
from game.rules import Rules
from game.runs.run import Bot, Play
from game.runs.status import status_of
from game.twists.floor import neighbours
from game.twists.goal import Goal
from game.twists.peaceful import Peaceful

REACTION_MS, REACTION_SPREAD_MS = 280, 60  # The delay after new food, a jump or a missed turn.
TIMING_SPREAD_MS = 50  # The standard deviation of a press from the middle of its step.
MISSED_TURNS = 0.008
SLOWNESS = 0.8, 1.8  # Each player's reactions and timing are scaled by a number in this range.
GRACE_MS = 100
ENOUGH_ROOM = 30  # The bot treats a space of this many cells as safe.
MAX_STEPS = 4_000

STRAIGHT_FIRST = {
    heading: [
        heading,
        *(direction for direction in DIRECTIONS if direction not in (heading, OPPOSITE[heading])),
    ]
    for heading in DIRECTIONS
}


class Person:
    """A bot that follows a short path to food, but reacts late and misses some turns."""

    def __init__(self, seed: int) -> None:
        self.random = Random(seed)
        self.slowness = self.random.uniform(*SLOWNESS)
        self.route: deque[Cell] = deque()
        self.known: set[Cell] = set()  # The food that it has seen.
        self.expected: Cell | None = None  # Where it thinks that its head will be.
        self.searching = 0  # Steps until it has found the next food. It still avoids crashes.
        self.frozen = 0  # Steps until it can press anything.
        self.apples_eaten = 0
        self.is_late = False

    def turn(self, game: Game, snake: Snake) -> Direction:
        """Return the direction for this step, after simulated delays and mistakes."""
        if is_between_rounds(game):
            self.expected, self.frozen = None, 0
            return snake.heading
        self._react_to_changes(game, snake)
        if self.frozen:
            self.frozen -= 1
            direction = snake.heading
        else:
            direction = self._apply_mistakes(game, snake, self._best_direction(game, snake))
        self.expected = game.neighbour(snake.head, direction)
        return direction

    def _react_to_changes(self, game: Game, snake: Snake) -> None:
        """Start a reaction delay if new food has appeared or the head has jumped."""
        if game.apples_eaten != self.apples_eaten and self.known.isdisjoint(game.foods):
            self.searching = self._reaction_steps(game)
        if self.expected not in (None, snake.head) and not _is_peaceful(game):
            # A jump or a swap is foreseen, so it costs half a reaction.
            self.frozen = self._reaction_steps(game, share=0.5)
        if self.frozen and self._is_saved_by_grace(game, snake):
            self.frozen = 0
        self.apples_eaten, self.known = game.apples_eaten, set(game.foods)

    def _is_saved_by_grace(self, game: Game, snake: Snake) -> bool:
        """Return whether the grace period before a crash gives the bot time to react."""
        is_nearly_ready = self.frozen == 1 and self.random.random() < GRACE_MS / game.step_ms
        return is_nearly_ready and game.is_about_to_crash(snake)

    def _reaction_steps(self, game: Game, share: float = 1) -> int:
        """Return a random reaction time in whole steps, scaled by `share`."""
        ms = share * self.slowness * self.random.gauss(REACTION_MS, REACTION_SPREAD_MS)
        return max(0, int(ms / game.step_ms))

    def _apply_mistakes(self, game: Game, snake: Snake, wanted: Direction) -> Direction:
        """Return the wanted direction, or the current heading if the press is missed or late."""
        was_late, self.is_late = self.is_late, False
        if wanted == snake.heading or was_late:
            return wanted
        if self.random.random() < MISSED_TURNS:
            self.frozen = self._reaction_steps(game, share=0.7)
            return snake.heading
        slack = game.step_ms / 2 + GRACE_MS * game.is_about_to_crash(snake)
        self.is_late = self.slowness * self.random.gauss(0, TIMING_SPREAD_MS) > slack
        return snake.heading if self.is_late else wanted

    def _best_direction(self, game: Game, snake: Snake) -> Direction:
        """Return the direction along the route to food, or a roomier one if that is cramped."""
        blocked = _blocked_cells(game, snake)
        directions = {
            game.neighbour(snake.head, direction): direction
            for direction in STRAIGHT_FIRST[snake.heading]
        }
        directions = {
            cell: direction
            for cell, direction in directions.items()
            if game.on_board(cell) and cell not in blocked
        }
        if self.searching:
            self.searching -= 1
            self.route.clear()
        elif not (self.route and self.route[0] in directions and _is_food(game, self.route[-1])):
            self.route = _route(game, snake, blocked)
        planned = self.route.popleft() if self.route else None
        wanted_room = min(ENOUGH_ROOM, len(snake.body))
        best, most = snake.heading, 0.0
        for cell in sorted(directions, key=lambda cell: cell != planned):
            room = _count_reachable(game, cell, blocked, wanted_room) - _risk(game, snake, cell)
            if room >= wanted_room:
                return directions[cell]
            if room > most:
                best, most = directions[cell], room
        return best


def attempt(rules: Rules, seed: int, person: int) -> Play:
    """Play one run with the human-like bot, and return it. `person` seeds the bot's mistakes."""
    bots: dict[int, Bot] = {0: Person(person)}
    if rules.rivals:
        bots[1] = Rival(rules.skill)
    play = Play(rules, seed, bots)
    while not play.finished and play.game.steps < MAX_STEPS:
        play.step()
    return play


def _has_mirror(game: Game) -> bool:
    return game.snakes[-1].player is not game.snakes[-1]


def _is_peaceful(game: Game) -> bool:
    return any(isinstance(twist, Peaceful) for twist in game.twists)


def _blocked_cells(game: Game, snake: Snake) -> set[Cell]:
    """Return the cells that the snake must not enter on its next step."""
    cells = {cell for each in game.snakes for cell in each.cells if not game.is_passable(cell)}
    cells.discard(snake.body[-1])
    cells.update(game.walls)
    if _has_mirror(game):
        cells.update([game.level.opposite(cell) for cell in cells])
    return cells | {snake.head}


def _is_food(game: Game, cell: Cell) -> bool:
    food = game.foods.get(cell)
    if not food and _has_mirror(game):
        food = game.foods.get(game.level.opposite(cell))
    if food and food.kind == "bonus":  # A beetle brings a goal of apples no nearer.
        return not any(isinstance(twist, Goal) for twist in game.twists)
    return food is not None and food.points >= 0


def _route(game: Game, snake: Snake, blocked: set[Cell]) -> deque[Cell]:
    """Return a shortest path to food, with few turns and no toadstools, or an empty one."""
    avoided = blocked | {cell for cell, food in game.foods.items() if food.points < 0}
    goals = {*game.foods, *map(game.level.opposite, game.foods)}
    came_from: dict[Cell, Cell] = {}
    frontier = [(snake.head, snake.heading)]
    for cell, heading in frontier:
        if cell in goals and cell != snake.head and _is_food(game, cell):
            route = deque([cell])
            while came_from[route[0]] != snake.head:
                route.appendleft(came_from[route[0]])
            return route
        for direction in STRAIGHT_FIRST[heading]:
            near = game.neighbour(cell, direction)
            if near not in avoided and near not in came_from and game.on_board(near):
                came_from[near] = cell
                frontier.append((near, direction))
    return deque()


def _count_reachable(game: Game, start: Cell, blocked: set[Cell], enough: int) -> int:
    """Count the free cells that can be reached from `start`, up to `enough`."""
    near, queue, seen = neighbours(game), [start], {start}
    for cell in queue:
        if len(seen) >= enough:
            return enough
        for beside in near[cell]:
            if beside not in seen and beside not in blocked:
                seen.add(beside)
                queue.append(beside)
    return len(seen)


def _risk(game: Game, snake: Snake, cell: Cell) -> float:
    """Return a penalty for a cell that is beside a rival's head or holds a toadstool.

    The penalty is less than one cell of room, so it only breaks ties.
    """
    other = game.snakes[-1]
    if other.player is not snake and cell in neighbours(game)[other.head]:
        return 0.5 * (len(other.body) >= len(snake.body))
    return 0.25 * (cell in game.foods and game.foods[cell].points < 0)


def stars_for(number: int, game: Game) -> int:
    level = Journey(number)
    return level.stars_for(status_of(level.rules, game, is_over=True, is_played=True))
