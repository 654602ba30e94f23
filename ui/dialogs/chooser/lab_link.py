"""The link to the bot lab, which stays in the game if the lab cannot be loaded."""

from ui.browser.dom import by_id, if_available, spawn
from ui.browser.page import DomEvent, window
from ui.text.translation import _


def open_lab(click: DomEvent) -> None:
    if not (click.ctrlKey or click.metaKey or click.shiftKey):  # Those open another tab.
        click.preventDefault()
        spawn(_open(by_id("lab-link").href))


async def _open(address: str) -> None:
    if await _can_load(address):
        window.location.assign(address)
    else:
        note = by_id("chooser-note")
        note.textContent = _("The bot lab needs a connection the first time that you open it.")
        note.classList.add("refusal")


async def _can_load(address: str) -> bool:
    with if_available:
        worker = await window.navigator.serviceWorker.getRegistration(address)
        if worker and worker.active and worker.scope.endswith("/lab/"):
            return True
    with if_available:
        await window.fetch(address)
        return True
    return False
