import json

from playwright.sync_api import expect

from game.twists import EXCLUDED, TWISTS
from snake_site.builder import ROOT
from tests.browser.tour import act, go_to
from tests.pinned import FOLDER
from tools.player import PHONE


def pick(player, *names):
    """Click these options. The click is forced because an unavailable option can be pressed too."""
    for name in names:
        player.page.locator("#rows").get_by_label(name, exact=True).click(force=True)


def open_chooser(player):
    """Open the chooser from a result screen, so that it starts with that game's rules."""
    player.press("Space")
    player.crash()
    player.click("Modes")


def picked(player, state=":checked"):
    return player.page.locator(f"#rows input{state}:visible").evaluate_all(
        "all => all.map(one => one.value)"
    )


def test_choices_combine_and_are_shown_linked_and_remembered(new_player):
    phone = new_player(PHONE, viewport={"width": 390, "height": 664})
    page = phone.open("?size=14&apples=5").page
    open_chooser(phone)
    expect(page.locator("#row-speed")).to_be_in_viewport(ratio=1)
    pick(phone, "Walls")
    assert "adds a wall" in phone.text("#chooser-note")
    page.click("#play")
    assert page.url.endswith("?size=14&apples=5&twists=walls") and phone.screen == "ready"

    phone.click("Home")
    phone.click("Modes")
    phone.click("Safari")
    assert phone.text("#presets [aria-pressed=true]") == "Safari"
    assert page.locator("#row-twists label").all_inner_texts() == [*map(str.title, TWISTS)]
    page.click("#more-options summary")
    assert picked(phone) == ["120", "solo", "wrap", "arcade", "20", "1", "none"]
    pick(phone, "Slow", "Fast", "Maze", "Gates", "14\u00a0×\u00a014")
    assert not page.locator("#presets [aria-pressed=true]").count()
    assert page.locator("#preview svg").get_attribute("viewBox") == "0 0 14 14"
    assert page.locator("#preview .joined").count() == 1
    phone.click("Done")
    assert page.url.endswith("?size=14&speed=70&twists=wrap,maze,arcade&maze=gates")
    phone.open().click("Modes")
    page.click("#play")
    assert phone.text("#start-rules") == "Wrap, Maze, and Arcade (Gates, 14\u00a0×\u00a014, fast)"
    assert phone.cells(".wall")


def test_the_menu_works_by_keys_alone_and_only_keys_show_the_focus_ring(desktop):
    ring = "getComputedStyle(document.activeElement).outlineStyle"
    assert desktop.open().page.evaluate(ring) == "none"
    desktop.press("Tab")
    assert desktop.page.evaluate(ring) == "solid"
    desktop.button("Modes").press("Enter")
    # Go back from Play to the last twist, and then from the presets on to the speeds.
    desktop.press(*["Shift+Tab"] * 4, "Space")
    desktop.page.focus("#presets [value=safari]")
    desktop.press("Tab", "ArrowRight", "Escape")
    assert (desktop.text("#start-rules"), desktop.state) == ("Keys (fast)", "ready")
    desktop.button("Home").press("Enter")
    desktop.button("Modes").press("Enter")
    desktop.press("Enter")
    desktop.page.wait_for_function("() => document.activeElement === board", polling=50)
    desktop.press("Space")
    assert desktop.state == "playing"


def test_an_unavailable_option_says_why_and_a_paused_run_survives_the_menu(desktop):
    desktop.open("?twists=portal%2Cwalls&size=10&seed=1")
    open_chooser(desktop)
    clashing = [name for name in TWISTS if ("portal", name) in EXCLUDED]
    assert "twin" in clashing
    desktop.page.click("#more-options summary")
    ruled_out = ["three", "four", "autopilot", *clashing, "100", "all"]
    assert picked(desktop, "[aria-disabled=true]") == ruled_out
    before = picked(desktop)
    for name, reason in (("Twin", "cannot be combined"), ("100 apples", "goal of 100")):
        pick(desktop, name)
        assert reason in desktop.text("#chooser-note") and picked(desktop) == before
    desktop.click("Done")
    desktop.click("Home")
    desktop.press("ArrowUp")
    desktop.take_steps(2)
    for name in ("Home", "Modes", "Done"):
        desktop.click(name)
    desktop.page.click("#continue")
    assert (desktop.state, desktop.step) == ("paused", 2)


def test_another_link_keeps_the_paused_run_and_shows_its_bad_value_as_text(desktop):
    desktop.open("?seed=1").eat(2)
    desktop.follow(desktop.route()[:2])
    step = desktop.step
    desktop.open("?size=<img src=x>&apples=3")
    assert "size=<img src=x>" in desktop.text("#notices")
    assert (desktop.state, len(desktop.cells(".food"))) == ("ready", 3)
    desktop.click("Home")
    assert desktop.text("#continue-name") == "Classic (seed 1)"
    desktop.page.click("#continue")
    assert (desktop.screen, desktop.step) == ("countdown", step)
    desktop.press("p")
    desktop.click("End game")
    desktop.wait_for_card()
    assert "Stopped after" in desktop.text("#result-screen")


