"""Starts a local web server and Chromium, for tests, benchmarks and screenshots."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from shutil import which
from threading import Thread

from playwright.sync_api import Browser, sync_playwright

from snake_site import Site
from snake_site.server import Handler, Server

CHROMIUM = which("chromium")  # If this is None, Playwright uses its own build.


@contextmanager
def hosted(site: Callable[[], Site], handler: type[Handler] = Handler) -> Iterator[str]:
    """Serve the site on a free local port, and yield its URL."""
    with Server(("127.0.0.1", 0), site, handler) as server:
        Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=flags)
