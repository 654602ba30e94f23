"""Generators that visit every screen, and a check for layout faults.

Buttons are found by id or action rather than by label, so the tours work in any language.
"""

from engine import Direction
from game.journey import solution_of
from game.rules import Rules
from game.runs.codec import encode
from tests.drivers import played
from tests.pinned import FOLDER, LEAGUE_V1, RUNS

START = "?seed=1&goal=25&twists=poison,arcade&size=9"
HARD_GAMES = (
    "?size=20x12&twists=walls,poison,drift&goal=25&seed=1",
    "?daily=2027-01-01",
    "?journey=20",
    "?rivals=3&seed=1",
    "?players=duo&seed=1&size=12x20",
    "?players=three&rivals=1&size=14&seed=2",
    "?journey=38",
)
SPRINT = encode(played(Rules(goal=25, twists=("arcade", "peaceful")), 1).run)


def press(player, selector):
    """Click the last visible element that matches the selector."""
    player.wait_for_card()
    player.page.locator(f"{selector}:visible").last.click()


def act(player, action):
    """Click the visible button with this `data-action`."""
    press(player, f"[data-action={action}]")


def go_to(player, link):
    """Open a link through the browser's history, without reloading the page."""
    player.page.evaluate(
        f"history.pushState(null, '', '{link}'); dispatchEvent(new Event('popstate'))"
    )


def open_more(player):
    """Open the dialog behind Home's Modes button."""
    if player.page.is_visible("#home"):
        act(player, "home")
    act(player, "menu")


def open_place(player, action):
    """Open one of the dialogs that are listed under Home's Modes button."""
    open_more(player)
    press(player, f"#menu-dialog [data-action={action}]")


def assists(player):
    """Visit the assists dialogs, and yield the name of each."""
    act(player, "assists")
    yield "assists"
    for screen in ("keys", "cues"):
        press(player, f"#open-{screen}")
        yield screen
        act(player, "close")
    act(player, "close")


def league(player):
    """Play in the pinned league, and yield the name of each screen on the way."""
    go_to(player, LEAGUE_V1["link"])
    player.wait(200)
    press(player, "#league-play")
    player.wait(1220)
    player.eat(2)
    player.crash()
    yield "a league's result"
    act(player, "share")
    player.page.fill("#league-name", "WILHELMINA WORDWORTH")
    press(player, "#league-share")
    player.page.wait_for_selector("#share-dialog[open]")
    press(player, "#share-dialog [data-action=close]")
    press(player, "#league-leave summary")
    yield "a league's table"
    act(player, "close")
    act(player, "home")
    act(player, "friends")
    yield "with friends, and a league"
    act(player, "close")


def steer_by(player, steering):
    """Choose a way of steering in the assists dialog."""
    act(player, "home")
    act(player, "settings")
    act(player, "assists")
    press(player, f"[name=steering][value='{steering}']")
    act(player, "close")
    act(player, "close")


def use_remaining_features(player):
    """Use the features that `tour` only opens or skips: the editor, backups and the menu's games."""
    page = player.page
    open_place(player, "editor")
    page.click("#editor-canvas", position={"x": 20, "y": 20})
    for tool in ("turn", "undo", "redo"):
        press(player, f"#editor-{tool}")
    for tab in ("rules", "levels", "text"):
        page.check(f"[name=editor-tab][value={tab}]")
    press(player, "#editor-apply")
    press(player, "#editor-try")
    player.steer(Direction.UP)
    player.crash()
    go_to(player, "?seed=2")
    player.eat()
    player.crash()
    act(player, "share")
    act(player, "league")
    page.fill("#founder", "Zoë")
    press(player, "#found-league")
    act(player, "close")
    act(player, "records")
    with page.expect_download() as download:
        act(player, "export")
    act(player, "erase")
    press(player, "#erase-for-good")
    for backup in (download.value.path(), FOLDER / "backup-v1.json"):
        page.evaluate("document.getElementById('records-status').textContent = ''")
        page.set_input_files("#import-file", backup)
        page.wait_for_selector("#records-status:not(:empty)")
    act(player, "close")
    open_more(player)
    press(player, "#shuffle")
    player.press("ArrowDown")
    page.evaluate("document.getElementById('more-options').open = true")
    press(player, "#pick-size-14")
    press(player, "#play")
    go_to(player, "?seed=1")


