"""The Journey's map, and the wardrobe that its stars open."""

from game.journey import NUMBERS, journey_level, world_of
from game.journey.wardrobe import FRUITS, NAMES, SKINS
from game.levels.picture import read_level
from game.modes import mode_named
from game.modes.journey import Journey
from game.notices import N_
from game.session.events import Outdated
from game.session.session import Session
from ui.board.art import svg_of
from ui.board.thumbnail import thumbnail
from ui.browser.dom import by_id, clone, find, listen, make
from ui.browser.page import DomEvent, Element
from ui.text import words
from ui.text.translation import _

WORLDS = N_("Garden"), N_("Shore"), N_("Cavern"), N_("Ruins"), N_("Sky")


class JourneyDialog:
    def __init__(self, session: Session) -> None:
        self._controller = session.controller
        self._lobby = session.lobby
        self._records = session.records
        self._preferences = session.preferences
        self._tiles = {number: _tile(number) for number in NUMBERS}
        for world, name in enumerate(WORLDS, 1):
            tiles = (tile for number, tile in self._tiles.items() if world_of(number) == world)
            section = make("section", make("h3", _(name)), make("div", *tiles, className="tiles"))
            section.dataset.world = str(world)
            by_id("worlds").append(section)
        session.bus.on(Outdated, lambda _event: self._draw())
        listen(by_id("worlds"), "click", self._pick_level)
        listen(
            by_id("skins"),
            "change",
            lambda event: session.preferences.change(skin=event.target.value),
        )
        listen(
            by_id("fruits"),
            "change",
            lambda event: session.preferences.change(fruit=event.target.value),
        )

    @property
    def _current(self) -> Journey | None:
        """The level on the board, which may be raced."""
        mode = mode_named(self._controller.mode.query)
        return mode if isinstance(mode, Journey) else None

    def show(self) -> None:
        self._draw()
        by_id("journey-dialog").showModal()
        unplayed = (number for number in NUMBERS if not self._records.stars(number))
        self._tiles[self._current.number if self._current else next(unplayed, 1)].focus()

    def _draw(self) -> None:
        for number, tile in self._tiles.items():
            stars = self._records.stars(number)
            find(tile, "small").textContent = words.star_signs(stars)
            find(tile, "small").setAttribute("aria-label", words.stars(stars))
            tile.setAttribute(
                "aria-current", str(bool(self._current and number == self._current.number)).lower()
            )
        earned, settings = self._records.all_stars(), self._preferences.values
        by_id("star-count").textContent = f"★ {earned} / {3 * len(NUMBERS)}"
        by_id("skins").replaceChildren(*_outfits("skin", SKINS, settings.skin, earned))
        by_id("fruits").replaceChildren(*_outfits("fruit", FRUITS, settings.fruit, earned))

    def _pick_level(self, event: DomEvent) -> None:
        if tile := event.target.closest(".tile"):
            by_id("journey-dialog").close()
            speed = (self._current and self._current.speed) or self._preferences.speed
            self._lobby.open(Journey(int(tile.value), speed))
            self._controller.resume()
            self._controller.get_set()


def _tile(number: int) -> Element:
    course, tile = journey_level(number).rules.course, clone("tile")
    assert course
    tile.value = str(number)
    find(tile, ".picture").replaceChildren(thumbnail(read_level(course.picture)))
    find(tile, "b").textContent = f"{number}. {_(course.title)}"
    find(tile, "small").setAttribute("role", "img")
    return tile


def _outfits(part: str, costs: dict[str, int], worn: str, earned: int) -> list[Element]:
    labels = []
    for name, cost in costs.items():
        label = clone("outfit")
        choice = find(label, "input")
        choice.name, choice.value = part, name
        choice.checked, choice.disabled = name == worn, cost > earned
        find(label, ".swatch").append(*_sample(part, name))
        find(label, "b").textContent = _(NAMES[name])
        find(label, "small").textContent = words.stars(cost) if cost > earned else ""
        labels.append(label)
    return labels


def _sample(part: str, name: str) -> list[Element]:
    """Pieces like the board's own, so that they look as they will there in any theme."""
    if part == "skin":
        pieces = [make("i", className=f"middle left-right skin-0 tone-{n}") for n in (0, 2, 4)]
    else:
        pieces = [make("i", className="food-art", innerHTML=svg_of("apple"))]
    for piece in pieces:
        piece.setAttribute(f"data-{part}", name)
    return pieces
