from tests.browser.test_rest import NO_CLIPBOARD
from tests.pinned import LEAGUE_V1
from tools.player import PHONE

NAME = "<img src=x>&amp;"


def sent_link(player):
    """Return the link from the text field that is shown when there is no clipboard."""
    player.page.wait_for_selector("#share-dialog[open]")
    text = player.page.input_value("#share-text")
    player.press("Escape")
    return "#" + text.partition("#")[2]


def names(player):
    return player.page.locator("#league-rows bdi").all_text_contents()


def test_a_league_goes_to_a_friend_and_comes_back_with_their_run(new_player):
    ana, bo = new_player(), new_player(PHONE)
    for player in (ana, bo):
        player.page.add_init_script(NO_CLIPBOARD)
    ana.open("?seed=1").eat(2)
    ana.crash()
    ana.click("Share")
    ana.click("Start a league")
    ana.page.keyboard.type(f"{NAME}\n")
    ana.page.click("#league-share")
    bo.open(sent_link(ana))
    bo.page.wait_for_function("clock.frame(20), document.querySelector('dialog[open]')", polling=20)
    bo.click(f"Play against {NAME}")
    bo.wait(1220)
    assert bo.cells(".head[data-snake=ghost]")
    bo.eat(3)
    bo.crash()
    assert f"1 point ahead of {NAME}" in bo.text("#result-cause")
    bo.click("Share")
    bo.page.keyboard.type("Bo\n")
    ana.page.click("#league-play")
    ana.wait(1600)
    ana.click("Home")
    ana.page.click("#friends")
    ana.page.fill("#pasted-link", "Did you see that?")
    ana.click("Open")
    assert "No game link found" in ana.text("#link-fault")
    ana.page.fill("#pasted-link", f"Bo: Beat that! {ana.address}{(link := sent_link(bo))} ok?")
    ana.press("Enter")
    ana.wait(200)
    assert ana.text("#league-play") == "Resume" and "#league=" in ana.page.url
    assert bo.page.url.endswith(link)
    assert names(ana) == names(bo) == ["Bo", NAME]
    assert NAME in ana.text("#league-rows [aria-current]")
    ana.page.locator("#league-rows").get_by_role("button", name="Watch").first.click()
    ana.click("Exit")
    ana.click("Done")
    ana.click("Home")
    ana.page.click("#friends")
    assert "Place 2 of 2" in ana.text("#leagues-list")


def test_a_released_league_link_opens_its_table(desktop):
    desktop.open(LEAGUE_V1["link"]).wait(200)
    assert names(desktop) == [name for name, _ in LEAGUE_V1["rows"]]


def test_a_double_click_on_start_a_league_leaves_its_table_open(desktop):
    page = desktop.open().page
    desktop.eat()
    desktop.crash()
    desktop.click("Share")
    desktop.click("Start a league")
    page.fill("#founder", "Ana")
    page.dblclick("#found-league")
    assert page.is_visible("#league-dialog")
    desktop.click("Done")
    assert desktop.text("#replay-result") == "Your best: 1"
    desktop.click("Records")
    assert (desktop.text("#record-rules"), desktop.text("#record-games")) == ("Classic", "1")
