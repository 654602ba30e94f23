from game.journey import solution_of
from tests.browser.test_touch import Thumbs
from tests.browser.tour import go_to
from tools.player import PHONE

# The highlight of one-switch play moves only when a test advances it.
BEATS = """{
    const set = setInterval;
    window.setInterval = (tick, ms) => ms < 300 ? set(tick, ms) : (window.moveOn = tick, 0);
}"""
WAIT_FOR_LIGHT = """([selector, value]) => {
    const isLit = () => [...document.querySelectorAll('[data-lit]')]
        .some(each => each.matches(selector) && (value === null || each.value === value));
    for (let beats = 0; !isLit(); beats++) {
        if (beats > 30) throw new Error(`${selector} is never lit`);
        moveOn();
    }
    return document.querySelectorAll('[data-lit]').length;
}"""
LIT_IN_TURN = """Array.from({length: 30}, () => (moveOn(), [...document.querySelectorAll('[data-lit]')]))
    .flat().map(each => each.dataset.action)"""
PANS = """window.pans = [];
const create = AudioContext.prototype.createStereoPanner;
AudioContext.prototype.createStereoPanner = function () {
    const node = create.call(this);
    node.pan.setValueAtTime = pan => pans.push(pan);
    return node;
}"""


def assists(player):
    player.click("Settings")
    player.click("Accessibility")
    return player.page


def done(player):
    while player.page.locator("dialog[open]").count():
        player.page.locator("dialog[open] [data-action=close]").last.click()


def steer_by(player, steering):
    assists(player).check(f"[name=steering][value='{steering}']")
    done(player)


def switch_to(player, selector, value=None):
    player.wait_for_card()
    while player.page.evaluate(WAIT_FOR_LIGHT, [selector, value]) > 1:
        player.press("Space")
    player.press("Space")


def lit_in_turn(player):
    """Return the action of each button that the highlight passes over."""
    return set(player.page.evaluate(LIT_IN_TURN))


def test_one_switch_can_play_and_reach_the_setting_that_turns_it_off(desktop):
    desktop.page.add_init_script(BEATS)
    steer_by(desktop.open(), "switch")
    for selector in (
        "[data-action=settings]",
        "[data-action=assists]",
        "#assists-form [name=speed]",
    ):
        switch_to(desktop, selector)
    switch_to(desktop, "#assists-form [name=speed]", "step")
    for selector in ("[data-action=close]", "[data-action=close]", "#start"):
        switch_to(desktop, selector)
    for hand in ("ahead", "left", "ahead", "right"):
        switch_to(desktop, "#turn-pad button", hand)
    assert desktop.head == (8, 8)
    for selector in ("#pause", "[data-action=end]"):
        switch_to(desktop, selector)
    desktop.wait(720)
    assert lit_in_turn(desktop) >= {"home", "records", "settings", "proceed", "menu"}
    switch_to(desktop, "#home")
    tiles = {"onward", "daily", "computer", "friends"}
    assert lit_in_turn(desktop) >= {"records", "settings", "proceed", "menu", *tiles}
    for selector in (
        "#more",
        "[data-action=journey]",
        "#journey-dialog [value='7']",
    ):
        switch_to(desktop, selector)
    assert desktop.page.url.endswith("?journey=7&speed=step")
    go_to(desktop, "?seed=1")
    switch_to(desktop, "#turn-pad button", "left")
    desktop.page.evaluate("moveOn(), moveOn()")
    assert (desktop.state, desktop.page.get_attribute("[data-lit]", "id")) == ("playing", "pause")
    desktop.page.evaluate("moveOn()")
    desktop.page.keyboard.down("Space")
    desktop.page.wait_for_selector("#board[data-state=paused]")
    desktop.page.keyboard.up("Space")
    for selector in (
        "[data-action=settings]",
        "[data-action=assists]",
        "[name=steering][value='']",
    ):
        switch_to(desktop, selector)
    assert desktop.page.locator("[data-lit]").count() == 0


def test_two_buttons_and_the_screen_halves_turn_the_snake(new_player):
    phone = new_player(PHONE).open("?seed=1")
    steer_by(phone, "buttons")
    assert not phone.page.is_visible("#pad")
    phone.button("Turn left").tap()
    phone.take_steps()
    phone.press("ArrowLeft")
    phone.take_steps()
    assert phone.head == (5, 9)
    phone.press("p")
    steer_by(phone, "halves")
    phone.click("Resume")
    phone.wait(1220)
    for x in (300, 300, 60):
        phone.page.touchscreen.tap(x, 300)
        phone.take_steps()
    assert phone.head == (6, 7)

    go_to(phone, "?players=duo&seed=1")
    phone.press("Space", "p")
    phone.wait(2000)
    phone.press("a", "ArrowLeft")
    assert phone.page.is_visible("#pause-screen")

    go_to(phone, "?journey=31")
    for way in solution_of(31):
        phone.page.evaluate(f"pad.querySelector('[value={way}]').click()")
    phone.wait(720)
    phone.press("ArrowLeft")
    assert phone.state == "won"
    phone.page.keyboard.down("ArrowLeft")
    phone.page.wait_for_selector("#board[data-state=ready]")
    assert phone.page.url.endswith("?journey=32")


