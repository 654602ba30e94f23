"""The starter bot, and eight challenges with a hint and a solution each."""

from typing import NamedTuple

from game.notices import N_
from game.rules import CLASSIC, Rules
from lab.play.referee import Setup

FIRST_SEED = 5  # On this seed, the starter eats a few apples and then tries to turn back.
DUEL = Rules(size=14, people=2)


class Challenge(NamedTuple):
    """A task for a bot. To pass, the bot must succeed in `needed` out of `games` games."""

    title: str
    hint: str
    solution: str  # The name of a file in examples/.
    rules: Rules = CLASSIC
    apples: int = 0  # The apples to eat. If this is 0, the bot must win the game instead.
    games: int = 5
    needed: int = 5

    @property
    def setups(self) -> list[Setup]:
        """The setup of each game, with seeds counted from 1."""
        return [Setup(self.rules, seed, self.apples) for seed in range(1, self.games + 1)]


def _rival_challenge(level: str, title: str, hint: str, solution: str) -> Challenge:
    rules = Rules(size=10, rivals=1, skill=level)
    return Challenge(title, hint, solution, rules, games=3, needed=2)


CHALLENGES = (
    Challenge(
        N_("Reach one apple"),
        N_("A snake cannot turn back. If the apple is behind you, go up or down first."),
        "one_apple",
        apples=1,
    ),
    Challenge(
        N_("Eat ten apples"),
        N_("Keep only the ways that view.is_safe allows. Take the one nearest to the apple."),
        "careful",
        apples=10,
    ),
    Challenge(
        N_("Avoid yourself for 50 apples"),
        N_("A safe way can be a dead end. Count the free cells that each way can reach."),
        "roomy",
        apples=50,
    ),
    Challenge(
        N_("Eat 20 apples in a maze"),
        N_("Search outwards from the apple, and note how many steps away each free cell is."),
        "searcher",
        Rules(twists=("maze",)),
        apples=20,
    ),
    _rival_challenge(
        "easy",
        N_("Beat the easy rival"),
        N_("It makes mistakes, so outlive it. Keep out of the cells beside its head."),
        "wary",
    ),
    _rival_challenge(
        "medium",
        N_("Beat the medium rival"),
        N_("The longer snake wins a head-on crash. Claim the cells that you can reach first."),
        "planner",
    ),
    _rival_challenge(
        "hard",
        N_("Beat the hard rival"),
        N_("Look a few steps ahead, and expect its best reply to each of your moves."),
        "planner",
    ),
    Challenge(
        N_("Fill the board"),
        N_("Forget the apple. Follow one loop that passes through every cell."),
        "tour",
        Rules(size=10),
        games=3,
        needed=3,
    ),
)


def example(name: str) -> str:
    """Return the source code of the named bot in lab/examples/."""
    path = f"{__file__.removesuffix('course/challenges.py')}examples/{name}.py"
    # The module's loader reads the file, because in a browser this package is inside a zip.
    content: bytes = __spec__.loader.get_data(path)  # type: ignore[union-attr]
    return content.decode().replace("\r", "")
