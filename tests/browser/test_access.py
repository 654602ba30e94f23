from snake_site.builder import ROOT

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8")
FINDINGS = """async () => {
    const findings = [], page = document.documentElement.dataset, chosen = page.theme;
    document.getAnimations().forEach(animation => animation.animationName === 'expire' || animation.finish());
    for (const theme of ['light', 'dark', 'handset', 'contrast']) {
        page.theme = theme;
        // A theme changes colours, and in Handset the font, which test_layout.py sweeps.
        const rules = theme === 'light' ? {rules: {'target-size': {enabled: true}}} : {runOnly: ['color-contrast', 'link-in-text-block']};
        const {violations} = await axe.run({...rules, preload: false, resultTypes: ['violations']});
        findings.push(...violations.flatMap(({id, nodes}) => nodes.map(node => `${theme}, ${id}: ${node.target}`)));
    }
    page.theme = chosen;
    return findings;
}"""


def test_the_live_region_announces_state_and_result_but_not_each_apple(desktop):
    desktop.open("?seed=1").page.evaluate("""() => {
        window.said = [];
        new MutationObserver(() => said.push(announcer.textContent))
            .observe(announcer, {childList: true});
    }""")
    desktop.eat(3)
    desktop.crash()
    playing, result = desktop.page.evaluate("said")
    assert playing == "Playing"
    assert result == "New best! You hit the edge. 3. Best 3. Race your best game."
    assert desktop.page.evaluate("document.activeElement.textContent") == "Play again"


def test_the_snake_shows_in_forced_colours(new_player):
    page = new_player(forced_colors="active").open().page
    assert "gradient" in page.evaluate(
        "getComputedStyle(board.querySelector('.band')).backgroundImage"
    )
