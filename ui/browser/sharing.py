"""Hands a replay link to the share sheet, else the clipboard, else a field to copy from."""

from pyodide.ffi import JsException

from game.bus import Bus
from game.notices import Notice, Topic
from ui.browser.address import public_address
from ui.browser.dom import by_id, dialog_is_open, spawn
from ui.browser.page import window
from ui.text.messages import sentence


def share(text: str, run: str, bus: Bus) -> None:
    spawn(_offer(text, f"{public_address()}#replay={run}", bus))


async def _offer(text: str, url: str, bus: Bus) -> None:
    if await _use_share_sheet(text, url):
        return
    if not await _copy(f"{text} {url}"):
        by_id("share-text").value = f"{text} {url}"
        by_id("share-dialog").showModal()
        by_id("share-text").select()
    elif dialog_is_open():
        by_id("records-status").textContent = sentence(Notice(Topic.LINK_COPIED))
    else:
        bus.emit(Notice(Topic.LINK_COPIED))


async def _use_share_sheet(text: str, url: str) -> bool:
    if not hasattr(window.navigator, "share"):
        return False
    try:
        await window.navigator.share(title="Snake", text=text, url=url)
    except JsException as error:
        return bool(error.name == "AbortError")  # The player thought better of it.
    return True


async def _copy(text: str) -> bool:
    if not hasattr(window.navigator, "clipboard"):
        return False
    try:
        await window.navigator.clipboard.writeText(text)
    except JsException:
        return False
    return True
