"""Hands a replay link to the share sheet, else the clipboard, else a field to copy from."""

from pyodide.ffi import JsException

from game.bus import Bus
from game.notices import Notice, Topic
from ui.address import page_address
from ui.dom import by_id, dialog_is_open, spawn, window


def share(text: str, run: str, bus: Bus) -> None:
    spawn(_offer(text, f"{page_address()}#replay={run}", bus))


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
            bus.emit(Notice(Topic.LINK_COPIED))
