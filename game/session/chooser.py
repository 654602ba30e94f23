"""The rules that a player is putting together. Each choice keeps the others, or is refused."""

from random import choice, sample
from typing import Any, NamedTuple

from game.modes import mode_for
from game.notices import Notice
from game.rules import (
    CHOICES,
    MOST_SNAKES,
    PEOPLE,
    PRESETS,
    Option,
    Rules,
    gentle_speed,
    objection,
    reconciled,
    usual_speed,
)
from game.session.session import Session
from game.twists import TWISTS


class Pick(NamedTuple):
    """One picture: a field of `Rules`, and a value of it."""

    row: str
    value: Option


ROWS: dict[str, tuple[Option, ...]] = {"twists": tuple(TWISTS), **CHOICES}
PICKS = [Pick(row, value) for row, values in ROWS.items() for value in values]
# The finer speeds are on offer only while one near them is chosen.
NEAR_SPEEDS: dict[Option, tuple[Option, ...]] = {200: (500, 300, 150), 70: (100, 50)}


class Chooser:
    """Nothing reaches the board, or the saves, before `keep`."""

    def __init__(self, session: Session, seats: int = MOST_SNAKES) -> None:
        """`seats` is how many people can play on this device."""
        self._session = session
        self._seats = seats
        self._preset = ""
        self.rules = self._own_rules()
        self.is_changed = False

    def chosen(self) -> set[Pick]:
        twists = {Pick("twists", name) for name in self.rules.twists}
        values = self.rules._asdict() | {"rivals": self.rules.rival_count}
        return twists | {Pick(row, values[row]) for row in CHOICES}

    def offered(self) -> list[Pick]:
        """All but the rarer picks that do not apply just now."""
        rules = self.rules
        idle = {"maze": "maze" not in rules.twists, "skill": not rules.rival_count}
        far = {
            Pick("speed", speed)
            for usual, finer in NEAR_SPEEDS.items()
            for speed in finer
            if rules.speed not in (usual, *finer)
        }
        unfit = far | self._unseated()
        return [pick for pick in PICKS if not idle.get(pick.row) and pick not in unfit]

    def objection(self, pick: Pick) -> Notice | None:
        return objection(self._with(pick))

    def take(self, pick: Pick) -> None:
        """A twist that is on goes off. A pick that is ruled out changes nothing."""
        if not self.objection(pick):
            self.rules, self.is_changed = self._with(pick), True

    def fill(self, preset: str) -> None:
        """Set every row, by the name of a preset or else at random."""
        rules = PRESETS.get(preset) or _shuffled()
        self.rules = rules.at_speed(self._session.preferences.speed)
        self._preset, self.is_changed = preset, True

    def keep(self) -> None:
        """Put the rules on the board. A run that was there waits among the paused ones."""
        if self._preset == "tall" and self.rules.size == PRESETS["tall"].size:
            self._session.preferences.change(tall_hides_pad=True)
        self._session.lobby.choose(self.rules)
        self.is_changed = False

    def _unseated(self) -> set[Pick]:
        """More people than the device seats, and rivals that would not fit beside those chosen."""
        rules, seats = self.rules, max(self._seats, self.rules.people)
        crowds = {Pick("players", name) for name, people in PEOPLE.items() if people > seats}
        fitting = {"rival": (1, 2, 3), "duo": (0, 1, 2), "three": (0, 1)}.get(rules.players, ())
        return crowds | {Pick("rivals", count) for count in ROWS["rivals"] if count not in fitting}

    def _with(self, pick: Pick) -> Rules:
        if pick.row == "twists":
            return self.rules.toggled(str(pick.value))
        value: Any = pick.value
        rules = self.rules._replace(rivals=0) if pick.row == "players" else self.rules
        return rules._replace(**{pick.row: value}).tidied()

    def _own_rules(self) -> Rules:
        """Those on the board or, where a daily or a level has its own, the last chosen."""
        mode = self._session.controller.mode
        if not mode.rules.course and mode.query == mode_for(mode.rules, mode.seed).query:
            return mode.rules
        last = self._session.lobby.last_choice().rules
        is_paceable = usual_speed(last) and not gentle_speed(last.speed)
        return last.at_speed(self._session.preferences.speed) if is_paceable else last


def _shuffled() -> Rules:
    """One or two twists that can end a run, on a board and at a pace that suit a first try."""
    twists = sample([name for name in TWISTS if name != "peaceful"], choice((1, 2, 2)))
    rules = Rules(choice((14, "17x15", 20)), choice((150, 120)), choice((1, 3, 5)), tuple(twists))
    return reconciled(rules)[0]
