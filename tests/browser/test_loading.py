import pytest
from playwright.sync_api import expect

from game.notices import Topic
from snake_site.builder import ROOT
from snake_site.export import write
from snake_site.server import Handler
from tests.browser.test_drawn import differ, picture
from tests.browser.test_touch import Thumbs
from tools.browser import hosted
from tools.player import PHONE

HURRY = "const wait = setTimeout; setTimeout = (act, ms, ...rest) => wait(act, ms == 20000 ? 500 : ms, ...rest)"
SHIFTS = """shifted = 0;
new PerformanceObserver(list => list.getEntries().forEach(entry => shifted += entry.value))
    .observe({type: 'layout-shift', buffered: true})"""
BOXES = """[...document.querySelectorAll('#board, #start, #daily, #tools')]
    .map(part => part.getBoundingClientRect().toJSON())"""


def failure(player):
    player.page.wait_for_selector("#board[data-state=failed]", state="attached")
    assert player.button("Retry").is_visible()
    return player.text("#failure")


@pytest.mark.parametrize(("has_font", "most_shift"), [(False, 0), (True, 0.005)])
def test_the_frame_paints_first_and_nothing_shifts_but_for_the_font(
    new_player, has_font, most_shift
):
    phone, held = new_player(PHONE), []
    if not has_font:
        phone.page.route("**/*.woff2", lambda route: route.abort())
    phone.page.add_init_script(SHIFTS)
    phone.page.route("**/*.wasm", lambda route: held.append(route))
    phone.page.goto(phone.address + "")
    phone.page.wait_for_function("() => 0 < progress.value && progress.value < 0.5", polling=50)
    assert phone.state == "loading"
    assert phone.page.is_visible("#board") and phone.page.is_visible("#progress")
    assert phone.cells("#poster > div") == [(4, 10), (5, 10), (6, 10)]
    snake = picture(phone, "#board")
    phone.page.evaluate("poster.style.visibility = 'hidden'")
    assert differ(snake, picture(phone, "#board"))
    boxes = phone.page.evaluate(BOXES)
    held[0].continue_()
    phone.wait_for_python().page.wait_for_timeout(300)
    assert (phone.page.evaluate(BOXES), phone.cells("#poster > *")) == (boxes, [])
    assert phone.page.evaluate("shifted") <= most_shift


def swipe_up(player):
    thumbs = Thumbs(player)
    x, y = thumbs.on_board(down=0.5)
    thumbs.stroke((x, y), (x, y - 20), (x, y - 60))


@pytest.mark.parametrize(
    ("link", "steer_up"),
    [
        ("?seed=1", lambda player: player.button("Up").tap()),
        ("", swipe_up),
        ("", lambda player: player.press("w")),
    ],
    ids=["pad", "swipe", "wasd"],
)
def test_steering_while_loading_starts_the_game(new_player, link, steer_up):
    phone, held = new_player(PHONE), []
    phone.page.route("**/*.wasm", lambda route: held.append(route))
    phone.page.goto(phone.address + link)
    steer_up(phone)
    assert phone.page.get_by_text("Starting soon").is_visible()
    held[0].continue_()
    phone.wait_for_python()
    assert (phone.state, phone.text("#beat")) == ("paused", "3")
    phone.wait(1220)
    phone.take_steps()
    assert phone.head == (6, 9)


NEEDED = ["*.wasm", "library.bin", "game.*.bin", "pyscript.*.json", "*-lock.json", "main.*.txt"]
NEEDED += ["core-*.js", "pyodide.asm.js"]


def test_each_failed_download_says_so_and_retry_works(new_player):
    player = new_player(may_fail=True)
    page = player.page
    for lost in NEEDED:
        page.route(f"**/{lost}", lambda route: route.fulfill(status=404))
        with page.expect_navigation():
            player.click("Retry") if page.url == player.address else page.goto(player.address)
        assert "could not be downloaded" in failure(player), lost
        page.unroute_all()
    player.click("Retry")
    page.wait_for_selector("#board[data-state=ready]")


