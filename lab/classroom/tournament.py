"""A round robin from both sides, and then a bracket of the best."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from game.query import SEEDS
from game.runs.codec import encode
from lab import words
from lab.challenges import DUEL
from lab.classroom.lanes import Host, Room, in_lanes, stop_unless_a_bots
from lab.faults import Fault, FaultError
from lab.games import Entrant, play
from lab.links import Bot
from lab.referee import Setup

LANES = 4
WIN, DRAW = 3, 1  # Points.
TABLE_SEEDS = 4  # The round robin goes through these, so that no one first apple decides it.
TIE_SEEDS = 3  # Each is played from both sides.
# Who meets whom, by place, so that the best two can meet only in the final.
SEEDINGS = {8: (0, 7, 3, 4, 2, 5, 1, 6), 4: (0, 3, 2, 1), 2: (0, 1)}

Pair = tuple[int, int]  # Of bots.


class Bout(NamedTuple):
    """One round."""

    bots: Pair  # By snake.
    winner: int | None  # A bot.
    apples: Pair
    faults: Sequence[Fault | None]  # By snake.
    ending: str
    replay: str


@dataclass
class Line:
    bot: int
    won: int = 0
    drawn: int = 0
    lost: int = 0
    apples: int = 0
    forfeits: list[Fault] = field(default_factory=list)

    @property
    def points(self) -> int:
        return WIN * self.won + DRAW * self.drawn


@dataclass
class Tie:
    bots: Pair
    bouts: list[Bout] = field(default_factory=list)
    winner: int | None = None

    def wins(self, bot: int) -> int:
        return sum(bout.winner == bot for bout in self.bouts)


class Tournament:
    def __init__(self, bots: Sequence[Bot], seed: int) -> None:
        self.bots, self.seed = bots, seed
        self.bouts: list[Bout] = []  # Of the round robin.
        self.places: list[int] = []  # The bots, best first, once it is over.
        self.bracket: list[list[Tie]] = []  # Up to the stage that is being played.
        self.finalists = max(size for size in SEEDINGS if size <= len(bots))
        self._rooms: dict[int, Room] = {}
        self._failed_starts: dict[tuple[int, int, int], Fault] = {}  # By bot, snake and seed.

    @property
    def progress(self) -> tuple[int, int]:
        """Rounds played, and in all."""
        count, ties = len(self.bots), (tie for stage in self.bracket for tie in stage)
        played = len(self.bouts) + sum(len(tie.bouts) for tie in ties)
        return played, count * (count - 1) + (self.finalists - 1) * 2 * TIE_SEEDS

    @property
    def champion(self) -> int | None:
        return next((stage[0].winner for stage in self.bracket if len(stage) == 1), None)

    def table(self) -> list[Line]:
        """By points, then apples, and then as the bots are listed."""
        lines = [Line(bot) for bot in range(len(self.bots))]
        for bout in self.bouts:
            for bot, apples, fault in zip(bout.bots, bout.apples, bout.faults, strict=True):
                line = lines[bot]
                line.apples += apples
                if fault:
                    line.forfeits.append(fault)
                if bout.winner == bot:
                    line.won += 1
                elif bout.winner is None and not fault:
                    line.drawn += 1
                else:
                    line.lost += 1
        return sorted(lines, key=lambda line: (-line.points, -line.apples))

    async def run(self, host: Host, on_progress: Callable[[], None]) -> None:
        """Each bot has its games in a fixed order, so that even what it remembers is the same."""
        self._host, self._on_progress = host, on_progress
        try:
            for number, pairs in enumerate(_round_robin(len(self.bots))):
                await in_lanes(LANES, partial(self._meet, number % TABLE_SEEDS), pairs)
            self.bouts.sort(key=lambda bout: (sorted(bout.bots), bout.bots))
            self.places = [line.bot for line in self.table()]
            left = [self.places[place] for place in SEEDINGS[self.finalists]]
            while len(left) > 1:
                self._close(but=left)
                self.bracket.append(
                    stage := list(map(Tie, zip(left[::2], left[1::2], strict=True)))
                )
                await in_lanes(LANES, self._settle, stage)
                left = [tie.winner for tie in stage if tie.winner is not None]
        finally:
            self._close(but=())

    async def _meet(self, number: int, pair: Pair) -> None:
        for first, second in pair, pair[::-1]:
            self.bouts.append(await self._play((first, second), number))
            self._on_progress()

    async def _settle(self, tie: Tie) -> None:
        """A level tie goes to the higher place in the table."""
        for number in range(TABLE_SEEDS, TABLE_SEEDS + TIE_SEEDS):
            for first, second in tie.bots, tie.bots[::-1]:
                tie.bouts.append(await self._play((first, second), number))
                self._on_progress()
        tie.winner = max(tie.bots, key=lambda bot: (tie.wins(bot), -self.places.index(bot)))

    async def _play(self, bots: Pair, number: int) -> Bout:
        """On the seed that is this many after the tournament's own."""
        seed = (self.seed + number) % SEEDS
        entrants = [self._entrant(bot, snake, seed) for snake, bot in enumerate(bots)]
        setup = Setup(DUEL, seed, is_one_round=True)
        played = await play(setup, entrants, heard=None, is_strict=True)
        stop_unless_a_bots(played.fault)
        referee, (first, second) = played.referee, played.referee.game.snakes
        if referee.game.steps:  # One that has been slow only to import something tries again.
            self._failed_starts = {k: v for k, v in self._failed_starts.items() if k[0] not in bots}
        else:
            self._failed_starts |= {(bots[s], s, seed): f for s, f in played.faults.items()}
        winner = None if played.winner is None else bots[played.winner]
        ending = words.outcome(played, [self.bots[bot].name for bot in bots])
        apples, faults = (first.score, second.score), [played.faults.get(snake) for snake in (0, 1)]
        return Bout(bots, winner, apples, faults, ending, encode(referee.play.run))

    def _entrant(self, bot: int, snake: int, seed: int) -> Entrant:
        """A first step is the same against anyone, so a bot that hangs there is waited for once."""
        if fault := self._failed_starts.get((bot, snake, seed)):

            async def fail_again(_request: str) -> str:
                raise FaultError(*fault)

            return Entrant("", fail_again)
        if bot not in self._rooms:
            self._rooms[bot] = self._host(self.bots[bot].code)
        return self._rooms[bot].entrant

    def _close(self, but: Sequence[int]) -> None:
        for bot in self._rooms.keys() - but:
            self._rooms.pop(bot).close()


def _round_robin(count: int) -> Iterator[list[Pair]]:
    """Sets of pairs, with no bot twice in one. One bot stays put, and the rest go round it."""
    ring = list(range(count + count % 2))
    for _ in ring[1:]:
        pairs = zip(ring[: len(ring) // 2], reversed(ring), strict=False)
        yield [pair for pair in pairs if count not in pair]
        ring.insert(1, ring.pop())
