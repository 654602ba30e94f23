"""Tests that the game runs on the first part of the wasm and library, even if the rest fails."""

from base64 import b64encode
from hashlib import sha256

import pytest

from snake_site.builder.site import build
from tests.browser.tour import use_remaining_features
from tools.browser import hosted
from tools.player import PHONE

LATE_FILES = ("**/rest.wasm", "**/rare.*.zip")
# This code runs the test's own Python in the page when an event asks for it.
RUN_ON_REQUEST = b"""
from pyscript import window
from ui.browser import dom
dom.listen(window, "run", lambda event: exec(event.detail, {"window": window}))
"""
NEEDS_THE_REST = "import unicodedata; window.answer = unicodedata.name('é')"
NO_JOIN_AHEAD = "WebAssembly.instantiate = (real => (bytes, imports) => imports?.first ? new Promise(() => {}) : real(bytes, imports))(WebAssembly.instantiate)"
NO_CLIPBOARD = "delete Navigator.prototype.clipboard"
STAND_INS = """
import asyncio, concurrent.futures, dis, html, ipaddress, logging, pickle, socket, subprocess
from pyodide import _package_loader
run = asyncio.run
assert html.unescape("&eacute;") == "é" and ipaddress.ip_address("::1").is_loopback
assert asyncio.TaskGroup and asyncio.Queue().empty() and asyncio.run is run
assert not concurrent.futures.Future().done() and logging.getLogger("a").name == "a"
assert pickle.loads(pickle.dumps({1})) == {1} and list(dis.get_instructions("1"))
assert socket.AF_UNSPEC.name and subprocess.list2cmdline(["a b"]) == '"a b"'
assert _package_loader.get_format("whl") and not hasattr(html, "missing")
window.answer = "all work"
"""


@pytest.fixture(scope="module")
def obliging(site):
    main = next(name for name in site if name.startswith("main."))
    changed = site[main] + RUN_ON_REQUEST
    worker = site["sw.js"].replace(integrity(site[main]), integrity(changed))
    with hosted(lambda: site | {main: changed, "sw.js": worker}) as address:
        yield address


def integrity(content):
    return b64encode(sha256(content).digest())


def run(player, code):
    script = "detail => { dispatchEvent(new CustomEvent('run', {detail})); return window.answer }"
    return player.page.evaluate(script, code)


def withhold(player, answer=lambda route: route.abort()):
    for pattern in LATE_FILES:
        player.page.route(pattern, answer)
    return player


def only_if_blocking(route):
    route.continue_() if route.request.resource_type == "xhr" else route.abort()


def blocking_requests(player):
    asked = []
    player.page.on("request", lambda it: it.resource_type == "xhr" and asked.append(it.url))
    return asked


def test_a_first_game_plays_to_its_end_and_saves_with_the_rest_withheld(new_player):
    phone = withhold(new_player(PHONE))
    phone.page.add_init_script(NO_CLIPBOARD)
    asked = blocking_requests(phone)
    phone.open("?seed=1").eat(3, lambda way: phone.button(way.title()).tap())
    phone.press("p", "p")
    phone.wait(1300)
    phone.crash()
    phone.click("Share")
    phone.page.wait_for_selector("#share-dialog[open]")
    assert (phone.state, asked) == ("over", []), "If the game has changed, run make profile."
    assert phone.reload().text("#best") == "3"


def test_no_feature_needs_a_file_that_comes_after_the_start(new_player):
    """test_layout.py checks the same for the screens of the tour."""
    phone = withhold(new_player(PHONE), only_if_blocking)
    phone.page.add_init_script(NO_CLIPBOARD)
    asked = blocking_requests(phone)
    use_remaining_features(phone.open())
    assert not asked, "If the game has changed, run make profile."


def test_an_empty_profile_still_plays(new_player):
    site = build(early=())
    with hosted(lambda: site) as address:
        player = new_player(at=address)
        asked = blocking_requests(player)
        player.open("?seed=1").eat(2)
        player.crash()
        assert (player.state, player.text("#best"), len(asked)) == ("over", "2", 1)


@pytest.mark.parametrize(
    "answer",
    [lambda route: route.abort(), lambda route: route.fulfill(body="Log in to this Wi-Fi")],
    ids=["offline", "another page"],
)
def test_the_run_is_saved_if_the_rest_is_needed_and_cannot_be_fetched(new_player, obliging, answer):
    player = withhold(new_player(at=obliging, may_fail=True), answer).open("?seed=1")
    player.eat(2)
    player.follow(player.route()[:1])
    step = player.step
    assert player.state == "playing"
    run(player, NEEDS_THE_REST)
    assert player.text("#failure").endswith("Check your connection. Your records are safe.")
    assert (player.reload().state, player.step, player.text("#score")) == ("paused", step, "2")


def test_a_late_part_needed_early_is_fetched_at_once_and_stand_in_modules_work(
    new_player, obliging
):
    player = new_player(at=obliging)
    player.page.route(LATE_FILES[0], only_if_blocking)
    player.open("?seed=1")
    assert run(player, NEEDS_THE_REST) == "LATIN SMALL LETTER E WITH ACUTE"
    assert run(player, STAND_INS) == "all work"
    player.eat()
    assert player.text("#score") == "1"


def test_the_rest_loads_automatically_and_is_available_offline(new_player, obliging):
    player = new_player(at=obliging, service_workers="allow")
    asked = blocking_requests(player)
    player.open().page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    assert (run(player, NEEDS_THE_REST), asked) == ("LATIN SMALL LETTER E WITH ACUTE", [])
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.page.context.set_offline(True)
    player.page.add_init_script(NO_JOIN_AHEAD)
    assert run(player.reload(), NEEDS_THE_REST) == "LATIN SMALL LETTER E WITH ACUTE"
