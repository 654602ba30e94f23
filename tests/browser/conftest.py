"""Fixtures that serve the built site and open it in Chromium."""

import pytest

from tools.browser import chromium, hosted
from tools.player import DESKTOP, PHONE, Player

# Chromium spends half of a short visit on its address bar's pages and on optimising the wasm.
IDLE_FEATURES = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI"
# Our flag replaces Playwright's list, so we repeat its entries that keep the browser offline.
ONLINE_FEATURES = "Translate,MediaRouter,DialMediaRouteProvider,OptimizationHints,HttpsUpgrades"
CHROMIUM_FLAGS = (
    f"--disable-features={IDLE_FEATURES},{ONLINE_FEATURES},PaintHolding",
    "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering",
)
RESET = """address => {
    const open = link => {
        history.replaceState(null, '', link);
        dispatchEvent(new Event('popstate'));
    };
    open('?size=10&seed=0');
    localStorage.clear();
    dispatchEvent(new StorageEvent('storage', {storageArea: localStorage}));
    notices.replaceChildren();
    document.activeElement.blur();
    document.body.classList.remove('by-keys');
    clock.frame(1000);
    open(address);
}"""


@pytest.fixture(scope="session")
def browser():
    with chromium(*CHROMIUM_FLAGS) as browser:
        yield browser


@pytest.fixture(scope="session")
def address(site):
    """Serve the site under a sub-path, as GitHub Pages does, and yield its address."""
    nested = {f"games/snake/{name}": content for name, content in site.items()}
    with hosted(lambda: nested) as host:
        yield host + "games/snake/"


@pytest.fixture
def new_player(browser, address):
    """Yield a `Player` factory. A page error or a request to another origin fails the test."""
    contexts, faults = [], []

    def new_player(device=DESKTOP, *, at=address, may_fail=False, context=None, **options):
        if not context:
            context = browser.new_context(**{"service_workers": "block", **device, **options})
            context.set_default_timeout(15_000)
            contexts.append(context)
        page = context.new_page()
        page.on("request", lambda r: r.url.startswith((at, "blob:")) or faults.append(r.url))
        if not may_fail:
            page.on("pageerror", faults.append)
        player = Player(page, at)
        player.stop_the_clock()
        return player

    yield new_player
    for context in contexts:
        context.close()
    assert not faults


class ReusedPlayer(Player):
    def open(self, link=""):
        """Open the link with empty storage, in the page that is already running."""
        self.page.evaluate(RESET, self.address + link)
        return self


@pytest.fixture(scope="session")
def _booted(browser, address):
    with browser.new_context(service_workers="block", **DESKTOP) as context:
        context.set_default_timeout(15_000)
        player, errors = Player(context.new_page(), address), []
        player.page.on("pageerror", errors.append)
        player.stop_the_clock()
        yield player.open("?size=20").page, errors


@pytest.fixture
def booted(_booted, address):
    """Yield a desktop whose page is shared, for a test that changes nothing but games and records."""
    page, errors = _booted
    errors.clear()
    yield ReusedPlayer(page, address)
    assert not errors


@pytest.fixture
def desktop(new_player):
    return new_player()


@pytest.fixture
def phone(new_player):
    return new_player(PHONE)
