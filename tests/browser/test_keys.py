from game.journey import solution_of
from tests.browser.tour import go_to


def key(player, **event):
    """Send a key event, and return whether the game handled it."""
    return not player.page.evaluate(
        "init => document.activeElement.dispatchEvent(new KeyboardEvent('keydown', init))",
        {"bubbles": True, "cancelable": True, **event},
    )


def test_a_reversal_is_ignored_and_two_quick_turns_both_count(desktop):
    desktop.open("?twists=poison&seed=1").press("ArrowUp")
    desktop.take_steps()
    assert desktop.head == (6, 9)
    desktop.press("ArrowDown")
    desktop.take_steps()
    assert desktop.head == (6, 8)
    desktop.press("ArrowRight", "ArrowDown")
    assert "lean-clockwise" in desktop.page.get_attribute(".head .face", "class")
    desktop.take_steps(2)
    assert (desktop.head, desktop.state) == ((7, 9), "playing")


def test_only_the_games_keys_are_handled_whether_given_by_code_key_or_number(desktop):
    desktop.open().press("Space")
    for event, head in [
        ({"code": "KeyW", "key": ","}, (6, 9)),
        ({"code": "KeyD", "key": "D", "shiftKey": True}, (7, 9)),
        ({"code": "", "key": "ArrowDown"}, (7, 10)),
        ({"key": "Unidentified", "keyCode": 39}, (8, 10)),
    ]:
        assert key(desktop, **event)
        desktop.take_steps()
        assert desktop.head == head
    assert key(desktop, code="Space", key=" ")
    for code, name in [("Tab", "Tab"), ("F5", "F5"), ("KeyQ", "q"), ("KeyR", "r")]:
        assert not key(desktop, code=code, key=name)
    assert not key(desktop, code="KeyS", key="s", ctrlKey=True)
    assert not key(desktop, code="ArrowLeft", key="ArrowLeft", altKey=True)
    # Autofill sends a keydown event that names no key.
    desktop.page.evaluate("dispatchEvent(new Event('keydown'))")
    key(desktop, code="", key="Esc")
    assert desktop.state == "paused"


GAMEPADS = """
window.pads = [0, 1].map(() => ({mapping: "standard", axes: [0, 0], buttons: Array.from({length: 17}, () => ({pressed: false}))}));
navigator.getGamepads = () => (window.onPoll?.(), [null, ...(window.junk ?? []), ...pads]);
"""


def tap(player, change, undo):
    for script in (change, undo):
        player.page.evaluate(f"{script}; new Promise(done => setTimeout(done, 80))")


JUNK = """
const buttons = pressed => Array.from({length: 17}, () => ({pressed}));
window.junk = [
    {mapping: "", axes: [], buttons: []},
    {mapping: "", axes: [-1, 0], buttons: buttons(true)},
    {mapping: "standard", axes: [0, 1], buttons: buttons(false)},
];
"""
UNPLUG = "dispatchEvent(new Event('gamepaddisconnected'))"


def test_two_gamepads_start_steer_and_pause_among_devices_that_are_not_pads(desktop):
    desktop.page.add_init_script(GAMEPADS + JUNK)
    desktop.open("?players=duo")
    desktop.page.wait_for_timeout(80)
    assert not desktop.page.evaluate("clock.framesWaiting")
    tap(desktop, "pads[0].buttons[0].pressed = true", "pads[0].buttons[0].pressed = false")
    tap(desktop, "pads[0].buttons[13].pressed = true", "pads[0].buttons[13].pressed = false")
    tap(desktop, "pads[1].axes = [0.2, -0.9]", "pads[1].axes = [0, 0]")
    desktop.wait(1220)
    desktop.take_steps()
    assert desktop.cells(".head") == [(6, 11), (13, 8)]
    desktop.page.evaluate(f"junk.fill(null); {UNPLUG}")
    assert desktop.state == "playing"
    tap(desktop, "pads[1].buttons[9].pressed = true", "pads[1].buttons[9].pressed = false")
    assert desktop.state == "paused"


