"""The menu of modes: picture tiles that each play with one press."""

from functools import cached_property

from game.levels.picture import read_level
from game.modes import mode_for
from game.notices import N_
from game.rules import PRESETS, Rules
from game.session.session import Session
from game.shuffle import shuffled_rules
from game.twists import TWISTS
from ui.board.thumbnail import thumbnail
from ui.browser.dom import by_id, find, listen
from ui.dialogs.controls import on_pick
from ui.dialogs.custom import CustomForm
from ui.dialogs.tiles import escaped, mark_current, tile
from ui.text import words
from ui.text.translation import _

PRESET_PICTURES = {
    "classic": "....... / .....@. / ...>0.. / .>>^... / .......",
    "tall": "..@.. / ..... / ..... / .0... / .^<.. / ..^.. / .>^.. / .....",
    "relaxed": ".@...@. / ....... / >>v.>0. / ..>>^.. / .....@.",
    "rush": "@...... / ......@ / >>>>>0. / ....... / ..@....",
    "feast": "@..@...@.@/..@...@.../@...>>0..@/.>>>^..@../......@..@/.@.@...@../@....@..@.",
    "safari": "....... / ..@..*. / ....... / >>v..0. / ..>>>^.",
}
CONTESTS = {
    Rules(goal=25): (
        N_("Sprint"),
        N_("25 apples against the clock"),
        "....... / >>>0@@@ / ......@ / ...@@@@ / .......",
    ),
    Rules(players="rival"): (
        N_("Rival"),
        N_("Outlast the computer"),
        "....... / ....1<< / ...@... / >>0.... / .......",
    ),
    Rules(players="duo"): (
        N_("Two players"),
        N_("On one screen"),
        ".v...v. / .v...v. / .v.@.v. / .>0.1<. / .......",
    ),
    Rules(players="autopilot"): (
        N_("Autopilot"),
        N_("Watch it fill the board"),
        ">>>>>>v / v<<<<<< / >>>>>>v / .@.0<<< / .......",
    ),
}


class MenuDialog:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._choices: list[Rules] = []  # A tile's value is its place in this list.
        by_id("presets").innerHTML = "".join(
            self._tile(PRESETS[name], _(title), _(line), PRESET_PICTURES[name])
            for name, (title, line) in words.PRESET_WORDS.items()
        )
        by_id("contests").innerHTML = "".join(
            self._tile(rules, _(title), _(line), picture)
            for rules, (title, line, picture) in CONTESTS.items()
        )
        by_id("twist-tiles").innerHTML += "".join(
            self._tile(
                Rules(twists=(name,)), words.twist_name(name), _(it.summary), it.picture, it.icon
            )
            for name, it in TWISTS.items()
        )
        on_pick(by_id("menu-dialog"), self._pick)
        listen(by_id("shuffle"), "click", lambda _: self._play(self._paced(shuffled_rules())))
        listen(by_id("custom-play"), "click", lambda _: self._play(self._custom.rules))
        # The toggle comes a moment after a click, but also when a search unfolds the form.
        listen(find(by_id("custom"), "summary"), "click", lambda _: self._draw_custom())
        listen(by_id("custom"), "toggle", lambda _: self._draw_custom())
        listen(by_id("custom"), "change", lambda _: self._mark_choice())

    def show(self) -> None:
        if by_id("custom").open:
            self._draw_custom()
        self._mark_choice()
        by_id("menu-dialog").showModal()

    @cached_property
    def _custom(self) -> CustomForm:
        return CustomForm(self._session.lobby)

    def _draw_custom(self) -> None:
        self._custom.draw(self._session.controller.mode.rules)

    def _tile(self, rules: Rules, title: str, line: str, picture: str, icon: str = "") -> str:
        self._choices.append(rules)
        drawing, note = thumbnail(read_level(picture)), f"<small>{escaped(line)}</small>"
        return tile(len(self._choices) - 1, drawing, title, note, icon)

    def _mark_choice(self) -> None:
        places = {mode_for(self._paced(rules)).query: at for at, rules in enumerate(self._choices)}
        mark_current(by_id("menu-dialog"), places.get(self._session.controller.mode.query))

    def _pick(self, place: str) -> None:
        rules = self._choices[int(place)]
        if rules == PRESETS["tall"]:
            self._session.preferences.change(tall_hides_pad=True)
        self._play(self._paced(rules))

    def _paced(self, rules: Rules) -> Rules:
        return rules.at_speed(self._session.preferences.speed)

    def _play(self, rules: Rules) -> None:
        by_id("menu-dialog").close()
        self._session.lobby.choose(rules)
        self._session.controller.resume()
        self._session.controller.get_set()
