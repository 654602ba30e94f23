from engine import DOWN
from game.bots.autopilot import Autopilot
from game.rules import CLASSIC
from tests.browser.tour import go_to

# This script runs inside the page, because ten thousand round trips would take a minute.
PRESS_EACH = """keys => keys.forEach(key => {
    board.dispatchEvent(new KeyboardEvent('keydown', {key, code: key, bubbles: true}));
    clock.runSteps(1);
})"""


def test_a_full_board_by_keyboard_wins_and_the_best_survives_a_reload(desktop):
    game, pilot, ways = CLASSIC.new_game(3), Autopilot(), []
    while not game.outcome:
        ways.append(pilot.turn(game, game.snakes[0]))
        game.snakes[0].queue_turn(ways[-1])
        game.step()
    desktop.open("?seed=3").page.evaluate(PRESS_EACH, [f"Arrow{way.title()}" for way in ways])
    assert (desktop.state, desktop.text("#score"), desktop.step) == ("won", "397", len(ways))
    assert len(set(desktop.cells("[data-snake]"))) == len(desktop.cells("[data-snake]")) == 400
    assert desktop.cells(".food") == []
    assert "You win" in desktop.text("#result-screen")
    assert desktop.reload().text("#best") == "397"


def test_a_link_opens_ready_to_play_and_keys_swap_the_pad_for_a_large_score(desktop):
    desktop.open("?seed=1")
    assert (desktop.state, desktop.step, desktop.head) == ("ready", 0, (6, 10))
    assert sorted(desktop.cells(".body")) == [(4, 10), (5, 10)]
    assert desktop.cells(".food[data-kind=apple]") == list(CLASSIC.new_game(1).foods)
    assert desktop.page.evaluate("getComputedStyle(board).display") == "grid"
    assert desktop.page.locator("#board").bounding_box()["height"] >= 780
    assert "arrow key" in desktop.text("#start-hint")
    assert desktop.page.evaluate("clock.framesWaiting") == 0

    page, score = desktop.page, desktop.page.locator("#score")
    small = score.bounding_box()
    assert page.is_visible("#pad")
    desktop.steer(DOWN)
    assert not page.is_visible("#pad")
    assert score.bounding_box()["height"] > 1.5 * small["height"]
    page.click("#stage")
    assert (page.is_visible("#pad"), score.bounding_box()) == (True, small)


def test_the_result_shows_its_details_and_ignores_a_late_press(desktop):
    desktop.open("?seed=1").eat(2)
    desktop.take_steps(100)
    desktop.press("Space", "Enter", "ArrowUp")
    desktop.page.keyboard.down("Space")
    assert (desktop.state, desktop.button("Play again").is_visible()) == ("over", False)
    desktop.wait_for_card()
    for words in ("New best!", "hit the edge", "Share"):
        assert words in desktop.text("#result-screen")
    assert desktop.text("#result-score") == "2"
    assert desktop.cells(":has(> .impact)") == [desktop.head]
    # A first score is always a best, so it gets no confetti.
    assert desktop.page.locator("#confetti i").count() == 0
    desktop.page.keyboard.down("Space")  # The held key repeats.
    desktop.page.keyboard.up("Space")
    assert desktop.state == "over"
    assert desktop.page.evaluate("clock.framesWaiting") == 0
    desktop.press("Space")
    assert (desktop.state, desktop.step, desktop.text("#best")) == ("playing", 0, "2")


def test_a_click_on_play_waits_for_a_direction_and_a_zero_is_not_shared(desktop):
    desktop.open().eat(2)
    desktop.crash()
    best = desktop.text("#result-score")
    for button in ("Play again", "Play"):
        desktop.click(button)
        desktop.wait(3000)
        assert (desktop.state, desktop.step, desktop.screen) == ("ready", 0, "ready")
        assert desktop.text("#start-hint").endswith("to start.")
        desktop.steer(DOWN)
        desktop.crash()
        figures = [desktop.text(f"#result-{part}") for part in ("title", "score", "best")]
        assert figures == ["Game over", "0", best]
        assert not desktop.button("Share").is_visible()
        if button == "Play again":
            desktop.click("Home")


def test_watch_shows_the_last_seconds_and_returns_to_the_result(desktop):
    desktop.open("?seed=1").eat(3)
    desktop.crash()
    end, cells = desktop.step, sorted(desktop.cells("[data-snake]"))
    desktop.click("Watch")
    desktop.wait(1000)
    assert (desktop.state, end - 25 < desktop.step < end) == ("playing", True)
    assert not desktop.page.is_visible("#result-screen")
    desktop.wait(5000)
    assert desktop.page.is_visible("#result-screen")
    assert (desktop.step, sorted(desktop.cells("[data-snake]"))) == (end, cells)
    assert (desktop.text("#score"), desktop.page.evaluate("clock.framesWaiting")) == ("3", 0)


def test_twelve_steps_in_a_second_and_a_half_on_any_screen(booted):
    booted.open()
    for hertz in (30, 60, 144):
        go_to(booted, f"?seed={hertz}")
        booted.press("Space")
        booted.wait(1490, 1000 / hertz)
        assert booted.step == 12


def test_a_stall_moves_the_snake_one_cell_and_leaving_the_page_pauses(booted):
    booted.open().press("Space")
    booted.wait(100)
    booted.wait(5000, frame_ms=5000)
    assert booted.step == 1
    for leaving in (
        "dispatchEvent(new Event('blur'))",
        "document.dispatchEvent(new Event('visibilitychange'))",
    ):
        booted.page.evaluate(leaving)
        booted.wait(3000)
        assert (booted.state, booted.step) == ("paused", 1)
        booted.click("Resume")


def test_pause_shows_the_heading_resumes_after_a_countdown_and_restarts(booted):
    booted.open().steer(DOWN)
    booted.take_steps(2)
    booted.press("p")
    assert "down" in booted.page.get_attribute(".head .face", "class").split()
    booted.press("Escape")
    booted.wait(500)
    assert (booted.state, booted.text("#beat"), booted.step) == ("paused", "2", 2)
    booted.wait(720)
    assert booted.state == "playing"
    booted.eat()
    booted.click("Pause")
    assert booted.state == "paused"
    booted.click("Restart")
    assert (booted.screen, booted.step, booted.text("#score")) == ("ready", 0, "0")
    booted.click("Records")
    assert (booted.text("#record-games"), booted.text("#record-best")) == ("1", "1")


def test_closing_the_tab_keeps_the_best_and_the_run(desktop, new_player):
    desktop.open().eat(3)
    cells = desktop.cells("[data-snake]")
    context = desktop.page.context
    desktop.page.close()
    later = new_player(context=context).open()
    later.page.click("#continue")
    assert (later.state, later.text("#best")) == ("paused", "3")
    assert sorted(later.cells("[data-snake]")) == sorted(cells)


def test_the_mute_button_and_m_share_a_setting_and_space_still_starts(booted):
    mute = booted.open("?seed=1").page.get_by_role("button", name="Mute")
    mute.click()
    booted.press("Space")
    assert (mute.get_attribute("aria-pressed"), booted.state) == ("true", "playing")
    booted.press("m")
    assert mute.get_attribute("aria-pressed") == "false"
