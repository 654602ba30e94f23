import pytest

from tools.player import PHONE


class Thumbs:
    """Real touch events, through the browser's own input pipeline."""

    def __init__(self, player):
        self.player = player
        self.session = player.page.context.new_cdp_session(player.page)

    def send(self, kind, *points):
        touches = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def on(self, name):
        box = self.player.button(name.title()).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def stroke(self, first, *rest):
        self.send("touchStart", first)
        for point in rest:
            self.send("touchMove", point)
        self.send("touchEnd")

    def tap(self, name):
        self.stroke(self.on(name))


def test_a_game_by_pad_alone_and_the_best_survives_a_reload(phone):
    thumbs = Thumbs(phone.open("?seed=1"))
    assert "Swipe" in phone.text("#start-hint")
    phone.eat(6, thumbs.tap)
    phone.crash()
    phone.button("Play again").tap()
    assert (phone.state, phone.text("#score")) == ("playing", "0")
    assert phone.reload().text("#best") == "6"


def test_the_pad_acts_on_touching_down_and_follows_a_slide_and_a_second_thumb(phone):
    thumbs = Thumbs(phone.open())
    up, left, down = map(thumbs.on, ("up", "left", "down"))
    thumbs.send("touchStart", up)
    phone.take_steps()
    assert phone.head == (6, 9)
    thumbs.send("touchMove", left)
    phone.take_steps()
    assert phone.head == (5, 9)
    thumbs.send("touchStart", left, down)
    phone.take_steps()
    assert phone.head == (5, 10)


def test_fast_taps_and_a_long_press_only_turn(phone):
    thumbs = Thumbs(phone.open())
    x, y = thumbs.on("up")
    for gesture in ({"tapCount": 2}, {"duration": 900}):
        thumbs.session.send(
            "Input.synthesizeTapGesture", {"x": x, "y": y, "gestureSourceType": "touch", **gesture}
        )
    assert phone.page.evaluate("[visualViewport.scale, String(getSelection())]") == [1, ""]
    assert not phone.page.evaluate(
        "pad.dispatchEvent(new Event('contextmenu', {cancelable: true}))"
    )
    assert phone.state == "playing"


@pytest.mark.parametrize(
    ("points", "head"),
    [
        ([(200, 100), (200, 130), (200, 400)], (6, 12)),
        ([(30, 800), (38, 780), (24, 750), (40, 720), (55, 712)], (6, 8)),
        ([(200, 250), (200, 200), (160, 198), (120, 200)], (5, 9)),
        ([(200, 200), (225, 168)], (6, 8)),
    ],
    ids=["down, and no reload", "beside the board, wobbling", "chained", "slanted flick"],
)
def test_swipes(phone, points, head):
    Thumbs(phone.open()).stroke(*points)
    phone.take_steps(2)
    assert phone.head == head
    assert phone.page.evaluate("[scrollY, getComputedStyle(document.body).touchAction]") == [
        0,
        "none",
    ]


def test_two_players_swipe_at_once_on_their_own_halves(phone):
    thumbs = Thumbs(phone.open("?players=duo"))
    thumbs.send("touchStart", (80, 600), (300, 600))
    thumbs.send("touchMove", (80, 650), (300, 550))
    phone.wait(1220)
    phone.take_steps()
    assert phone.cells(".head") == [(6, 11), (13, 8)]


BOXES = """selector => [...document.querySelectorAll(selector)]
    .map(element => element.getBoundingClientRect().toJSON()).filter(box => box.width)"""
SCREENS = [(320, 568), (360, 640), (390, 844), (430, 932), (768, 1024), (500, 520)]


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return across > 0.5 and min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > 0.5


@pytest.mark.parametrize("notch", [0, 44])
def test_everything_fits_any_phone_both_ways_up_inside_the_safe_area(new_player, notch):
    phone = new_player(PHONE).open("?goal=25&seed=1")
    phone.eat()
    phone.crash()
    session = phone.page.context.new_cdp_session(phone.page)
    sizes = SCREENS[2:4] if notch else SCREENS
    for width, height in sizes + [size[::-1] for size in sizes]:
        side, top = (notch, 0) if width > height else (0, notch)
        insets = {"top": top, "bottom": notch // 2, "left": side, "right": side}
        session.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        phone.page.set_viewport_size({"width": width, "height": height})
        for pad in ("left", "centre", "right"):
            phone.page.evaluate(f"document.documentElement.dataset.pad = '{pad}'")
            boxes = phone.page.evaluate(BOXES, "#board, #hud p, #tools button, #pad button")
            for index, box in enumerate(boxes):
                assert side <= box["left"] and box["right"] <= width - side
                assert top <= box["top"] and box["bottom"] <= height - notch // 2
                assert not any(overlap(box, other) for other in boxes[:index]), (width, height)
            assert min(min(box["width"], box["height"]) for box in boxes[-4:]) >= 56


@pytest.mark.parametrize("size", [(320, 568), (568, 320)])
def test_cards_stay_on_the_board_in_the_widest_font(new_player, size):
    phone = new_player(PHONE, viewport={"width": size[0], "height": size[1]})
    phone.open("?goal=25&seed=1&twists=poison,arcade")
    phone.page.evaluate("document.documentElement.dataset.theme = 'handset'")
    for act in (lambda: None, phone.eat, lambda: phone.press("p"), lambda: phone.click("End run")):
        act()
        phone.page.evaluate("document.getAnimations().forEach(animation => animation.finish())")
        board, *parts = phone.page.evaluate(BOXES, "#board, .screen :is(p, h2, button)")
        for part in parts:
            assert board["left"] <= part["left"] and part["right"] <= board["right"]
            assert board["top"] <= part["top"] and part["bottom"] <= board["bottom"]


def test_on_a_desktop_the_board_is_large_and_clear_of_the_pad(desktop):
    board, pad = desktop.open().page.evaluate(BOXES, "#board, #pad")
    assert board["height"] >= 800
    assert not overlap(board, pad)
