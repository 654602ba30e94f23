from playwright.sync_api import expect

from game.journey import solution_of
from tests.browser.test_drawn import differ, picture
from tests.browser.tour import act

DAY = 86_400_000


def test_the_tiles_lead_to_each_mode_and_show_progress(phone):
    page = phone.open().page
    assert (phone.screen, phone.text("#daily-status")) == ("home", "New today")
    assert not page.is_visible("#pad")
    due = picture(phone, "#daily svg")
    page.click("#daily")
    phone.eat()
    phone.press("p")
    phone.click("End game")
    phone.wait(720)
    phone.click("Home")
    assert phone.text("#daily-status") == "1-day streak"
    assert page.get_attribute("#daily", "title") == "Played today"
    assert differ(picture(phone, "#daily svg"), due)
    page.click("#onward")
    while phone.state != "won":
        phone.eat()
    phone.wait(720)
    phone.click("Equip")
    assert page.get_attribute("#board", "data-skin") == "coral"
    expect(phone.button("Next")).to_be_focused()
    phone.click("Home")
    assert phone.text("#journey-status") == "Level 2"
    assert phone.text("#star-total") == "3"
    page.evaluate(f"const now = Date.now; Date.now = () => now() + {DAY}")
    page.evaluate("dispatchEvent(new Event('focus'))")
    assert phone.text("#daily-status") == "1-day streak"
    assert page.get_attribute("#daily", "title") == "New today"


def test_a_paused_run_survives_play_and_every_tile_and_continue_resumes_it(phone):
    page = phone.open().page
    phone.eat(2)
    step, cells = phone.step, sorted(phone.cells("[data-snake]"))
    phone.press("p")
    phone.click("Home")
    for button, title in (
        ("start", "Classic"),
        ("onward", "1. "),
        ("daily", "Daily challenge"),
        ("computer", "Vs computer"),
    ):
        page.click(f"#{button}")
        assert (phone.screen, phone.step) == ("ready", 0), button
        assert phone.text("#start-rules").startswith(title)
        phone.click("Home")
        assert (phone.text("#continue-name"), phone.text("#continue-score")) == ("Classic", "2")
    for button, dialog in (("friends", "friends"), ("more", "menu")):
        page.click(f"#{button}")
        assert page.is_visible(f"#{dialog}-dialog")
        phone.click("Done")
    phone.reload().page.click("#continue")
    assert (phone.screen, phone.step) == ("countdown", step)
    assert sorted(phone.cells("[data-snake]")) == cells


def test_a_puzzle_has_undo_by_button_and_keys_and_hints_and_survives_a_reload(phone):
    page, ways = phone.open("?journey=31").page, solution_of(31)
    board = page.locator("#board").bounding_box()
    for way in ways[:4]:
        phone.button(way.title()).tap()
    assert page.locator("#board").bounding_box() == board
    phone.button("Undo").tap()
    phone.press("z", "Backspace")
    assert phone.step == 1
    act(phone, "hint")
    assert (phone.text("#puzzle-hint"), page.is_visible("#pointer")) == (f"Go {ways[1]}.", True)
    phone.press("z")
    phone.press(*["ArrowDown"] * 4)  # The last two of these presses bump into the edge.
    assert (phone.state, page.is_visible("#pointer")) == ("playing", False)
    phone.press("h")
    assert phone.text("#puzzle-hint").startswith("Undo 2 steps")
    assert page.is_visible("#puzzle-hint")
    stopped_at = phone.step
    assert phone.reload().step == stopped_at
    assert phone.button("Undo").is_visible() and phone.page.is_visible("#pad")
    phone.click("Restart")
    for way in ways:
        phone.steer(way)
    assert page.get_attribute("#result-stars", "data-stars") == "3"
    assert phone.text("#result-score") == f"{len(ways)} steps"


def test_home_magnifies_the_snake_and_offers_the_last_mix_without_resizing_play(phone):
    page = phone.open().page
    play, board = (page.locator(it).bounding_box() for it in ("#start", "#board"))
    for piece in (".head", ".food"):
        box = page.locator(piece).bounding_box()
        assert box["width"] == board["width"] / 10
        assert board["x"] < box["x"] < board["x"] + board["width"] - box["width"]
    for name in ("Modes", "Rush"):
        phone.click(name)
    page.click("#play")
    phone.eat(2)
    phone.crash()
    phone.click("Home")
    assert phone.text("#last-mix").split() == ["Rush", "Best", "2"]
    assert page.locator("#start").bounding_box() == play
    page.click("#stars")
    assert page.is_visible("#wardrobe-dialog")


def test_a_results_goal_leads_where_it_says(phone):
    phone.open()
    for apples, goal in ((3, "2 more apples for a star"), (0, "Today’s challenge is waiting")):
        phone.press("Space")
        phone.eat(apples)
        phone.crash()
        assert goal in phone.text("#result-screen")
    phone.page.click("#goal-button")
    assert phone.text("#start-rules") == "Daily challenge"
