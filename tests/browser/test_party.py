from tests.browser.test_keys import GAMEPADS, tap
from tests.browser.test_touch import Thumbs
from tests.browser.tour import go_to
from tools.player import PHONE

TURNED_LEFT = [(6, 14), (14, 13), (13, 5), (5, 6)]


def heads(player):
    return [cell for index in range(4) for cell in player.cells(f".head[data-snake='{index}']")]


def test_four_corners_of_a_tablet_steer_at_once_and_the_far_two_face_their_players(new_player):
    tablet = new_player(PHONE, viewport={"width": 1024, "height": 768}).open("?players=four")
    page, thumbs = tablet.page, Thumbs(tablet)
    boxes = [page.locator(f"[data-seat='{at}'] [value=left]").bounding_box() for at in range(4)]
    rights = [page.locator(f"[data-seat='{at}'] [value=right]").bounding_box() for at in range(4)]
    is_upright = [left["x"] < right["x"] for left, right in zip(boxes, rights, strict=True)]
    assert is_upright == [True, True, False, False]
    fingers = [(box["x"] + 20, box["y"] + 20) for box in boxes]
    thumbs.stroke(fingers[2])
    assert (tablet.state, page.locator(".seat.present b").inner_text()) == ("ready", "Player 3")
    tablet.button("Play").tap()
    tablet.wait(1220)
    thumbs.send("touchStart", *fingers)
    thumbs.send("touchEnd")
    thumbs.stroke(thumbs.on_board(0.3, 0.5), thumbs.on_board(0.45, 0.5))
    tablet.take_steps()
    assert heads(tablet) == TURNED_LEFT


def test_the_corners_stay_clear_of_the_pause_card_and_press_nothing_on_it(phone):
    thumbs, page = Thumbs(phone.open("?players=four")), phone.page
    phone.press("Space")
    boxes = [button.bounding_box() for button in page.locator(".seat button:visible").all()]
    points = [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes]
    for point in points:
        thumbs.stroke(point)
    phone.press("p")
    for _ in range(3):
        phone.wait(560)
        for point in points:
            thumbs.stroke(point)
    assert page.is_visible("#pause-screen") and not page.locator("dialog[open]").count()
    is_on_a_seat = "point => document.elementFromPoint(...point).closest('.seat') !== null"
    assert all(page.evaluate(is_on_a_seat, list(point)) for point in points)
    phone.wait(1000)
    thumbs.tap("resume")
    assert page.is_visible("#countdown-screen")


def test_a_gamepad_cannot_end_a_match_by_accident_and_must_confirm_after_a_won_round(desktop):
    a, start, up, right = 0, 9, 12, 15

    def push(pad, *buttons):
        for at in buttons:
            tap(desktop, *(f"pads[{pad}].buttons[{at}].pressed = {on}" for on in ("true", "false")))

    def focused():
        return page.evaluate("document.activeElement.dataset.action")

    page = desktop.page
    page.add_init_script(GAMEPADS)
    desktop.open("?players=duo&seed=1").press("Space", "w")
    desktop.wait(1220)
    desktop.take_steps(11)
    assert desktop.text("#score") == "0–1"
    push(0, start, up)
    desktop.wait(2000)
    assert (desktop.state, focused()) == ("paused", "proceed")
    push(0, up)
    assert focused() == "restart"
    push(0, right)
    assert focused() == "end"
    push(0, a)
    assert (page.is_visible("#discard-dialog"), focused()) == (True, "close")
    push(0, a)
    assert (desktop.state, page.is_visible("#discard-dialog")) == ("paused", False)
    desktop.click("Restart")
    assert desktop.text("#discard-title") == "Restart this match?"
    desktop.click("Cancel")
    desktop.click("End game")
    push(0, right, a)
    assert (desktop.state, page.is_visible("#discard-dialog")) == ("over", False)


AZERTY = """navigator.keyboard.getLayoutMap = async () => new Map(
    [...'WASD'].map((letter, at) => [`Key${letter}`, 'zqsd'[at]]))"""


