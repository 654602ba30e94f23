"""Makes the icons, the link preview and the README's pictures from the real page."""

from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import Browser, Page

from snake_site.builder import ROOT
from snake_site.builder.site import build
from tools.browser import chromium, hosted
from tools.player import PHONE, Player

ICONS = ROOT / "static/icons"
FRAME_MS = 40
KEEPS_RARE_COLOURS = Image.Quantize.FASTOCTREE  # This method keeps the apple's red.
# Screenshots take longer than frames, so this script advances the animations itself.
ADVANCE_ANIMATIONS = """ms => {
    for (const animation of document.getAnimations()) {
        animation.currentTime = animation.playState === 'paused' ? animation.currentTime + ms : 0;
        animation.pause();
    }
}"""


def screenshot(page: Page) -> Image.Image:
    return Image.open(BytesIO(page.screenshot())).convert("RGB")


def save(image: Image.Image, path: Path, colours: int = 128) -> None:
    image.quantize(colours, KEEPS_RARE_COLOURS).save(path, optimize=True)


def make_icons(browser: Browser) -> None:
    """Render icon.svg as the two PNG app icons."""
    for side in (192, 512):
        page = browser.new_page(viewport={"width": side, "height": side})
        drawing = (ICONS / "icon.svg").read_text().replace('rx="22"', "")  # The OS rounds it.
        page.set_content(f"<body style='margin:0;display:grid'>{drawing}")
        save(screenshot(page), ICONS / f"icon-{side}.png", colours=32)


def new_player(browser: Browser, address: str, link: str, **device: Any) -> Player:
    player = Player(browser.new_context(**PHONE | device).new_page(), address)
    player.stop_the_clock()
    return player.open(link)


def screenshot_after_eating(player: Player, apples: int) -> Image.Image:
    """Eat this many apples, stop just before the next, and return a screenshot."""
    if apples:
        player.eat(apples)
        player.follow(player.route()[:-1])
    player.page.evaluate("document.activeElement.blur()")
    player.page.wait_for_timeout(500)
    return screenshot(player.page)


def make_link_preview(browser: Browser, address: str) -> None:
    """Write preview.png, the link preview, from three screenshots."""
    scenes = [
        ("", 0, "light"),
        ("?seed=8&size=14", 23, "light"),
        ("?journey=9", 7, "dark"),
    ]
    sheet = Image.new("RGB", (1200, 630), "#14104a")
    for index, (link, apples, scheme) in enumerate(scenes):
        phone = {"viewport": {"width": 360, "height": 590}, "color_scheme": scheme}
        sheet.paste(
            screenshot_after_eating(new_player(browser, address, link, **phone), apples),
            (30 + 390 * index, 20),
        )
    save(sheet, ICONS / "preview.png", colours=256)


def make_animation(browser: Browser, address: str) -> None:
    """Record a short game as docs/play.gif."""
    player = new_player(browser, address, "?seed=8&size=14", viewport={"width": 420, "height": 700})
    player.eat(7)
    frames = []
    for _ in range(5):
        for direction, straight in groupby(player.route()):
            player.steer(direction)
            last = player.step + len(list(straight))
            while player.step < last:
                player.page.evaluate(f"clock.frame({FRAME_MS}); ({ADVANCE_ANIMATIONS})({FRAME_MS})")
                frames.append(screenshot(player.page).crop((0, 0, 420, 462)))
    palette = frames[0].quantize(128, KEEPS_RARE_COLOURS)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(ROOT / "docs/play.gif", save_all=True, append_images=rest, duration=FRAME_MS, loop=0)


if __name__ == "__main__":
    site = build(offline=False)
    with hosted(lambda: site) as address, chromium() as browser:
        make_icons(browser)
        make_link_preview(browser, address)
        make_animation(browser, address)
