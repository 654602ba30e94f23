"""Plays two bots against each other from both sides, because the side decides close games."""

from typing import NamedTuple

from game.match import winners_of
from lab.play.faults import EXTERNAL_FAULTS
from lab.play.games import Entrant, PlayedGame, play
from lab.play.referee import Setup


class Duel(NamedTuple):
    """The two matches between two bots. In each pair of numbers, the first bot's comes first."""

    # The first bot steers snake 0 and then snake 1. After Stop, there may be only one game.
    games: list[PlayedGame]

    @property
    def wins(self) -> tuple[int, int]:
        """The number of matches that each bot won."""
        return self._count([[game.winner] for game in self.games])

    @property
    def rounds(self) -> tuple[int, int]:
        return self._count([list(winners_of(game.referee.game)) for game in self.games])

    @property
    def winner(self) -> int | None:
        """The bot (0 or 1) that won more matches, or else more rounds. None means a draw."""
        first, second = zip(self.wins, self.rounds, strict=True)
        return None if first == second else int(second > first)

    def _count(self, winners_by_game: list[list[int | None]]) -> tuple[int, int]:
        """Count each bot's wins from each game's winning snakes, allowing for the swap of sides."""
        first, second = (
            sum(winners.count(bot ^ side) for side, winners in enumerate(winners_by_game))
            for bot in (0, 1)
        )
        return first, second


async def duel(setup: Setup, first: Entrant, second: Entrant) -> Duel:
    """Play two matches between two bots, swapping snakes. Keep only the first bot's prints.

    The second match is skipped if the Stop button or a sandbox failure ends the first.
    """
    games = [await play(setup, [first, second])]
    if not ((fault := games[0].fault) and fault.kind in EXTERNAL_FAULTS):
        games.append(await play(setup, [second, first], logged_snake=1))
    return Duel(games)
