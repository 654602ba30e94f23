"""Tests of the bot lab as a learner uses it."""

from game.runs.codec import decode, replay_in
from lab.course.challenges import example
from lab.links import bot_in_file, bot_in_link, encode_bot_fragment
from tests.browser.test_access import AXE, FINDINGS

STORED = "Object.keys(localStorage).filter(key => key.startsWith('snake:bot:')).map(key => JSON.parse(localStorage[key]).data.text)"
ON_SCREEN = "ids => ids.map(id => document.getElementById(id).getBoundingClientRect()).every(box => box.top >= 0 && box.bottom <= innerHeight)"

MINE = "# Mine\n" + example("starter")
THEIRS = "# Theirs\ndef turn(view):\n    print('ran')\n"
COUNT_READY_SANDBOXES = """
window.readySandboxes = 0;
window.MessageChannel = class extends MessageChannel {
    constructor() {
        super();
        this.port1.addEventListener("message", ({data}) => readySandboxes += data?.[0] === "ready");
    }
};
"""


def write(player, code):
    player.page.get_by_role("textbox", name="Code").fill(code)


def finish(player):
    player.page.wait_for_selector("#stop:disabled", timeout=90_000)
    return player.text("#output")


def run(player, code=None, button="Run"):
    if code:
        write(player, code)
    player.click(button)
    return finish(player)


def findings(player):
    player.page.evaluate(AXE)
    return player.page.evaluate(FINDINGS.replace("document.getAnimations()", "[]"))


def test_a_first_bot_runs_and_an_error_shows_its_line_and_prints(desktop):
    page = desktop.open("lab/").page
    assert "score 6 at step 61" in run(desktop)
    desktop.take_steps(100)
    assert (desktop.state, desktop.text("#score")) == ("over", "6")
    assert "hit the edge" in desktop.text("#said")
    assert decode(replay_in(page.get_attribute("#in-game", "href"))).steps == 61
    desktop.click("Step back")
    assert (desktop.step, desktop.text("#said")) == (60, "")

    write(
        desktop,
        "import sqlite3\ndef turn(view):\n    print('<b>', view.head)\n    view.mark((1, 1))\n    1 / (3 - view.step)",
    )
    desktop.press("Control+Enter")
    assert "error on line 5" in finish(desktop)
    assert (desktop.step, desktop.text(".blamed").strip()) == (3, "1 / (3 - view.step)")
    desktop.press("Escape", "Tab")
    assert page.evaluate("document.activeElement.id") == "run"
    page.click("#prints button >> nth=1")
    assert (desktop.head, desktop.text("#said")) == ((7, 10), "<b> (7, 10)")
    assert page.get_attribute("#marks", "d").startswith("M1.15 1.15")
    assert findings(desktop) == []


def test_a_learner_meets_the_limits_and_passes_a_challenge(desktop):
    page = desktop.open("lab/").page
    output = run(desktop, "def turn(view):\n    while True: print('flood' * 99)")
    assert "too long" in output and "line 2" in output and len(output) < 2000
    assert "MemoryError" in run(desktop, greedy := "def turn(view):\n    bytearray(10**9)")
    page.select_option("#task", "1")
    assert "Not yet" in run(desktop, example("starter"))
    assert (desktop.state, str(desktop.step)) == ("over", page.get_attribute("#scrubber", "max"))
    assert "Challenge passed" in run(desktop, example("one_apple"))
    assert sorted(page.evaluate(STORED)) == [example("one_apple"), greedy]
    assert page.text_content("#task [value='1']").endswith("✓")
    assert page.evaluate("localStorage['snake:challenges:']") == '{"v":1,"data":["1"]}'

    page.select_option("#task", "classic")
    assert "bytearray" in desktop.text(".cm-content")
    desktop.click("Undo")
    assert "bytearray" not in desktop.text(".cm-content")

    write(desktop, "")
    page.keyboard.type("“a” + view.is_s")
    desktop.wait(300)
    desktop.wait(300)
    page.wait_for_selector("#offers li:has-text('Whether the next cell that way is free.')")
    page.keyboard.press("Enter")
    assert page.locator(".cm-line").all_text_contents() == ['"a" + view.is_s', ""]

    write(desktop, "def turn(view):\n    sum(range(10**12))")  # Python cannot interrupt this.
    desktop.click("Run")
    desktop.click("Stop")
    assert "Stopped" in finish(desktop)
    assert "too long" in run(desktop)


