"""How rules, times and results are put to the player."""

from engine import Cause, Game, Outcome
from game.links import Link
from game.match import Match
from game.rules import CLASSIC, PRESETS, Rules

Names = tuple[str, ...]

SPEEDS = {
    200: "Slow",
    150: "Easy",
    120: "Normal",
    100: "Brisk",
    70: "Fast",
    50: "Wild",
    "rising": "Rising",
}
CRASHES = {
    Cause.EDGE: "hit the edge",
    Cause.WALL: "hit a wall",
    Cause.ITSELF: "ran into itself",
    Cause.SNAKE: "hit the other snake",
    Cause.HEAD: "crashed head-on",
}


def count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def clock(ms: int) -> str:
    return f"{ms // 60_000}:{ms // 1000 % 60:02}"


def duration(rules: Rules, ms: int) -> str:
    return seconds(ms) if rules.goal else clock(ms)


def seconds(ms: int) -> str:
    return f"{ms / 1000:.2f} s"


def describe(link: Link) -> str:
    rules = link.rules
    parts = [f"Daily {link.daily}"] if link.daily else []
    if rules.players != "solo":
        titles = {"rival": f"{rules.level.title()} rival", "duo": "Two players"}
        parts.append(titles.get(rules.players, "Autopilot"))
    if rules.goal:
        parts.append(f"Sprint to {rules.goal}")
    parts += _board(rules._replace(players="solo", goal=None).tidied())
    if link.seed is not None and not link.daily:
        parts.append(f"Seed {link.seed}")
    return " · ".join(parts)


def _board(rules: Rules) -> list[str]:
    if presets := [name for name, preset in PRESETS.items() if preset == rules]:
        return presets
    parts = [name.title() for name in rules.twists]
    if rules.maze:
        parts[parts.index("Maze")] += f": {rules.maze}"
    if rules.size != CLASSIC.size:
        parts.append(f"{rules.size} × {rules.size}")
    if rules.speed != CLASSIC.speed:
        parts.append(f"{SPEEDS[rules.speed]} speed")
    if rules.apples != CLASSIC.apples:
        parts.append(count(rules.apples, "apple"))
    return parts


def names(rules: Rules, *, is_playing: bool) -> Names:
    """What to call each snake."""
    if rules.players == "duo":
        return "Player 1", "Player 2"
    if rules.players == "rival":
        return "You" if is_playing else "Player", "Rival"
    return ("You" if is_playing else "The snake",)


def victory(name: str) -> str:
    return "You win" if name == "You" else f"{name} wins"


def crashes(game: Game, names: Names) -> str:
    told = [f"{names[snake.index]} {CRASHES[snake.crash]}" for snake in game.snakes if snake.crash]
    return ". ".join(told).replace("You ran into itself", "You ran into yourself")


def ending(game: Game, names: Names) -> tuple[str, str]:
    """A title, and the cause."""
    if game.outcome is None:
        return "Match ended" if isinstance(game, Match) else "Run ended", "Stopped early"
    if isinstance(game, Match):
        return victory(names[game.winners[-1] or 0]), crashes(game, names)
    if game.outcome is Outcome.WON:
        cause = f"All {game.apples_eaten} apples eaten" if game.open_cells else "The board is full"
        return f"{victory(names[0])}!", cause
    return "Game over", crashes(game, ("The snake",))


def verdict(points: int, ms: int) -> str:
    """How a race went, from the player's lead."""
    if not points and not ms:
        return "Tied with the ghost"
    margin = count(abs(points), "point") if points else seconds(abs(ms))
    return f"{margin} {'ahead of' if (points or ms) > 0 else 'behind'} the ghost"


def score(game: Game) -> str:
    if isinstance(game, Match):
        return "–".join(map(str, game.rounds_won))
    return str(game.snakes[0].score)


def summary(rules: Rules, game: Game) -> str:
    """A run's result in a few words."""
    if isinstance(game, Match):
        first, second = names(rules, is_playing=False)
        return f"{first} {score(game)} {second}"
    goal = game.apples_eaten if game.apples_eaten == rules.goal else 0
    return achievement(game.snakes[0].score, game.elapsed_ms, goal)


def achievement(points: int, ms: int, goal_reached: int) -> str:
    if goal_reached:
        return f"{goal_reached} apples in {seconds(ms)}"
    return f"{count(points, 'point')} in {clock(ms)}"
