"""Tests that different states differ in pixels, since an attribute does not prove what is drawn."""

import json
from datetime import date
from io import BytesIO
from itertools import combinations

from PIL import Image, ImageChops

from game.daily import MEDAL_SCORES, board_of
from tests.browser.tour import act, go_to
from tools.player import PHONE

ARROWS = {"U": "ArrowUp", "R": "ArrowRight", "D": "ArrowDown", "L": "ArrowLeft"}
RUNS_BY_STARS = (
    (31, "RRUULLLLDDRRRRUULLLLDDRRDD"),
    (39, "R" * 14 + "UUURULLDRDDDRRURUURDDRDRRD"),
    (31, "RRUULLLLDDRRDD"),
)
NEXT_ROUND = """() => {
    const before = score.textContent;
    while (score.textContent === before) clock.frame(50);
}"""
LEAST_PIXELS = 30  # Fewer differing pixels could be caused by anti-aliasing alone.


def picture(player, selector):
    shot = player.page.locator(selector).first.screenshot(animations="disabled")
    return Image.open(BytesIO(shot)).convert("RGB")


def differ(first, second):
    """Return whether the pictures differ clearly, where both have pixels."""
    change = ImageChops.difference(first, second).convert("L")
    return sum(change.histogram()[24:]) >= LEAST_PIXELS


def all_differ(pictures):
    return all(differ(*pair) for pair in combinations(pictures, 2))


def store(player, key, data):
    """Save an entry as another tab would."""
    player.page.evaluate(
        "([key, text]) => { localStorage[key] = text; dispatchEvent(new StorageEvent('storage', {key})) }",
        [f"snake:{key}", json.dumps({"v": 1, "data": data})],
    )


def is_gold(image):
    red, _green, blue = image.getpixel((image.width // 2, image.height // 2))
    return red > 200 and blue < 120


def test_stars_meters_and_locks_show_what_has_been_earned(new_player):
    phone = new_player(PHONE).open("?journey=31")
    meters = []
    for stars, (level, moves) in enumerate(RUNS_BY_STARS, 1):
        go_to(phone, f"?journey={level}")
        for step, letter in enumerate(moves):
            phone.press(ARROWS[letter])
            if stars == 1 and step in (0, 7, 16):
                meters.append(picture(phone, "#meters .meter:nth-child(2)"))
        phone.wait(720)
        lit = [is_gold(picture(phone, f"#result-stars > :nth-child({n})")) for n in (1, 2, 3)]
        assert lit == [True] * stars + [False] * (3 - stars)
    assert all_differ(meters)

    for action in ("home", "menu", "journey"):
        act(phone, action)
    stops = [picture(phone, f".stop[value='{number}'] small") for number in (31, 39, 32)]
    assert all_differ(stops)
    act(phone, "wardrobe")
    locked = picture(phone, "label:has([value=tiger])")
    for number in range(1, 10):
        store(phone, f"stars:{number}", 3)
    assert differ(locked, picture(phone, "label:has([value=tiger])"))


def test_each_medal_and_each_round_won_has_its_own_picture(new_player):
    phone = new_player(PHONE).open()
    thresholds = MEDAL_SCORES[board_of(date(2026, 12, 31))[0]]
    store(phone, "days:", ["2026-12-31"])
    act(phone, "menu")
    act(phone, "past-days")
    # This picture shows the day before it has been played.
    buttons, days = [], [picture(phone, "#days [value='2026-12-31']")]
    act(phone, "close")
    for points in (1, *thresholds):
        store(phone, "best:daily=2026-12-31", points)
        buttons.append(picture(phone, "#daily"))
        act(phone, "menu")
        act(phone, "past-days")
        days.append(picture(phone, "#days [value='2026-12-31']"))
        act(phone, "close")
    assert all_differ(buttons) and all_differ(days)

    phone.page.set_viewport_size({"width": 768, "height": 1024})
    go_to(phone, "?players=duo&rivals=1&level=hard&seed=1")
    phone.press("Space")
    pips = {}
    while phone.state != "over":
        pips[phone.text("#score").split("–")[2]] = picture(phone, "[data-seat='2'] .pips")
        phone.page.evaluate(NEXT_ROUND)
    assert len(pips) == 3 and all_differ(pips.values())
