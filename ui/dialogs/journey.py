"""The Journey's map, and the wardrobe that its stars open."""

from later_files import JOURNEY_MAP  # From snake_site/builder/journey_map.py.

from game.journey import NUMBERS, world_of
from game.journey.wardrobe import FRUITS, NAMES, SKINS
from game.modes import mode_named
from game.modes.journey import Journey
from game.notices import N_
from game.session.events import Outdated
from game.session.session import Session
from ui.board.art import svg_of
from ui.browser.dom import by_id, find, listen
from ui.browser.page import DomEvent
from ui.dialogs.controls import on_pick
from ui.dialogs.tiles import escaped, mark_current, tile
from ui.text import words
from ui.text.translation import _

WORLDS = N_("Garden"), N_("Shore"), N_("Cavern"), N_("Ruins"), N_("Sky")
# Pieces like the board's own, so that they look as they will there in any theme.
SAMPLES = {
    "skin": "".join(f'<i class="middle left-right skin-0 tone-{n}" WORN></i>' for n in (0, 2, 4)),
    "fruit": f'<i class="food-art" WORN>{svg_of("apple")}</i>',
}


class JourneyDialog:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._stars: dict[int, int] = {}  # As the map shows them, by level.
        session.bus.on(Outdated, lambda _: self._draw())
        on_pick(by_id("worlds"), self._play)
        listen(by_id("journey-dialog"), "change", self._wear)

    def show(self) -> None:
        self._draw()
        by_id("journey-dialog").showModal()
        unplayed = (number for number, stars in self._stars.items() if not stars)
        number = self._current.number if self._current else next(unplayed, 1)
        find(by_id("worlds"), f'[value="{number}"]').focus()

    @property
    def _current(self) -> Journey | None:
        """The level on the board, which may be raced."""
        mode = mode_named(self._session.controller.mode.query)
        return mode if isinstance(mode, Journey) else None

    def _draw(self) -> None:
        stars = {number: self._session.records.stars(number) for number in NUMBERS}
        if stars != self._stars:  # Otherwise the focus stays on its tile.
            self._stars = stars
            by_id("worlds").innerHTML = "".join(map(self._world, range(1, len(WORLDS) + 1)))
        mark_current(by_id("worlds"), self._current.number if self._current else None)
        earned, settings = sum(stars.values()), self._session.preferences.values
        by_id("star-count").textContent = f"★ {earned} / {3 * len(NUMBERS)}"
        by_id("skins").innerHTML = _outfits("skin", SKINS, settings.skin, earned)
        by_id("fruits").innerHTML = _outfits("fruit", FRUITS, settings.fruit, earned)

    def _world(self, world: int) -> str:
        tiles = (_tile(n, stars) for n, stars in self._stars.items() if world_of(n) == world)
        return (
            f'<section data-world="{world}"><h3>{escaped(_(WORLDS[world - 1]))}</h3>'
            f'<div class="tiles">{"".join(tiles)}</div></section>'
        )

    def _play(self, number: str) -> None:
        by_id("journey-dialog").close()
        speed = (self._current and self._current.speed) or self._session.preferences.speed
        self._session.lobby.open(Journey(int(number), speed))
        self._session.controller.resume()
        self._session.controller.get_set()

    def _wear(self, event: DomEvent) -> None:
        self._session.preferences.change(**{event.target.name: event.target.value})


def _tile(number: int, stars: int) -> str:
    (title, picture), label = JOURNEY_MAP[number], escaped(words.stars(stars))
    note = f'<small role="img" aria-label="{label}">{words.star_signs(stars)}</small>'
    return tile(number, picture, f"{number}. {_(title)}", note)


def _outfits(part: str, costs: dict[str, int], worn: str, earned: int) -> str:
    labels = []
    for name, cost in costs.items():
        state = " checked" * (name == worn) + " disabled" * (cost > earned)
        swatch = SAMPLES[part].replace("WORN", f'data-{part}="{name}"')
        price = words.stars(cost) if cost > earned else ""
        labels.append(
            f'<label><input type="radio" name="{part}" value="{name}"{state}>'
            f'<i class="swatch">{swatch}</i><b>{escaped(_(NAMES[name]))}</b> '
            f"<small>{escaped(price)}</small></label>"
        )
    return "".join(labels)
