"""The game modes, and the functions that find the mode for some rules, a run or a link."""

from datetime import date

from game import query as reader
from game.levels.checks import course_faults
from game.modes.autopilot import AutopilotDemo
from game.modes.base import Mode
from game.modes.classic import Classic
from game.modes.custom_level import CustomLevel
from game.modes.daily import Daily
from game.modes.journey import Journey
from game.modes.match import Duo, Party, VsComputer
from game.modes.solo import Solo
from game.notices import Notice, Topic
from game.rules import CLASSIC, Rules, gentle_speed
from game.saves.records import Records

# These modes have a link parameter of their own. If a link has several, the first here is used.
NAMED: tuple[type[Mode], ...] = (Daily, Journey)


def mode_for(rules: Rules, seed: int | None = None) -> Mode:
    """Return the mode that plays these rules: a custom level, a match, solo or the autopilot."""
    rules = rules._replace(edition=CLASSIC.edition)  # All editions share a link and a record.
    if rules.course:
        return CustomLevel(rules, seed)
    if rules.is_match:
        is_party = rules.people > 1 and rules.player_count > 2
        return (Party if is_party else VsComputer if rules.people == 1 else Duo)(rules, seed)
    if seed is None and rules == CLASSIC.at_speed(gentle_speed(rules.speed)):
        return Classic(rules)
    return (Solo if rules.people else AutopilotDemo)(rules, seed)


def mode_of_run(rules: Rules, seed: int, today: date) -> Mode:
    named = (kind.of_run(rules, seed, today) for kind in NAMED)
    return next(filter(None, named), None) or mode_for(rules, seed)


def mode_to_play(rules: Rules, seed: int, records: Records) -> Mode:
    """Return the mode that a race or a league on this board counts for.

    The seed came with someone's run, so it has its own record only if the player has used it.
    """
    mode = mode_of_run(rules, seed, records.today())
    is_named = rules.course or mode.query != mode_for(rules, seed).query
    if is_named:
        return mode
    any_seed = mode_for(rules)
    best = records.best_run(any_seed.query)
    # Earlier releases recorded a race against your own best under its seed.
    is_chosen = records.top(mode.query) and not (best and best.seed == seed)
    return mode if is_chosen else any_seed


def read_link(query: str) -> tuple[Mode | None, list[Notice]]:
    """Return the mode that a URL query names, or None, and notices about its problems.

    A query that is too long, or that holds an unplayable level, gives Classic.
    """
    if len(query) > reader.MAX_QUERY_LENGTH:
        return Classic(), [Notice(Topic.LINK_TOO_LONG, limit=reader.MAX_QUERY_LENGTH)]
    named, kinds = reader.parameters(query), {kind.parameter: kind for kind in NAMED}
    values, unknown = reader.read_values(named)
    own = [name for name in kinds if name in named]
    faults = reader.unknown_game_parameters(named, kinds) + unknown
    if not (values or unknown or own):
        return None, faults
    for name in own:
        try:
            mode = kinds[name].from_link(reader.bare(named[name]), values)
        except ValueError:
            faults.append(reader.unknown_value(name, named[name], "none"))
        else:
            has_more = values or name != own[-1]
            return mode, [*faults, Notice(Topic.HAS_OWN_RULES)] if has_more else faults
    seed = values.pop("seed", None)
    rules, left_out = reader.rules_of(values)
    if unplayable := course_faults(rules):
        return Classic(), unplayable
    return mode_for(rules, seed), faults + left_out


def mode_named(query: str) -> Mode:
    """Return the mode that a stored query names, or Classic if it names none."""
    return read_link(query)[0] or Classic()
