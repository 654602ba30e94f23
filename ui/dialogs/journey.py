"""The Journey's map, and the wardrobe that its stars open."""

from later_files import JOURNEY_MAP  # From snake_site/builder/journey_map.py.

from game.journey import NUMBERS, next_level, world_of
from game.journey.wardrobe import FRUITS, NAMES, SKINS
from game.modes import mode_named
from game.modes.journey import Journey, stop_at
from game.notices import N_
from game.session.events import Outdated
from game.session.session import Session
from ui.board.art import svg_of
from ui.browser.dom import by_id, find, listen
from ui.browser.page import DomEvent
from ui.dialogs.controls import on_pick
from ui.dialogs.tiles import escaped, mark_current
from ui.text import words
from ui.text.translation import _

WORLDS = N_("Garden"), N_("Shore"), N_("Cavern"), N_("Ruins"), N_("Sky")
# Pieces like the board's own, so that they look as they will there in any theme.
SAMPLES = {
    "skin": "".join(f'<i class="middle left-right skin-0 tone-{n}" WORN></i>' for n in (0, 2, 4)),
    "fruit": f'<i class="food-art" WORN>{svg_of("apple")}</i>',
}
ROAD = "M6 0V46Q6 92 21 92H76C99 92 99 216 76 216H21Q6 216 6 262V290"  # Through map.css's stops.
YOU = (
    '<svg class="you" aria-hidden="true" viewBox="0 0 64 40">'
    '<path class="outer" d="M6 35q8-18 16-4t16-12"/><path class="inner" d="M6 35q8-18 16-4t16-12"/>'
    '<path class="tongue" d="M52 17h7l3-3m-3 3 3 3"/><ellipse cx="41" cy="15" rx="13" ry="10"/>'
    '<path class="whites" d="M37 8h.1M47 8h.1"/><path class="pupils" d="M38 9h.1M48 9h.1"/></svg>'
)


class JourneyDialog:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._stars: dict[int, int] = {}  # As the map shows them, by level.
        self._here = 0  # The stop where the map shows the snake.
        session.bus.on(Outdated, lambda _: self._draw())
        on_pick(by_id("worlds"), self._play)
        listen(by_id("journey-dialog"), "change", self._wear)

    def show(self) -> None:
        self._draw()
        by_id("journey-dialog").showModal()
        number = self._current.number if self._current else self._here
        find(by_id("worlds"), f'[value="{number}"]').focus()

    @property
    def _current(self) -> Journey | None:
        """The level on the board, which may be raced."""
        mode = mode_named(self._session.controller.mode.query)
        return mode if isinstance(mode, Journey) else None

    @property
    def _next(self) -> int:
        return next_level(self._stars, self._current.number if self._current else 1)

    def _draw(self) -> None:
        stars = self._session.records.stars_by_level()
        drawn, self._stars = (self._stars, self._here), stars
        self._here = self._next
        if (stars, self._here) != drawn:  # Otherwise the focus stays on its stop.
            by_id("worlds").innerHTML = "".join(map(self._world, range(1, len(WORLDS) + 1)))
        mark_current(by_id("worlds"), self._current.number if self._current else None)
        earned, settings = sum(stars.values()), self._session.preferences.values
        by_id("star-count").textContent = f"★ {earned} / {3 * len(NUMBERS)}"
        by_id("next-reward").innerHTML = _next_reward(earned)
        by_id("skins").innerHTML = _outfits("skin", SKINS, settings.skin, earned)
        by_id("fruits").innerHTML = _outfits("fruit", FRUITS, settings.fruit, earned)

    def _world(self, world: int) -> str:
        here = self._here
        stops = (_stop(n, it, n == here) for n, it in self._stars.items() if world_of(n) == world)
        return (
            f'<section data-world="{world}">'
            f'<svg class="clump" aria-hidden="true"><use href="#scenery-{world}"/></svg>'
            '<svg class="road" aria-hidden="true" viewBox="0 0 100 290" preserveAspectRatio="none">'
            f'<path d="{ROAD}"/><path d="{ROAD}"/></svg>'
            f"<h3>{escaped(_(WORLDS[world - 1]))}</h3>{''.join(stops)}</section>"
        )

    def _play(self, number: str) -> None:
        by_id("journey-dialog").close()
        speed = (self._current and self._current.speed) or self._session.preferences.speed
        self._session.lobby.open(stop_at(int(number), speed))
        self._session.controller.resume()
        self._session.controller.get_set()

    def _wear(self, event: DomEvent) -> None:
        self._session.preferences.change(**{event.target.name: event.target.value})


def _stop(number: int, stars: int, is_next: bool) -> str:
    title, label = escaped(_(JOURNEY_MAP[number])), escaped(words.stars(stars))
    return (
        f'<button type="button" class="stop{" won" * (stars > 0)}" value="{number}">'
        f"{YOU * is_next}<b>{number}</b> {title} "
        f'<small role="img" aria-label="{label}">{words.star_signs(stars)}</small></button>'
    )


def _next_reward(earned: int) -> str:
    locked = [(cost, name) for name, cost in (SKINS | FRUITS).items() if cost > earned]
    if not locked:
        return ""
    cost, name = min(locked)
    return (
        f"{_swatch('skin' if name in SKINS else 'fruit', name)}<b>{escaped(_(NAMES[name]))}</b> "
        f'<progress value="{earned}" max="{cost}"></progress> {escaped(words.stars(cost))}'
    )


def _swatch(part: str, name: str) -> str:
    pieces = SAMPLES[part].replace("WORN", f'data-{part}="{name}"')
    return f'<i class="swatch">{pieces}</i>'


def _outfits(part: str, costs: dict[str, int], worn: str, earned: int) -> str:
    labels = []
    for name, cost in costs.items():
        state = " checked" * (name == worn) + " disabled" * (cost > earned)
        price = words.stars(cost) if cost > earned else ""
        labels.append(
            f'<label><input type="radio" name="{part}" value="{name}"{state}>'
            f"{_swatch(part, name)}<b>{escaped(_(NAMES[name]))}</b> "
            f"<small>{escaped(price)}</small></label>"
        )
    return "".join(labels)