def test_two_players_take_a_step_with_each_way_of_steering(phone):
    phone.page.add_init_script(BEATS)
    thumbs, page = Thumbs(phone.open()), phone.page

    def swipe_up():
        x, y = thumbs.on_board(0.8, 0.5)
        thumbs.stroke((x, y), (x, y - 40))

    def tap_switch():
        page.evaluate(WAIT_FOR_LIGHT, ["#turn-pad button", "right"])
        thumbs.stroke(thumbs.on_board(0.2))

    def tap_strip(index):
        strip = page.locator("#zones b").nth(index).bounding_box()
        thumbs.stroke((strip["x"] + strip["width"] / 2, strip["y"] + 20))

    ways = {
        "buttons": (lambda: thumbs.tap("Turn right"), swipe_up),
        "halves": (lambda: tap_strip(2), lambda: tap_strip(5)),
        "mouse": (lambda: page.mouse.click(*thumbs.on_board(6.5 / 20, 0.9)), swipe_up),
        "switch": (tap_switch, swipe_up),
    }
    for seed, (steering, presses) in enumerate(ways.items()):
        steer_by(phone, steering)
        go_to(phone, f"?players=duo&speed=step&seed={seed}")
        phone.click("Play")
        for press in presses:
            assert phone.step == 0, steering
            press()
        assert phone.cells(".head") == [(6, 11), (13, 8)], steering
        phone.click("Home")


def test_mouse_steering_and_custom_keys_work_and_erase_resets_them(desktop):
    page = desktop.open("?seed=1").page
    steer_by(desktop, "mouse")
    box = page.locator("#board").bounding_box()
    page.mouse.click(box["x"] + box["width"] * 9.5 / 20, box["y"] + box["height"] * 4.5 / 20)
    desktop.take_steps(9)
    assert desktop.head == (9, 4)

    desktop.press("p")
    assists(desktop).check("[name=steering][value='']")
    page.click("#open-keys")
    for action, key in (("up-0", "i"), ("pause", "Space")):
        page.click(f"#key-list [value={action}]")
        desktop.press(key)
    assert desktop.text("#keys-status") == "Space bar was in use, so “Start” is now P."
    desktop.open("?size=14").press("w")
    assert desktop.state == "ready"
    assert "I\xa0A\xa0S\xa0D" in desktop.text("#start-hint")
    desktop.press("i", "Space")
    assert desktop.state == "paused"

    for name in ("Records", "Erase", "Erase everything"):
        desktop.click(name)
    done(desktop)
    desktop.press("w")
    assert (desktop.state, page.get_attribute("#pause", "title")) == ("playing", "Pause (P)")


def test_play_by_ear_works_step_by_step_and_in_another_tab(new_player):
    player = new_player(PHONE)
    player.page.add_init_script(PANS + "; navigator.audioSession = {type: 'auto'}")
    page = player.open("?speed=step&seed=1").page
    player.press("Shift")  # Ordinary sound obeys the silent switch.
    assert page.evaluate("navigator.audioSession.type") == "auto"
    page.evaluate("""() => {
        const key = 'snake:settings:';
        localStorage.setItem(key, JSON.stringify({v: 1, data: {by_ear: true}}));
        dispatchEvent(new StorageEvent('storage', {key, storageArea: localStorage}));
    }""")
    player.press("ArrowRight", "ArrowLeft", "ArrowUp", "e")
    player.wait(100)
    assert (player.step, page.evaluate("clock.framesWaiting")) == (2, 0)
    assert page.text_content("#announcer").startswith("Column 8, row 10, heading up. Food is ")
    assert page.evaluate("navigator.audioSession.type") == "playback"
    page.evaluate("announcer.textContent = ''")
    page.tap("#stage")
    assert page.text_content("#announcer").startswith("Column 8")
    is_to_the_right = player.cells(".food")[0][0] > 7
    player.press("ArrowUp")
    page.wait_for_function("pans.length")
    assert (page.evaluate("pans.at(-1)") > 0) == is_to_the_right
    player.press(*["ArrowUp"] * 9, "Space")
    assert player.state == "over"  # The press that ended the run must not dismiss the result.

    player.wait(720)
    assists(player).click("#open-cues")
    page.click("#cues [value=left]")
    page.wait_for_function("pans.at(-1) < -0.8")


def test_with_mouse_steering_a_finger_taps_where_the_snake_should_go(phone):
    steer_by(phone.open("?seed=1"), "mouse")
    assert phone.text("#start-hint").startswith("Tap the board")
    thumbs = Thumbs(phone)
    thumbs.stroke(thumbs.on_board(9.5 / 20, 4.5 / 20))
    phone.take_steps(9)
    assert phone.head == (9, 4)
