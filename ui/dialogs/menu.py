"""The menu of modes. Each change is at once the choice, on the board behind it."""

from datetime import date
from typing import Any

from game.links import Link
from game.rules import CHOICES, PRESETS, SPEED_NAMES, Option, Rules, conflicts, reconciled
from game.session.lobby import Lobby
from game.twists import TWISTS
from ui.browser.dom import by_id, clone, find, listen, make
from ui.browser.page import DomEvent, Element
from ui.text.messages import sentence

PRESET_LINES = {
    "Classic": "The original",
    "Relaxed": "No crashes",
    "Rush": "Ever faster",
    "Feast": "Huge, ten apples",
    "Handset": "Wrap and beetles",
}
SELECTS = ("size", "speed", "apples", "goal", "maze", "level")


class MenuDialog:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._rules = Rules()
        self._form = by_id("menu-form")
        for name, line in PRESET_LINES.items():
            button = make("button", make("b", name), make("small", line), type="button", value=name)
            by_id("presets").append(button)
        for name, twist in TWISTS.items():
            row = clone("twist")
            find(row, "input").value = name
            find(row, "path").setAttribute("d", twist.icon)
            find(row, "b").textContent = name.title()
            by_id("twists").append(row)
        for name in SELECTS:
            options = [make("option", _label(name, c), value=str(c)) for c in CHOICES[name]]
            self._field(name).append(*options)
        listen(by_id("presets"), "click", self._pick_preset)
        listen(self._form, "change", self._change)
        listen(by_id("day-form"), "submit", self._open_day)

    def show(self, *, at_days: bool = False) -> None:
        self._rules = self._lobby.link.rules
        day = by_id("day")
        day.max = str(self._lobby.today)
        day.value = str(self._lobby.link.daily or day.max)
        self._draw()
        by_id("menu-dialog").showModal()
        if at_days:
            day.focus()

    def _field(self, name: str) -> Element:
        return self._form.elements.namedItem(name)

    def _with(self, name: str, value: Any) -> Rules:
        return self._rules._replace(**{name: value}).tidied()

    def _toggled(self, twist: str) -> Rules:
        return self._with("twists", tuple(set(self._rules.twists) ^ {twist}))

    def _pick_preset(self, event: DomEvent) -> None:
        if button := event.target.closest("button"):
            self._choose(PRESETS[button.value])

    def _change(self, event: DomEvent) -> None:
        name, text = event.target.name, event.target.value
        if name == "twists":
            self._choose(self._toggled(text))
        elif name in CHOICES:
            self._choose(self._with(name, next(c for c in CHOICES[name] if str(c) == text)))

    def _choose(self, rules: Rules) -> None:
        self._rules, changes = reconciled(rules)
        self._lobby.choose(self._rules)
        self._draw()
        if changes:
            by_id("players-note").textContent = f"Switched off: {' '.join(map(sentence, changes))}"

    def _open_day(self, _: DomEvent) -> None:
        self._lobby.open_daily(date.fromisoformat(by_id("day").value))

    def _draw(self) -> None:
        """Show the rules, and switch off each choice that does not go with them."""
        rules = self._rules
        for button in by_id("presets").children:
            is_on = Link(PRESETS[button.value]) == self._lobby.link
            button.setAttribute("aria-pressed", str(is_on).lower())
        for box in by_id("twists").querySelectorAll("input"):
            objection = _objection(self._toggled(box.value))
            box.checked, box.disabled = box.value in rules.twists, bool(objection)
            line = find(box.parentElement, "small")
            line.textContent = objection or TWISTS[box.value].summary
        reasons = []
        for name in SELECTS:
            field = self._field(name)
            field.value = str(getattr(rules, name))
            for option, choice in zip(field.options, CHOICES[name], strict=True):
                reasons.append(_objection(self._with(name, choice)))
                option.disabled = bool(reasons[-1])
        by_id("choices-note").textContent = " ".join(dict.fromkeys(reasons)).strip()
        # A second snake is always on offer, and switches off what does not suit two.
        self._field("players").value = rules.players
        objection = _objection(self._with("players", "autopilot"))
        find(self._form, "[value=autopilot]").disabled = bool(objection)
        by_id("players-note").textContent = objection
        self._field("maze").parentElement.hidden = "maze" not in rules.twists
        self._field("level").parentElement.hidden = rules.players != "rival"


def _objection(rules: Rules) -> str:
    return next((sentence(reason) for reason, _ in conflicts(rules)), "")


def _label(name: str, choice: Option) -> str:
    if choice is None:
        return "Surprise me" if name == "maze" else "None"
    if name == "speed":
        return SPEED_NAMES[choice].title()
    labels = {"size": f"{choice} × {choice}", "goal": f"{choice} apples"}
    return labels.get(name, str(choice).title())
