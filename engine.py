"""The rules of Snake: state, turn queue, step and events.

Nothing here reads a clock, global randomness or a browser, so a seed and a list of
turns give the same game everywhere.
"""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from itertools import islice
from random import Random
from typing import ClassVar, NamedTuple, Self, dataclass_transform

Cell = tuple[int, int]

START_LENGTH = 3
QUEUE_LENGTH = 2
# `free_cells` tries this many random cells before it lists all the free ones. Changing the number
# would move the apples in shared links.
MAX_RANDOM_TRIES = 64


class Direction(StrEnum):
    UP = "up"
    RIGHT = "right"
    DOWN = "down"
    LEFT = "left"

    def beside(self, cell: Cell) -> Cell:
        """Return the adjacent cell in this direction, even if it is off the board."""
        dx, dy = OFFSET[self]
        return cell[0] + dx, cell[1] + dy


UP, RIGHT, DOWN, LEFT = DIRECTIONS = tuple(Direction)
OFFSET = {UP: (0, -1), RIGHT: (1, 0), DOWN: (0, 1), LEFT: (-1, 0)}
OPPOSITE = {UP: DOWN, RIGHT: LEFT, DOWN: UP, LEFT: RIGHT}


class Cause(StrEnum):
    """What a snake ran into."""

    EDGE = "edge"
    WALL = "wall"
    ITSELF = "itself"
    SNAKE = "snake"
    HEAD = "head"


class Outcome(StrEnum):
    OVER = "over"
    WON = "won"


class Food(NamedTuple):
    cell: Cell
    kind: str = "apple"
    points: int = 1
    growth: int = 1
    # Eating an apple removes all other food that has the same number.
    apple_number: int | None = None
    mark: int = 0  # Two things that belong together, like a portal's ends, share this number.


class Wall(NamedTuple):
    kind: str = "wall"
    mark: int = 0


class Shape(NamedTuple):
    """A snake from head to tail: its cells, and the direction in which it entered each."""

    body: tuple[Cell, ...]
    trail: tuple[Direction, ...]


class Level(NamedTuple):
    """A board before the first step. `game/levels/picture.py` reads one from a picture."""

    width: int
    height: int
    starts: tuple[Shape, ...]  # There is one start for each snake.
    walls: frozenset[Cell] = frozenset()
    foods: tuple[Food, ...] = ()  # Random apples appear only once these run low.

    def opposite(self, cell: Cell) -> Cell:
        return self.width - 1 - cell[0], self.height - 1 - cell[1]

    def opposite_shape(self, shape: Shape) -> Shape:
        """Return the snake's shape rotated half a turn about the board's centre."""
        return Shape(tuple(map(self.opposite, shape.body)), tuple(OPPOSITE[w] for w in shape.trail))


@dataclass_transform()
class Event:
    """Something that has happened. A direct subclass declares its fields as a dataclass would.

    `@dataclass` compiles methods for each class, which for all events delays the start by 50 ms.
    Only mypy checks the arguments.
    """

    _fields: ClassVar[tuple[str, ...]]

    def __init_subclass__(cls) -> None:
        cls._fields = cls.__match_args__ = tuple(cls.__annotations__)  # type: ignore[attr-defined,misc]

    def __init__(self, *values: object, **named: object) -> None:
        vars(self).update(zip(self._fields, values, strict=False), **named)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._asdict() == other._asdict()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._asdict()})"

    def _asdict(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in self._fields}

    def _replace(self, **changes: object) -> Self:
        return type(self)(**self._asdict() | changes)


class Snapshot(Event):
    """The full state of the board, which is enough to draw it from scratch."""

    width: int
    height: int
    open_edges: bool
    snakes: tuple[Shape, ...]
    foods: tuple[Food, ...]
    walls: dict[Cell, Wall]
    tiles: Mapping[Cell, str]
    deaths: tuple["Died", ...]
    removed: tuple[int, ...]


class Turned(Event):
    snake: int
    heading: Direction


class Moved(Event):
    snake: int
    head: Cell
    heading: Direction
    grew: bool


class Ate(Event):
    snake: int
    food: Food


class Shrank(Event):
    snake: int
    cells: int


class Reversed(Event):
    snake: int
    shape: Shape


class Died(Event):
    snake: int
    cause: Cause
    heading: Direction


class Removed(Event):
    """A crashed snake has been removed from the board."""

    snake: int


class FoodPlaced(Event):
    food: Food


class FoodRemoved(Event):
    cell: Cell


