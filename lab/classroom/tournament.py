"""Plays a tournament: a round robin from both starting sides, then a knockout of the best bots."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple
from zlib import crc32

from game.query import SEEDS
from game.runs.codec import encode
from lab import words
from lab.classroom.scheduler import BotHost, HostFactory, raise_unless_bot_fault, run_concurrently
from lab.course.challenges import DUEL
from lab.play.faults import MAX_TIMEOUTS, Fault, FaultError, FaultKind
from lab.play.games import Entrant, play
from lab.play.referee import Setup

WIN_POINTS, DRAW_POINTS = 3, 1
TABLE_SEEDS = 4  # Each pair plays on one of these, so that no one first apple decides the table.
PAIRING_SEEDS = 3  # A knockout pairing plays each of these seeds from both sides.
# The bracket is ordered by table place so that the best two bots can meet only in the final.
SEEDINGS = {8: (0, 7, 3, 4, 2, 5, 1, 6), 4: (0, 3, 2, 1), 2: (0, 1)}
SLOW_SECONDS = 1  # A bot that thinks for this long in a round may play two rounds at once.
IDLE_MEGABYTES = 512  # The limit on the total memory growth of all idle bots.

Pair = tuple[str, str]  # Two bots' keys.


class RoundResult(NamedTuple):
    """The result of one round between two bots."""

    bots: Pair  # Indexed by snake.
    winner: str | None
    apples: tuple[int, int]
    faults: Sequence[Fault | None]  # Indexed by snake.
    ending: str  # For `words.with_names`.
    replay: str


@dataclass
class TableRow:
    """One bot's totals in the round robin."""

    bot: str
    won: int = 0
    drawn: int = 0
    lost: int = 0
    apples: int = 0
    forfeits: list[Fault] = field(default_factory=list)

    @property
    def points(self) -> int:
        return WIN_POINTS * self.won + DRAW_POINTS * self.drawn


@dataclass
class Pairing:
    """Two bots that meet in the knockout stage, and the rounds that they have played."""

    bots: Pair
    rounds: list[RoundResult] = field(default_factory=list)
    winner: str | None = None

    def wins(self, bot: str) -> int:
        return sum(result.winner == bot for result in self.rounds)