def test_with_friends_opens_a_match_for_as_many_players_as_the_device_allows(new_player):
    player = new_player(PHONE).open()
    matches = player.page.locator("#local-matches button")
    act(player, "friends")
    assert matches.all_inner_texts() == ["Two players"]
    player.click("Done")
    player.page.set_viewport_size({"width": 768, "height": 1024})
    act(player, "friends")
    assert matches.all_inner_texts() == ["Two players", "Three players", "Four players"]
    matches.last.click()
    assert player.page.url.endswith("?players=four") and len(player.cells(".head")) == 4


def test_settings_apply_and_are_remembered(new_player):
    player = new_player(color_scheme="dark").open()
    page, colour = player.page, "getComputedStyle(document.body).backgroundColor"
    colours = [page.evaluate(colour)]
    player.click("Settings")
    for theme in ("dark", "light", "contrast", "handset"):
        page.select_option("[name=theme]", theme)
        colours.append(page.evaluate(colour))
    page.select_option("[name=pad]", "hidden")
    player.click("Fullscreen")
    page.wait_for_function("() => !!document.fullscreenElement", polling=50)
    assert colours[0] == colours[1] and len(set(colours)) == 4
    assert player.reload().page.evaluate(colour) == colours[-1]
    player.click("Play")
    assert (player.screen, page.is_visible("#pad")) == ("ready", False)


def test_records_can_be_exported_erased_and_imported(desktop, tmp_path):
    page = desktop.open("?seed=1").page
    for apples in (3, 1):
        desktop.press("Space")
        desktop.eat(apples)
        desktop.crash()
    desktop.click("Records")
    assert (desktop.text("#record-games"), desktop.text("#record-average")) == ("2", "2.0")
    assert page.locator("#top-runs tbody tr").count() == page.locator("#chart i").count() == 2
    assert "2026" in desktop.text("#top-runs")
    with page.expect_download() as download:
        desktop.click("Export")
    backup = json.loads(download.value.path().read_bytes())

    desktop.click("Erase")
    desktop.click("Cancel")
    assert desktop.text("#record-best") == "3"
    desktop.click("Erase")
    desktop.click("Erase everything")
    assert (desktop.text("#best"), page.evaluate("localStorage.length")) == ("0", 0)

    for content, report in [
        (json.dumps(backup)[:-9].encode(), "cut short"),
        (b"", "This file is empty"),
        ((ROOT / "static/icons/preview.png").read_bytes(), "not a Snake backup"),
        (b'{"a":' + b"[" * 200_000, "12 levels"),
        (b" " * 21_000_000, "20 MB"),
        (json.dumps(backup, indent=2).encode("utf-16"), "Imported."),
        (json.dumps(backup).encode("utf-8-sig"), "Nothing new"),
        ((FOLDER / "backup-v1.json").read_bytes(), "Imported."),
    ]:
        (tmp_path / "snake.json").write_bytes(content)
        page.set_input_files("#import-file", tmp_path / "snake.json")
        expect(page.locator("#records-status")).to_contain_text(report)
    assert (desktop.text("#record-games"), desktop.text("#best")) == ("4", "4")
    page.get_by_text("Paused games", exact=True).click()
    page.locator("#paused-runs [value^=resume]").click()
    assert (desktop.state, desktop.text("#score")) == ("paused", "3")


def test_open_screens_follow_another_tab_and_both_share_their_records(desktop, new_player):
    other = new_player(context=desktop.page.context).open()
    other.click("Records")
    desktop.open("?seed=1").eat(1)
    desktop.press("p")
    desktop.click("Settings")
    desktop.page.select_option("[name=theme]", "dark")
    expect(other.page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(other.page.locator("#continue")).to_be_visible()
    other.page.get_by_text("Other modes").click()
    expect(other.page.locator("#other-rules button")).to_contain_text(["seed 1"])

    other.click("Done")
    desktop.click("Done")
    desktop.wait(720)
    desktop.click("End game")
    expect(other.page.locator("#continue")).to_be_hidden()
    go_to(other, "?seed=1")
    desktop.wait(720)
    desktop.press("Space")
    desktop.eat(4)
    desktop.crash()
    expect(other.page.locator("#best")).to_have_text("4")
    other.eat()
    other.crash()
    other.click("Records")
    assert (other.text("#record-games"), other.text("#record-best")) == ("3", "4")


def test_persistent_storage_is_asked_for_once_there_is_a_record(desktop):
    desktop.page.add_init_script(
        "asked = 0; if (isSecureContext) navigator.storage.persist = async () => ++asked"
    )
    desktop.open("?seed=1")
    assert desktop.page.evaluate("asked") == 0
    desktop.eat()
    desktop.crash()
    desktop.page.wait_for_function("() => asked === 1", polling=50)