class FoodMoved(Event):
    start: Cell
    end: Cell


class WallBuilt(Event):
    cell: Cell
    wall: Wall


class WallRemoved(Event):
    cell: Cell


class Flashed(Event):
    """A visual and sound effect at a cell. It does not change the game."""

    cell: Cell
    kind: str


class Ended(Event):
    outcome: Outcome


class Snake:
    def __init__(self, index: int, shape: Shape) -> None:
        self.index = index
        self.player = self  # The snake whose player steers this one, and gets its points.
        self.body = deque(shape.body)
        self.cells = Counter(self.body)  # Empty once the snake is off the board.
        self.trail = deque(shape.trail)
        self.heading = shape.trail[0]
        self.turns: deque[Direction] = deque()
        self.score = 0
        self.peak_score = 0  # Food can take points back.
        self.crash: Cause | None = None

    @property
    def head(self) -> Cell:
        return self.body[0]

    @property
    def backward(self) -> Direction:
        """The direction from the head to the neck, which the snake may not take."""
        return OPPOSITE[self.trail[0]]

    def shape(self) -> Shape:
        return Shape(tuple(self.body), tuple(self.trail))

    def queue_turn(self, turn: Direction) -> bool:
        """Queue a turn and return True, or return False if it is refused.

        A turn is refused if it goes straight on or back, the queue is full or the snake is removed.
        """
        if self.turns:
            useless = self.turns[-1], OPPOSITE[self.turns[-1]]
        else:
            useless = self.heading, self.backward
        if turn in useless or len(self.turns) == QUEUE_LENGTH or not self.cells:
            return False
        self.turns.append(turn)
        return True

    def drop_tail(self) -> None:
        tail = self.body.pop()
        self.trail.pop()
        self.cells[tail] -= 1
        if not self.cells[tail]:
            self.cells.pop(tail)


@dataclass(slots=True)
class Move:
    """One snake's planned move. All moves are checked for crashes before any is made."""

    snake: Snake
    to: Cell
    food: Food | None = None
    crash: Cause | None = None
    length: int = 0  # The snake's length after the move.

    def grow(self, cells: int) -> None:
        """Plan for the snake to gain `cells` (one at most) or lose some, down to `START_LENGTH`."""
        self.length = max(START_LENGTH, len(self.snake.body) + min(1, cells))

    def call_off(self) -> None:
        """Cancel the move, so that the snake stays in place and neither eats nor crashes."""
        self.to, self.food, self.crash = self.snake.head, None, None

    @property
    def is_off(self) -> bool:
        """Whether the move has been cancelled."""
        return self.to == self.snake.body[0]

    def blocks(self, cell: Cell) -> bool:
        """Return whether the snake's body will still cover the cell after this move."""
        if cell not in self.snake.cells:
            return False
        leaving = 0 if self.is_off else len(self.snake.body) + 1 - self.length
        return cell not in islice(reversed(self.snake.body), leaving)


class Twist:
    """Base class for a change to the rules. The game calls its hooks in the order below."""

    def set_up(self, game: "Game") -> None:
        """Override to prepare for a round, once snakes and walls are placed but before food is."""

    def aim(self, game: "Game", move: Move) -> None:
        """Override to adjust a planned move. It may never be made, so change nothing else."""

    def lets_through(self, game: "Game", cell: Cell) -> bool:
        """Override to return True where a head may enter a cell that a snake's body covers."""
        return False

    def collide(self, game: "Game", move: Move) -> None:
        """Override to adjust a crashing move. It may never be made, so change nothing else."""

    def before_move(self, game: "Game", move: Move) -> None:
        """Override to act just before a snake moves, once all moves are checked for crashes."""

    def after_meal(self, game: "Game", snake: Snake, food: Food) -> None:
        """Override to react to a snake having eaten, once all snakes have moved."""

    def allows_apple(self, game: "Game", cell: Cell) -> bool:
        """Override to forbid an apple on this free cell. If all are forbidden, any is used."""
        return True

    def suits_apple(self, game: "Game", cell: Cell) -> bool:
        """Override to return False for a free cell that is allowed but a poor place for apples."""
        return True

    def prepare_apple(self, game: "Game", apple: Food) -> Food:
        """Override to return a changed copy of an apple that is about to be placed."""
        return apple

    def after_apple(self, game: "Game", apple: Food) -> None:
        """Override to react to a new apple having been placed on the board."""

    def end_step(self, game: "Game") -> None:
        """Override to act last in each step. It is not called if the game has already ended."""


