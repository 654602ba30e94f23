from game.levels.draft import BLANK, read_draft
from tests.browser.test_access import AXE, FINDINGS
from tests.browser.tour import act, sweep
from tools.player import PHONE

TITLE = "<i>ثعبان</i> 蛇"
CLIPBOARD = """Object.defineProperty(navigator, 'clipboard',
    {value: {writeText: async text => { window.copied = text; }}})"""
STORED = """Object.keys(localStorage).filter(key => key.startsWith('snake:draft:'))
    .map(key => JSON.parse(localStorage[key]).data.text)"""


def edit(player):
    if player.screen != "home":
        act(player, "home")
    act(player, "menu")
    act(player, "editor")


def tab(player, name):
    player.page.check(f"[name=editor-tab][value={name}]")


def drafts(player):
    return list(filter(None, map(read_draft, player.page.evaluate(STORED))))


def spot(player, x, y):
    box = player.page.locator("#editor-canvas").bounding_box()
    side = box["width"] / BLANK.width
    return {"x": box["x"] + (x + 0.5) * side, "y": box["y"] + (y + 0.5) * side}


def drag(player, *cells):
    touch = player.page.context.new_cdp_session(player.page)
    for index, cell in enumerate(cells):
        kind = "touchMove" if index else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [spot(player, *cell)]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def faults_of_each_tab(player):
    player.page.evaluate(AXE)
    faults = []
    for name in ("draw", "rules", "text", "levels"):
        tab(player, name)
        faults += [f"{name}: {each}" for each in sweep(player) + player.page.evaluate(FINDINGS)]
    return faults


def test_a_level_is_drawn_by_touch_finished_shared_and_raced(new_player):
    author = new_player(PHONE)
    page = author.page
    page.add_init_script(CLIPBOARD)
    edit(author.open())
    page.check("#editor-up-down")
    drag(author, (2, 2), (4, 2), (8, 2))
    assert drafts(author)[0].level.walls == {(x, y) for x in range(2, 9) for y in (2, 10)}
    tab(author, "rules")
    page.fill("[name=title]", "W" * 41)
    assert "at most 40" in author.text("#editor-status")
    page.fill("[name=title]", "First title")
    assert not page.is_visible("#editor-share")
    author.click("Try")
    author.eat()
    author.wait(2000)
    act(author, "editor")
    author.click("Rotate")
    assert not page.is_visible("#editor-share")
    author.click("Undo")
    tab(author, "rules")
    page.fill("[name=title]", TITLE)
    page.click("#editor-share")
    link = page.wait_for_function("window.copied", polling=50).json_value().split()[-1]

    act(author, "editor")
    assert faults_of_each_tab(author) == []

    friend = new_player().open(link[link.index("#") :])
    friend.wait(100)
    act(friend, "race")
    friend.wait(1220)
    friend.eat()
    friend.wait(2000)
    edit(friend)
    tab(friend, "levels")
    assert friend.text("#editor-opened b") == TITLE
    assert friend.text("#editor-opened small") == "Your best is 0.90 s."
    assert not drafts(friend)

    friend.click("New level")
    tab(friend, "rules")
    friend.page.check("#editor-rules [name=puzzle]")
    friend.press("Escape")
    edit(friend)
    tab(friend, "rules")
    assert friend.page.is_checked("#editor-rules [name=puzzle]")
    for _ in range(2):
        tab(friend, "levels")
        friend.click(f"Copy “{TITLE}”")
    assert sorted(draft.title for draft in drafts(friend)) == ["", TITLE, TITLE]

    tab(friend, "levels")
    friend.page.click("#editor-drafts .open:has-text('Untitled')")
    friend.click("Try")
    for _ in range(6):
        friend.press("ArrowRight")
        friend.wait(300)
    friend.wait(2000)
    act(friend, "editor")
    tab(friend, "levels")
    assert friend.text("#editor-drafts small") == "Your best is 6 steps."
    friend.page.click("#editor-opened .open")
    friend.wait(100)
    assert friend.page.is_visible("#race")