def tour(player):
    """Visit each screen and yield its name. The player must have opened START with no clipboard."""
    page = player.page
    yield "ready, with a notice"
    press(player, ".notice button")
    act(player, "home")
    yield "home"
    open_place(player, "wardrobe")
    press(player, "[value=strawberry]")
    page.wait_for_selector("#lawn .head")
    player.wait(1500)
    yield "wardrobe, trying something on"
    act(player, "close")
    go_to(player, START.removesuffix("&size=9"))
    player.eat(2)
    yield "playing"
    player.press("p")
    yield "just paused"
    player.wait_for_card()
    yield "paused"
    act(player, "home")
    yield "home, with a paused game"
    act(player, "continue")
    yield "countdown"
    player.wait(1220)
    player.crash()
    yield "result"
    act(player, "share")
    page.wait_for_selector("#share-dialog[open]")
    yield "share"
    act(player, "league")
    yield "starting a league"
    act(player, "close")
    for dialog in ("menu", "settings", "records"):
        act(player, dialog)
        page.evaluate(
            "document.querySelectorAll('dialog[open] details').forEach(d => d.open = true)"
        )
        yield dialog
        if dialog == "settings":
            yield from assists(player)
        if dialog == "records":
            act(player, "erase")
            yield "erase"
            press(player, "#erase-dialog .primary")
        act(player, "close")
    for dialog in ("journey", "past-days"):
        open_place(player, dialog)
        yield dialog
        act(player, "close")
    go_to(player, "?journey=12")
    yield "a level of the Journey"
    go_to(player, "?journey=31")
    player.steer(solution_of(31)[0])
    act(player, "hint")
    yield "a puzzle, with a hint"
    act(player, "undo")
    steer_by(player, "buttons")
    go_to(player, "?speed=step")
    yield "turn buttons, step by step"
    press(player, "#turn-pad [value=left]")
    yield "playing with turn buttons"
    steer_by(player, "")
    go_to(player, f"#replay={SPRINT}")
    yield "shared run"
    act(player, "race")
    player.wait(1220)
    player.eat()
    yield "racing"
    player.press("p")
    player.wait_for_card()
    yield "paused race"
    act(player, "watch")
    player.crash()
    yield "a finished sprint"
    yield from league(player)
    go_to(player, "?daily=2026-12-20")
    yield "another day"
    go_to(player, "?players=autopilot&size=20x12")
    act(player, "proceed")
    yield "autopilot"
    go_to(player, "?players=duo&size=12x20")
    act(player, "proceed")
    yield "two players"
    go_to(player, "?players=three&rivals=1&size=14&seed=2")
    yield "a party"
    act(player, "proceed")
    page.evaluate("while (document.body.dataset.screen !== 'result') clock.frame(50)")
    player.wait(1100)
    yield "podium"
    go_to(player, f"#replay={RUNS[-1]['run']}")
    act(player, "watch")
    yield "watching"
    page.evaluate("while (document.body.dataset.screen !== 'round') clock.frame(30)")
    yield "round"
    page.evaluate("dispatchEvent(new CustomEvent('snake:error'))")
    yield "failed"


def games(player):
    """Visit the screens of the games that are hardest to lay out, and yield the name of each."""
    page = player.page
    yield "home"
    for link in HARD_GAMES:
        go_to(player, link)
        yield f"{link}, ready"
        board = page.locator("#board").bounding_box()
        player.press("Space", "ArrowUp")
        player.wait(1600)
        player.press("h")
        yield f"{link}, playing"
        if page.is_visible("#pause"):
            player.press("p")
            player.wait_for_card()
            yield f"{link}, paused"
            player.press("p")
            page.evaluate(
                "for (let n = 0; n < 3000 && board.dataset.state !== 'over'; n++) clock.frame(50)"
            )
            player.wait(1100)
            yield f"{link}, result"
        assert page.locator("#board").bounding_box() == board, link
    act(player, "home")
    yield "home, with a paused game"


