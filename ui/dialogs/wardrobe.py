"""The Wardrobe dialog, with the skins and fruits that stars unlock."""

from game.journey.wardrobe import COSTS, FRUITS, NAMES, SKINS, outfit_of, part_of
from game.saves.stars import total_stars
from game.session.events import SavesChanged
from game.session.session import Session
from ui.browser.dom import Timer, by_id, find, listen
from ui.dialogs.skin_preview import SkinPreview
from ui.dialogs.swatches import star_count, swatch, unlock_condition
from ui.text import words
from ui.text.escaping import escaped
from ui.text.translation import _

# Drawing the preview is half the work of opening the dialog, so the dialog is painted first.
PREVIEW_DELAY_MS = 50


class WardrobeDialog:
    """Lets the player choose a skin and a fruit. A locked one can be previewed but is not saved."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._dialog, self._preview = by_id("wardrobe-dialog"), SkinPreview(by_id("lawn"))
        self._preview_timer = Timer(self._preview.start)
        self._stars = -1  # The star count that the choices were last drawn for.
        session.bus.on(SavesChanged, lambda _: self._draw())
        listen(self._dialog, "change", lambda event: self._choose(event.target.value))
        listen(self._dialog, "close", lambda _: self._stop_preview())

    def show(self) -> None:
        self._draw()
        self._dialog.showModal()
        self._preview_timer.start(PREVIEW_DELAY_MS, repeat=False)

    def _stop_preview(self) -> None:
        if not self._dialog.open:  # The `close` event comes late, so the dialog may be open again.
            self._preview_timer.stop()
            self._preview.stop()

    def _draw(self) -> None:
        """Show the current outfit, and redraw the choices if the star count has changed."""
        stars = total_stars(self._session.store)
        if stars != self._stars:  # A needless redraw would lose the focus.
            self._stars = stars
            find(self._dialog, ".star-count").textContent = star_count(stars)
            for group, names in (by_id("skins"), SKINS), (by_id("fruits"), FRUITS):
                group.innerHTML = "".join(_choice_html(name, stars) for name in names)
        self._show_outfit()

    def _choose(self, name: str) -> None:
        """Save the named skin or fruit as the player's choice, or only preview it if locked."""
        if COSTS[name] <= self._stars:
            self._session.preferences.change(**{part_of(name): name})
            self._show_outfit()
        else:
            self._show_outfit(trying=name)

    def _show_outfit(self, trying: str = "") -> None:
        """Show the saved skin and fruit, replacing one with the locked item `trying` if given."""
        outfit = outfit_of(self._session.preferences.values)
        caption = " · ".join(f"<b>{escaped(_(NAMES[name]))}</b>" for name in outfit)
        if trying:
            outfit, caption = outfit.wearing(trying), unlock_condition(trying, self._stars)
        self._preview.wear(outfit)
        by_id("outfit").innerHTML = caption
        for name in outfit:
            find(self._dialog, f"[value={name}]").checked = True


def _choice_html(name: str, stars: int) -> str:
    """Return the radio button for a skin or fruit, with its cost if it is still locked."""
    label, price = _(NAMES[name]), ""
    if COSTS[name] > stars:
        label += f" · {words.stars(COSTS[name])}"
        price = f'<small aria-hidden="true">★ {COSTS[name]}</small>'
    return (
        f'<label class="{"locked" if price else ""}"><input type="radio" name="{part_of(name)}" '
        f'value="{name}" aria-label="{escaped(label)}" title="{escaped(label)}">'
        f"<span>{swatch(name)}{price}</span></label>"
    )
