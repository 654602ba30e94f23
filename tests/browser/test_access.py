import pytest

from snake_site.builder import ROOT
from tests.pinned import RUNS
from tools.player import PHONE

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8")
FINDINGS = """async () => {
    document.getAnimations().forEach(animation => animation.animationName === 'expire' || animation.finish());
    const {violations} = await axe.run({rules: {'target-size': {enabled: true}}, preload: false});
    return violations.flatMap(({id, nodes}) => nodes.map(node => `${id}: ${node.target}`));
}"""


def tour(player):
    """Visits every screen, and yields its name."""
    page = player.page
    yield "start, with a notice"
    player.click("Dismiss")
    player.eat(2)
    yield "playing"
    player.press("p")
    yield "paused"
    player.press("p")
    yield "countdown"
    player.wait(1220)
    player.crash()
    yield "result"
    player.click("Share")
    page.wait_for_selector("#share-dialog[open]")
    yield "share"
    player.click("Done")
    for dialog in ("Modes", "Settings", "Records"):
        player.click(dialog)
        yield dialog
        if dialog == "Records":
            player.click("Erase")
            yield "erase"
            player.click("Cancel")
        player.click("Done")
    page.evaluate(f"location.hash = 'replay={RUNS[-1]['run']}'")
    page.wait_for_selector("#replay-screen")
    yield "replay"
    player.click("Watch")
    yield "watching"
    while not page.is_visible("#round-screen"):
        player.take_steps(1)
    yield "round"
    page.evaluate("dispatchEvent(new CustomEvent('snake:error'))")
    yield "failed"


@pytest.mark.parametrize("theme", ["light", "dark", "handset", "contrast"])
def test_axe_finds_nothing_on_any_screen(new_player, theme):
    player = new_player(PHONE)
    player.page.add_init_script("delete Navigator.prototype.clipboard")
    player.open("?seed=1&goal=25&size=9").page.evaluate(AXE)
    player.click("Settings")
    player.page.select_option("[name=theme]", theme)
    player.click("Done")
    findings = {screen: player.page.evaluate(FINDINGS) for screen in tour(player)}
    assert {screen: found for screen, found in findings.items() if found} == {}


def test_the_live_region_tells_state_and_result_but_not_each_apple(desktop):
    desktop.open("?seed=1").page.evaluate("""() => {
        window.said = [];
        new MutationObserver(() => said.push(announcer.textContent))
            .observe(announcer, {childList: true});
    }""")
    desktop.eat(3)
    desktop.crash()
    playing, result = desktop.page.evaluate("said")
    assert playing == "Playing"
    assert result.startswith("Game over. You hit the edge. 3 points")
    assert desktop.page.evaluate("document.activeElement.textContent") == "Play again"


def test_the_snake_shows_in_forced_colours(new_player):
    page = new_player(forced_colors="active").open().page
    assert "gradient" in page.evaluate(
        "getComputedStyle(board.querySelector('.band')).backgroundImage"
    )


def test_at_200_percent_zoom_the_menu_scrolls_only_downwards(new_player):
    player = new_player({"viewport": {"width": 640, "height": 360}}).open()
    player.click("Modes")
    player.page.get_by_label("Peaceful").check()
    sheet = player.page.locator("#menu-dialog .sheet")
    assert sheet.evaluate("sheet => sheet.scrollWidth <= sheet.clientWidth")
    player.click("Done")
    player.click("Start")
    assert player.state == "playing"
