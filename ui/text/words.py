"""How rules and times are put to the player."""

from game.links import Link
from game.rules import CLASSIC, PRESETS, SPEED_NAMES, Rules
from ui.text.translation import _, ngettext


def clock(ms: int) -> str:
    return f"{ms // 60_000}:{ms // 1000 % 60:02}"


def seconds(ms: int) -> str:
    return _("{seconds:.2f} s").format(seconds=ms / 1000)


def points(count: int) -> str:
    return ngettext("{count:,} point", "{count:,} points", count).format(count=count)


def apples(count: int) -> str:
    return ngettext("{count} apple", "{count} apples", count).format(count=count)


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
        parts.append(f"{SPEED_NAMES[rules.speed].title()} speed")
    if rules.apples != CLASSIC.apples:
        parts.append(apples(rules.apples))
    return parts