FAULTS = """(isRoomy = false) => {
    document.getAnimations().forEach(each => each.animationName === 'expire' || each.cancel());
    const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.querySelector('main');
    const faults = [], boardBox = document.getElementById('board').getBoundingClientRect();
    const hasText = each => [...each.childNodes].some(node => node.nodeType === 3 && node.data.trim());
    const breaksAWord = each => [...each.childNodes].some(node => node.nodeType === 3
        && [...node.data.matchAll(/[\\p{sc=Latin}\\p{sc=Cyrillic}\\p{sc=Arabic}]+/gu)].some(word => {
            const range = new Range();
            range.setStart(node, word.index);
            range.setEnd(node, word.index + word[0].length);
            return new Set([...range.getClientRects()].map(part => Math.round(part.top))).size > 1;
        }));
    const overlap = (a, b) => Math.min(Math.min(a.right, b.right) - Math.max(a.left, b.left),
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
    for (const each of root.querySelectorAll('*')) {
        const isControl = each.matches('button, select, input, summary, textarea');
        if (!(isControl || hasText(each)) || !each.checkVisibility({visibilityProperty: true})
            || each.closest('.unseen, #stage, option, #hud [id$=-label]')) continue;
        const say = fault => faults.push(`${each.id || each.textContent.trim().slice(0, 20) || each.name || each.value}: ${fault}`);
        const isOnPage = root.matches('main') && !each.closest('#notices');
        const before = each.getBoundingClientRect();
        for (let up = each.parentElement; up !== document.body; up = up.parentElement) {
            if (getComputedStyle(up).overflowY !== 'auto') continue;
            up.scrollTop += (each.getBoundingClientRect().top + each.getBoundingClientRect().height / 2
                - up.getBoundingClientRect().top - up.clientHeight / 2);
            if (up.scrollWidth > up.clientWidth + 1) say('scrolls sideways');
        }
        const target = each.matches('.switch input') ? each.parentElement : each;
        const box = target.getBoundingClientRect();
        if (isRoomy && isOnPage && isControl && Math.abs(before.top - each.getBoundingClientRect().top) > 12) say('needs scrolling');
        if (!document.documentElement.style.fontSize && !each.closest('textarea, bdi, .notice') && breaksAWord(each)) say('breaks a word');
        const isTall = box.height > innerHeight * 0.25;  // It can be scrolled through.
        if (box.left < -0.5 || box.right > innerWidth + 0.5) say('cut at the side');
        if (!isTall && (box.top < -0.5 || box.bottom > innerHeight + 0.5)) say('cut');
        const letters = parseFloat(getComputedStyle(each).fontSize);  // None on a button that is only its icon.
        if (hasText(each) && 0 < letters && letters < 12) say('small text');
        if (hasText(each) && each.clientWidth && each.scrollWidth > each.clientWidth + 1 && !each.matches('#continue-name, #start-rules')) say('spills');
        if (isOnPage && !each.closest('.panel, .explaining') && overlap(box, board.getBoundingClientRect()) > 1) say('on the board');
        if (each.closest('#hud') && overlap(box, tools.getBoundingClientRect()) > 1) say('under a button');
        if (!isControl) continue;
        if (Math.min(box.width, box.height) < 43.5) say('small target');
        const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        if (!target.contains(hit) && getComputedStyle(each).pointerEvents !== 'none' && !hit?.closest('.notice')) say('covered');
    }
    const figures = [...hud.querySelectorAll(':scope > p:not(.unseen)')].filter(each => each.checkVisibility());
    if (getComputedStyle(hud).position !== 'fixed' && figures.some(each => each.offsetTop > figures[0].offsetTop + 6)) faults.push('the top bar wraps');
    if (root.matches('main') && (boardBox.top < 0 || boardBox.bottom > innerHeight || boardBox.left < 0
        || boardBox.right > innerWidth || Math.max(boardBox.width, boardBox.height) < Math.min(innerWidth, innerHeight) * 0.3))
        faults.push('the board is cut or tiny');
    document.querySelectorAll('*').forEach(each => each.scrollTop = 0);
    return faults;
}"""
# Typical viewports come first, then cramped ones. The last two are desktops at 400% zoom.
SIZES = [(390, 664), (360, 600), (844, 340), (1366, 650)]
SIZES += [(320, 454), (568, 320), (667, 331), (768, 1024)]
ROOMY = SIZES.copy()  # At these sizes, every control must be visible without scrolling.
SIZES += [(360, 370), (568, 260), (320, 256), (342, 162)]


def sweep(player, sizes=SIZES, *, doubled=SIZES[:4]):
    """Return this screen's layout faults at each size, and at `doubled` with a doubled font."""
    faults, usual = [], player.page.viewport_size
    for font, tried in (("", sizes), ("200%", doubled)):
        player.page.evaluate(f"document.documentElement.style.fontSize = '{font}'")
        for width, height in tried:
            player.page.set_viewport_size({"width": width, "height": height})
            found = player.page.evaluate(FAULTS, not font and (width, height) in ROOMY)
            if found:
                faults.append(f"{width}x{height} {font}: {', '.join(found[:4])}")
    player.page.evaluate("document.documentElement.style.fontSize = ''")
    player.page.set_viewport_size(usual)
    return faults