def test_an_early_arrow_does_not_start_a_party_and_only_known_key_letters_are_shown(desktop):
    page, held = desktop.page, []
    page.add_init_script(AZERTY)
    page.route("**/*.wasm", lambda route: held.append(route), times=1)
    page.goto(f"{desktop.address}?players=four")
    desktop.press("ArrowUp")
    assert not page.get_by_text("Starting soon").is_visible()
    held[0].continue_()
    desktop.wait_for_python()
    page.wait_for_selector(".seat")
    assert desktop.state == "ready"
    assert page.locator("[data-seat='0'] kbd").all_inner_texts() == list("ZQSD")
    desktop.press("i")
    assert page.locator("[data-seat='2'] kbd").all_inner_texts() == list("I???")
    go_to(desktop, "?seed=1")
    assert desktop.text("#start-hint") == "Press an arrow key or ZQSD to start."


def test_keys_and_gamepads_play_a_match_through_a_reload_to_its_podium_and_a_rematch(desktop):
    page = desktop.page
    page.add_init_script(GAMEPADS)
    desktop.open("?players=four&seed=1")
    assert page.locator("[data-seat='3'] kbd").all_inner_texts() == list("TFGH")
    tap(desktop, "pads[1].buttons[0].pressed = true", "pads[1].buttons[0].pressed = false")
    assert (desktop.state, page.is_visible("[data-seat='0'] .gamepad")) == ("ready", True)
    desktop.press("Space", "w", "ArrowLeft", "k", "h")
    desktop.wait(1220)
    desktop.take_steps()
    assert heads(desktop) == TURNED_LEFT
    desktop.take_steps(16)
    desktop.wait(1220)
    for won in range(3):
        desktop.press("s", "ArrowRight")
        desktop.take_steps(5)
        assert (len(heads(desktop)), desktop.state) == (2, "playing")
        if won == 1:
            desktop.press("p")
            desktop.reload().click("Resume")
            desktop.wait(1220)
            assert len(desktop.cells(".body")) == len(desktop.cells(".body[data-snake]")) >= 4
        desktop.press("f")
        desktop.take_steps(5)
        assert desktop.text("#score") == f"0–0–{won + 1}–0"
        desktop.take_steps()
        desktop.wait(1220 if won < 2 else 560)
    desktop.press("Space", "w")
    tap(desktop, "pads[1].buttons[0].pressed = true", "pads[1].buttons[0].pressed = false")
    assert desktop.text("#result-title") == "Player 3 wins"
    desktop.wait_for_card()
    assert desktop.text("#podium .winner small") == "Player 3"
    assert page.is_visible("#podium .winner")
    desktop.click("Play again")
    assert (desktop.text("#score"), len(heads(desktop))) == ("0–0–0–0", 4)
    go_to(desktop, "?seed=1")
    assert (page.locator(".seat").count(), desktop.text("#score-label")) == (0, "Score")


def test_a_tablet_party_has_its_corner_controls_at_once_and_announces_an_elimination(new_player):
    tablet = new_player(PHONE, viewport={"width": 768, "height": 1024})
    page = tablet.open("?players=duo&rivals=1&seed=1").page
    assert page.locator(".seat").count() == 3
    tablet.click("Play")
    tablet.press("s")
    tablet.wait(1220)
    tablet.take_steps(5)
    assert page.text_content("#announcer") == "Player 1 hit the edge."


def test_neither_notices_nor_a_right_to_left_language_hide_a_players_controls(new_player):
    phone = new_player(PHONE, viewport={"width": 390, "height": 664})
    page = phone.open("?players=three&size=10&twists=arcade&lang=ar").page
    page.wait_for_selector(".seat")
    start, seat = (page.locator(it).first.bounding_box() for it in ("#begin", ".seat"))
    assert (
        page.locator("#notices .notice").count(),
        start["y"] + start["height"] <= seat["y"],
    ) == (2, True)
    page.set_viewport_size({"width": 844, "height": 340})
    go_to(phone, "?players=duo&lang=ar")
    phone.press("Space")
    first, second = (half.bounding_box() for half in page.locator("#halves p").all())
    assert first["x"] + first["width"] < 844 / 2 < second["x"]


def test_each_round_of_a_step_by_step_match_starts_with_name_tags(booted):
    tags = """[...document.querySelectorAll('.head > *')]
        .map(face => getComputedStyle(face, '::after').content).filter(text => text.includes('Player'))"""
    booted.open("?players=three&speed=step&seed=1").press("Space")
    while booted.screen != "round":
        booted.press("w", "ArrowUp", "i", "a", "ArrowLeft", "j")
        assert booted.page.evaluate(tags) == []
    booted.wait(2000)
    assert len(booted.page.evaluate(tags)) == 3