@pytest.mark.parametrize(
    ("pattern", "body", "message"),
    [
        ("*.wasm", "cut short", "could not be downloaded"),
        ("*.wasm", "not wasm" * 2_000_000, "cannot run Snake"),
        ("main.*.txt", "1 / 0", "went wrong"),
        ("library.bin", "no zip", "went wrong"),
    ],
    ids=["cut wasm", "strange wasm", "main", "library"],
)
def test_a_file_that_cannot_run_shows_an_error(new_player, pattern, body, message):
    player = new_player(may_fail=True)
    player.page.route(f"**/{pattern}", lambda route: route.fulfill(body=body))
    assert message in failure(player.open())


@pytest.mark.parametrize("lost", ["loader.*.js", "style.*.css"])
def test_a_missing_loader_or_stylesheet_shows_an_error(desktop, lost):
    desktop.page.route(f"**/{lost}", lambda route: route.abort())
    desktop.page.goto(desktop.address)
    assert "could not be downloaded" in desktop.text("body")
    assert "Retry" in desktop.text("body")


def test_a_browser_without_wasm_shows_an_error(desktop):
    desktop.page.add_init_script("delete window.WebAssembly")
    assert "Lockdown Mode" in failure(desktop.open())


def test_a_browser_without_the_has_selector_shows_an_error(desktop):
    desktop.page.add_init_script("CSS.supports = rule => !rule.includes(':has')")
    assert "Firefox 121" in failure(desktop.open())


def test_a_browser_without_modulepreload_fills_the_bar_and_plays(desktop):
    desktop.page.add_init_script("DOMTokenList.prototype.supports = () => false")
    assert desktop.open().state == "ready"
    assert desktop.page.locator("[rel=modulepreload]").count() == 0
    assert desktop.page.evaluate("progress.value") == pytest.approx(1)


def test_a_browser_that_cannot_parse_the_runtime_shows_an_error(new_player):
    player = new_player(may_fail=True)
    player.page.route(
        "**/pyodide.js", lambda route: route.fulfill(body="class {", content_type="text/javascript")
    )
    assert "Safari 16.4" in failure(player.open())


def test_a_stalled_download_offers_retry_and_can_still_finish(desktop):
    page, held = desktop.page, []
    page.add_init_script(HURRY)
    page.route("**/*.wasm", lambda route: held.append(route))
    page.goto(desktop.address)
    expect(page.locator("#stalled")).to_be_visible()
    page.route(desktop.address, lambda route: route.abort())
    desktop.click("Retry")
    expect(page.locator("#stalled")).to_contain_text("still offline")
    held[0].continue_()
    assert (desktop.wait_for_python().state, page.is_visible("#stalled")) == ("ready", False)


def test_while_loading_the_best_score_shows_and_inactive_buttons_are_dimmed(desktop):
    desktop.page.add_init_script(
        """if (location.host) localStorage['snake:best:size=20'] = '{"v":1,"data":41}'"""
    )
    desktop.page.route("**/*.wasm", lambda route: None)
    desktop.page.goto(desktop.address)
    expect(desktop.page.locator("#best")).to_have_text("41")
    for name in ("Modes", "Records", "Settings"):
        expect(desktop.button(name)).to_have_css("opacity", "0.4")
    desktop.page.unroute_all(behavior="ignoreErrors")


def test_the_game_loads_without_a_trailing_slash_and_uses_no_py_or_toml_files(site, new_player):
    files = {f"snake/{name}": file for name, file in site.items()} | {"snake": site["index.html"]}
    assert not [name for name in site if name.endswith((".py", ".toml"))]

    class Slashless(Handler):
        @property
        def file_name(self):
            return "snake/index.html" if self.path == "/snake?size=10" else super().file_name

    with hosted(lambda: files, Slashless) as host:
        assert "10" in new_player(at=host).open("snake?size=10").text("#start-rules")