def dice(seed: int, stream: str, number: int) -> Callable[[int], int]:
    """Return a seeded function that maps n to a random integer below n.

    `stream` names the purpose, such as "apple", and `number` says which occasion of it this is.
    """
    # random() on a whole-number seed is the one sequence that Python keeps stable.
    draw = Random(int.from_bytes(stream.encode()) << 64 | number << 32 | seed).random
    return lambda sides: int(draw() * sides)


@cache
def all_cells(width: int, height: int) -> frozenset[Cell]:
    return frozenset((x, y) for x in range(width) for y in range(height))


class Game:
    """The state of one game, which `step` advances."""

    def __init__(
        self,
        seed: int,
        level: Level,
        *,
        step_ms: int = 120,
        apples: int = 1,
        twists: Iterable[Twist] = (),
    ) -> None:
        self.seed = seed
        self.level = level
        self.width, self.height = level.width, level.height
        self.step_ms = step_ms
        self.apples = apples
        self.twists = tuple(twists)
        self.steps = 0
        self.elapsed_ms = 0
        self.apples_placed = 0
        self.events: list[Event] = []
        self.lay_out()

    def lay_out(self) -> None:
        """Reset the board with new snakes, walls and food. A match does so for each round."""
        self.snakes = [Snake(index, shape) for index, shape in enumerate(self.level.starts)]
        self.walls = dict.fromkeys(self.level.walls, Wall())
        self.tiles: Mapping[Cell, str] = {}
        self.foods: dict[Cell, Food] = {}
        self.open_edges = False
        self.apples_eaten = 0
        self.apples_due = self.apples
        self.outcome: Outcome | None = None
        for twist in self.twists:
            twist.set_up(self)
        self.foods |= {food.cell: food for food in self.level.foods}
        for food in self.level.foods:
            if food.kind == "apple":
                self._place_apple(food.cell)
        self._place_apples()

    def step(self) -> list[Event]:
        """Advance one step and return its events.

        The phases are: turn, check for crashes, move, eat, decide the outcome and place apples.
        Each phase finishes for all snakes before the next begins.
        """
        self.events = []
        if self.outcome:
            return self.events
        self.steps += 1
        self.elapsed_ms += self.step_ms
        for snake in self.snakes:
            self._apply_queued_turn(snake)
        moves = self.forecast()
        for move in moves:
            self._apply_move(move)
        self._eat(self.eating_order(moves))
        self.decide_outcome()
        if not self.outcome:
            self._place_apples()
            for twist in self.twists:
                twist.end_step(self)
        if self.outcome:
            self.events.append(Ended(self.outcome))
        return self.events

    def snapshot(self) -> Snapshot:
        return Snapshot(
            width=self.width,
            height=self.height,
            open_edges=self.open_edges,
            snakes=tuple(snake.shape() for snake in self.snakes),
            foods=tuple(self.foods.values()),
            walls=dict(self.walls),
            tiles=self.tiles,
            deaths=tuple(Died(s.index, s.crash, s.heading) for s in self.remaining if s.crash),
            removed=tuple(snake.index for snake in self.snakes if not snake.cells),
        )

    # Twists and bots use these queries.

    @property
    def size(self) -> int:
        return max(self.width, self.height)

    @property
    def remaining(self) -> list[Snake]:
        """The snakes that have not been taken off the board."""
        return [snake for snake in self.snakes if snake.cells]

    @property
    def open_cells(self) -> int:
        covered = sum(len(snake.cells) for snake in self.snakes)
        return self.width * self.height - len(self.walls) - covered

    def on_board(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def neighbour(self, cell: Cell, direction: Direction) -> Cell:
        """Return the adjacent cell in a direction, wrapping round if the edges are open."""
        return self.wrapped(direction.beside(cell))

    def wrapped(self, cell: Cell) -> Cell:
        """Return the cell, moved to the opposite side if it lies past an open edge."""
        return (cell[0] % self.width, cell[1] % self.height) if self.open_edges else cell

    def is_floor(self, cell: Cell) -> bool:
        """Return whether the cell is on the board and has no wall."""
        return self.on_board(cell) and cell not in self.walls

    def is_open(self, cell: Cell) -> bool:
        """Return whether the cell is on the board and has neither a wall nor a snake."""
        for snake in self.snakes:
            if cell in snake.cells:
                return False
        return self.is_floor(cell)

    def is_passable(self, cell: Cell) -> bool:
        """Return whether the cell is on the board, with no wall and no body that blocks a head."""
        return self.is_open(cell) or (self.is_floor(cell) and self._lets_through(cell))

    def aim(self, snake: Snake) -> Move:
        """Return the snake's next move, adjusted by the twists but not yet checked for a crash.

        The move of a snake that has already crashed is cancelled.
        """
        to = self.neighbour(snake.head, snake.heading)
        move = Move(snake, to, self.foods.get(to))
        move.grow(move.food.growth if move.food else 0)
        for twist in self.twists:
            twist.aim(self, move)
        if snake.crash:
            move.call_off()
        return move

    def forecast(self) -> list[Move]:
        """Return the next move of each snake on the board, with any crash, without making it."""
        moves = [self.aim(snake) for snake in self.remaining]
        for move in moves:
            move.crash = None if move.is_off else self._crash_cause(move, moves)
        for move in moves:
            if move.crash:
                for twist in self.twists:
                    twist.collide(self, move)
        return moves

    def is_about_to_crash(self, snake: Snake) -> bool:
        return any(move.crash for move in self.forecast() if move.snake.player is snake.player)

    def free_cells(self, stream: str, number: int) -> Iterator[Cell]:
        """Yield all empty cells, some repeatedly, in a random order seeded by a name and number."""
        roll = dice(self.seed, stream, number)
        for _ in range(MAX_RANDOM_TRIES):
            y, x = divmod(roll(self.width * self.height), self.width)
            if self.is_open((x, y)) and (x, y) not in self.foods:
                yield x, y
        taken = [snake.cells for snake in self.snakes]
        rest = sorted(all_cells(self.width, self.height).difference(*taken, self.walls, self.foods))
        while rest:
            yield rest.pop(roll(len(rest)))

    # Twists change the board through these methods, which add the matching events.

    def place_food(self, food: Food) -> None:
        self.foods[food.cell] = food
        self.events.append(FoodPlaced(food))

    def remove_food(self, cell: Cell) -> None:
        del self.foods[cell]
        self.events.append(FoodRemoved(cell))

    def move_food(self, start: Cell, end: Cell) -> None:
        self.foods[end] = self.foods.pop(start)._replace(cell=end)
        self.events.append(FoodMoved(start, end))

    def build_wall(self, cell: Cell, kind: str = "wall", mark: int = 0) -> None:
        """Build or replace a wall. `mark` is the number that pairs a crate with its key."""
        self.walls[cell] = Wall(kind, mark)
        self.events.append(WallBuilt(cell, self.walls[cell]))

    def remove_wall(self, cell: Cell) -> None:
        del self.walls[cell]
        self.events.append(WallRemoved(cell))

    def flash(self, cell: Cell, kind: str) -> None:
        self.events.append(Flashed(cell, kind))

    def shorten(self, snake: Snake, length: int) -> None:
        """Cut the snake down to this length, but not below the starting length."""
        surplus = len(snake.body) - max(length, START_LENGTH)
        if surplus > 0:
            for _ in range(surplus):
                snake.drop_tail()
            self.events.append(Shrank(snake.index, surplus))

    def reverse(self, snake: Snake) -> None:
        """Swap the snake's head and tail, and keep the queued turns that are still valid."""
        directions = [OPPOSITE[direction] for direction in reversed(snake.trail)][1:]
        snake.body.reverse()
        snake.trail, snake.heading = deque([*directions, directions[-1]]), directions[0]
        pressed, snake.turns = snake.turns, deque()
        for turn in pressed:
            snake.queue_turn(turn)
        self.events.append(Reversed(snake.index, snake.shape()))

    def put_out(self, snake: Snake, cause: Cause) -> None:
        """Set the snake's crash cause and add a `Died` event. The snake stays on the board."""
        snake.crash = cause
        self.events.append(Died(snake.index, cause, snake.heading))

    def take_away(self, snake: Snake) -> None:
        """Remove the snake from the board and drop its queued turns, but keep its `body`."""
        snake.cells.clear()
        snake.turns.clear()
        self.events.append(Removed(snake.index))

    def end(self, outcome: Outcome) -> None:
        """End the game with this outcome, unless it already has one."""
        self.outcome = self.outcome or outcome

    # Twists call these methods only in `set_up`.

    def add_snake(self, snake: Snake, player: Snake) -> None:
        """Add a snake whose steering and points belong to the snake `player`."""
        snake.player = player
        self.snakes.append(snake)

    def lay_tiles(self, tiles: Mapping[Cell, str]) -> None:
        """Label cells with a kind of tile, such as "gap", which sets how a body there is drawn."""
        self.tiles = {**self.tiles, **tiles}

    # These methods are the phases of a step.

    def _apply_queued_turn(self, snake: Snake) -> None:
        """Pop the snake's next turn, and apply it unless it goes straight on or backward."""
        # A snake whose move was called off can be left with a turn that no longer makes sense.
        if snake.turns and (turn := snake.turns.popleft()) not in (snake.heading, snake.backward):
            snake.heading = turn
            self.events.append(Turned(snake.index, turn))

    def _crash_cause(self, move: Move, moves: list[Move]) -> Cause | None:
        """Return what the move would crash into, given all snakes' moves, or None."""
        if not self.on_board(move.to):
            return Cause.EDGE
        if move.to in self.walls:
            return Cause.WALL
        if move.blocks(move.to) and not self._lets_through(move.to):
            return Cause.ITSELF
        cause = None
        for other in moves:
            if other is move or not self.on_board(other.to):
                continue
            if other.blocks(move.to) and not self._lets_through(move.to):
                return Cause.SNAKE
            if other.to == move.to and other.length >= move.length:
                # The loop continues, as a third snake's body there takes precedence.
                cause = Cause.HEAD
        return cause

    def _lets_through(self, cell: Cell) -> bool:
        return any(twist.lets_through(self, cell) for twist in self.twists)

    def _apply_move(self, move: Move) -> None:
        """Run the `before_move` hooks, then move and resize the snake, or record its crash."""
        for twist in self.twists:
            twist.before_move(self, move)
        snake = move.snake
        if move.crash:
            self.put_out(snake, move.crash)
        elif not move.is_off:
            grew = move.length > len(snake.body)
            if not grew:
                snake.drop_tail()
            snake.body.appendleft(move.to)
            snake.trail.appendleft(snake.heading)
            snake.cells[move.to] += 1
            self.events.append(Moved(snake.index, move.to, snake.heading, grew))
            self.shorten(snake, move.length)

    def eating_order(self, moves: list[Move]) -> list[Move]:
        """Return the moves in the order in which they eat."""
        return moves

    def decide_outcome(self) -> None:
        """End the game as lost if a snake has crashed, or else as won if the board is full."""
        if any(snake.crash for snake in self.snakes):
            self.end(Outcome.OVER)
        elif self.open_cells <= 0:
            self.end(Outcome.WON)

    def _eat(self, moves: list[Move]) -> None:
        """Score and remove the food that these moves reach, then notify the twists."""
        meals = [(move.snake, move.food) for move in moves if move.food]
        for snake, food in meals:
            player = snake.player
            player.score = max(0, player.score + food.points)
            player.peak_score = max(player.peak_score, player.score)
            self.events.append(Ate(snake.index, food))
            if food.cell in self.foods:  # The other snake may have got there too.
                self._remove_eaten_food(food)
        for snake, food in meals:
            for twist in self.twists:
                twist.after_meal(self, snake, food)

    def _remove_eaten_food(self, eaten: Food) -> None:
        """Remove the food. For an apple, also count it and request a replacement.

        Other food that came with the apple, such as its toadstool, is removed too.
        """
        self.remove_food(eaten.cell)
        if eaten.kind == "apple":
            self.apples_eaten += 1
            self.apples_due += 1
            for food in list(self.foods.values()):
                if food.apple_number == eaten.apple_number:
                    self.remove_food(food.cell)

    def _place_apples(self) -> None:
        """Place apples until none is waiting to be placed or no cell is empty."""
        while self.apples_due > 0 and self.open_cells > len(self.foods):
            self._place_apple(self._apple_cell())

    def _place_apple(self, cell: Cell) -> None:
        """Put the next apple on the cell, count it, and let twists change it and react to it."""
        apple = Food(cell, apple_number=self.apples_placed)
        for twist in self.twists:
            apple = twist.prepare_apple(self, apple)
        self.apples_placed += 1
        self.apples_due -= 1
        self.place_food(apple)
        for twist in self.twists:
            twist.after_apple(self, apple)

    def _apple_cell(self) -> Cell:
        """Return a random cell for the next apple, preferring one that suits every twist."""
        allowed = (
            cell
            for cell in self.free_cells("apple", self.apples_placed)
            if all(twist.allows_apple(self, cell) for twist in self.twists)
        )
        first = None
        for cell in islice(allowed, 12):
            if all(twist.suits_apple(self, cell) for twist in self.twists):
                return cell
            first = first or cell
        return first or next(self.free_cells("apple", self.apples_placed))
