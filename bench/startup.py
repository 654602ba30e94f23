"""Compares the game's start-up with that of an empty stock PyScript page, over a slow link."""

import argparse
import time
from statistics import median
from tempfile import TemporaryDirectory
from threading import Lock
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Playwright, sync_playwright

from bench.frames import LATE_MS
from snake_site import Site
from snake_site.builder.runtime import PYODIDE, PYSCRIPT
from snake_site.builder.site import build
from snake_site.server import TYPES, Handler, gzipped
from tools.browser import CHROMIUM, hosted
from tools.player import PHONE


class Link(NamedTuple):
    """The speed, latency and compression of a simulated network connection."""

    megabits: float
    latency_ms: float
    is_gzipped: bool = True


USUAL = Link(9, 60)
OTHER_LINKS = {"1.6 Mbit/s, 150 ms": Link(1.6, 150), "no compression": Link(9, 60, False)}
PACKET = 16_384
AFTER_THE_START = ("rare.", "rest.wasm", "sw.js")

STOCK_PAGE = b"""<!doctype html><script type="module" src="pyscript/core.js"></script>
<div id="board"></div>
<script type="py" config='{"interpreter": "pyodide/pyodide.mjs"}'>
from pyscript import document
document.getElementById("board").dataset.state = "ready"
</script>"""
PROBE = """
window.shifted = 0;
new PerformanceObserver(list => list.getEntries().forEach(entry => shifted += entry.value))
    .observe({type: 'layout-shift', buffered: true});
window.readyAt = new Promise(resolve => new MutationObserver(() => {
    if (document.querySelector('#board[data-state=ready]')) resolve(performance.now());
}).observe(document, {attributeFilter: ['data-state'], subtree: true}));
"""
TIMED_MAIN = b"""import js
began = js.performance.now()
%b
js.window.ownMs = js.performance.now() - began"""
# From the first key until the service worker has everything, which is after the join.
GAPS = """async () => {
    dispatchEvent(new KeyboardEvent('keydown', {code: 'ArrowRight', key: 'ArrowRight'}));
    const gaps = [], frame = () => new Promise(requestAnimationFrame);
    for (let before = await frame(); !navigator.serviceWorker.controller; ) {
        const now = await frame();
        gaps.push(now - before);
        before = now;
    }
    if (board.dataset.state !== 'playing') throw Error('The snake is not moving.');
    return gaps;
}"""


class SlowLink(Handler):
    """A request handler that imitates GitHub Pages behind one slow line shared by all requests."""

    link = USUAL
    bytes_sent = 0
    bytes_to_play = 0
    free_at = 0.0
    line = Lock()

    def cache_control(self) -> str:
        return "max-age=600"

    def do_GET(self) -> None:
        """Answer a request after the link's latency, without gzip if the link has none."""
        time.sleep(self.link.latency_ms / 1000)
        if not self.link.is_gzipped:
            del self.headers["Accept-Encoding"]
        super().do_GET()

    def send_body(self, body: bytes) -> None:
        """Send the body in packets at the link's speed, and count the bytes."""
        for start in range(0, len(body), PACKET):
            packet = body[start : start + PACKET]
            with SlowLink.line:
                # The slack keeps a late wake-up from costing bandwidth.
                begins = max(SlowLink.free_at, time.monotonic() - 0.005)
                SlowLink.free_at = arrives = begins + len(packet) * 8 / self.link.megabits / 1e6
                SlowLink.bytes_sent += len(packet)
                if not any(name in self.file_name for name in AFTER_THE_START):
                    SlowLink.bytes_to_play += len(packet)
            time.sleep(max(0, arrives - time.monotonic()))
            self.wfile.write(packet)


class Visits(NamedTuple):
    """The start-up measurements from three visits in one browser profile."""

    first_ms: float
    third_ms: float
    first_bytes: int
    bytes_to_play: int
    painted_ms: float
    layout_shift: float


def stock_site() -> Site:
    files = {f"pyscript/{path.name}": path for path in PYSCRIPT.glob("dist/*.js")}
    files |= {f"pyodide/{path.name}": path for path in PYODIDE.iterdir()}
    return {name: path.read_bytes() for name, path in files.items()} | {"index.html": STOCK_PAGE}


def visit(context: BrowserContext, address: str) -> tuple[float, float, float]:
    """Load the page once, and return its ready time, first paint time and layout shift."""
    page = context.new_page()
    page.goto(address, wait_until="commit")
    ready = page.evaluate("readyAt")
    if page.evaluate("'snakeTakeRest' in window"):
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    page.wait_for_timeout(3000)  # For the cache of compiled wasm.
    painted = page.evaluate("performance.getEntriesByName('first-contentful-paint')[0]?.startTime")
    shifted = page.evaluate("shifted")
    page.close()
    return ready, painted or 0, shifted


