import json

from playwright.sync_api import expect

from game.twists import EXCLUDED, TWISTS
from snake_site.builder import ROOT
from tests.browser.tour import go_to
from tests.pinned import FOLDER


def test_a_choice_is_shown_linked_and_remembered(desktop):
    page = desktop.open().page
    desktop.click("Modes")
    page.get_by_role("button", name="Safari").click()
    assert desktop.page.is_visible("#waiting")
    desktop.click("Modes")
    page.get_by_text("Custom").click()
    page.locator("[name=pace]").fill("6")
    page.get_by_label("Maze").check()
    page.select_option("[name=maze]", "gates")
    page.select_option("[name=size]", "14")
    desktop.click("Done")
    assert page.url.endswith("?size=14&speed=100&twists=wrap,maze,arcade&maze=gates")
    assert (
        desktop.open().text("#start-rules")
        == "Wrap, Maze, and Arcade (Gates, 14\u00a0×\u00a014, brisk pace)"
    )
    assert desktop.cells(".wall")


def test_the_menu_works_by_keys_alone_and_only_keys_show_the_focus_ring(desktop):
    ring = "getComputedStyle(document.activeElement).outlineStyle"
    assert desktop.open().page.evaluate(ring) == "none"
    desktop.press("Tab")
    assert desktop.page.evaluate(ring) == "solid"
    # Past the Journey, Past days, the editor, the lab and three tiles.
    desktop.press("Enter", *["Tab"] * 8, "Space")
    assert (desktop.text("#start-rules"), desktop.state) == ("Rush", "ready")
    desktop.page.wait_for_function("() => document.activeElement === board", polling=50)
    desktop.press("Space")
    assert desktop.state == "playing"


def test_the_menu_offers_only_what_goes_together(desktop):
    page = desktop.open("?twists=portal%2Cwrap&size=10").page
    desktop.click("Modes")
    page.get_by_text("Custom").click()
    disabled = page.locator("#menu-form :disabled").evaluate_all("all => all.map(one => one.value)")
    clashing = [name for name in TWISTS if ("portal", name) in EXCLUDED]
    assert "twin" in clashing
    assert disabled == ["autopilot", "100", *clashing]
    assert "does not mix" in desktop.text("#twists")
    assert "goal of 100" in desktop.text("#choices-note")


def test_a_run_waits_while_another_link_opens_whose_bad_value_is_named_as_text(desktop):
    desktop.open("?seed=1").eat(2)
    desktop.follow(desktop.route()[:2])
    step = desktop.step
    desktop.open("?size=<img src=x>&apples=3")
    assert "size=<img src=x>" in desktop.text("#notices")
    assert (desktop.state, len(desktop.cells(".food"))) == ("ready", 3)
    desktop.click("Continue: Classic (seed 1)")
    assert (desktop.state, desktop.step) == ("paused", step)
    desktop.click("End run")
    assert "Run ended" in desktop.text("#result-screen")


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
    assert not page.is_visible("#pad")


def test_records_export_erase_and_import(desktop, tmp_path):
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
        (json.dumps(backup).encode("utf-8-sig"), "nothing new"),
        ((FOLDER / "backup-v1.json").read_bytes(), "Imported."),
    ]:
        (tmp_path / "snake.json").write_bytes(content)
        page.set_input_files("#import-file", tmp_path / "snake.json")
        expect(page.locator("#records-status")).to_contain_text(report)
    assert (desktop.text("#record-games"), desktop.text("#best")) == ("4", "4")
    page.get_by_text("Paused runs", exact=True).click()
    page.locator("#paused-runs button").click()
    assert (desktop.state, desktop.text("#score")) == ("paused", "3")


def test_open_screens_follow_another_tab_and_both_share_their_records(desktop, new_player):
    other = new_player(context=desktop.page.context).open("?size=10")
    other.click("Records")
    desktop.open("?seed=1").eat(1)
    desktop.click("Settings")
    desktop.page.select_option("[name=theme]", "dark")
    expect(other.page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(other.page.locator("#continue")).to_be_visible()
    other.page.get_by_text("Records for other rules").click()
    expect(other.page.locator("#other-rules button")).to_contain_text(["seed 1"])

    other.click("Done")
    desktop.click("Done")
    desktop.wait(600)
    desktop.click("End run")
    expect(other.page.locator("#continue")).to_be_hidden()
    go_to(other, "?seed=1")
    desktop.wait(600)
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
