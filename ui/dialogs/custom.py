"""The form for mixing rules. Each change is at once the choice, on the board behind it."""

from typing import Any

from game.phrases import apples
from game.rules import CHOICES, CLASSIC, Option, Rules, reconciled
from game.session.lobby import Lobby
from game.twists import TWISTS
from ui.browser.dom import by_id, find, listen
from ui.browser.page import DomEvent, Element
from ui.dialogs.controls import draw_twists, objection, options, toggled
from ui.text import words
from ui.text.saying import say
from ui.text.translation import _

SELECTS = ("size", "apples", "goal", "maze", "skill")
PACES = [speed for speed in CHOICES["speed"] if speed != "rising"]  # From slowest to fastest.


class CustomForm:
    def __init__(self, lobby: Lobby) -> None:
        self.rules = CLASSIC
        self._lobby = lobby
        self._form = by_id("menu-form")
        for name in SELECTS:
            self._field(name).append(*options((each, _label(name, each)) for each in CHOICES[name]))
        self._field("pace").max = len(PACES) - 1
        listen(self._form, "change", self._change)
        listen(self._field("pace"), "input", lambda _: self._name_pace(self._pace))

    def draw(self, rules: Rules) -> None:
        """Show the rules, and switch off each choice that does not go with them, saying why."""
        self.rules = rules = rules.without_level()
        draw_twists(by_id("twists"), TWISTS, rules)
        reasons = []
        for name in SELECTS:
            field = self._field(name)
            field.value = str(getattr(rules, name))
            for option, choice in zip(field.options, CHOICES[name], strict=True):
                reasons.append(objection(self._with(name, choice)))
                option.disabled = bool(reasons[-1])
        by_id("choices-note").textContent = " ".join(dict.fromkeys(reasons)).strip()
        self._field("rising").checked = is_rising = rules.speed == "rising"
        self._field("pace").value = str(PACES.index(CLASSIC.speed if is_rising else rules.speed))
        self._name_pace(rules.speed)
        # A second snake is always on offer, and switches off what does not suit two.
        self._field("players").value = rules.players
        by_id("players-note").textContent = reason = objection(self._with("players", "autopilot"))
        find(self._form, "[value=autopilot]").disabled = bool(reason)
        self._field("maze").parentElement.hidden = "maze" not in rules.twists
        self._field("skill").parentElement.hidden = rules.players != "rival"

    @property
    def _pace(self) -> Option:
        return PACES[int(self._field("pace").value)]

    def _field(self, name: str) -> Element:
        return self._form.elements.namedItem(name)

    def _with(self, name: str, value: Any) -> Rules:
        return self.rules._replace(**{name: value}).tidied()

    def _name_pace(self, speed: Option) -> None:
        by_id("pace-name").textContent = name = _(words.SPEEDS[speed][0])
        self._field("pace").setAttribute("aria-valuetext", name)

    def _change(self, event: DomEvent) -> None:
        field = event.target
        if field.name == "twists":
            wanted = toggled(self.rules, field.value)
        elif field.name == "pace":
            wanted = self._with("speed", self._pace)
        elif field.name == "rising":
            wanted = self._with("speed", "rising" if field.checked else CLASSIC.speed)
        else:
            choice = next(each for each in CHOICES[field.name] if str(each) == field.value)
            wanted = self._with(field.name, choice)
        rules, changes = reconciled(wanted)
        self._lobby.choose(rules)
        self.draw(rules)
        if changes:
            reasons = " ".join(map(say, changes))
            by_id("players-note").textContent = _("Switched off: {reasons}").format(reasons=reasons)


def _label(name: str, choice: Any) -> str:
    if choice is None:
        return _("Surprise me") if name == "maze" else _("None")
    if name == "size":
        return words.board_size(Rules(size=choice))
    if name == "goal":
        return _("Whole board") if choice == "all" else say(apples(choice))
    if name == "skill":
        return _(words.RIVALS[choice][0])
    return _(words.MAZES[choice]) if name == "maze" else str(choice)
