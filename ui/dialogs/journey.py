"""The dialog that shows the Journey's map."""

from deferred_files import JOURNEY_MAP  # snake_site/builder/journey_map.py generates this.

from game.journey import PUZZLES, TIMED, next_level, world_of
from game.journey.wardrobe import next_reward, outfit_of
from game.modes.journey import Journey, journey_mode
from game.notices import N_
from game.saves.stars import total_stars
from game.session.events import SavesChanged, SettingsChanged
from game.session.session import Session
from ui.browser.dom import by_id, find
from ui.dialogs.controls import on_pick, set_current
from ui.dialogs.swatches import star_count, swatch, unlock_condition
from ui.text import words
from ui.text.escaping import escaped
from ui.text.translation import _

WORLDS = N_("Garden"), N_("Shore"), N_("Cavern"), N_("Ruins"), N_("Sky"), N_("Teahouse")
# The road passes through the stops that map.css places. It goes across and back, and then on to the
# next world. In the last world it crosses twice more.
BEND = "M6 0V46Q6 92 21 92H76C99 92 99 216 76 216H21"
ROAD, LAST_ROAD = f"{BEND}Q6 216 6 262V290", f"{BEND}C1 216 1 340 21 340H76C99 340 99 464 76 464H23"
FLAG = '<svg class="finish" aria-hidden="true"><use href="#finish-flag"/></svg>'
SNAKE_MARKER = (
    '<svg class="you" aria-hidden="true" viewBox="0 0 64 40">'
    '<path class="outer" d="M6 35q8-18 16-4t16-12"/><path class="inner" d="M6 35q8-18 16-4t16-12"/>'
    '<path class="tongue" d="M52 17h7l3-3m-3 3 3 3"/><ellipse cx="41" cy="15" rx="13" ry="10"/>'
    '<path class="whites" d="M37 8h.1M47 8h.1"/><path class="pupils" d="M38 9h.1M48 9h.1"/></svg>'
)


class JourneyDialog:
    """Shows every level of the Journey with its stars, and opens the one that is clicked."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._stars: dict[int, int] = {}  # The stars that the map now shows, by level.
        self._marker_level = 0  # The level at which the map shows the snake.
        session.bus.on(SavesChanged, lambda _: self._draw())
        session.bus.on(SettingsChanged, lambda _: self._apply_skin())
        on_pick(by_id("worlds"), self._open_level)
        on_pick(by_id("map-parts"), self._go_to_part)
        self._apply_skin()

    def show(self) -> None:
        self._draw()
        by_id("journey-dialog").showModal()
        number = self._current.number if self._current else self._marker_level
        find(by_id("worlds"), f'[value="{number}"]').focus()

    @property
    def _current(self) -> Journey | None:
        """The Journey level that is being played, raced or watched, or else None."""
        mode = self._session.controller.mode
        return mode if isinstance(mode, Journey) else None

    @property
    def _next_level(self) -> int:
        return next_level(self._stars, self._current.number if self._current else 0)

    def _draw(self) -> None:
        stars = self._session.records.stars_by_level()
        drawn, self._stars = (self._stars, self._marker_level), stars
        self._marker_level = self._next_level
        if (stars, self._marker_level) != drawn:  # A needless redraw would lose the focus.
            by_id("worlds").innerHTML = "".join(map(self._world_html, range(1, len(WORLDS) + 1)))
        set_current(by_id("worlds"), self._current.number if self._current else None)
        for label, numbers in (by_id("level-stars"), TIMED), (by_id("puzzle-stars"), PUZZLES):
            label.textContent = f"★ {sum(stars[n] for n in numbers)}/{3 * len(numbers)}"
        earned = total_stars(self._session.store)
        find(by_id("journey-dialog"), ".star-count").textContent = star_count(earned)
        by_id("next-reward").innerHTML = _next_reward_html(earned)

    def _go_to_part(self, part: str) -> None:
        numbers = PUZZLES if part == "puzzles" else TIMED
        number = next((n for n in numbers if not self._stars[n]), numbers[0])
        stop = find(by_id("worlds"), f'[value="{number}"]')
        stop.parentElement.scrollIntoView(block="start")
        stop.focus()

    def _apply_skin(self) -> None:
        by_id("worlds").dataset.skin = outfit_of(self._session.preferences.values).skin

    def _world_html(self, world: int) -> str:
        marker_level, title = self._marker_level, escaped(_(WORLDS[world - 1]))
        stops = (
            _level_button_html(n, stars, n == marker_level)
            for n, stars in self._stars.items()
            if world_of(n) == world
        )
        road, height, end = ROAD, 290, ""
        if world == world_of(PUZZLES.start):
            title += f" <span>{escaped(_('Puzzles'))}</span>"
            road, height, end = LAST_ROAD, 560, FLAG
        return (
            f'<section data-world="{world}">'
            f'<svg class="clump" aria-hidden="true"><use href="#scenery-{world}"/></svg>'
            f'<svg class="road" aria-hidden="true" viewBox="0 0 100 {height}" '
            f'preserveAspectRatio="none"><path d="{road}"/><path d="{road}"/></svg>'
            f"<h3>{title}</h3>{end}{''.join(stops)}</section>"
        )

    def _open_level(self, number: str) -> None:
        by_id("journey-dialog").close()
        speed = (self._current and self._current.speed) or self._session.preferences.speed
        self._session.launcher.open(journey_mode(int(number), speed))


def _level_button_html(number: int, stars: int, is_next: bool) -> str:
    """Return a level's map button, with its title, its stars and a snake marker if `is_next`."""
    title, label = escaped(_(JOURNEY_MAP[number])), escaped(words.stars(stars))
    return (
        f'<button type="button" class="stop{" won" if stars else ""}" value="{number}">'
        f"{SNAKE_MARKER if is_next else ''}<b>{number}</b> {title} "
        f'<small role="img" aria-label="{label}">{words.star_signs(stars)}</small></button>'
    )


def _next_reward_html(stars: int) -> str:
    """Return HTML for the next skin or fruit that stars unlock, or "Wardrobe" if none is left."""
    name = next_reward(stars)
    return (
        swatch(name) + unlock_condition(name, stars) if name else f"<b>{escaped(_('Wardrobe'))}</b>"
    )