def test_a_lessons_link_gives_its_starter_and_never_replaces_a_pupils_work(phone):
    lesson = encode_bot_fragment("# Start here", key="starter")
    page = phone.open(f"lab/?challenge=2&solutions=off{lesson}").page
    assert phone.text(".cm-content") == "# Start here"
    assert page.is_visible("#brief summary >> text=Hint") and not page.is_visible("#spoiler")
    write(phone, "# Mine\ndef turn(view):\n    print('much\\n' * 50)")
    page.set_viewport_size({"width": 390, "height": 664})
    phone.wait(100)  # The editor scrolls to its cursor in the next frame.
    run(phone)
    assert page.evaluate(ON_SCREEN, ["run", "verdict", "board"])
    page.evaluate(f"location.hash = '{lesson}'")
    page.wait_for_selector("#news:has-text('your work')")
    page.click("#shelf summary")
    page.once("dialog", lambda dialog: dialog.accept())
    phone.click("Delete")
    page.select_option("#task", "classic")
    assert not any("much" in code for code in page.evaluate(STORED))
    page.reload()
    page.wait_for_selector("#loading", state="hidden")
    assert page.url.endswith("lab/?solutions=off")


def test_a_bot_is_received_without_running_and_sent_under_the_pupils_name(phone):
    phone.page.add_init_script("delete Navigator.prototype.clipboard")
    page = phone.open("lab/").page
    write(phone, MINE)
    page.click("#shelf summary")
    page.evaluate(f"location.hash = '{encode_bot_fragment(THEIRS)}'")
    page.wait_for_selector(".cm-content:has-text('Theirs')")
    assert (page.evaluate(STORED), phone.text("#output").strip()) == ([MINE], "")

    page.select_option("#bots", label="Mine")
    phone.click("Copy link")
    phone.click("Cancel")
    assert page.is_hidden("#link")
    phone.click("Copy link")
    page.keyboard.type("Zoë Li\n")
    page.wait_for_selector("#link")
    assert bot_in_link(page.input_value("#link")) == ("Zoë Li", MINE)
    with page.expect_download() as download:
        phone.click("Download")
    assert bot_in_file("Mine.py", download.value.path().read_bytes()) == ("Zoë Li", MINE)
    assert download.value.suggested_filename == "Zoë_Li_Mine.py"
    assert phone.reload().page.input_value("#sender") == "Zoë Li"


def test_a_duel_is_played_from_both_sides_and_reports_lost_sandboxes(phone):
    page = phone.open("lab/").page
    write(phone, MINE)
    page.select_option("#task", "duel")
    page.fill("#friend", "half a link")
    assert "no whole bot" in phone.text("#news")
    page.fill("#friend", encode_bot_fragment(THEIRS) + "?utm_source=chat")
    page.add_init_script(COUNT_READY_SANDBOXES)
    page.reload()
    page.wait_for_selector("#loading", state="hidden")
    output = run(phone)
    assert "Mine wins. From both sides" in " ".join(output.split()) and "ran" not in output
    assert page.locator("#players bdi").all_inner_texts() == ["Mine", "Theirs"]
    mine_at = phone.cells(".head:has(.skin-0)")
    page.locator("#games button").last.click()
    phone.wait(40)
    assert page.locator("#players bdi").all_inner_texts() == ["Theirs", "Mine"]
    assert page.inner_text("#players .name-tag:has(.skin-0)") == "Mine"
    assert phone.cells(".head:has(.skin-1)") == mine_at
    assert page.locator("iframe[sandbox=allow-scripts]").count() == 1
    assert sorted(page.evaluate(STORED)) == [MINE, THEIRS]

    # Let the spare sandboxes start, so that removing their frame closes them too.
    page.wait_for_function("() => readySandboxes >= 4", polling=100)
    page.evaluate("document.querySelector('iframe').remove()")
    # The page counts the silence by the test's clock, and ignores any gap of over 250 ms.
    timer = page.evaluate("setInterval(() => clock.run(250, 250), 100)")
    assert run(phone).strip().startswith("The browser closed every bot’s Python")
    page.evaluate(f"clearInterval({timer})")
    assert "Mine wins" in " ".join(run(phone).split())


def test_the_benchmark_plots_a_hundred_games_and_an_opened_file_clears_it(phone):
    page = phone.open("lab/").page
    write(phone, MINE)
    assert "100 of 100" in run(phone, button="Benchmark")
    rows = page.locator("#averages th").all_inner_texts()
    assert rows == ["This version", "Autopilot", "Fixed tour"]
    page.select_option("#plotted", "4")
    assert page.get_attribute("#scrubber", "max") == "61"
    page.select_option("#plotted", "100")
    phone.wait(1500)
    assert phone.state == "playing" and int(page.get_attribute("#scrubber", "max")) > 8000
    assert findings(phone) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    page.click("#shelf summary")
    solution = f"# coding: cp1252\n# File €\n{example('one_apple')}".encode("cp1252")
    page.set_input_files("#file", {"name": "ben.py", "mimeType": "text/plain", "buffer": solution})
    page.wait_for_selector(".cm-content:has-text('# File €')")
    assert (phone.text("#output").strip(), page.get_attribute("#scrubber", "max")) == ("", "0")
    assert not page.is_visible("#chart")
    page.select_option("#task", "1")
    assert "ben passes" in " ".join(run(phone).split())
    assert not page.text_content("#task [value='1']").endswith("✓")
    page.once("dialog", lambda dialog: dialog.accept())
    phone.click("Delete")
    assert page.evaluate(STORED) == [MINE]
