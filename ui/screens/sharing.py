"""Shares a link through the share sheet, or else the clipboard, or else a field to copy from."""

from pyodide.ffi import JsException

from game.bus import Bus
from game.modes.base import Mode
from game.notices import Notice, Topic
from game.runs.codec import encode
from game.runs.status import Achievement, Role, RunStatus
from game.saves.kinds import REPLAY, Result
from game.session.session import Session
from ui.browser.clipboard import copy
from ui.browser.dom import by_id, make, spawn
from ui.browser.location import public_address
from ui.browser.page import document, window
from ui.text import results
from ui.text.phrases import say, say_all
from ui.text.translation import _


def share_result(session: Session) -> None:
    """Share a summary and replay link of the run that just ended, by share sheet or clipboard.

    If the run could start a league, a dialog offers that, and the share sheet waits for Send.
    """
    controller, summary = session.controller, results.summary(session.recorder.status)
    message = _message(session.share_text(summary), encode(controller.play.run))
    can_start_league = controller.is_played and controller.mode.rules.is_solo
    if can_start_league:
        _show_dialog(message, offers_league=True)
    # Copying costs the player nothing, but a share sheet would cover the offer.
    if not (can_start_league and _has_share_sheet()):
        spawn(_send(message, session.bus))


def send_shown_message(bus: Bus) -> None:
    spawn(_send(by_id("share-text").value, bus))


def share_best(session: Session, mode: Mode) -> None:
    """Share a replay link to the player's best run in this mode, if one is saved."""
    if replay := session.store.read(REPLAY, mode.query):
        run = achievement_of(replay["result"])
        peak = session.records.best_run_peak(mode.query, replay)
        status = RunStatus(mode.rules, (Role.YOU,), run, peak=peak)
        text = mode.share_text(status, results.summary(status), session.records)
        spawn(_send(_message(text, replay["run"]), session.bus))


def achievement_of(result: Result) -> Achievement:
    return Achievement(result["score"], result["ms"], len(result["splits"]))


async def share_link(text: str, url: str, bus: Bus) -> None:
    """Share text and a link as one message, because some apps drop one of two separate fields."""
    await _send(f"{text} {url}", bus)


def _message(text: list[object], run: str) -> str:
    words = say_all(text)
    gap = "\n" if "\n" in words else " "
    return f"{words}{gap}{public_address()}#replay={run}"


async def _send(message: str, bus: Bus) -> None:
    if await _use_share_sheet(message):
        return
    if not await copy(message):
        if not by_id("share-dialog").open:
            _show_dialog(message, offers_league=False)
        by_id("share-status").textContent = _("Copy this text and send it to a friend.")
        by_id("share-text").hidden, by_id("share-message").hidden = False, True
        by_id("share-text").select()
    elif line := document.querySelector("dialog[open] [id$=-status]"):
        line.textContent = say(Notice(Topic.LINK_COPIED))
    else:
        bus.emit(Notice(Topic.LINK_COPIED))


def _show_dialog(message: str, *, offers_league: bool) -> None:
    by_id("share-text").value, by_id("share-status").textContent = message, ""
    *_words, link = message.split()
    by_id("share-text").hidden, by_id("share-message").hidden = True, False
    site = link.partition("://")[2].partition("/")[0]
    by_id("share-message").replaceChildren(message.removesuffix(link), make("u", f"{site}/…"))
    by_id("share-league").hidden = not offers_league
    by_id("send").textContent = _("Send") if _has_share_sheet() else _("Copy")
    by_id("share-dialog").showModal()


def _has_share_sheet() -> bool:
    return hasattr(window.navigator, "share")


async def _use_share_sheet(message: str) -> bool:
    """Open the system's share sheet. Return True if the player shared or cancelled."""
    try:
        await window.navigator.share(text=message)
    except (AttributeError, JsException) as error:
        return error.name == "AbortError"  # The player has closed the sheet.
    return True
