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
    tablet.button("Start").tap()
    tablet.wait(1220)
    thumbs.send("touchStart", *fingers)
    thumbs.send("touchEnd")
    thumbs.stroke(thumbs.on_board(0.3, 0.5), thumbs.on_board(0.45, 0.5))
    tablet.take_steps()
    assert heads(tablet) == TURNED_LEFT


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
        desktop.wait(1220)
    assert desktop.text("#result-title") == "Player 3 wins"
    assert desktop.text("#podium .winner small") == "Player 3"
    desktop.click("Play again")
    assert (desktop.text("#score"), len(heads(desktop))) == ("0–0–0–0", 4)
    go_to(desktop, "?seed=1")
    assert (page.locator(".seat").count(), desktop.text("#score-label")) == (0, "Score")


def test_a_tablets_party_waits_for_its_corners_and_a_fall_is_announced(new_player):
    tablet = new_player(PHONE, viewport={"width": 768, "height": 1024})
    page, held = tablet.page, []
    page.route("**/later.*", lambda route: held.append(route))
    page.goto(f"{tablet.address}?players=duo&rivals=1&seed=1")
    tablet.wait_for_python().click("Start")
    tablet.wait(2000)
    assert (tablet.state, tablet.step) == ("paused", 0)
    held[0].continue_()
    page.wait_for_selector(".seat", state="attached")
    tablet.click("Resume")
    tablet.press("s")
    tablet.wait(1220)
    tablet.take_steps(5)
    assert page.text_content("#announcer") == "Player 1 hit the edge."


def test_neither_notices_nor_a_language_from_the_right_hide_a_players_controls(new_player):
    phone = new_player(PHONE, viewport={"width": 390, "height": 664})
    page = phone.open("?players=three&size=10&twists=arcade&lang=ar").page
    page.wait_for_selector(".seat")
    start, seat = (page.locator(it).first.bounding_box() for it in ("#start-screen", ".seat"))
    assert (page.locator(".notice").count(), start["y"] + start["height"] <= seat["y"]) == (2, True)
    page.set_viewport_size({"width": 844, "height": 340})
    go_to(phone, "?players=duo&lang=ar")
    phone.press("Space")
    first, second = (half.bounding_box() for half in page.locator("#halves p").all())
    assert first["x"] + first["width"] < 844 / 2 < second["x"]