def test_in_a_frame_share_gives_the_sites_own_address(site, new_player):
    page = site["index.html"].replace(b'url" content=""', b'url" content="https://example.com/s/"')
    files = site | {
        "index.html": page,
        "host.html": b'<iframe src="./?seed=1" width=900 height=600>',
    }
    with hosted(lambda: files) as host:
        player = new_player(at=host)
        player.page.add_init_script(
            "navigator.share = async data => { window.sent = data.text.split(' ').pop() }"
        )
        player.page.goto(f"{host}host.html")
        frame = player.page.frames[1]
        frame.wait_for_selector("#board[data-state=ready]")
        frame.evaluate("document.getElementById('share').click()")
        frame.click("#send")
        sent = frame.wait_for_function("() => window.sent", polling=50).json_value()
        assert sent.startswith("https://example.com/s/#replay=")


def test_an_exception_in_play_is_shown_in_full_and_the_run_is_kept(new_player):
    player, errors = new_player(may_fail=True), []
    player.page.on("pageerror", lambda error: errors.append(error.message))
    player.open("?seed=1").eat()
    player.page.evaluate(
        "Object.defineProperty(score, 'textContent', {set() { throw Error('oh') }})"
    )
    player.eat()
    assert "went wrong in the game. Your records are safe." in failure(player)
    assert "ui/screens/hud.py" in errors[0]  # Formatting a traceback needs modules of its own.
    player.press("p", "Space")
    player.page.wait_for_selector("#board[data-state=paused]")
    assert player.text("#score") == "2"


BLOCKED = """for (const name of ['localStorage', 'indexedDB']) Object.defineProperty(window, name,
    {get() { throw new DOMException('', 'SecurityError') }, configurable: true})"""
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
GARBLED = "if (location.host) localStorage['snake:best:seed=1'] ??= 'NaN'"


@pytest.mark.parametrize(
    ("script", "notice"),
    [(BLOCKED, Topic.CANNOT_SAVE), (FULL, Topic.CANNOT_SAVE), (GARBLED, Topic.DATA_DAMAGED)],
    ids=["blocked", "full", "damaged"],
)
def test_bad_storage_still_plays_and_says_so_once(desktop, script, notice):
    desktop.page.add_init_script(f"if (location.host) {{ {script} }}")
    desktop.open("?seed=1").eat(2)
    desktop.crash()
    assert desktop.page.locator(".notice p").all_inner_texts() == [notice.value]
    assert desktop.text("#best") == "2"
    desktop.click("Records")
    assert desktop.text("#record-games") == "1"


def test_full_storage_offers_export_and_a_failure_does_not_call_the_records_safe(desktop):
    desktop.page.add_init_script(FULL)
    desktop.open("?seed=1").eat()
    with desktop.page.expect_download() as download:
        desktop.press("p")
        desktop.click("Export")
    assert '"best":{"seed=1":1}' in download.value.path().read_text()
    desktop.page.evaluate("dispatchEvent(new CustomEvent('snake:error'))")
    assert "could not be saved" in failure(desktop)


def test_an_unbuilt_or_local_file_page_says_which_command_to_run(browser, site, tmp_path):
    write(site, tmp_path)
    sources = [ROOT / "index.html", *ROOT.glob("static/**/*.*")]
    unbuilt = {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in sources}
    with hosted(lambda: unbuilt) as host, browser.new_page() as page:
        for address in (host, (ROOT / "index.html").as_uri(), (tmp_path / "index.html").as_uri()):
            page.goto(address)
            assert "make play" in page.inner_text("body")


def test_python_stays_on_the_browsers_own_stack_and_the_policy_refuses_inline_script(desktop):
    desktop.page.add_init_script("switches = 0; WebAssembly.promising = () => ++switches")
    assert (desktop.open().state, desktop.page.evaluate("switches")) == ("ready", 0)
    ran = desktop.page.evaluate("""() => {
        document.body.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}));
        return 'ran' in window;
    }""")
    assert not ran
