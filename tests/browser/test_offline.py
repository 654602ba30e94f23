from shutil import copy, copytree

import pytest
from playwright.sync_api import expect

from snake_site.builder import ROOT
from snake_site.builder.site import build
from snake_site.server import Handler
from tests.browser.tour import open_more
from tests.pinned import RUNS
from tools.browser import hosted

UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (registration.installing || registration.waiting || registration.active.state !== 'activated')
        await new Promise(done => setTimeout(done, 50));
}"""


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    root = tmp_path_factory.mktemp("checkout")
    for folder in ("game", "ui", "static", "lab"):
        copytree(ROOT / folder, root / folder)
    for file in ("engine.py", "main.py", "index.html", "pyscript.toml"):
        copy(ROOT / file, root)
    hints = root / "ui/screens/hints.py"
    hints.write_text(
        hints.read_text("utf-8").replace("Press an arrow", "Now press an arrow"), "utf-8"
    )
    rules = root / "game/rules.py"
    rules.write_text(rules.read_text("utf-8").replace("(1, 3, 5,", "(1, 3, 5, 7,"), "utf-8")
    lab = root / "lab/index.html"
    lab.write_text(lab.read_text("utf-8").replace("Bot lab", "New lab"), "utf-8")
    return build(root)


class Host:
    def __init__(self, site):
        self.site = site
        self.requests = []
        self.is_reachable = True


@pytest.fixture
def visited(site, new_player):
    """Provide a host, and a player whose browser has cached the game from that host."""
    host = Host(site)

    class Logged(Handler):
        def do_GET(self):
            self.close_connection = not host.is_reachable
            if host.is_reachable:
                super().do_GET()

        def cache_control(self):
            host.requests.append(self.file_name)
            return "max-age=600"

    with hosted(lambda: host.site, Logged) as address:
        player = new_player(at=address, service_workers="allow").open("?seed=1")
        player.page.evaluate(UPDATE)
        session = player.page.context.new_cdp_session(player.page)
        session.send("Network.clearBrowserCache")
        yield host, player


def test_after_one_visit_every_link_plays_offline(visited):
    host, player = visited
    # Each of the two parts is fetched once.
    assert sum(name.endswith(".wasm") for name in host.requests) == 2
    host.site = {}
    player.page.context.set_offline(True)
    for link in ("?players=autopilot", "index.html?players=rival", f"#replay={RUNS[0]['run']}"):
        player.open(link).press("Space")
        player.wait(1500)
        assert player.step > 0
    player.press("p")
    player.click("Records")
    assert player.page.is_visible("#export")


def test_the_game_can_be_installed_as_an_app(visited):
    _, player = visited
    session = player.page.context.new_cdp_session(player.page)
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


def test_a_deploy_keeps_the_run_and_the_cached_runtime_and_shows_on_the_next_visit(
    visited, next_release
):
    host, player = visited
    player.eat()
    host.site, host.requests = next_release, []
    player.page.evaluate(UPDATE)
    player.eat()
    assert (player.state, player.text("#score")) == ("playing", "2")
    assert not [name for name in host.requests if name.startswith(("pyodide.", "main."))]
    player.page.context.set_offline(True)
    assert player.open("?size=10").text("#start-hint").startswith("Now press")


def test_a_newer_link_opens_in_the_update_and_a_bad_one_reloads_nothing(visited, next_release):
    host, player = visited
    page, loads = player.page, []
    page.on("load", loads.append)
    settled = "() => { clock.frame(20); return window.board?.dataset.state === 'ready' }"
    page.evaluate("location.hash = 'apples=7'")
    page.wait_for_selector("#checking-screen:not([hidden])")
    page.wait_for_function(settled, polling=50)
    assert "not valid" in player.text("#notices")
    assert not loads

    player.eat()
    host.site = next_release
    page.goto(player.address + "?apples=7")
    page.wait_for_function(settled, polling=50, timeout=60_000)
    assert (len(loads), len(player.cells(".food")), player.text("#notices")) == (2, 7, "")
    assert (player.open("?seed=1").state, player.text("#score")) == ("paused", "1")


@pytest.mark.parametrize("late", ["game.", "index.html"])
def test_a_deploy_cut_off_halfway_leaves_the_old_release_whole(visited, site, next_release, late):
    host, player = visited
    host.site = site | {
        name: file for name, file in next_release.items() if not name.startswith(late)
    }
    player.page.evaluate(UPDATE)
    assert player.reload().text("#start-hint").startswith("Press")
    player.page.evaluate(UPDATE)
    host.site = next_release
    player.page.evaluate(UPDATE)
    assert player.reload().text("#start-hint").startswith("Now press")


def test_the_lab_is_cached_only_once_opened_and_stays_cached_after_a_deploy(visited, next_release):
    host, player = visited
    page = player.page
    assert not [name for name in host.requests if name.startswith("lab/")]
    player.open("lab/")
    page.evaluate("""async () => {
        while (!navigator.serviceWorker.controller.scriptURL.endsWith('lab/sw.js'))
            await new Promise(done => setTimeout(done, 50));
    }""")
    host.site, host.requests = next_release, []
    page.evaluate(UPDATE)
    assert not [name for name in host.requests if name.endswith(".wasm")]
    host.site = {}
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.context.set_offline(True)
    assert player.reload().text("h1") == "New lab"
    player.click("Run")
    page.wait_for_selector("#output:has-text('score 6')", timeout=60_000)


def test_an_emptied_cache_fills_again(visited):
    _, player = visited
    player.page.evaluate("caches.keys().then(names => caches.delete(names[0]))")
    player.reload().page.evaluate("""async () => {
        while (!await caches.match(`./?release=${document.documentElement.dataset.release}`))
            await new Promise(done => setTimeout(done, 50));
    }""")
    player.page.context.set_offline(True)
    assert player.reload().state == "ready"


def test_the_lab_link_keeps_the_game_open_if_the_lab_cannot_be_loaded(visited):
    host, player = visited
    host.is_reachable = False
    player.reload()
    open_more(player)
    player.page.get_by_role("link", name="Bot lab").click()
    expect(player.page.locator("#chooser-note")).to_contain_text("needs a connection")
