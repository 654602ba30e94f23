"""Tests of the bot lab's classroom, used as a teacher would use it."""

import csv
from zipfile import ZIP_DEFLATED, ZipFile

from lab.course.challenges import example
from lab.links import encode_bot_fragment
from tests.browser.test_lab import findings

HANGS = "def turn(view):\n    while view.size == (20, 20): pass\n    print('x' * 10**6)"


def exported(player, button):
    with player.page.expect_download() as download:
        player.page.click(button)
    return list(csv.reader(download.value.path().read_text("utf-8-sig").splitlines()))


def finish(player):
    player.page.wait_for_selector("#class-stop", state="hidden", timeout=120_000)
    return player.text("#class-status")


def test_a_pasted_class_is_saved_and_graded_and_plays_a_tournament(desktop, tmp_path):
    page = desktop.open("lab/").page
    page.get_by_role("link", name="Class", exact=True).click()
    good, bad = encode_bot_fragment(example("careful"), "<b>李</b>"), encode_bot_fragment(HANGS)
    page.fill("#inbox", f"Li: lab/{good}\nBo: lab/{bad}\nCy: lab/{good[:-30]}")
    desktop.click("Add these links")
    assert desktop.text("#class-news").endswith("holds no whole bot. Ask for it again.\nCy:")
    assert desktop.text("#pupils li:has([placeholder='Unnamed 2']) small") == "Bo:"
    with ZipFile(tmp_path / "class.zip", "w", ZIP_DEFLATED) as archive:
        archive.writestr("=1+1/mybot.py", example("starter"))
    page.set_input_files("#class-files", tmp_path / "class.zip")
    page.wait_for_selector("#roster-count:text('3 bots')")
    assert desktop.reload().text("#roster-count") == "3 bots"

    page.uncheck("#to-mark [value='0']")
    desktop.click("Mark")
    assert finish(desktop) == "Done: 3 of 3."
    page.click("#roster-count")
    page.fill("[placeholder='Unnamed 2']", "Bo")
    page.keyboard.press("Enter")
    assert desktop.text("#mark-sheet tbody th >> nth=2") == "Bo\nLink 2"
    rows = exported(desktop, "#export-marks")[1:]
    assert [row[:2] for row in rows] == [["<b>李</b>", "1"], ["'=1+1", "0"], ["Bo", "0"]]
    assert [row[-1] for row in rows] == ["Link 1", "'=1+1/mybot.py", "Link 2"]
    assert "too long" in rows[2][-2]
    assert page.evaluate("localStorage['snake:challenges:']") is None

    desktop.click("Tournament")
    desktop.click("Stop")
    assert finish(desktop).startswith("Stopped.")
    assert desktop.reload().text("#league-table caption").endswith(" of 12.")
    desktop.click("Tournament")
    assert finish(desktop) == "Done: 12 of 12."
    assert exported(desktop.reload(), "#export-marks")[1:] == rows
    last = exported(desktop, "#export-table")[-1]
    assert (last[0], last[7], "printed too much" in last[-2]) == ("Bo", "4", True)
    assert desktop.text(".champion bdi") == "<b>李</b>"
    page.click("#bracket button")
    desktop.take_steps(1000)
    assert "<b>李</b> wins the round" in desktop.text("#said")
    assert findings(desktop) == []
    page.set_viewport_size({"width": 390, "height": 664})
    assert page.locator("#bracket button").bounding_box()["width"] > 200
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
