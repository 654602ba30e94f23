import pytest

from tests.browser.test_access import AXE, FINDINGS
from tests.browser.test_rest import blocking_requests, only_if_blocking, withhold
from tests.browser.tour import FAULTS, START, act, games, go_to, sweep, tour
from tools.player import PHONE

# `sweep` rotates the page to landscape and back, which would pause a running game.
STEADY = (
    "delete Navigator.prototype.clipboard; ScreenOrientation.prototype.addEventListener = () => {}"
)


def box(player, selector):
    return player.page.locator(selector).bounding_box()


def test_every_screen_fits_every_size_passes_axe_and_needs_no_late_file(new_player):
    """The three checks share one tour, because a tour is slow."""
    player, faults = withhold(new_player(PHONE), only_if_blocking), []
    player.page.add_init_script(STEADY)
    asked = blocking_requests(player)
    player.open(START).page.evaluate(AXE)
    for screen in tour(player):
        assert not asked, f"{screen}: If the game has changed, run make profile."
        found = [*player.page.evaluate(FINDINGS), *sweep(player)]
        faults += [f"{screen}, {fault}" for fault in found]
    assert not faults, "\n".join(faults)


def test_every_screen_fits_every_size_in_the_handset_theme_with_the_pad_on_the_left(new_player):
    player = new_player(PHONE)
    player.page.add_init_script(STEADY)
    player.open(START).click("Settings")
    player.page.select_option("[name=theme]", "handset")
    player.page.select_option("[name=pad]", "left")
    player.click("Done")
    faults = [f"{screen}, {fault}" for screen in tour(player) for fault in sweep(player)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("language", "size"),
    [("de", (375, 667)), ("ru", (320, 460)), ("ja", (568, 320)), ("ar", (667, 331))],
)
def test_every_kind_of_game_fits_in_other_languages_and_its_board_never_moves(
    new_player, language, size
):
    player = new_player(PHONE, viewport=dict(zip(("width", "height"), size, strict=True)))
    player.page.add_init_script(STEADY)
    player.open(f"?lang={language}")
    sizes = [(320, 454), (568, 320), (667, 331)]
    faults = [f"{name}, {it}" for name in games(player) for it in sweep(player, sizes, doubled=())]
    assert not faults, "\n".join(faults)


def test_everything_stays_inside_the_safe_area(phone):
    session = phone.open("?size=20").page.context.new_cdp_session(phone.page)
    for (width, height), side, top in (((390, 844), 0, 44), ((844, 390), 44, 0)):
        insets = {"top": top, "bottom": 22, "left": side, "right": side}
        session.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        phone.page.set_viewport_size({"width": width, "height": height})
        for part in (box(phone, name) for name in ("#board", "#hud", "#tools", "#pad", "#home")):
            assert side <= part["x"] and part["x"] + part["width"] <= width - side
            assert top <= part["y"] and part["y"] + part["height"] <= height - 22
        assert phone.page.evaluate(FAULTS) == []


def test_play_again_is_where_the_thumb_was_and_the_whole_crash_is_in_view(new_player):
    phone = new_player(PHONE, viewport={"width": 390, "height": 664}).open("?seed=1")
    board, down = box(phone, "#board"), box(phone, "[value=down]")
    phone.press("Space")
    phone.crash()
    phone.page.evaluate("document.getAnimations().forEach(each => each.cancel())")
    again, star = box(phone, "#again"), box(phone, ".impact .burst")
    assert box(phone, "#board") == board
    assert box(phone, "#result-screen")["y"] >= board["y"] + board["height"]
    assert again["y"] <= down["y"] + down["height"] / 2 <= again["y"] + again["height"]
    assert star["x"] + star["width"] <= 390


def test_the_tall_preset_fills_a_phone_and_classic_gets_its_pad_back(new_player):
    phone = new_player(PHONE, viewport={"width": 390, "height": 664}).open()
    act(phone, "menu")
    phone.page.get_by_role("button", name="Tall").click()
    phone.page.click("#play")
    assert (box(phone, "#board")["width"] >= 12 * 28, box(phone, "#pad")) == (True, None)
    assert phone.text("#start-hint") == "Swipe to start."
    phone.page.set_viewport_size({"width": 360, "height": 600})
    board = box(phone, "#board")
    phone.press("ArrowUp")
    assert (box(phone, "#board"), board["width"] >= 12 * 25) == (board, True)
    go_to(phone, "?size=20")
    assert box(phone, "#pad")


def test_a_small_phone_keeps_a_wide_board_and_text_scales_up_to_200_percent(new_player):
    phone = new_player(PHONE, viewport={"width": 320, "height": 460}).open()
    widths = {"?size=20": 240, "?journey=31": 224, "?journey=4": 224, "?journey=22": 224}
    for link, least in (widths | {"?daily=2026-12-31": 224}).items():
        go_to(phone, link)
        assert (link, box(phone, "#board")["width"] >= least) == (link, True)
    act(phone, "home")
    phone.page.set_viewport_size({"width": 390, "height": 664})
    sizes = """[...document.querySelectorAll('#more, #daily, #start-hint')]
        .map(each => parseFloat(getComputedStyle(each).fontSize))"""
    usual, session = phone.page.evaluate(sizes), phone.page.context.new_cdp_session(phone.page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    assert phone.page.evaluate(sizes) == pytest.approx([2 * size for size in usual])
    assert phone.page.evaluate(FAULTS) == []


def test_the_pad_has_one_size_and_place_and_lessons_take_no_room(phone):
    links = ("?size=20", "?size=12x20", "?size=20x12", "?daily=2027-01-07", "?rivals=2")
    phone.page.add_init_script(STEADY)
    phone.open()
    for width, height in ((390, 664), (390, 844), (320, 460), (844, 340), (568, 320)):
        phone.page.set_viewport_size({"width": width, "height": height})
        pads, boards = [], []
        for link in (*links, "?journey=1", "?journey=22", "?journey=38"):
            go_to(phone, link)
            pads.append(box(phone, "#pad"))
            boards.append(box(phone, "#board"))
        assert all(pad == pytest.approx(pads[0], abs=0.5) for pad in pads), (width, height, pads)
        assert boards[3] == boards[0]
    go_to(phone, "?journey=22")
    assert phone.page.is_visible("#lessons")
    phone.press("ArrowRight")
    assert not phone.page.is_visible("#lessons")


@pytest.mark.parametrize("language", ["de", "ja"])
def test_every_kind_of_game_fits_on_a_narrow_desktop(new_player, language):
    player = new_player(viewport={"width": 1280, "height": 800}).open(f"?lang={language}")
    sizes = [(1280, 800), (1024, 640), (1100, 780)]
    faults = [f"{name}, {it}" for name in games(player) for it in sweep(player, sizes, doubled=())]
    assert not faults, "\n".join(faults)