def measure(playwright: Playwright, site: Site, link: str) -> Visits:
    """Measure three visits in a new profile on disk, since a private window caches no wasm."""
    with TemporaryDirectory() as profile, hosted(lambda: site, SlowLink) as address:
        context = playwright.chromium.launch_persistent_context(profile, executable_path=CHROMIUM)
        context.add_init_script(PROBE)
        time.sleep(1)
        SlowLink.bytes_sent = SlowLink.bytes_to_play = 0
        first, painted, shifted = visit(context, address + link)
        sent, to_play = SlowLink.bytes_sent, SlowLink.bytes_to_play
        visit(context, address + link)
        third, _, _ = visit(context, address + link)
        context.close()
    return Visits(first, third, sent, to_play, painted, shifted)


def gaps_while_the_rest_arrives(playwright: Playwright, site: Site, slowed: int) -> list[float]:
    """Return the milliseconds between frames while the deferred files load during play."""
    with (
        hosted(lambda: site, SlowLink) as address,
        playwright.chromium.launch(executable_path=CHROMIUM) as browser,
    ):
        page = browser.new_page(**PHONE)
        page.add_init_script(PROBE)
        page.goto(f"{address}?twists=wrap&seed=1", wait_until="commit")
        page.evaluate("readyAt")
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowed})
        return list(page.evaluate(GAPS))


def own_start_up(playwright: Playwright) -> tuple[float, float]:
    """Return the milliseconds that main.py takes on a first visit, and on a third."""
    site, times = build(offline=False), []
    main = next(name for name in site if name.startswith("main."))
    site[main] = TIMED_MAIN % site[main]
    with TemporaryDirectory() as profile, hosted(lambda: site, SlowLink) as address:
        context = playwright.chromium.launch_persistent_context(profile, executable_path=CHROMIUM)
        for _ in range(3):
            with context.new_page() as page:
                page.goto(address)
                times.append(page.wait_for_function("() => window.ownMs", polling=500).json_value())
                page.wait_for_timeout(3000)
        context.close()
    return times[0], times[2]


def compare(playwright: Playwright, cases: dict[str, tuple[Site, str]], rounds: int) -> None:
    """Measure the sites in turn, and print each one's medians and ratios to the stock page."""
    results: dict[str, list[Visits]] = {name: [] for name in cases}
    for _ in range(rounds):
        for name, (site, link) in cases.items():
            results[name].append(measure(playwright, site, link))
    medians = {
        name: Visits(*map(median, zip(*runs, strict=True))) for name, runs in results.items()
    }
    stock = medians["stock"]
    for name, got in medians.items():
        print(
            f"{name:16} first {got.first_ms:5.0f} ms ({got.first_ms / stock.first_ms:.2f} x)"
            f"  third {got.third_ms:5.0f} ms ({got.third_ms / stock.third_ms:.2f} x)"
            f"  {got.first_bytes / 1e6:.2f} MB ({got.first_bytes / stock.first_bytes:.2f} x)"
            f"  to play {got.bytes_to_play / 1e6:.2f} MB"
            f"  painted {got.painted_ms:3.0f} ms  layout shift {got.layout_shift:.4f}"
        )


def main() -> None:
    """Print start-up times, late frames during loading, and the bytes before the first paint."""
    parser = argparse.ArgumentParser()
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--usual-link-only", action="store_true")
    options = parser.parse_args()
    TYPES[".mjs"] = TYPES[".js"]
    ours = build()
    cases = {"stock": (stock_site(), ""), "Classic": (ours, "")}
    twisted = "?size=40&apples=10&twists=wrap,walls,maze,portal,poison,arcade,peaceful"
    for name, content in (cases["stock"][0] | ours).items():
        if len(content) > 100_000 and "xterm" not in name:
            gzipped(content)  # Compressing is the host's work, not the visitor's wait.
    with sync_playwright() as playwright:
        compare(playwright, cases | {"40 x 40, twists": (ours, twisted)}, options.rounds)
        own = [own_start_up(playwright) for _ in range(options.rounds)]
        first, third = map(median, zip(*own, strict=True))
        print(f"main.py: first {first:.0f} ms, third {third:.0f} ms")
        for slowed in (1, 4):
            gaps = []
            for _ in range(options.rounds):
                gaps += gaps_while_the_rest_arrives(playwright, ours, slowed)
            late = sum(gap > LATE_MS for gap in gaps)
            print(
                f"while the rest arrives and joins, CPU slowed {slowed} x:"
                f" {late} of {len(gaps)} frames late ({late / len(gaps):.2%})"
            )
        for name, link in () if options.usual_link_only else OTHER_LINKS.items():
            print(f"{name}, one round:")
            SlowLink.link = link
            compare(playwright, cases, rounds=1)
    painting = [name for name in ours if name.startswith(("index", "static/style", "static/load"))]
    print(f"bytes before the first paint: {sum(len(gzipped(ours[name])) for name in painting):,}")


if __name__ == "__main__":
    main()
