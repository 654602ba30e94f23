import time

from game.journey import solution_of
from tests.browser.tour import go_to


class Thumbs:
    """A helper that sends real touch events through the browser's input pipeline."""

    def __init__(self, player):
        self.player = player
        self.session = player.page.context.new_cdp_session(player.page)

    def send(self, kind, *points):
        touches = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def on(self, name):
        box = self.player.button(name.capitalize()).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def on_board(self, across=0.5, down=0.1):
        box = self.player.page.locator("#board").bounding_box()
        return box["x"] + box["width"] * across, box["y"] + box["height"] * down

    def flick(self, x, y, dx, dy):
        """Swipe quickly. The events carry timestamps, so a busy machine does not slow them."""
        start = time.time()
        for index, kind in enumerate(["touchStart", *["touchMove"] * 5, "touchEnd"]):
            touches = [{"x": x + dx * index / 5, "y": y + dy * index / 5}] if index < 6 else []
            self.session.send(
                "Input.dispatchTouchEvent",
                {"type": kind, "touchPoints": touches, "timestamp": start + index * 0.008},
            )

    def stroke(self, first, *rest):
        self.send("touchStart", first)
        for point in rest:
            self.send("touchMove", point)
        self.send("touchEnd")

    def tap_while_holding(self, held, point):
        """Tap with a second finger while the finger at `held` stays down."""
        self.send("touchStart", held, point)
        second = {"x": point[0], "y": point[1], "id": 1}
        self.session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [second]})

    def tap(self, name):
        self.stroke(self.on(name))


def test_a_game_can_be_played_by_pad_alone_and_the_best_survives_a_reload(phone):
    thumbs = Thumbs(phone.open("?seed=1"))
    phone.eat(6, thumbs.tap)
    phone.crash()
    phone.button("Play again").tap()
    thumbs.tap("up")
    assert (phone.state, phone.text("#score")) == ("playing", "0")
    assert phone.reload().text("#best") == "6"


def test_the_pad_acts_on_touching_down_and_follows_a_slide_and_a_second_thumb(phone):
    thumbs = Thumbs(phone.open("?seed=1"))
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
    thumbs = Thumbs(phone.open("?seed=1"))
    x, y = thumbs.on("up")
    for gesture in ({"tapCount": 2}, {"duration": 900}):
        thumbs.session.send(
            "Input.synthesizeTapGesture", {"x": x, "y": y, "gestureSourceType": "touch", **gesture}
        )
    assert phone.page.evaluate("[visualViewport.scale, String(getSelection())]") == [1, ""]
    assert not phone.page.evaluate(
        "pad.dispatchEvent(new Event('contextmenu', {cancelable: true, bubbles: true}))"
    )
    assert phone.state == "playing"


SWIPES = {
    "down, and no reload": (0.5, [(0, 0), (0, 30), (0, 300)], (6, 12)),
    "beside the board, wobbling": (0, [(-2, 100), (6, 80), (-2, 50), (8, 20), (23, 12)], (6, 8)),
    "chained": (0.5, [(0, 50), (0, 0), (-40, -2), (-80, 0)], (5, 9)),
    "slanted flick": (0.5, [(0, 50), (25, 18)], (6, 8)),
}


def test_swipes_steer_one_player_or_two_at_once_on_their_own_halves(phone):
    thumbs = Thumbs(phone.open())
    for seed, (name, (across, offsets, head)) in enumerate(SWIPES.items()):
        go_to(phone, f"?seed={seed}")
        x, y = thumbs.on_board(across)
        thumbs.stroke(*[(max(x + dx, 1), y + dy) for dx, dy in offsets])
        phone.take_steps(2)
        assert phone.head == head, name
        assert phone.page.evaluate("scrollY") == 0, name
    assert phone.page.evaluate("getComputedStyle(document.body).touchAction") == "none"

    go_to(phone, "?players=duo")
    (left, y), (right, _) = thumbs.on_board(0.2), thumbs.on_board(0.8)
    thumbs.send("touchStart", (left, y), (right, y))
    thumbs.send("touchMove", (left, y + 50), (right, y - 50))
    phone.wait(1220)
    phone.take_steps()
    assert phone.cells(".head") == [(6, 11), (13, 8)]


def test_the_pad_handles_a_touch_only_if_it_begins_on_a_button(phone):
    thumbs = Thumbs(phone.open("?seed=1"))
    (left, middle), (centre, bottom) = thumbs.on("left"), thumbs.on("down")
    # This point is between the buttons, nearest to Down.
    x, y = left + (centre - left) * 0.3, bottom + (bottom - middle) * 0.3
    thumbs.stroke((x, y), (x, y - 30), (x, middle))
    phone.take_steps(2)
    assert phone.head == (6, 8)
    thumbs.stroke((left, middle), (left, middle + 20))
    phone.take_steps(2)
    assert phone.head == (4, 8)
    thumbs.stroke((x, y))
    phone.take_steps()
    assert phone.head == (4, 9)