def test_the_editor_handles_keys_errors_text_a_second_tab_and_backups(new_player):
    player = new_player().open()
    page = player.page
    edit(player)
    player.press("ArrowRight", "Space")
    assert player.text("#editor-voice") == "Wall at column 5, row 7."
    player.click("Try")
    assert "facing a wall" in player.text("#editor-status")
    assert page.evaluate("document.getElementById('editor-fault').style.gridArea") == "7 / 4"
    player.press("Shift+ArrowUp", "Shift+ArrowUp")
    (drawn,) = drafts(player)
    assert len(drawn.level.walls) == 3

    tab(player, "rules")
    page.select_option("#editor-rules [name=width]", "5")
    player.press("Control+z")
    page.check("#editor-twists [value=portal]")
    assert page.is_disabled("#editor-twists [value=twin]")
    page.uncheck("#editor-twists [value=portal]")
    tab(player, "text")
    page.fill("#editor-source", "colour: red")
    player.click("Apply")
    assert player.text("#editor-status").startswith("Line 1, “colour: red”")
    assert page.input_value("#editor-source") == "colour: red"
    assert drafts(player) == [drawn]

    other = new_player(context=page.context).open()
    edit(other)
    assert "facing a wall" in other.text("#editor-status")
    other.press("r")
    page.wait_for_selector("#editor-status:has-text('another tab')")
    page.fill("#editor-source", BLANK.titled("Pasted").text)
    player.click("Apply")
    assert {draft.title for draft in drafts(player)} == {"Pasted", ""}

    tab(player, "levels")
    player.click("Delete “Pasted”")
    player.click("Delete “Untitled level”")
    assert not drafts(player)
    player.press("Escape")
    other.press("Escape", "Space")
    other.eat()
    other.crash()
    other.page.close()
    edit(player)
    tab(player, "levels")
    player.click("Undo delete")
    player.click("Undo delete")
    assert len(drafts(player)) == 2
    player.click("Delete “Untitled level”")
    player.press("Escape")
    act(player, "records")
    with page.expect_download() as backup:
        act(player, "export")
    act(player, "erase")
    page.click("#erase-for-good")
    act(player, "close")
    edit(player)
    tab(player, "text")
    assert page.input_value("#editor-source") == BLANK.text
    assert not drafts(player)
    tab(player, "levels")
    assert not page.is_visible("#editor-restore")
    page.set_input_files("#import-file", backup.value.path())
    page.wait_for_selector("#editor-drafts b:text('Pasted')")


def test_the_right_button_erases_and_applying_text_loses_no_work(desktop):
    page = desktop.open().page
    edit(desktop)
    page.evaluate(
        "addEventListener('contextmenu', event => window.hasMenu = !event.defaultPrevented)"
    )
    for button, last in (("left", 8), ("right", 6)):
        page.mouse.move(**spot(desktop, 2, 2))
        page.mouse.down(button=button)
        page.mouse.move(**spot(desktop, last, 2))
        page.mouse.up(button=button)
    (drawn,) = drafts(desktop)
    assert drawn.level.walls == {(7, 2), (8, 2)}
    assert page.evaluate("window.hasMenu") is False

    tab(desktop, "text")
    page.fill("#editor-source", "half typed")
    unplayable = BLANK.painted([(4, 6)], "#")
    page.evaluate("text => { navigator.clipboard.readText = async () => text }", unplayable.text)
    desktop.click("Paste")
    page.wait_for_selector("#editor-status:has-text('facing a wall')")
    assert page.input_value("#editor-source") == unplayable.text
    tab(desktop, "draw")
    desktop.click("Rotate")
    tab(desktop, "levels")
    desktop.click("New level")
    edit(desktop.reload())
    tab(desktop, "text")
    assert page.input_value("#editor-source") == "half typed"
    assert drawn in drafts(desktop)
    desktop.click("Discard")
    assert page.input_value("#editor-source") == unplayable.turned().text
