"""How rules, times and results are put to the player."""

from engine import Cause, Game, Outcome
from game.links import Link
from game.match import Match
from game.rules import CLASSIC, PRESETS, Rules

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


def clock(ms: int, *, exact: bool = False) -> str:
    minutes, hundredths = divmod(ms // 10, 6000)
    return f"{minutes}:{hundredths // 100:02}" + (f".{hundredths % 100:02}" if exact else "")


def seconds(ms: int) -> str:
    return f"{ms / 1000:.2f} s"


def describe(link: Link) -> str:
    rules = link.rules
    parts = [f"Daily {link.daily}"] if link.daily else []
    if rules.players != "solo":
        names = {"rival": f"{rules.level.title()} rival", "duo": "Two players"}
        parts.append(names.get(rules.players, "Autopilot"))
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


def player(rules: Rules, snake: int) -> str:
    return ("You", "Rival")[snake] if rules.players == "rival" else f"Player {snake + 1}"


def victory(rules: Rules, snake: int | None) -> str:
    if snake is None:
        return "A draw"
    name = player(rules, snake)
    return "You win" if name == "You" else f"{name} wins"


def crashes(rules: Rules, game: Game) -> str:
    told = [f"{player(rules, s.index)} {CRASHES[s.crash]}" for s in game.snakes if s.crash]
    return ". ".join(told).replace("You ran into itself", "You ran into yourself")


def ending(rules: Rules, game: Game) -> tuple[str, str]:
    """A title, and the cause."""
    if game.outcome is None:
        return "Run ended", "Stopped by the player"
    if isinstance(game, Match):
        return victory(rules, game.winners[-1]), crashes(rules, game)
    if game.outcome is Outcome.WON:
        sprinted = game.apples_eaten == rules.goal
        return "You win!", f"All {rules.goal} apples eaten" if sprinted else "The board is full"
    return "Game over", f"The snake {CRASHES[game.snakes[0].crash or Cause.EDGE]}"


def score(game: Game) -> str:
    if isinstance(game, Match):
        return "–".join(map(str, game.rounds_won))
    return str(game.snakes[0].score)


def summary(rules: Rules, game: Game) -> str:
    """A run's result in a few words."""
    if isinstance(game, Match):
        return f"{score(game)} in rounds"
    goal = game.apples_eaten if game.apples_eaten == rules.goal else 0
    return achievement(game.snakes[0].score, game.elapsed_ms, goal)


def achievement(points: int, ms: int, goal_reached: int) -> str:
    if goal_reached:
        return f"{goal_reached} apples in {seconds(ms)}"
    return f"{count(points, 'point')} in {clock(ms)}"
