"""The few ways in which the rest of `ui` reaches the page."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import cache
from typing import Any

from pyodide.ffi import create_proxy, to_js
from pyscript import document, window

__all__ = ["document", "window"]

Js = Any  # Whatever JavaScript hands over. Its `null` is falsy, but is not None.

_alive = window.AbortController.new()  # Once the page has failed, no listener may act.


def by_id(name: str) -> Js:
    return document.getElementById(name)


def clone(template: str) -> Js:
    return _cloner(template)(True)


@cache  # Each attribute that Python reads from JavaScript costs a new proxy.
def _cloner(template: str) -> Js:
    return by_id(f"{template}-template").content.firstElementChild.cloneNode


def make(tag: str, *children: Js, **properties: object) -> Js:
    """An element. Strings among its children are text, never markup."""
    element = document.createElement(tag)
    element.append(*children)
    for name, value in properties.items():
        setattr(element, name, value)
    return element


def listen(target: Js, kind: str, handler: Callable[[Js], object], **options: bool) -> None:
    """Listen for the life of the page: the proxy is never freed, so call this once."""

    def handle(event: Js) -> None:
        handler(event)  # A returned object would cross over as one more proxy.

    target.addEventListener(kind, create_proxy(handle), to_js({"signal": _alive.signal, **options}))


def on_failure(last_act: Callable[[], None]) -> None:
    """Last acts run in the order in which they were asked for."""
    window.addEventListener("snake:failed", create_proxy(lambda _: last_act()))


def spawn(work: Coroutine[Any, Any, None]) -> None:
    """Run in the background. An exception fails the page, as any other would."""

    def report(task: asyncio.Future[None]) -> None:
        if error := task.exception():
            window.dispatchEvent(window.CustomEvent.new("snake:error", detail=repr(error)))

    asyncio.ensure_future(work).add_done_callback(report)


def announce_start() -> None:
    window.dispatchEvent(window.Event.new("snake:started"))


def is_touch_screen() -> bool:
    return bool(window.matchMedia("(pointer: coarse)").matches)


def dialog_is_open() -> bool:
    return bool(document.querySelector("dialog[open]"))


on_failure(_alive.abort)
