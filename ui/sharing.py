"""Hands a replay link to the share sheet, else the clipboard, else a field to copy from."""

from pyodide.ffi import JsException

from game.bus import Bus, Notice
from game.links import Link
from ui import words
from ui.address import page_address
from ui.dom import by_id, dialog_is_open, spawn, window


def share(link: Link, result: str, run: str, bus: Bus) -> None:
    rules = words.describe(link._replace(seed=None))
    dare = "Watch it:" if link.rules.snakes == 2 else "Watch it or race it:"
    spawn(_offer(f"Snake ({rules}): {result}. {dare}", f"{page_address()}#replay={run}", bus))


async def _offer(text: str, url: str, bus: Bus) -> None:
    try:
        await window.navigator.share(title="Snake", text=text, url=url)
        return
    except (AttributeError, JsException) as error:
        if error.name == "AbortError":  # The player thought better of it.
            return
    try:
        await window.navigator.clipboard.writeText(f"{text} {url}")
    except (AttributeError, JsException):
        by_id("share-text").value = f"{text} {url}"
        by_id("share-dialog").showModal()
        by_id("share-text").select()
    else:
        if dialog_is_open():
            by_id("records-status").textContent = "Link copied."
        else:
            bus.emit(Notice("Link copied. Paste it to a friend.", is_brief=True))
