"""The menu of modes: picture tiles that each play with one press."""

from game.levels.picture import read_level
from game.modes import mode_for
from game.notices import N_
from game.rules import PRESETS, Rules
from game.session.session import Session
from game.shuffle import shuffled_rules
from game.twists import TWISTS
from ui.board.thumbnail import thumbnail
from ui.browser.dom import by_id, clone, find, listen
from ui.browser.page import DomEvent, Element
from ui.dialogs.custom import CustomForm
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
        self._controller = session.controller
        self._lobby = session.lobby
        self._preferences = session.preferences
        self._custom = CustomForm(session.lobby)
        self._tiles: list[tuple[Rules, Element]] = []
        for name, rules in PRESETS.items():
            title, line = words.PRESET_WORDS[name]
            self._add_tile(by_id("presets"), rules, _(title), _(line), PRESET_PICTURES[name])
        for rules, (title, line, picture) in CONTESTS.items():
            self._add_tile(by_id("contests"), rules, _(title), _(line), picture)
        for name, twist in TWISTS.items():
            rules, title = Rules(twists=(name,)), words.twist_name(name)
            self._add_tile(
                by_id("twist-tiles"), rules, title, _(twist.summary), twist.picture, twist.icon
            )
        listen(by_id("menu-dialog"), "click", self._pick_tile)
        listen(by_id("shuffle"), "click", lambda _event: self._play(self._paced(shuffled_rules())))
        listen(by_id("custom-play"), "click", lambda _event: self._play(self._custom.rules))
        listen(by_id("menu-form"), "change", lambda _event: self._mark_choice())

    def show(self) -> None:
        self._custom.draw(self._controller.mode.rules)
        self._mark_choice()
        by_id("menu-dialog").showModal()

    def _add_tile(
        self, shelf: Element, rules: Rules, title: str, line: str, picture: str, icon: str = ""
    ) -> None:
        tile = clone("tile")
        tile.value = str(len(self._tiles))
        find(tile, ".picture").append(thumbnail(read_level(picture)))
        find(tile, "path").setAttribute("d", icon)
        find(tile, "b").textContent, find(tile, "small").textContent = title, line
        shelf.append(tile)
        self._tiles.append((rules, tile))

    def _mark_choice(self) -> None:
        for rules, tile in self._tiles:
            is_chosen = mode_for(self._paced(rules)).query == self._controller.mode.query
            tile.setAttribute("aria-current", str(is_chosen).lower())

    def _pick_tile(self, event: DomEvent) -> None:
        if tile := event.target.closest(".tile[value]"):
            rules = self._tiles[int(tile.value)][0]
            if rules == PRESETS["tall"]:
                self._preferences.change(tall_hides_pad=True)
            self._play(self._paced(rules))

    def _paced(self, rules: Rules) -> Rules:
        return rules.at_speed(self._preferences.speed)

    def _play(self, rules: Rules) -> None:
        by_id("menu-dialog").close()
        self._lobby.choose(rules)
        self._controller.resume()
        self._controller.get_set()
