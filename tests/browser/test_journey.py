import pytest
from playwright.sync_api import expect

from game.journey import NUMBERS, world_of
from tests.pinned import DAILIES

STARS = """if (location.host) for (const level of [2, 3, 4]) localStorage[`snake:stars:${level}`] = '{"v":1,"data":3}'"""
LAWN = "['.head', '.food'].map(piece => lawn.querySelector(piece).style.gridArea)"
STEP_MS = 220  # The step time of the wardrobe's preview.


def test_a_level_earns_stars_next_is_one_press_and_the_best_run_is_a_ghost(desktop):
    page = desktop.open("?journey=1").page
    assert (desktop.state, desktop.text("#start-notes")) == ("ready", "")
    assert desktop.text("#start-hint").startswith("Press an arrow key")
    while desktop.state != "won":
        desktop.eat()
    desktop.wait(720)
    assert desktop.page.get_attribute("#result-stars", "data-stars") in ("1", "2", "3")
    desktop.click("Next")
    assert (page.url.endswith("?journey=2"), desktop.state) == (True, "ready")
    for name in ("Home", "Modes", "Journey"):
        desktop.click(name)
    expect(page.locator("#worlds .stop small").first).to_contain_text("★")
    assert page.locator(".stop:has(.you)").get_attribute("value") == "2"
    page.locator("#worlds .stop[value='12']").click()
    page.evaluate("document.querySelector('[data-action=journey]').click()")
    assert page.locator(".stop:has(.you)").get_attribute("value") == "12"
    page.locator("#worlds .stop").first.click()
    desktop.click("Records")
    desktop.click("Race")
    assert desktop.cells("[data-snake=ghost]")


def test_stars_unlock_skins_and_fruits_and_the_choice_is_remembered(desktop):
    page, colour = desktop.page, "getComputedStyle(board.querySelector('.head .skin')).fill"
    page.add_init_script(STARS)
    plain = desktop.open().page.evaluate(colour)
    apple = page.inner_html("#board .food")
    page.evaluate("document.querySelector('[data-action=journey]').click()")
    assert page.locator(".stop:has(.you)").get_attribute("value") == "1"
    strip = desktop.button("Tiger 12 stars")
    assert strip.locator("progress").get_attribute("value") == "9"
    strip.click()
    page.get_by_label("Coral").check()
    page.get_by_label("Orange").check()
    orange, coral = page.inner_html("#board .food"), page.evaluate(colour)
    assert orange == page.inner_html("#lawn .food") != apple
    assert coral == page.evaluate(colour.replace("board", "lawn")) != plain
    page.get_by_label("Tiger · 12 stars").check()  # A locked skin is previewed but not saved.
    assert page.evaluate(colour.replace("board", "lawn")) != coral == page.evaluate(colour)
    assert desktop.reload().page.evaluate(colour) == coral
    assert page.inner_html("#board .food") == orange


def test_the_wardrobe_preview_snake_eats_and_stops_when_the_dialog_closes(desktop):
    page = desktop.open().page
    desktop.click("Modes")
    desktop.click("Wardrobe")
    page.wait_for_selector("#lawn .head")
    heads, fruits = set(), set()
    for _ in range(30):
        desktop.wait(STEP_MS)
        head, fruit = page.evaluate(LAWN)
        heads.add(head)
        fruits.add(fruit)
    assert (len(heads), len(fruits)) == (24, 3)
    assert page.locator("#lawn .body").count() == 10
    desktop.click("Done")
    expect(page.locator("#lawn > *")).to_have_count(0)
    assert page.evaluate("clock.framesWaiting") == 0
    page.emulate_media(reduced_motion="reduce")
    desktop.click("Modes")
    desktop.click("Wardrobe")
    page.wait_for_selector("#lawn .head")
    assert page.evaluate("clock.framesWaiting") == 0


def test_the_calendar_opens_each_pinned_daily_and_shows_medals(desktop):
    page = desktop.page
    page.add_init_script(
        """if (location.host) localStorage['snake:best:daily=2026-12-15'] = '{"v":1,"data":999}'"""
    )
    desktop.open()
    for pinned in DAILIES:
        page.evaluate("document.querySelector('[data-action=past-days]').click()")
        page.locator(f"#days [value='{pinned['day']}']").dispatch_event("click")
        assert sorted(map(list, desktop.cells(".food"))) == pinned["foods"]
        assert len(desktop.cells(".wall")) == pinned["walls"]
    for name in ("Home", "Modes", "Calendar"):
        desktop.click(name)
    assert desktop.button("Dec 15, 2026: Gold").is_visible()


def test_a_level_is_taught_by_a_picture_and_its_meters_follow_play(booted):
    page = booted.open("?journey=4").page
    page.wait_for_selector("#lessons [data-twist=poison] .book")
    assert page.locator("#meters .meter").all_inner_texts() == ["24 s", "30 s"]
    assert booted.text("#score") == "0/14"
    booted.eat(7)
    assert booted.text("#score") == "7/14"
    left = page.locator("#meters i").first.evaluate("bar => parseFloat(bar.style.scale)")
    assert left == pytest.approx(1 - float(booted.text("#time").split()[0]) / 24, abs=0.03)


def test_every_body_piece_has_a_gradient_in_a_journey_world(booted):
    booted.open("?journey=9").eat(2)
    paints = booted.page.locator("#board :is(.middle, .band)").evaluate_all(
        "pieces => pieces.map(piece => getComputedStyle(piece).backgroundImage)"
    )
    assert len(paints) > 2
    assert all("gradient" in paint for paint in paints)


def test_a_link_to_a_level_shows_its_world_before_python_starts(desktop):
    page = desktop.page
    page.route("**/*.wasm", lambda route: None)  # The wasm never arrives.
    for number in 1, 6, 7, NUMBERS[-1]:
        page.goto(f"{desktop.address}?journey={number}")
        assert page.get_attribute("html", "data-world") == str(world_of(number))
