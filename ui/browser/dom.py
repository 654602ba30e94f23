"""Helpers for the DOM: finding and creating elements, event listeners, timers and tasks."""

import asyncio
import gc
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import cache
from typing import Any

from pyodide.ffi import JsException, create_proxy, to_js

from ui.browser.page import DomEvent, Element, Gamepad, Target, document, window

# Guards an API that a browser may lack, as over plain HTTP, or refuse, as in an iframe.
if_available = suppress(AttributeError, JsException)
_abort_controller = window.AbortController.new()  # Removes all listeners when the page fails.
_get_element_by_id = document.getElementById  # Each look-up of a method makes a new proxy.


def by_id(name: str) -> Element:
    return _get_element_by_id(name)


def find(parent: Element, selector: str) -> Element:
    """Return the first element in `parent` that matches the selector. There must be one."""
    element = parent.querySelector(selector)
    assert element, selector
    return element


def clone(template: str) -> Element:
    return _cloner(template)(True)


@cache  # Each attribute that Python reads from JavaScript costs a new proxy.
def _cloner(template: str) -> Callable[[bool], Element]:
    return document.getElementById(f"{template}-template").content.firstElementChild.cloneNode


def make(tag: str, *children: Element | str, **properties: object) -> Element:
    """Create an element with these children and properties. String children become plain text."""
    element = document.createElement(tag)
    element.append(*children)
    for name, value in properties.items():
        setattr(element, name, value)
    return element


def listen(
    target: Target, kinds: str, handler: Callable[[DomEvent], object], **options: bool
) -> None:
    """Add an event listener for each of the space-separated event types in `kinds`.

    The handler's proxy is never freed, so call this only once for each handler.
    """

    def handle(event: DomEvent) -> None:
        handler(event)  # The result is dropped, because returning it would create another proxy.

    proxy, add_listener = create_proxy(handle), target.addEventListener
    for kind in kinds.split():
        add_listener(kind, proxy, _listener_options(**options))


@cache
def _listener_options(**options: bool) -> object:
    return to_js({"signal": _abort_controller.signal, **options})


def cancel_event(event: DomEvent) -> None:
    event.preventDefault()
    event.stopImmediatePropagation()


def on_failure(callback: Callable[[], None]) -> None:
    """Register a callback for a fatal error in the page. Callbacks run in the order added."""
    window.addEventListener("snake:failed", create_proxy(lambda _: callback()))


class Timer:
    """Calls a function after a delay or at intervals. The timer stops if the page fails."""

    def __init__(self, callback: Callable[[], None]) -> None:
        self._proxy = create_proxy(callback)
        self._id: int | None = None
        on_failure(self.stop)

    def start(self, ms: int, *, repeat: bool) -> None:
        """Call the callback after `ms`, or every `ms` if `repeat`, replacing any earlier timer."""
        self.stop()
        self._id = (window.setInterval if repeat else window.setTimeout)(self._proxy, ms)

    def stop(self) -> None:
        window.clearTimeout(self._id)  # clearTimeout also clears an interval.


def spawn(work: Coroutine[Any, Any, None]) -> None:
    """Run a coroutine in the background, and report any exception as a fatal page error."""

    def report(task: asyncio.Future[None]) -> None:
        """Send the task's exception, if it raised one, to the page's error handler."""
        if error := task.exception():
            window.dispatchEvent(window.CustomEvent.new("snake:error", detail=repr(error)))

    asyncio.ensure_future(work).add_done_callback(report)


def announce_start() -> None:
    """Tell the loader that the game has started, and turn garbage collection back on."""
    gc.freeze()  # Collections during play then skip everything that has loaded so far.
    gc.enable()  # The build disables garbage collection during start-up.
    window.dispatchEvent(window.CustomEvent.new("snake:started"))


def is_touch_screen() -> bool:
    return bool(window.matchMedia("(pointer: coarse)").matches)


def connected_gamepads() -> dict[int, Gamepad]:
    """Return the connected gamepads, keyed by their slot numbers."""
    with if_available:
        return {slot: each for slot, each in enumerate(window.navigator.getGamepads()) if each}
    return {}


def dialog_is_open() -> bool:
    return bool(document.querySelector("dialog[open]"))


on_failure(_abort_controller.abort)


def add_to_page(markup: str, style: str) -> None:
    """Add a stylesheet to the page, and append the markup to the body after translating it."""
    add_style(style)
    template = document.createElement("template")
    template.innerHTML = markup
    window.snakeLanguage.translate(template.content)
    document.body.append(template.content)


def add_style(style: str) -> None:
    sheet = window.CSSStyleSheet.new()
    sheet.replaceSync(style)
    document.adoptedStyleSheets.push(sheet)
