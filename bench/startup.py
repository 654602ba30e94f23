"""Start-up against an empty stock PyScript page, in turns, over a slow link."""

import time
from statistics import median
from tempfile import TemporaryDirectory
from threading import Lock
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Playwright, sync_playwright

from snake_site import Site
from snake_site.builder.runtime import PYODIDE, PYSCRIPT
from snake_site.builder.site import build
from snake_site.server import TYPES, Handler, gzipped
from tools.browser import CHROMIUM, hosted

ROUNDS = 5
BYTES_PER_SECOND = 9_000_000 / 8
LATENCY_SECONDS = 0.06
PACKET = 16_384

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


class SlowLink(Handler):
    """Like GitHub Pages, behind one line that all connections share."""

    bytes_sent = 0
    free_at = 0.0
    line = Lock()

    def cache_control(self) -> str:
        return "max-age=600"

    def do_GET(self) -> None:
        time.sleep(LATENCY_SECONDS)
        super().do_GET()

    def send_body(self, body: bytes) -> None:
        for start in range(0, len(body), PACKET):
            packet = body[start : start + PACKET]
            with SlowLink.line:
                # The slack keeps a late wake-up from costing bandwidth.
                begins = max(SlowLink.free_at, time.monotonic() - 0.005)
                SlowLink.free_at = arrives = begins + len(packet) / BYTES_PER_SECOND
                SlowLink.bytes_sent += len(packet)
            time.sleep(max(0, arrives - time.monotonic()))
            self.wfile.write(packet)


class Visits(NamedTuple):
    first_ms: float
    third_ms: float
    first_bytes: int
    painted_ms: float
    layout_shift: float


def stock_site() -> Site:
    files = {f"pyscript/{path.name}": path for path in PYSCRIPT.glob("dist/*.js")}
    files |= {f"pyodide/{path.name}": path for path in PYODIDE.iterdir()}
    return {name: path.read_bytes() for name, path in files.items()} | {"index.html": STOCK_PAGE}


def visit(context: BrowserContext, address: str) -> tuple[float, float, float]:
    page = context.new_page()
    page.goto(address, wait_until="commit")
    ready = page.evaluate("readyAt")
    page.wait_for_timeout(3000)  # For the service worker, and the cache of compiled wasm.
    painted = page.evaluate("performance.getEntriesByName('first-contentful-paint')[0]?.startTime")
    shifted = page.evaluate("shifted")
    page.close()
    return ready, painted or 0, shifted


def measure(playwright: Playwright, site: Site, link: str) -> Visits:
    """Three visits in a new profile on disk: a private window would cache no wasm."""
    with TemporaryDirectory() as profile, hosted(lambda: site, SlowLink) as address:
        context = playwright.chromium.launch_persistent_context(profile, executable_path=CHROMIUM)
        context.add_init_script(PROBE)
        time.sleep(1)
        SlowLink.bytes_sent = 0
        first, painted, shifted = visit(context, address + link)
        sent = SlowLink.bytes_sent
        visit(context, address + link)
        third, _, _ = visit(context, address + link)
        context.close()
    return Visits(first, third, sent, painted, shifted)


def main() -> None:
    TYPES[".mjs"] = TYPES[".js"]
    ours = build()
    twisted = "?size=40&apples=10&twists=wrap,walls,maze,portal,poison,arcade,peaceful"
    cases = {"stock": (stock_site(), ""), "Classic": (ours, ""), "40 x 40, twists": (ours, twisted)}
    for name, content in (cases["stock"][0] | ours).items():
        if len(content) > 100_000 and "xterm" not in name:
            gzipped(content)  # Compressing is the host's work, not the visitor's wait.
    results: dict[str, list[Visits]] = {name: [] for name in cases}
    with sync_playwright() as playwright:
        for _ in range(ROUNDS):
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
            f"  painted {got.painted_ms:3.0f} ms  layout shift {got.layout_shift:.4f}"
        )
    painting = [name for name in ours if name.startswith(("index", "static/style", "static/load"))]
    print(f"bytes before the first paint: {sum(len(gzipped(ours[name])) for name in painting):,}")


if __name__ == "__main__":
    main()
