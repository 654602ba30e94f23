"""The rival, a computer player for matches.

Each difficulty level scores every available move, and the rival takes the best.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable

from engine import Cell, Direction, Game, Move, Snake, dice
from game.bots.foresight import Foresight, Prospect, is_wanted, open_moves

Roll = Callable[[int], int]

# The scores of outcomes. One point equals one step towards an apple.
WIN = 10_000
CRASH = -10_000
TRAPPED = -3_000
LOST_COLLISION = -2_400  # Better than a trap, as the other snake may yet turn away.
DRAW = -2_000
CUT_OFF = -500
TOADSTOOL = -300
WHOLE_BOARD = 20
FIRST_TO_APPLE = 2  # This counts for each step by which the apple is within the horizon.
PER_EXIT = 0.5  # This counts for each exit from a cell, when another head is close.
KEEPING_STRAIGHT = 0.05
NOISE = 0.1

# The easy level makes each of these mistakes once in this many steps, on average.
MISSES_A_TURN = 5
MISSES_A_CRASH = 20
MISSES_A_HEAD = 4
DEAD_END_CELLS = 3  # The easy level notices only dead ends of up to this many cells.

# A mood lasts for MOOD_STEPS steps, and has a chance of one in the number given for it. Without
# moods, two snakes can circle one apple for ever.
MOOD_STEPS = 20
GIVES_WAY = 4
GETS_HUNGRY = 4
HUNGRY, NOT_HUNGRY = 8, 0.2  # The hard level's scores for a step towards an apple.

# The rival drops a level each time that no apple appears for this many board lengths' worth of
# steps.
PATIENCE = 10
CLOSE_DISTANCE = 6  # Heads that are fewer steps apart than this are close.


class Rival:
    """A bot that plays a match at the easy, medium or hard level."""

    def __init__(self, level: str) -> None:
        if level not in LEVELS:
            raise ValueError(f"The level is one of {', '.join(LEVELS)}, not {level!r}")
        self.level = level
        self.apples_placed = 0
        self.last_apple_step = 0

    def turn(self, game: Game, snake: Snake) -> Direction:
        """Return the best-scoring direction for the snake's next step.

        It goes straight on if every move crashes, the round is decided, or it makes a mistake.
        """
        is_decided = snake.crash or sum(not each.crash for each in game.snakes) < 2
        if is_decided or not (moves := open_moves(game, snake)):
            return snake.heading
        roll = dice(game.seed, f"rival {snake.index}", game.steps)
        skill = self._current_skill(game)(game, snake, roll)
        if skill.reacts_late(moves.get(snake.heading)):
            return snake.heading

        def score(direction: Direction) -> float:
            tie_breaker = KEEPING_STRAIGHT * (direction == snake.heading) + NOISE * roll(100) / 100
            return skill.score(moves[direction]) + tie_breaker

        return max(moves, key=score)

    def _current_skill(self, game: Game) -> type["Skill"]:
        """Note any new apple, and return the difficulty class, which drops while none appears."""
        if game.apples_placed != self.apples_placed:
            self.apples_placed, self.last_apple_step = game.apples_placed, game.steps
        levels_lost = max(0, game.steps - self.last_apple_step) // (PATIENCE * game.size)
        return WEAKEST_FIRST[max(0, WEAKEST_FIRST.index(LEVELS[self.level]) - levels_lost)]


class Skill(ABC):
    """Base class of the difficulty levels. An instance scores the moves of one position."""

    def __init__(self, game: Game, snake: Snake, roll: Roll) -> None:
        self.game = game
        self.snake = snake
        self.roll = roll
        others = [each for each in game.remaining if each is not snake]
        self.nearest = min(others, key=lambda each: steps_between(game, snake.head, each.head))
        self.replies = [move for each in others for move in open_moves(game, each).values()]

    def reacts_late(self, ahead: Move | None) -> bool:
        """Return whether to go straight on, to `ahead`, by mistake."""
        return False

    @abstractmethod
    def score(self, move: Move) -> float:
        """Return how good the move is. Higher is better."""

    def worst_collision(self, move: Move) -> int:
        """Return the score of the worst collision that an opponent's move could cause, or 0."""
        return min((collision_score(move, reply) for reply in self.replies), default=0)


class Easy(Skill):
    """The level that heads straight for the nearest apple, and sometimes makes mistakes."""

    warm_up = 5  # Mistakes can be fatal only once this many apples are eaten in the round.

    def __init__(self, game: Game, snake: Snake, roll: Roll) -> None:
        super().__init__(game, snake, roll)
        self.apples = [cell for cell, food in game.foods.items() if food.growth >= 0]
        self.careless = game.apples_eaten >= self.warm_up
        self.misses_the_head = self.careless and roll(MISSES_A_HEAD) == 0

    def reacts_late(self, ahead: Move | None) -> bool:
        """Return whether to go straight on by mistake, at random, instead of choosing a move.

        `ahead` is the move straight on, or None if that move crashes.
        """
        if ahead is None:
            return self.careless and self.roll(MISSES_A_CRASH) == 0
        return self.roll(MISSES_A_TURN) == 0 and not self._danger_score(ahead)

    def score(self, move: Move) -> float:
        steps = (steps_between(self.game, move.to, apple) for apple in self.apples)
        return self._danger_score(move) - min(steps, default=0)

    def _danger_score(self, move: Move) -> int:
        """Return the penalty (0 or less) for a dead end, a toadstool or a noticed collision."""
        danger = TRAPPED * self._is_dead_end(move.to) + TOADSTOOL * is_toadstool(move)
        return danger if self.misses_the_head else danger + self.worst_collision(move)

    def _is_dead_end(self, cell: Cell) -> bool:
        seen = [cell]
        for at in seen:
            beside = (self.game.neighbour(at, direction) for direction in Direction)
            seen += [near for near in beside if self.game.is_open(near) and near not in seen]
            if len(seen) > DEAD_END_CELLS:
                return False
        return True


