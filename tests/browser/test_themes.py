"""Tests of the themes: the browser bar's colour, forced dark mode and Handset's LCD look."""

import json
from base64 import b64encode

import pytest

from engine import RIGHT
from game.journey.wardrobe import FRUITS, SKINS
from tools.player import PHONE

PAGES = {  # Classic's garden colours the first two.
    "light": "color(srgb 0.0588235 0.317647 0.203922)",
    "dark": "color(srgb 0.0406275 0.151608 0.140235)",
    "handset": "rgb(169, 192, 120)",
    "contrast": "rgb(0, 0, 0)",
}
BAR = "document.querySelector('meta[name=theme-color]').content"
SHOWN = """selector => [...board.querySelectorAll(selector)]
    .filter(part => part.getBoundingClientRect().width).length"""
# This script returns how a piece is drawn on the board, in the preview and in its swatch.
WORN = """([name, selector]) => {
    const choice = document.querySelector(`#wardrobe-dialog [value=${name}]`);
    const page = document.documentElement.dataset, {theme} = page;
    choice.click();
    page.theme = theme;  // It was not stored.
    const pieces = [board, lawn, choice.parentElement].map(each => each.querySelector(selector));
    return pieces.map(piece => {
        piece.style.cssText = '--cell: 21px; --tone: 0; --blend: in srgb';
        const classes = piece.className;
        piece.className = classes.replace(/(down|left|right)-\\w+/, 'left-right').replace('fed', '');
        const own = getComputedStyle(piece);
        const drawing = [own.backgroundImage, own.backgroundPosition, piece.innerHTML].join();
        piece.className = classes;
        return drawing;
    });
}"""
ALL_STARS = """if (location.host) for (let level = 1; level <= 42; level++)
    localStorage[`snake:stars:${level}`] = '{"v":1,"data":3}'"""
# A repaint can shift the smoothing of an edge, so faint changes do not count.
SHARE_CHANGED = """async pictures => {
    const [before, after] = await Promise.all(pictures.map(async text => {
        const bytes = Uint8Array.from(atob(text), letter => letter.charCodeAt());
        const image = await createImageBitmap(new Blob([bytes]));
        const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
        pen.drawImage(image, 0, 0);
        return pen.getImageData(0, 0, image.width, image.height).data;
    }));
    return before.filter((value, at) => Math.abs(value - after[at]) > 24).length / before.length;
}"""


def choose(player, theme):
    player.page.evaluate("theme => { document.documentElement.dataset.theme = theme }", theme)


def before_python(new_player, **settings):
    player = new_player(may_fail=True)
    entry = json.dumps(json.dumps({"v": 1, "data": settings}))
    player.page.add_init_script(f"localStorage['snake:settings:'] = {entry}")
    player.page.route("**/*.wasm", lambda route: route.abort())
    player.page.goto(player.address)
    return player


def test_the_browser_bar_has_the_stored_theme_before_python_starts_and_follows_changes(new_player):
    player = before_python(new_player, theme="handset")
    assert player.page.evaluate(BAR) == PAGES["handset"]
    for theme, colour in PAGES.items():
        choose(player, theme)
        assert player.page.evaluate(BAR) == colour
    choose(player, "system")
    assert player.page.evaluate(BAR) == PAGES["light"]
    player.page.emulate_media(color_scheme="dark")
    player.page.wait_for_selector("html.night")
    assert player.page.evaluate(BAR) == PAGES["dark"]


@pytest.mark.parametrize(("hides", "pad"), [(True, "hidden"), (False, "shown")])
def test_the_pad_setting_for_tall_boards_applies_before_python_starts(new_player, hides, pad):
    player = before_python(new_player, tall_hides_pad=hides)
    assert player.page.get_attribute("html", "data-tall-pad") == pad


def test_forced_dark_mode_recolours_no_theme(new_player):
    # A browser that forces dark mode also prefers it. Otherwise Chromium ignores the opt-out.
    player = new_player(PHONE, color_scheme="dark").open()
    page = player.page
    devtools = page.context.new_cdp_session(page)
    for theme in PAGES:
        choose(player, theme)
        pictures = []
        for enabled in (False, True):
            devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": enabled})
            pictures.append(b64encode(page.screenshot(animations="disabled")).decode())
        assert page.evaluate(SHARE_CHANGED, pictures) < 0.0002, theme


def test_handset_draws_sprites_and_does_not_glide(desktop):
    desktop.open("?twists=poison")
    assert desktop.page.evaluate(SHOWN, ".sprite") == 0
    choose(desktop, "handset")
    desktop.press("Space")
    desktop.take_steps(2)
    # The three sprites are the head, the apple and the toadstool.
    assert desktop.page.evaluate(SHOWN, ".sprite") == 3
    assert desktop.page.evaluate(SHOWN, ".smooth, .slide") == 0
    assert desktop.page.evaluate("board.getAnimations({subtree: true}).length") == 0


def test_monochrome_themes_show_the_selection_and_keep_skins_and_fruits_distinct(desktop):
    desktop.page.add_init_script(ALL_STARS)
    page = desktop.open("?twists=wrap&seed=1").page
    desktop.press("Space")
    desktop.eat()
    desktop.follow([RIGHT] * 6)
    desktop.press("p")
    desktop.wait(720)
    page.evaluate("document.querySelector('[data-action=wardrobe]').click()")
    page.wait_for_selector("#lawn .head")
    frames = "all => all.map(input => getComputedStyle(input).borderTopWidth)"
    for theme, forced in (("handset", "none"), ("contrast", "none"), ("light", "active")):
        page.check("[value=meadow]")
        choose(desktop, theme)
        page.emulate_media(forced_colors=forced)
        assert page.eval_on_selector_all("#skins input", frames) == ["5px"] + ["1px"] * 8
        for names, piece in (SKINS, ".middle"), (FRUITS, ".food > *, .swatch > *"):
            worn = [page.evaluate(WORN, [name, piece]) for name in names]
            assert len({on_board for on_board, *_others in worn}) == len(names), theme
            assert all(on_board == lawn == swatch for on_board, lawn, swatch in worn), theme