SCROLLER = """document.body.insertAdjacentHTML('beforeend', '<div id=tall class=panel><p></p></div>');
tall.style.cssText = 'all: initial; display: block; position: fixed; inset: 0; z-index: 99; overflow: auto';
tall.firstChild.style.height = '300vh'"""
SLIDER = """tall.outerHTML = '<input id=slider type=range value=0>';
slider.style.cssText = 'position: fixed; inset: 0; z-index: 99; width: 100%; height: 100%'"""


def test_a_tap_straight_after_a_flick_counts_and_panels_still_scroll(phone):
    thumbs = Thumbs(phone.open("?seed=1"))
    x, y = thumbs.on_board()
    mute = thumbs.on("mute")
    thumbs.flick(x, y, 0, 250)
    thumbs.stroke(mute)
    phone.page.wait_for_selector("#mute[aria-pressed=true]", timeout=3000)
    go_to(phone, "?seed=2")
    phone.page.evaluate(SCROLLER)
    thumbs.flick(x, y + 250, 0, -250)
    phone.page.wait_for_function("() => tall.scrollTop > 0", polling=50)
    assert phone.state == "ready"
    phone.page.evaluate(SLIDER)
    phone.page.wait_for_timeout(100)
    thumbs.stroke((10, y), (60, y), (150, y), (330, y))
    assert phone.page.evaluate("+slider.value") > 50


def test_every_button_responds_once_to_a_second_finger(phone):
    thumbs, page = Thumbs(phone.open("?seed=1")), phone.page
    thumbs.send("touchStart", up := thumbs.on("up"))
    thumbs.tap_while_holding(up, thumbs.on("pause"))
    assert (phone.state, phone.page.get_attribute("#pad", "data-held")) == ("paused", "up")
    thumbs.send("touchEnd")
    assert is_paused(phone)

    def tap(name):
        phone.wait(400)
        thumbs.tap_while_holding(resting, thumbs.on(name))

    thumbs.send("touchStart", resting := thumbs.on_board())
    tap("mute")
    assert page.get_attribute("#mute", "aria-pressed") == "true"
    tap("settings")
    page.evaluate("document.getAnimations().forEach(animation => animation.cancel())")
    tap("done")
    tap("resume")
    assert not is_paused(phone)
    phone.crash()
    tap("play again")
    assert (phone.state, phone.screen) == ("ready", "ready")


def test_undo_repeats_under_a_held_finger_or_mouse_and_stops_at_the_start(phone):
    thumbs, page = Thumbs(phone.open("?journey=31")), phone.page
    holds = (
        (lambda at: thumbs.send("touchStart", at), lambda: thumbs.send("touchEnd")),
        (lambda at: (page.mouse.move(*at), page.mouse.down()), page.mouse.up),
    )
    for press, release in holds:
        for way in solution_of(31)[:5]:
            phone.steer(way)
        thumbs.stroke(undo := thumbs.on("undo"))
        page.mouse.click(*undo)
        assert phone.step == 3
        press(undo)
        page.wait_for_selector("#board[data-step='0']")
        page.wait_for_timeout(250)
        release()
        assert phone.step == 0


def is_paused(player):
    """Return whether the game is paused with no countdown running."""
    player.wait(1400)
    return player.state == "paused"


def test_a_double_tap_on_pause_only_pauses(phone):
    thumbs = Thumbs(phone.open("?twists=wrap"))
    thumbs.tap("up")
    pause = thumbs.on("pause")
    thumbs.stroke(pause)
    phone.wait(160)
    thumbs.stroke(pause)
    assert is_paused(phone)
    thumbs.tap("resume")
    assert not is_paused(phone)
    thumbs.stroke(pause)
    phone.wait_for_card()
    thumbs.tap("resume")
    assert not is_paused(phone)
    phone.page.mouse.dblclick(*pause)
    assert is_paused(phone)
    thumbs.tap("resume")
    phone.page.mouse.click(*pause)
    phone.press("p")
    assert not is_paused(phone)


COUNT_PRESSES = """window.presses = 0;
for (const kind of ['mousedown', 'click'])
    document.addEventListener(kind, event => presses += !event.target.closest('dialog'))"""


def test_a_double_tap_that_closes_a_dialog_presses_nothing_behind_it(phone):
    thumbs, page = Thumbs(phone.open("?seed=1")), phone.page
    for twice in (
        lambda done: (thumbs.stroke(done), phone.wait(160), thumbs.stroke(done)),
        lambda done: page.mouse.dblclick(*done),
    ):
        phone.click("Settings")
        page.evaluate("document.getAnimations().forEach(animation => animation.cancel())")
        page.evaluate(COUNT_PRESSES)
        done = thumbs.on("done")
        twice(done)
        assert page.evaluate("[presses, document.querySelector('dialog[open]')]") == [0, None]
    page.mouse.click(*done)
    assert page.evaluate("presses")


