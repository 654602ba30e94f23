from playwright.sync_api import expect

from game.rules import CLASSIC, Rules
from game.runs.codec import encode
from tests.browser.tour import go_to
from tests.drivers import played

RUN = played(CLASSIC, 1).run
SHEET = "navigator.share = async data => { window.sent = data.text }"
CLIPBOARD = (
    "delete navigator.share; Clipboard.prototype.writeText = async text => { window.sent = text }"
)
FIELD = "delete Navigator.prototype.clipboard"


def shared_by(player, way):
    """Share the result and return the text and link, pressing Send if a league is offered."""
    player.page.evaluate(f"() => {{ window.sent = ''; {way} }}")
    player.click("Share")
    if player.button("Send").is_visible():
        player.click("Send")
    if way is FIELD:
        expect(player.page.locator("#share-status")).to_contain_text("Copy this text")
        return player.page.input_value("#share-text").split(player.address)
    return (
        player.page.wait_for_function("() => sent", polling=50).json_value().split(player.address)
    )


def test_a_link_shared_by_sheet_clipboard_or_field_shows_the_result_to_a_friend(
    desktop, new_player
):
    desktop.open("?seed=1").eat(3)
    desktop.crash()
    text, link = shared_by(desktop, SHEET)
    for way in (CLIPBOARD, FIELD):
        desktop.click("Done")
        assert shared_by(desktop, way) == [text, link]
        assert desktop.button("Start a league").is_visible()
    assert "Snake, Classic: 3 points in 0:0" in text
    friend = new_player().open(link)
    assert (friend.state, friend.text("#replay-result")) == ("ready", "Can you beat 3?")
    assert "3 points in 0:0" in friend.text("#replay-rules")


def test_watching_has_pause_speeds_and_a_scrubber_and_sets_no_record(desktop):
    desktop.open(f"#replay={encode(RUN)}").click("Watch")
    desktop.page.select_option("#rates", label="16×")
    desktop.wait(600)
    assert desktop.step in (79, 80)
    desktop.click("Pause")
    desktop.page.fill("#scrubber", "250")
    assert (desktop.state, desktop.head) == ("paused", played(CLASSIC, 1, 250).game.snakes[0].head)
    desktop.press("Space")
    desktop.crash()
    assert (desktop.step, desktop.page.evaluate("localStorage.length")) == (RUN.steps, 0)
    desktop.click("Race")
    assert len(desktop.cells("[data-snake=ghost]")) == 3


def test_a_race_has_a_ghost_a_live_lead_and_a_score_to_beat(desktop):
    desktop.open(f"#replay={encode(RUN)}").click("Race")
    desktop.wait(1220)
    desktop.take_steps(3)
    assert desktop.cells(".head[data-snake=ghost]") == [played(CLASSIC, 1, 3).game.snakes[0].head]
    desktop.follow(desktop.route()[:-1])
    assert (desktop.text("#lead-label"), desktop.text("#lead")) == ("Behind", "▼1")
    desktop.eat()
    assert (desktop.text("#lead-label"), desktop.text("#lead")) == ("Tied", "±0")
    assert desktop.text("#target") == str(played(CLASSIC, 1).game.snakes[0].score)
    assert desktop.reload().state == "paused"
    assert desktop.cells("[data-snake=ghost]")
    desktop.click("End game")
    assert "points behind the ghost" in desktop.text("#result-cause")
    assert desktop.text("#result-title") == "The ghost wins"
    assert "New best" not in desktop.text("#result-screen")
    assert desktop.page.locator("#confetti i").count() == 0


def test_a_bad_link_says_why_and_the_game_still_plays(booted):
    text = encode(RUN)
    booted.open()
    for link, words in [
        (text[:-5], "cut short"),
        (text.replace("e", "f"), "altered"),
        ("2" + text[1:], "newer"),
    ]:
        booted.page.evaluate(f"location.hash = 'replay={link}'")
        expect(booted.page.locator("#notices")).to_contain_text(words)
        assert booted.page.url.endswith(link)
    booted.press("Space")
    assert booted.state == "playing"


def test_a_sprint_has_a_best_time_splits_and_a_restart_key(booted):
    booted.open("?goal=25&seed=1").eat(25)
    booted.wait_for_card()
    assert booted.state == "won"
    assert booted.text("#best") == f"{booted.step * 0.12:.2f} s"
    assert booted.page.locator("#splits tr").first.inner_text().split() == [
        "Apple",
        "5",
        "10",
        "15",
        "20",
        "25",
    ]
    booted.wait(520)
    booted.press("r")
    assert (booted.state, booted.step) == ("playing", 0)
    booted.eat()
    assert (booted.text("#lead-label"), booted.text("#lead")) == ("Tied", "±0")