class Reckless(Easy):
    """The easy level with no warm-up, which any rival drops to in a long deadlock."""

    warm_up = 0


class Medium(Skill):
    """The level that takes the shortest safe path to an apple, and never attacks."""

    def __init__(self, game: Game, snake: Snake, roll: Roll) -> None:
        super().__init__(game, snake, roll)
        self.view = Foresight(game)
        self.close = steps_between(game, snake.head, self.nearest.head) < CLOSE_DISTANCE
        self.apple_weight = self._apple_weight()

    def score(self, move: Move) -> float:
        """Return the move's score, from its danger, its exits and its path to an apple."""
        prospect = self.view.alone(move)
        steps = self.view.horizon if prospect.apple is None else prospect.apple
        danger = (
            self.worst_collision(move)
            + TRAPPED * trap_severity(prospect)
            + TOADSTOOL * is_toadstool(move)
        )
        exit_bonus = PER_EXIT * self.view.exits(move) if self.close else 0
        return danger + exit_bonus - self.apple_weight * steps

    def _apple_weight(self) -> float:
        """Return the score of a step towards an apple: 1, or at times 0 if all are by the body."""
        return 0 if self.view.is_circling(self.snake) and self._in_mood(GIVES_WAY) else 1

    def _in_mood(self, one_in: int) -> bool:
        """Return True with a chance of one in `one_in`, redrawn every `MOOD_STEPS` steps."""
        stream = f"rival {self.snake.index} mood"
        return dice(self.game.seed, stream, self.game.steps // MOOD_STEPS)(one_in) == 0


class Hard(Medium):
    """The level that competes for the cells and apples that it can reach first."""

    def score(self, move: Move) -> float:
        """Return the medium level's score, plus one for space won if opponents reply at best.

        If no opponent can move to any other cell, return the collision's penalty, or else `WIN`.
        """
        replies = [reply for reply in self.replies if reply.to != move.to]
        if not replies:
            return self.worst_collision(move) or WIN
        # For distant snakes, one race against all their replies at once is accurate enough.
        watched = self.nearest.index if self.close else None
        near = [reply for reply in replies if reply.snake.index == watched]
        far = [reply for reply in replies if reply.snake.index != watched]
        cases = [[reply, *far] for reply in near] or [far]
        total = min(self._territory_score(*self.view.race(move, case)) for case in cases)
        return super().score(move) + total

    def _apple_weight(self) -> float:
        """Return the score of a step towards an apple: usually low, but high for random periods."""
        return HUNGRY if self._in_mood(GETS_HUNGRY) else NOT_HUNGRY

    def _territory_score(self, mine: Prospect, theirs: Prospect) -> float:
        share = (mine.space - theirs.space) / (mine.space + theirs.space)
        total = WHOLE_BOARD * share + CUT_OFF * (trap_severity(mine) - trap_severity(theirs) / 2)
        if mine.apple is not None:
            total += FIRST_TO_APPLE * (self.view.horizon - mine.apple)
        return total


LEVELS: dict[str, type[Skill]] = {"easy": Easy, "medium": Medium, "hard": Hard}
WEAKEST_FIRST: tuple[type[Skill], ...] = (Reckless, *LEVELS.values())


def collision_score(move: Move, reply: Move) -> int:
    """Return the move's penalty (0 or less) if an opponent plays `reply` on the same step."""
    if reply.blocks(move.to):  # The other snake ate, so its tail did not move.
        return CRASH
    if reply.to != move.to or move.length > reply.length:
        return 0
    return DRAW if move.length == reply.length else LOST_COLLISION


def trap_severity(prospect: Prospect) -> float:
    """Return 0 if the snake has a way out, or else 1 to 2, rising as its space shrinks."""
    return 1 + 1 / prospect.space if prospect.cornered else 0


def is_toadstool(move: Move) -> bool:
    return move.food is not None and not is_wanted(move)


def steps_between(game: Game, a: Cell, b: Cell) -> int:
    """Return the steps between two cells on an empty board, wrapping at open edges."""
    gaps = abs(a[0] - b[0]), abs(a[1] - b[1])
    if game.open_edges:
        return min(gaps[0], game.width - gaps[0]) + min(gaps[1], game.height - gaps[1])
    return sum(gaps)
