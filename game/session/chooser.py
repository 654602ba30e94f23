"""The state of the Modes dialog: the rules that a player is choosing, one option at a time."""

from random import choice, sample
from typing import Any, NamedTuple

from game.modes import mode_for
from game.notices import Notice
from game.query import LINK_CHOICES, PLAYERS, players_of
from game.rules import (
    MAX_SNAKES,
    PRESETS,
    Option,
    Rules,
    conflict_notice,
    gentle_speed,
    resolve_conflicts,
    usual_speed,
)
from game.session.session import Session
from game.twists import TWISTS


class Pick(NamedTuple):
    """One option in the dialog: a field of `Rules`, and a value for it."""

    row: str
    value: Option


ROWS: dict[str, tuple[Option, ...]] = {"twists": tuple(TWISTS), **LINK_CHOICES}
PICKS = [Pick(row, value) for row, values in ROWS.items() for value in values]
# The dialog offers only these. Any other value that is chosen takes the place of the last one.
USUAL: dict[str, tuple[Option, ...]] = {
    "speed": (200, 120, 70, "rising", 50),
    "size": (10, 14, 20, 30),
}


class Chooser:
    """Holds the rules being chosen. The board and the saves change only when they are applied."""

    def __init__(self, session: Session, seats: int = MAX_SNAKES) -> None:
        """Start from the current rules. `seats` is how many people can play on this device."""
        self._session = session
        self._preset = ""
        self.rules = self._initial_rules()
        self._max_people = max(seats, self.rules.people)
        self.is_changed = False

    @property
    def matching_preset(self) -> str | None:
        """The name of the preset that has exactly these rules, if there is one."""
        speed = self._session.preferences.speed
        return next((name for name in PRESETS if PRESETS[name].at_speed(speed) == self.rules), None)

    def chosen(self) -> set[Pick]:
        """Return the selected options, with maze layout and rival skill only where they apply."""
        rules = self.rules
        values = rules._asdict() | {"players": players_of(rules)}
        applies = {"maze": "maze" in rules.twists, "skill": rules.rivals > 0}
        twists = {Pick("twists", name) for name in rules.twists}
        return twists | {Pick(row, values[row]) for row in LINK_CHOICES if applies.get(row, True)}

    def offered(self) -> list[Pick]:
        """Return the options to show: those that apply to the chosen rules and to this device."""
        rules = self.rules
        applies = {
            "maze": "maze" in rules.twists,
            "skill": rules.rivals > 0,
            "rivals": rules.is_match and rules.people < MAX_SNAKES,
            "goal": rules.is_solo,
        }
        values = {row: values for row, values in ROWS.items() if applies.get(row, True)}
        values["players"] = tuple(name for name in PLAYERS if PLAYERS[name][0] <= self._max_people)
        for row, usual in USUAL.items():
            chosen = getattr(rules, row)
            values[row] = usual if chosen in usual else (*usual[:-1], chosen)
        return [pick for pick in PICKS if pick.value in values.get(pick.row, ())]

    def conflict_notice(self, pick: Pick) -> Notice | None:
        """Return why this option conflicts with the chosen rules, or None if it does not."""
        return conflict_notice(self._rules_with(pick))

    def take(self, pick: Pick) -> None:
        """Apply an option to the chosen rules, unless it conflicts. A twist is toggled."""
        if not self.conflict_notice(pick):
            self.rules, self.is_changed = self._rules_with(pick), True

    def fill(self, preset: str) -> None:
        """Set the rules to the named preset (random for any other name), at the player's speed."""
        rules = PRESETS.get(preset) or _random_rules()
        self.rules = rules.at_speed(self._session.preferences.speed)
        self._preset, self.is_changed = preset, True

    def keep(self) -> None:
        """Save the rules as the last choice and open their game.

        Choosing the "tall" preset also stores the setting that hides the on-screen arrow pad.
        """
        if self._preset == "tall" and self.rules.size == PRESETS["tall"].size:
            self._session.preferences.change(tall_hides_pad=True)
        self._session.launcher.choose(self.rules)
        self.is_changed = False

    def _rules_with(self, pick: Pick) -> Rules:
        rules = self.rules
        match pick:
            case Pick("twists", str(name)):
                return rules.toggled(name)
            case Pick("players", str(name)):
                people, rivals = PLAYERS[name]
                return rules._replace(people=people, rivals=rivals).normalised()
        value: Any = pick.value
        return rules._replace(**{pick.row: value}).normalised()

    def _initial_rules(self) -> Rules:
        """Return the current game's rules or, on Home, a daily or a level, the last chosen ones.

        The last chosen rules follow the player's speed setting if they had their usual speed.
        """
        mode = self._session.controller.mode
        is_picked = not (mode.rules.course or self._session.controller.is_home)
        if is_picked and mode.query == mode_for(mode.rules, mode.seed).query:
            return mode.rules
        last = self._session.launcher.last_choice().rules
        follows_speed_setting = usual_speed(last) and not gentle_speed(last.speed)
        return last.at_speed(self._session.preferences.speed) if follows_speed_setting else last


def _random_rules() -> Rules:
    twists = sample([name for name in TWISTS if name != "peaceful"], choice((1, 2, 2)))
    rules = Rules(choice((14, "17x15", 20)), choice((150, 120)), choice((1, 3, 5)), tuple(twists))
    return resolve_conflicts(rules)[0]
