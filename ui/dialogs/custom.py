"""The form for mixing rules. Each change is at once the choice, on the board behind it."""

from typing import Any

from game.phrases import apples
from game.rules import CHOICES, CLASSIC, Option, Rules, conflicts, reconciled
from game.session.lobby import Lobby
from game.twists import TWISTS
from ui.browser.dom import by_id, clone, find, listen, make
from ui.browser.page import DomEvent, Element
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
        for name, twist in TWISTS.items():
            row = clone("twist")
            find(row, "input").value = name
            find(row, "path").setAttribute("d", twist.icon)
            find(row, "b").textContent = words.twist_name(name)
            by_id("twists").append(row)
        for name in SELECTS:
            options = [make("option", _label(name, c), value=str(c)) for c in CHOICES[name]]
            self._field(name).append(*options)
        self._field("pace").max = len(PACES) - 1
        listen(self._form, "change", self._change)
        listen(self._field("pace"), "input", lambda event: self._name_pace(_pace_of(event.target)))

    def draw(self, rules: Rules) -> None:
        """Show the rules, and switch off each choice that does not go with them, saying why."""
        self.rules = rules = rules.without_level()
        for box in by_id("twists").querySelectorAll("input"):
            objection = _objection(self._toggled(box.value))
            box.checked, box.disabled = box.value in rules.twists, bool(objection)
            find(box.parentElement, "small").textContent = objection or _(TWISTS[box.value].summary)
        reasons = []
        for name in SELECTS:
            field = self._field(name)
            field.value = str(getattr(rules, name))
            for option, choice in zip(field.options, CHOICES[name], strict=True):
                reasons.append(_objection(self._with(name, choice)))
                option.disabled = bool(reasons[-1])
        by_id("choices-note").textContent = " ".join(dict.fromkeys(reasons)).strip()
        self._field("rising").checked = is_rising = rules.speed == "rising"
        self._field("pace").value = str(PACES.index(CLASSIC.speed if is_rising else rules.speed))
        self._name_pace(rules.speed)
        # A second snake is always on offer, and switches off what does not suit two.
        self._field("players").value = rules.players
        objection = _objection(self._with("players", "autopilot"))
        find(self._form, "[value=autopilot]").disabled = bool(objection)
        by_id("players-note").textContent = objection
        self._field("maze").parentElement.hidden = "maze" not in rules.twists
        self._field("skill").parentElement.hidden = rules.players != "rival"

    def _field(self, name: str) -> Element:
        return self._form.elements.namedItem(name)

    def _with(self, name: str, value: Any) -> Rules:
        return self.rules._replace(**{name: value}).tidied()

    def _toggled(self, twist: str) -> Rules:
        return self._with("twists", tuple(set(self.rules.twists) ^ {twist}))

    def _name_pace(self, speed: Option) -> None:
        by_id("pace-name").textContent = name = _(words.SPEEDS[speed][0])
        self._field("pace").setAttribute("aria-valuetext", name)

    def _change(self, event: DomEvent) -> None:
        field = event.target
        if field.name == "twists":
            wanted = self._toggled(field.value)
        elif field.name == "pace":
            wanted = self._with("speed", _pace_of(field))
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


def _pace_of(slider: Element) -> Option:
    return PACES[int(slider.value)]


def _objection(rules: Rules) -> str:
    return next((say(reason) for reason, _mended in conflicts(rules)), "")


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
