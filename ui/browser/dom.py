"""The few ways in which the rest of `ui` reaches the page."""

import asyncio
import gc
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import cache
from typing import Any

from pyodide.ffi import JsException, create_proxy, to_js

from ui.browser.page import DomEvent, Element, Gamepad, Target, document, window

# For a service that a browser may lack, as over plain http, or refuse, as in an iframe.
if_available = suppress(AttributeError, JsException)
_alive = window.AbortController.new()  # Once the page has failed, no listener may act.


def by_id(name: str) -> Element:
    return document.getElementById(name)


def find(parent: Element, selector: str) -> Element:
    """For an element that the markup always has."""
    element = parent.querySelector(selector)
    assert element, selector
    return element


def clone(template: str) -> Element:
    return _cloner(template)(True)


@cache  # Each attribute that Python reads from JavaScript costs a new proxy.
def _cloner(template: str) -> Callable[[bool], Element]:
    return document.getElementById(f"{template}-template").content.firstElementChild.cloneNode


def make(tag: str, *children: Element | str, **properties: object) -> Element:
    """An element. Strings among its children are text, never markup."""
    element = document.createElement(tag)
    element.append(*children)
    for name, value in properties.items():
        setattr(element, name, value)
    return element


def listen(
    target: Target, kinds: str, handler: Callable[[DomEvent], object], **options: bool
) -> None:
    """`kinds` has spaces between them. The proxy is never freed, so call this once."""

    def handle(event: DomEvent) -> None:
        handler(event)  # A returned object would cross over as one more proxy.

    proxy, js_options = create_proxy(handle), to_js({"signal": _alive.signal, **options})
    for kind in kinds.split():
        target.addEventListener(kind, proxy, js_options)


def swallow(event: DomEvent) -> None:
    event.preventDefault()
    event.stopImmediatePropagation()


def on_failure(last_act: Callable[[], None]) -> None:
    """When the page fails, these run in the order in which they were added."""
    window.addEventListener("snake:failed", create_proxy(lambda _: last_act()))


class Timer:
    """Starting it again replaces the wait that was under way. It stops if the page fails."""

    def __init__(self, callback: Callable[[], None]) -> None:
        self._proxy = create_proxy(callback)
        self._id: int | None = None
        on_failure(self.stop)

    def start(self, ms: int, *, repeat: bool) -> None:
        self.stop()
        self._id = (window.setInterval if repeat else window.setTimeout)(self._proxy, ms)

    def stop(self) -> None:
        window.clearTimeout(self._id)  # It clears an interval too.


def spawn(work: Coroutine[Any, Any, None]) -> None:
    """Run in the background. An exception fails the page, as any other would."""

    def report(task: asyncio.Future[None]) -> None:
        if error := task.exception():
            window.dispatchEvent(window.CustomEvent.new("snake:error", detail=repr(error)))

    asyncio.ensure_future(work).add_done_callback(report)


def announce_start() -> None:
    gc.freeze()  # So that no collection in the middle of play looks through all that has loaded.
    gc.enable()  # The build switches it off for start-up.
    window.dispatchEvent(window.CustomEvent.new("snake:started"))


def is_touch_screen() -> bool:
    return bool(window.matchMedia("(pointer: coarse)").matches)


def connected_gamepads() -> dict[int, Gamepad]:
    with if_available:
        return {slot: each for slot, each in enumerate(window.navigator.getGamepads()) if each}
    return {}


def dialog_is_open() -> bool:
    return bool(document.querySelector("dialog[open]"))


on_failure(_alive.abort)


def add_style(style: str) -> None:
    sheet = window.CSSStyleSheet.new()
    sheet.replaceSync(style)
    document.adoptedStyleSheets.push(sheet)