def test_a_gamepad_counts_only_while_the_window_has_focus(desktop):
    desktop.page.add_init_script(GAMEPADS)
    desktop.open("?seed=1").page.evaluate("document.hasFocus = () => false")
    press, release = (f"pads[0].buttons[12].pressed = {state}" for state in ("true", "false"))
    tap(desktop, press, release)
    tap(desktop, press, "delete document.hasFocus")
    assert desktop.state == "ready"
    tap(desktop, release, press)
    assert desktop.state == "playing"
    desktop.page.evaluate(f"pads[0] = null; {UNPLUG}")
    assert desktop.state == "paused"


FOCUSED = "document.activeElement.dataset.action"
ACTIONS = """[...document.querySelectorAll('main [data-action]')]
    .filter(each => each.checkVisibility({visibilityProperty: true})).map(each => each.dataset.action)"""
# This script tries the D-pad from each button it reaches. It runs in the page to save round trips.
REACHED_BY_CROSS = """async () => {
    const poll = () => new Promise(done => window.onPoll = done);
    const first = document.activeElement, reached = new Set([first]);
    for (const button of reached) for (const way of pads[0].buttons.slice(12, 16)) {
        button.focus();
        for (way.pressed of [true, false]) await poll();
        reached.add(document.activeElement);
    }
    first.focus();
    return [...reached].map(each => each.dataset.action);
}"""


def test_a_gamepad_reaches_every_button_of_home_a_pause_and_a_result(desktop):
    page = desktop.page
    page.add_init_script(GAMEPADS)

    def assert_all_reached(*expected):
        reached = set(page.evaluate(REACHED_BY_CROSS))
        assert reached == set(page.evaluate(ACTIONS)) >= {"records", "settings", *expected}

    desktop.open()
    assert_all_reached("proceed", "menu", "onward", "daily", "computer", "friends")
    desktop.eat()
    desktop.press("p")
    desktop.wait(720)
    assert_all_reached("home", "proceed", "restart", "end")
    tap(desktop, "pads[0].buttons[8].pressed = true", "pads[0].buttons[8].pressed = false")
    assert (desktop.screen, page.evaluate(FOCUSED)) == ("home", "proceed")
    page.focus("#continue")
    tap(desktop, "pads[0].buttons[0].pressed = true", "pads[0].buttons[0].pressed = false")
    desktop.wait(1220)
    desktop.crash()
    assert_all_reached("home", "proceed", "watch", "share", "menu")


def test_a_gamepad_opens_modes_works_dialogs_and_results_and_has_undo_and_hint(desktop):
    a, b, x, y, start, up, down, right = 0, 1, 2, 3, 9, 12, 13, 15

    def push(*buttons):
        for at in buttons:
            tap(desktop, *(f"pads[0].buttons[{at}].pressed = {on}" for on in ("true", "false")))

    desktop.page.add_init_script(GAMEPADS)
    desktop.open()
    push(y)
    desktop.page.focus("#presets [value=classic]")
    push(down, down, down, down, a, start)
    assert desktop.page.url.endswith("?twists=wrap") and desktop.screen == "ready"
    push(up, y)
    assert (desktop.state, desktop.page.is_visible("#menu-dialog")) == ("playing", False)
    push(start)
    desktop.click("Settings")
    desktop.page.focus("[name=theme]")
    push(a, b)
    assert desktop.page.get_attribute("html", "data-theme") == "light"
    assert (desktop.state, desktop.page.is_visible("#settings-dialog")) == ("paused", False)
    go_to(desktop, "?journey=31")
    push(right, b, x)
    assert (desktop.step, desktop.page.is_visible("#pointer")) == (0, True)
    desktop.press("r")
    for way in solution_of(31):
        desktop.steer(way)
    desktop.wait(720)
    desktop.page.focus("#share")
    push(right, a)
    assert desktop.page.get_attribute("#board", "data-skin") == "coral"
    push(a)
    assert desktop.page.url.endswith("?journey=32")
