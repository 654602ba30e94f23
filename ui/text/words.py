"""Names and describes a game's rules in the player's language."""

from game.notices import N_
from game.query import players_of
from game.rules import CLASSIC, PRESETS, Option, Rules, gentle_speed
from ui.text import formats
from ui.text.translation import _, ngettext

PRESET_NAMES = {
    "classic": N_("Classic"),
    "tall": N_("Tall"),
    "relaxed": N_("Relaxed"),
    "rush": N_("Rush"),
    "feast": N_("Feast"),
    "safari": N_("Safari"),
}
PRESET_SUMMARIES = {
    "classic": N_("The original"),
    "tall": N_("Fills a phone"),
    "relaxed": N_("Slow, no crashes"),
    "rush": N_("Ever faster"),
    "feast": N_("Huge, ten apples"),
    "safari": N_("Chase beetles"),
}
SPEEDS: dict[Option, tuple[str, str]] = {  # Each has a label, and a form for use in a description.
    "step": (N_("Step by step"), N_("step by step")),
    500: (N_("Slowest"), N_("slowest")),
    300: (N_("Slower"), N_("slower")),
    200: (N_("Slow"), N_("slow")),
    150: (N_("Leisurely"), N_("leisurely")),
    120: (N_("Normal"), N_("normal speed")),
    100: (N_("Brisk"), N_("brisk")),
    70: (N_("Fast"), N_("fast")),
    50: (N_("Wild"), N_("wild")),
    "rising": (N_("Rising"), N_("rising speed")),
}
RIVALS: dict[Option, tuple[str, str]] = {
    "easy": (N_("Easy"), N_("Vs computer (easy)")),
    "medium": (N_("Medium"), N_("Vs computer")),
    "hard": (N_("Hard"), N_("Vs computer (hard)")),
}
PLAYERS = {
    "solo": N_("Solo"),
    "rival": N_("Vs computer"),
    "duo": N_("Two players"),
    "three": N_("Three players"),
    "four": N_("Four players"),
    "autopilot": N_("Autopilot"),
}
MAZES = {
    "corners": N_("Corners"),
    "pillars": N_("Pillars"),
    "lanes": N_("Lanes"),
    "gates": N_("Gates"),
    "cross": N_("Cross"),
    "court": N_("Court"),
    "frame": N_("Frame"),
    "studs": N_("Studs"),
    "shelves": N_("Shelves"),
    "hooks": N_("Hooks"),
}


def twist_name(name: str) -> str:
    """Return a twist's translated display name, given its ID, such as "wrap"."""
    return _(name.title())


def board_size(rules: Rules) -> str:
    """Return the board's dimensions as text, such as "20 × 20"."""
    return "{}\u00a0×\u00a0{}".format(*rules.dimensions)


def describe(rules: Rules, seed: int | None = None) -> str:
    """Return a game's name, with any unusual rules and the seed, if given, in brackets."""
    board, details = _board_name_and_details(
        rules._replace(people=1, rivals=0, goal=None).normalised()
    )
    if name := _contest_name(rules):
        details = [*_rival_details(rules), *([] if board == _("Classic") else [board]), *details]
    if seed is not None:
        details.append(_("seed {seed}").format(seed=str(seed)))
    if not details:
        return name or board
    return _("{game} ({details})").format(game=name or board, details=_(", ").join(details))


def _contest_name(rules: Rules) -> str:
    """Return the name of the sprint, match or autopilot game, or "" for a plain solo game."""
    if rules.goal == "all":
        return _("Sprint to a full board")
    if rules.goal:
        return _("Sprint to {goal}").format(goal=rules.goal)
    if rules.people != 1:
        people = _(PLAYERS[players_of(rules)])
        return f"{people} + {rivals(rules.rivals)}" if rules.rivals else people
    if (count := rules.rivals) > 1:
        return ngettext("Vs {count} computer", "Vs {count} computers", count).format(count=count)
    return _(RIVALS[rules.skill][1]) if count else ""


def _rival_details(rules: Rules) -> list[str]:
    """Return the computer's skill, unless it is the default or is part of the match's name."""
    is_named = rules.skill == CLASSIC.skill or (rules.people, rules.rivals) == (1, 1)
    return [] if is_named else [_(RIVALS[rules.skill][0])]


def rivals(count: int) -> str:
    """Return a number of computer players as text, such as "2 computers"."""
    return ngettext("{count} computer", "{count} computers", count).format(count=count)


def _board_name_and_details(rules: Rules) -> tuple[str, list[str]]:
    for name, preset in PRESETS.items():
        if preset == rules:
            return _(PRESET_NAMES[name]), []
        if preset.speed != "rising" and preset.at_speed(gentle_speed(rules.speed)) == rules:
            return _(PRESET_NAMES[name]), [_(SPEEDS[rules.speed][1])]
    return formats.joined(list(map(twist_name, rules.twists))) or _("Classic"), details_of(rules)


def details_of(rules: Rules) -> list[str]:
    """Return the maze layout, size, speed and number of apples, where they are not the default."""
    details = [_(MAZES[rules.maze])] if rules.maze else []
    if rules.size != CLASSIC.size:
        details.append(board_size(rules))
    if rules.speed != CLASSIC.speed:
        details.append(_(SPEEDS[rules.speed][1]))
    if rules.apples != CLASSIC.apples:
        count = rules.apples
        details.append(ngettext("{count} apple", "{count} apples", count).format(count=count))
    return details


def stars(count: int) -> str:
    """Return a number of stars as text, such as "2 stars"."""
    return ngettext("{count} star", "{count} stars", count).format(count=count)


def wins(count: int) -> str:
    """Return a number of wins as text, such as "2 wins"."""
    return ngettext("{count} win", "{count} wins", count).format(count=count)


def star_signs(count: int) -> str:
    """Return a rating out of three as filled and empty stars, such as "★★☆"."""
    return "★" * count + "☆" * (3 - count)
