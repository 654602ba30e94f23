"""Settings."""

from contextlib import suppress

from pyodide.ffi import JsException

from game.session.events import Outdated
from game.session.session import Session
from game.settings import Settings
from ui.browser.dom import by_id, listen, make, spawn
from ui.browser.page import DomEvent, Element, document, window
from ui.browser.vibration import can_vibrate
from ui.dialogs.language import LanguageChoice
from ui.text.translation import _


class SettingsDialog:
    def __init__(self, session: Session) -> None:
        self._preferences = session.preferences
        LanguageChoice(session)
        self._form = by_id("settings-form")
        # The stylesheet lists its own themes, so that a new one is only CSS.
        style = window.getComputedStyle(document.documentElement)
        for entry in style.getPropertyValue("--themes").strip(" \"'").split(","):
            name, label = entry.strip().split(":")
            self._field("theme").append(make("option", _(label), value=name))
        self._field("vibration").parentElement.hidden = not can_vibrate()
        by_id("fullscreen").hidden = not getattr(document, "fullscreenEnabled", False)
        session.bus.on(Outdated, lambda _event: self._draw())
        listen(self._form, "change", self._change)
        listen(by_id("fullscreen"), "click", lambda _event: spawn(_toggle_fullscreen()))

    def show(self) -> None:
        self._draw()
        is_full = getattr(document, "fullscreenElement", None)
        by_id("fullscreen").textContent = _("Leave fullscreen") if is_full else _("Fullscreen")
        by_id("settings-dialog").showModal()

    def _draw(self) -> None:
        fill_in(self._form, self._preferences.values)

    def _field(self, name: str) -> Element:
        return self._form.elements.namedItem(name)

    def _change(self, event: DomEvent) -> None:
        if setting := setting_of(event.target):
            self._preferences.change(**setting)


def fill_in(form: Element, values: Settings) -> None:
    stored: dict[str, object] = values._asdict()
    for field in form.querySelectorAll("[name]"):
        if field.type == "radio":
            field.checked = field.value == str(stored[field.name])
        elif field.type == "checkbox":
            field.checked = bool(stored[field.name])
        else:
            field.value = str(stored[field.name])


def setting_of(field: Element) -> dict[str, object]:
    """What a control sets, which is nothing if it has no name."""
    if not field.name:
        return {}
    kind = Settings.__annotations__[field.name]  # A control's value is always text.
    return {field.name: field.checked if kind is bool else kind(field.value)}


async def _toggle_fullscreen() -> None:
    by_id("settings-dialog").close()
    with suppress(JsException):
        if document.fullscreenElement:
            await document.exitFullscreen()
        else:
            await document.documentElement.requestFullscreen()