def test_the_daily_is_one_press_away_starts_a_streak_and_is_new_after_a_reload_next_day(desktop):
    desktop.open().page.click("#daily")
    assert desktop.page.url.endswith("?daily=2026-12-31")
    assert "Go off one edge, come back on the other" in desktop.text("#start-notes")
    desktop.eat()
    desktop.press("p")
    desktop.click("End game")
    desktop.wait_for_card()
    assert "1-day streak" in desktop.text("#prizes")
    assert desktop.text("#goal") == "590 more points for bronze"
    desktop.page.add_init_script("clock.frame(24 * 3_600_000)")
    assert desktop.reload().page.url.endswith("?daily=2027-01-01")
    assert "do not count" in desktop.open("?daily=2026-12-31").text("#info")
    desktop.click("Home")
    assert desktop.text("#daily-status") == "1-day streak"


def test_back_and_forward_show_what_the_address_says(desktop):
    page = desktop.open(f"#Replay%3D{encode(RUN)}?fbclid=x").page
    expect(page.locator("#replay-screen")).to_be_visible()
    desktop.click("Home")
    assert page.url == desktop.address
    page.click("#daily")
    page.go_back()
    expect(page.locator("#start")).to_be_visible()
    page.go_forward()
    expect(page.locator("#start-rules")).to_have_text("Daily challenge")


def test_the_daily_follows_the_players_own_date(new_player):
    player = new_player(timezone_id="America/Los_Angeles").open()
    player.page.click("#daily")
    player.eat()
    player.press("p")
    player.click("End game")
    player.page.evaluate("clock.frame(40 * 3_600_000); dispatchEvent(new Event('focus'))")
    assert player.text("#prizes") == "1-day streak"  # It counted, but "tomorrow" has come.
    player.click("Home")
    player.page.click("#daily")  # The local time is 20:00 on 1 January, which is 2 January in UTC.
    player.eat()
    player.press("p")
    player.click("End game")
    assert player.page.url.endswith("?daily=2027-01-01")
    assert "2-day streak" in player.text("#prizes")


def test_the_autopilot_shows_its_path_and_wins(desktop):
    desktop.open("?players=autopilot&size=10&apples=3&twists=wrap").click("Watch")
    desktop.page.get_by_label("Show path").check()
    desktop.take_steps(2)
    assert desktop.page.get_attribute("#plan", "d").startswith("M{} {}".format(*desktop.head))
    desktop.page.select_option("#rates", label="32×")
    desktop.take_steps(5000)
    assert (desktop.state, desktop.page.evaluate("localStorage.length")) == ("won", 0)


def test_a_match_is_paused_resumed_won_and_replayed_and_one_lost_to_the_rival_is_counted(desktop):
    desktop.open("?players=duo").press("Space")
    for won in range(3):
        desktop.wait(1220)
        desktop.press("ArrowUp")
        desktop.take_steps(10)
        assert desktop.text("#score") == f"{won + 1}–0"
        if won < 2:
            assert desktop.text("#round-title") == "Player 1 wins the round"
            desktop.take_steps()
        if won == 1:
            desktop.reload().click("Resume")
    assert (desktop.state, desktop.text("#result-title")) == ("over", "Player 1 wins")
    desktop.wait(720)
    go_to(desktop, shared_by(desktop, SHEET)[1])
    assert desktop.text("#replay-result") == "Player 1 won 3–0"
    assert not desktop.button("Race").is_visible()

    go_to(desktop, "?players=rival&level=hard")
    desktop.press("Space")
    desktop.wait(60_000, frame_ms=50)
    assert desktop.text("#result-title") == "Viper wins"
    desktop.click("Records")
    assert "Hard\n0 of 1" in desktop.text("#wins")


def test_a_long_check_shows_progress_can_be_cancelled_and_custom_rules_exit_a_level(
    desktop,
):
    link = f"#replay={encode(played(Rules(twists=('peaceful',)), 1, 9000).run)}"
    desktop.open(link).wait(60)
    assert desktop.state == "loading"
    assert 0.2 < desktop.page.evaluate("checked.value") < 0.8
    desktop.click("Cancel")
    assert (desktop.state, desktop.text("#start-rules")) == ("ready", "Classic")
    go_to(desktop, link)
    desktop.wait(1000)
    assert (desktop.state, desktop.page.is_visible("#replay-screen")) == ("ready", True)
    go_to(desktop, "?journey=2")
    desktop.click("Home")
    desktop.click("Modes")
    desktop.page.check("#pick-players-duo")
    desktop.page.click("#more-options summary")
    desktop.page.check("[name=size][value='30']")
    desktop.page.click("#play")
    assert desktop.text("#start-rules") == "Two players (30\u00a0×\u00a030)"
    assert len(desktop.cells(".head")) == 2
