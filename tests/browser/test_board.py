"""The page draws what the engine holds, under Pyodide as under CPython."""

import pytest

from game.runs.codec import decode
from game.runs.run import Playback
from tests.pinned import DAILIES, RUNS

PIECES = """() => [...board.querySelectorAll('[data-snake="0"], [data-snake="1"], .food, .wall, .gate')]
    .map(piece => [piece.style.gridArea,
        piece.className.replace(/ (new|beat-.|jumped|hungry|food-\\S+|lean-\\S+)/g, '').trim()].join()).sort()"""


def watch(player, run):
    player.page.evaluate(f"location.hash = '#replay={run}'")
    player.click("Watch")


def seek(player, step):
    player.page.fill("#scrubber", str(step))


@pytest.mark.parametrize("half", [0, 1])
def test_pinned_runs_are_drawn_cell_for_cell_and_end_the_same(desktop, half):
    desktop.open()
    for pinned in RUNS[half::2]:
        watch(desktop, pinned["run"])
        playback = Playback(decode(pinned["run"]))
        game = playback.game
        while not playback.finished:
            desktop.take_steps(61)
            while game.steps < desktop.step:
                playback.step()
            for snake in game.snakes:
                assert sorted(desktop.cells(f"[data-snake='{snake.index}']")) == sorted(snake.body)
            assert sorted(desktop.cells(".food")) == sorted(game.foods)
            assert sorted(desktop.cells(".wall")) == sorted(game.walls)
        assert (desktop.step, list(desktop.head)) == (pinned["steps"], pinned["head"])
        assert desktop.state == (pinned["outcome"] or "over")


def test_a_redraw_looks_the_same_as_the_steps_that_led_there(desktop):
    desktop.open()
    for pinned in RUNS[-3:-1]:
        watch(desktop, pinned["run"])
        for _ in range(12):
            desktop.take_steps(67)
            stepped, step = desktop.page.evaluate(PIECES), desktop.step
            seek(desktop, 0)
            seek(desktop, step)
            assert desktop.page.evaluate(PIECES) == stepped
            desktop.click("Play")


def test_pinned_dailies_are_the_same_in_the_browser(desktop):
    desktop.open()
    for pinned in DAILIES:
        desktop.click("Modes")
        desktop.page.fill("#day", pinned["day"])
        desktop.click("Open day")
        assert sorted(map(list, desktop.cells(".food"))) == pinned["foods"]
        assert len(desktop.cells(".wall")) == pinned["walls"]


TOUCHED = """() => {
    const observer = new MutationObserver(() => {});
    observer.observe(board, {attributes: true, childList: true, subtree: true});
    clock.frame(1);
    const idle = observer.takeRecords().length;
    clock.runSteps(1);
    return [idle, new Set(observer.takeRecords().map(record => record.target)).size];
}"""
GLIDES = "document.getAnimations().filter(a => a.effect.target.matches('.slide')).length"


def test_a_step_touches_five_elements_at_any_length_and_the_browser_glides(desktop):
    watch(desktop.open(), RUNS[0]["run"])
    for step in (64, RUNS[0]["steps"] - 40):
        seek(desktop, step)
        desktop.click("Play")
        assert desktop.page.evaluate(TOUCHED) == [0, 5]
    assert desktop.page.evaluate(f"clock.runSteps(1), {GLIDES}") == 4


def test_nothing_glides_under_reduced_motion(new_player):
    player = new_player(reduced_motion="reduce").open()
    player.press("Space")
    assert player.page.evaluate("clock.runSteps(2), document.getAnimations().length") == 0
