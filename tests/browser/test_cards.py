"""No stream of steering, from any device, resumes, restarts or dismisses a stopped game."""

import json
from random import Random

from engine import DIRECTIONS, OFFSET
from tests.browser.test_assists import BEATS
from tests.browser.test_keys import GAMEPADS
from tests.browser.test_touch import Thumbs
from tests.browser.tour import go_to
from tools.player import PHONE

GAMES = ("?speed=step", "?rivals=1", "?players=duo", "?players=three")
ASSISTS = ("", "buttons", "halves", "switch", "mouse")
KEYS = (*"wasdijkl", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight")
SET_SETTINGS = """data => {
    const key = 'snake:settings:';
    localStorage.setItem(key, `{"v": 1, "data": ${data}}`);
    dispatchEvent(new StorageEvent('storage', {key, storageArea: localStorage}));
}"""
STEERING_BUTTONS = """[...document.querySelectorAll(':is(#pad, #turn-pad, #corners) button')]
    .filter(each => each.checkVisibility({visibilityProperty: true}))
    .map(each => each.getBoundingClientRect()).map(box => [box.x + box.width / 2, box.y + box.height / 2])"""
PUSH = """async ([pad, at]) => {
    for (pads[pad].buttons[at].pressed of [true, false]) await new Promise(done => window.onPoll = done);
}"""
SHOWN = "[document.body.dataset.screen, board.dataset.step, score.textContent, location.href]"


def steering_inputs(player, thumbs, random, link, assist):
    """Return the inputs that steer at any time, and those that steer only until a card is whole."""
    page = player.page

    def swipe():
        (x, y), (dx, dy) = (
            (random.uniform(230, 330), random.choice((250, 590))),
            OFFSET[random.choice(DIRECTIONS)],
        )
        thumbs.stroke((x, y), (x + 30 * dx, y + 30 * dy), (x + 50 * dx, y + 50 * dy))

    always = [
        lambda: player.press(random.choice(KEYS)),
        lambda: page.evaluate(PUSH, [random.randrange(2), random.randrange(12, 16)]),
    ]
    if "three" not in link and (assist != "switch" or "duo" in link):
        always.append(swipe)
    early = [lambda at=at: thumbs.stroke(at) for at in page.evaluate(STEERING_BUTTONS)[:2]]
    if assist == "switch":
        early.append(lambda: player.press("Space"))
    if assist == "mouse":
        early.append(lambda: page.mouse.click(*thumbs.on_board()))
    return always, early


def test_no_steering_presses_a_card(new_player):
    player, random = new_player(PHONE, viewport={"width": 390, "height": 664}), Random(1)
    player.page.add_init_script(BEATS + GAMEPADS)
    page, thumbs = player.open().page, Thumbs(player)
    cases = [(assist, link) for assist in ASSISTS for link in GAMES]
    for seed, (assist, link) in enumerate(cases):
        page.evaluate(SET_SETTINGS, json.dumps({"steering": assist}))
        go_to(player, f"{link}&seed={seed}")
        page.evaluate("begin.click()")
        player.press("ArrowUp")
        always, early = steering_inputs(player, thumbs, random, link, assist)
        for stop in ("#pause", "[data-action=end]"):
            page.evaluate(f"document.querySelector('{stop}').click()")
            before = page.evaluate(SHOWN)
            assert before[0] in ("pause", "result")
            for steer in random.sample(always + early, len(always + early)):
                steer()
                player.wait(random.choice((0, 100, 300)))
                player.press("w")
            assert page.evaluate(SHOWN) == before, (assist, link, stop)
            assert not page.locator(".panel button:visible").count()
            player.wait(720)
            if assist == "switch":
                player.press("Space", "Space")
            for steer in always:
                steer()
            assert page.evaluate(SHOWN) == before, (assist, link, stop)
            assert page.locator(".panel .primary:visible").count() == 1


def test_late_taps_on_down_keep_the_verdict_and_then_play_again_works_at_once(new_player):
    phone = new_player(PHONE, viewport={"width": 390, "height": 664}).open("?rivals=1&seed=1")
    thumbs, page = Thumbs(phone), phone.page
    thumbs.stroke(down := thumbs.on("down"))
    page.evaluate("while (document.body.dataset.screen !== 'result') clock.frame(50)")
    for _ in range(5):
        phone.wait(500)
        thumbs.stroke(down)
        assert page.is_visible("#result-title") and page.is_visible("#pad")
    phone.wait(720)
    assert page.is_visible("#podium .winner")
    thumbs.tap("play again")
    assert phone.screen == "countdown"