def test_a_tap_on_what_has_just_appeared_under_it_is_ignored(phone):
    phone.page.set_viewport_size({"width": 390, "height": 664})
    thumbs, page = Thumbs(phone.open("?seed=1")), phone.page
    arrows = [thumbs.on(way) for way in ("up", "down", "right")]
    thumbs.tap("up")
    page.evaluate("dispatchEvent(new Event('blur'))")
    phone.wait_for_card()
    thumbs.tap("End game")
    phone.wait(720)

    is_on_again = "point => document.elementFromPoint(...point).closest('#again') !== null"
    again = next(arrow for arrow in arrows if page.evaluate(is_on_again, list(arrow)))
    thumbs.stroke(again)
    phone.wait(160)
    thumbs.stroke(again)
    assert phone.state == "ready"
    phone.wait(200)
    thumbs.stroke(again)
    assert phone.state == "playing"

    phone.crash()
    page.mouse.dblclick(*again)
    assert phone.state == "ready"

    thumbs.stroke(settings := thumbs.on("settings"))
    thumbs.stroke(settings)
    assert page.is_visible("#settings-dialog")


def test_a_turn_straight_after_a_button_counts(phone):
    thumbs = Thumbs(phone.open())
    x, y = thumbs.on("play")
    thumbs.stroke((x, y))
    assert phone.screen == "ready"
    thumbs.stroke((x, y), (x, y - 40))
    assert phone.state == "playing"
    phone.crash()
    again = phone.button("Play again").bounding_box()
    x, y = again["x"] + 20, again["y"] + 20
    thumbs.stroke((x, y))
    thumbs.stroke((x, y), (x, y - 40))
    phone.take_steps()
    assert phone.head == (6, 9)


ZOOMABLE_SCROLLERS = """[...document.querySelectorAll('*')].filter(each => {
    const {overflow, touchAction} = getComputedStyle(each);
    return /auto|scroll/.test(overflow) && /auto|manipulation|pinch/.test(touchAction);
}).map(each => each.id || each.className)"""


def test_no_scroller_zooms_and_no_steering_touch_can_raise_the_magnifier(phone):
    thumbs, page = Thumbs(phone.open("?seed=1")), phone.page
    page.evaluate("addEventListener('touchstart', event => window.isKept = event.defaultPrevented)")
    x, y = thumbs.on("left")
    for spot in (thumbs.on("up"), thumbs.on_board(), (x - 80, y)):
        thumbs.stroke(spot)
        assert page.evaluate("isKept")
    phone.press("p")
    thumbs.tap("settings")
    page.wait_for_selector("dialog[open]")
    assert page.evaluate(ZOOMABLE_SCROLLERS) == []


def test_rotating_the_phone_pauses_and_a_sliding_address_bar_does_not(phone):
    Thumbs(phone.open("?twists=wrap")).tap("up")
    phone.page.set_viewport_size({"width": 390, "height": 780})
    phone.page.wait_for_timeout(150)
    assert phone.state == "playing"
    phone.page.set_viewport_size({"width": 844, "height": 390})
    phone.page.wait_for_selector("#board[data-state=paused]", timeout=3000)


# A screen reader sends no pointer events. In Firefox its click has a count, and in Safari none.
SCREEN_READER = """detail => ['mousedown', 'mouseup', 'click'].forEach(kind => document.querySelector('[data-action=undo]')
    .dispatchEvent(new MouseEvent(kind, {bubbles: true, cancelable: true, detail})))"""
COUNT_AUDIO = "window.AudioContext = class extends AudioContext { constructor() { super(); window.hasAudio = true } }"


def test_a_screen_reader_and_a_pen_press_once(desktop):
    desktop.page.add_init_script(COUNT_AUDIO)
    thumbs, page = Thumbs(desktop.open("?journey=31")), desktop.page
    page.evaluate(SCREEN_READER, 0)
    assert page.evaluate("window.hasAudio")

    def pen(name):
        x, y = thumbs.on(name)
        for kind in ("mousePressed", "mouseReleased"):
            event = {"x": x, "y": y, "button": "left", "clickCount": 1, "pointerType": "pen"}
            thumbs.session.send("Input.dispatchMouseEvent", {"type": kind, **event})

    for way in solution_of(31)[:5]:
        pen(way)
    assert desktop.step == 5
    pen("undo")
    for detail in (0, 1):
        page.evaluate(SCREEN_READER, detail)
    page.wait_for_timeout(600)
    assert desktop.step == 2
