from tests.browser.tour import act, go_to, open_place, press
from tests.pinned import LEAGUE_V1


def go_back(player):
    player.page.evaluate(
        "new Promise(done => (addEventListener('popstate', done), history.back()))"
    )


def test_leaving_home_adds_one_entry_and_back_pauses_and_shows_home(phone):
    page = phone.open().page
    entries = page.evaluate("history.length")
    for button in ("#daily", "#computer", "#onward", "#start"):
        page.click(button)
        act(phone, "home")
        page.wait_for_function("history.state === 'seen'", polling=10)
    page.click("#daily")
    phone.eat()
    phone.press("p")
    phone.click("End game")
    act(phone, "past-days")
    go_back(phone)
    assert (phone.screen, page.locator("dialog[open]").count()) == ("home", 0)
    phone.eat(2)
    assert (phone.reload().screen, phone.text("#score")) == ("pause", "2")
    phone.click("Resume")
    assert page.evaluate("history.length") == entries + 1
    page.go_back()
    phone.wait_for_python()
    assert (phone.screen, phone.text("#continue-score")) == ("home", "2")
    page.go_back()
    assert page.url == "about:blank"


def test_back_does_not_restore_a_deleted_league(phone):
    page = phone.open(LEAGUE_V1["link"]).page
    phone.wait(200)
    go_to(phone, LEAGUE_V1["link"] + "x")
    press(phone, "#league-leave summary")
    press(phone, "#league-delete")
    go_back(phone)
    phone.wait(200)
    act(phone, "friends")
    assert page.is_visible("#no-leagues")


def test_play_pressed_while_loading_opens_a_new_game_beside_the_paused_one(phone):
    page, held = phone.open().page, []
    phone.eat(2)
    page.route("**/*.wasm", lambda route: held.append(route), times=1)
    page.goto(phone.address)
    page.tap("#start")
    held[0].continue_()
    phone.wait_for_python().wait(3000)
    assert (phone.screen, phone.step) == ("ready", 0)
    phone.click("Records")
    press(phone, "#paused-runs summary")
    page.wait_for_selector(".paused-run")
    assert phone.text(".paused-run small").startswith("2 · ")
    phone.click("Discard")
    assert (page.is_visible("#paused-runs"), phone.text("#record-games")) == (False, "0")


def test_a_reload_returns_to_a_try_in_the_editor(desktop):
    open_place(desktop.open(), "editor")
    press(desktop, "#editor-try")
    desktop.press("ArrowUp")
    desktop.take_steps(2)
    assert (desktop.reload().screen, desktop.step) == ("pause", 2)
