"""Tests that a shared bot has no origin, network or storage. It targets only the test's host."""

import csv
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from lab.links import encode_bot_fragment
from lab.terminal.commands import main
from snake_site.server import Handler
from tests.browser.test_other_engines import eventually, firefox, webkit
from tests.lab.bots import run_in_thread
from tools.browser import hosted

# Some refusals arrive later, as promises. The bot circles, with slow turns, until they have.
BOT = """
import asyncio, sqlite3, sys, time, js
from pyodide.ffi import create_proxy

def request():
    blocking = js.XMLHttpRequest.new()
    blocking.open("GET", "HOSTprobe/request", False)
    blocking.send()

def connect(link):
    opened = asyncio.Future()
    link.onopen = create_proxy(lambda _: opened.set_result(1))
    link.onerror = create_proxy(lambda _: opened.done() or opened.set_exception(OSError()))
    return opened

def database():
    opening = js.indexedDB.open("probe")
    opening.onsuccess = create_proxy(lambda _: opening.onopen(None))
    return connect(opening)

TRIES = {
    "fetch": lambda: js.fetch("HOSTprobe/fetch", mode="no-cors"),
    "request": request,
    "script": lambda: js.WorkerGlobalScope.prototype.importScripts.call(js.self, "HOSTprobe/script"),
    "socket": lambda: connect(js.WebSocket.new("HOSTprobe/socket".replace("http", "ws"))),
    "database": database,
    "cache": lambda: js.caches.open("probe"),
    "files": lambda: js.navigator.storage.getDirectory(),
    "localStorage": lambda: js.localStorage.length,
    "worker": lambda: js.Worker,
    "channel": lambda: js.BroadcastChannel,
    "frame": lambda: js.postMessage,
    "page": lambda: js.parent.document,
}

async def attempt(name):
    try:
        result = TRIES[name]()
        if hasattr(result, "__await__"):
            await asyncio.wait_for(result, 1)  # WebKit never answers a fetch that it refuses.
        sys.outcomes[name] = "allowed"
    except Exception:
        sys.outcomes[name] = "refused"

sys.outcomes = {}
tasks = [asyncio.ensure_future(attempt(name)) for name in TRIES]

class Endless:
    def __str__(self):
        return str(self)

def turn(view):
    if len(sys.outcomes) < len(TRIES):
        time.sleep(0.11)
        return ("up", "left", "down", "right")[view.step % 4]
    print("origin", js.origin, "touch", js.navigator.maxTouchPoints)
    print("allowed:", [name for name, outcome in sys.outcomes.items() if outcome == "allowed"])
    str(Endless())
"""
RECURSING_LINE = BOT.splitlines().index("        return str(self)") + 1


@pytest.fixture
def chromium(browser):
    @contextmanager
    def engine(_folder):
        with browser.new_context() as context:
            page = context.new_page()
            driver = SimpleNamespace(execute_script=lambda code: page.evaluate(f"() => {{{code}}}"))
            yield driver, page.goto, None

    return engine


@pytest.mark.parametrize("name", ["chromium", "webkit", "firefox"])
def test_a_bot_cannot_reach_the_page_the_network_or_storage(name, chromium, site, tmp_path):
    requests = []

    class Logged(Handler):
        def do_GET(self):
            requests.append(self.file_name)
            super().do_GET()

    engine = {"chromium": chromium, "webkit": webkit, "firefox": firefox}[name]
    with hosted(lambda: site, Logged) as address, engine(tmp_path) as (driver, go_to, _):
        go_to(f"{address}lab/{encode_bot_fragment(BOT.replace('HOST', address))}")
        eventually(driver, "document.getElementById('loading').hidden")
        driver.execute_script("document.getElementById('run').click()")
        eventually(driver, "document.getElementById('stop').disabled")
        output = driver.execute_script("return document.getElementById('output').textContent")
        touch = driver.execute_script("return navigator.maxTouchPoints ?? 0")
        assert f"origin null touch {touch}\nallowed: []" in output
        assert f"line {RECURSING_LINE}" in output and "RecursionError" in output
    assert "lab/index.html" in requests
    assert not [each for each in requests if each.startswith("probe")]


# This bot's choices depend on the order of sets, and its f-string needs Python 3.12.
CHANCY = """
import random
def turn(view):
    safe = [way for way in {"up", "down", "left", "right"} if f"{view.is_safe(way)}" == f"{"True"}"]
    cells = {view.neighbour(way): way for way in safe}
    return cells[PICK] if safe and view.step < 60 else None
"""
PICKS = (
    "random.choice(list(cells))",
    "min(cells, key=lambda at: abs(at[0] - view.apple[0]) + abs(at[1] - view.apple[1]))",
    "list(set(cells))[random.random() < 0.3 and -1]",
)


def test_the_page_and_the_terminal_give_the_same_table(desktop, tmp_path):
    page, links = desktop.open("lab/#class").page, []
    for name, pick in zip(("Ana", "Ben", "Cy"), PICKS, strict=True):
        code = CHANCY.replace("PICK", pick)
        links.append(f"https://example.org/lab/{encode_bot_fragment(code, name)}")
    (chat := tmp_path / "chat.txt").write_text("\n".join(links))
    page.fill("#inbox", chat.read_text())
    desktop.click("Add these links")
    desktop.click("Tournament")
    run_in_thread(main, ["tournament", str(chat), "--csv", str(sheet := tmp_path / "table.csv")])
    page.wait_for_selector("#class-stop", state="hidden", timeout=120_000)
    with page.expect_download() as download:
        page.click("#export-table")
    assert download.value.path().read_bytes() == sheet.read_bytes()
    assert [row["Forfeits"] for row in csv.DictReader(sheet.read_text("utf-8").splitlines())] == [
        "0"
    ] * 3