class Tournament:
    """Plays the round robin and the knockout, and holds their results."""

    def __init__(self, codes: Mapping[str, str], seed: int) -> None:
        self.codes, self.seed = codes, seed
        self._code_hashes = {bot: _code_hash(code) for bot, code in codes.items()}
        self.bots = sorted(codes, key=self._code_hashes.__getitem__)  # This order breaks ties.
        self.rounds: list[RoundResult] = []  # The round robin's results.
        self.bracket: list[list[Pairing]] = []  # The knockout stages that have started.
        self._idle: dict[str, BotHost] = {}
        self._slow: set[str] = set()
        self._timeouts = Counter[str]()  # Each bot's number of consecutive timeouts.

    @property
    def finalists(self) -> int:
        return max((size for size in SEEDINGS if size <= len(self.bots)), default=1)

    @property
    def progress(self) -> tuple[int, int]:
        """The number of rounds played, and the total number."""
        count, pairings = len(self.bots), (pairing for stage in self.bracket for pairing in stage)
        played = len(self.rounds) + sum(len(pairing.rounds) for pairing in pairings)
        return played, count * (count - 1) + (self.finalists - 1) * 2 * PAIRING_SEEDS

    @property
    def champion(self) -> str | None:
        """The bot that won the final, or None until the final is over."""
        return next((stage[0].winner for stage in self.bracket if len(stage) == 1), None)

    def among(self, keys: Collection[str]) -> "Tournament":
        """Return the rounds between only these bots, and the bracket unless it had another."""
        kept = Tournament({bot: self.codes[bot] for bot in self.bots if bot in keys}, self.seed)
        kept.rounds = [result for result in self.rounds if {*result.bots} <= {*keys}]
        pairings = (pairing for stage in self.bracket for pairing in stage)
        kept.bracket = self.bracket if all({*each.bots} <= {*keys} for each in pairings) else []
        return kept

    def table(self) -> list[TableRow]:
        """Return the round-robin table, sorted by points, then apples, then the code's hash."""
        rows = {bot: TableRow(bot) for bot in self.bots}
        for result in self.rounds:
            for bot, apples, fault in zip(result.bots, result.apples, result.faults, strict=True):
                row = rows[bot]
                row.apples += apples
                if fault:
                    row.forfeits.append(fault)
                if result.winner == bot:
                    row.won += 1
                elif result.winner is None and not fault:
                    row.drawn += 1
                else:
                    row.lost += 1
        return sorted(rows.values(), key=lambda row: (-row.points, -row.apples))

    async def run(self, open_host: HostFactory, on_progress: Callable[[], None]) -> None:
        """Play the round robin and the knockout, calling `on_progress` after each round.

        `open_host` starts an interpreter for a bot's code.
        """
        self._open_host, self._on_progress = open_host, on_progress
        try:
            await run_concurrently(
                self._play_round_robin_pair,
                _round_robin(self.bots),
                self._exclusive_bots,
            )
            self.rounds.sort(key=lambda result: (sorted(result.bots), result.bots))
            self._places = [row.bot for row in self.table()]
            remaining = [self._places[place] for place in SEEDINGS[self.finalists]]
            while len(remaining) > 1:
                self._close_idle_hosts(keep=remaining)
                stage = list(map(Pairing, zip(remaining[::2], remaining[1::2], strict=True)))
                self.bracket.append(stage)
                await run_concurrently(self._play_pairing, stage)
                remaining = [pairing.winner for pairing in stage if pairing.winner is not None]
        finally:
            self._close_idle_hosts(keep=())

    def _exclusive_bots(self, pair: Pair) -> set[str]:
        """Return which of these two bots may not play two rounds at once. Only slow bots may."""
        return set(pair) - self._slow  # A slow bot would otherwise delay all the others.

    async def _play_round_robin_pair(self, pair: Pair) -> None:
        """Play and record two rounds between two bots, on a seed derived from their code."""
        await self._play_both_sides(
            pair, sum(self._code_hashes[bot] for bot in pair) % TABLE_SEEDS, self.rounds
        )

    async def _play_pairing(self, pairing: Pairing) -> None:
        """Play a knockout pairing and set its winner. A draw goes to the higher-placed bot."""
        for number in range(TABLE_SEEDS, TABLE_SEEDS + PAIRING_SEEDS):
            await self._play_both_sides(pairing.bots, number, pairing.rounds)
        pairing.winner = max(
            pairing.bots, key=lambda bot: (pairing.wins(bot), -self._places.index(bot))
        )

    async def _play_both_sides(self, pair: Pair, number: int, rounds: list[RoundResult]) -> None:
        """Play two rounds between two bots, swapping snakes, and append the results to `rounds`.

        `number` is added to the tournament's seed.
        """
        setup = Setup(DUEL, (self.seed + number) % SEEDS, is_one_round=True)
        bot_hosts = {bot: self._acquire_host(bot) for bot in pair}
        try:
            for first, second in pair, pair[::-1]:
                rounds.append(await self._play_round(setup, (first, second), bot_hosts))
                self._on_progress()
        finally:
            for bot, bot_host in bot_hosts.items():
                self._release_host(bot, bot_host)

    async def _play_round(
        self, setup: Setup, bots: Pair, bot_hosts: dict[str, BotHost]
    ) -> RoundResult:
        """Play a round and note which bots were slow. A bot that keeps timing out forfeits it."""
        entrants = [
            bot_hosts[bot].entrant if self._timeouts[bot] < MAX_TIMEOUTS else Entrant("", _forfeit)
            for bot in bots
        ]
        played = await play(setup, entrants, logged_snake=None, is_strict=True)
        raise_unless_bot_fault(played.fault)
        faults = [played.faults.get(snake) for snake in (0, 1)]
        for bot, fault, seconds in zip(bots, faults, played.seconds, strict=True):
            if fault and fault.kind in (FaultKind.SLOW_TURN, FaultKind.SLOW_GAME):
                self._timeouts[bot] += 1
            elif not played.faults:
                self._timeouts[bot] = 0
                if seconds > SLOW_SECONDS:
                    self._slow.add(bot)
        winner = None if played.winner is None else bots[played.winner]
        ending = words.outcome(played, words.NAME_MARKS)
        first, second = played.referee.game.snakes
        replay = encode(played.referee.play.run)
        return RoundResult(bots, winner, (first.score, second.score), faults, ending, replay)

    def _acquire_host(self, bot: str) -> BotHost:
        return self._idle.pop(bot) if bot in self._idle else self._open_host(self.codes[bot])

    def _release_host(self, bot: str, bot_host: BotHost) -> None:
        """Put a bot's interpreter in the idle pool, or close it if the bot has one there.

        While the pool uses too much memory, close its largest interpreter.
        """
        if self._idle.setdefault(bot, bot_host) is not bot_host:
            bot_host.close()
        while sum(each.megabytes() for each in self._idle.values()) > IDLE_MEGABYTES:
            self._idle.pop(max(self._idle, key=lambda each: self._idle[each].megabytes())).close()

    def _close_idle_hosts(self, keep: Sequence[str]) -> None:
        """Close the idle interpreters of all bots except those in `keep`."""
        for bot in self._idle.keys() - keep:
            self._idle.pop(bot).close()


async def _forfeit(_request: str) -> str:
    """Raise a KEPT_HANGING fault. This replaces the sandbox of a bot that keeps timing out."""
    raise FaultError(FaultKind.KEPT_HANGING)


def _code_hash(code: str) -> int:
    """Hash the code for seeds and tie-breaks, ignoring spaces and comments (which hold names)."""
    return crc32(re.sub(r"#.*|\s", "", code).encode(errors="replace"))


def _round_robin(bots: list[str]) -> Iterator[Pair]:
    """Yield every pair of bots once, in an order that lets all bots advance evenly."""
    ring = bots + [None] * (len(bots) % 2)
    for _ in ring[1:]:
        for first, second in zip(ring[: len(ring) // 2], reversed(ring), strict=False):
            if first is not None and second is not None:
                yield first, second
        ring.insert(1, ring.pop())
