"""Tests that the page draws the engine's state, and that Pyodide and CPython agree on it."""

import pytest

from game.runs.codec import decode
from game.runs.run import Playback
from tests.pinned import DAILIES, RUNS
from tools.pin import pinned_runs

STRIDE = 41
PIECES = """() => [...board.querySelectorAll('[style]:not(.eaten, .flash, :has(.echo))')]
    .map(piece => [piece.style.gridArea, piece.className, piece.firstElementChild.className
        .replace(/ (new|fed|jumped|hungry|gulping|startled|blinking|food-\\S+|lean-\\S+)/g, '').trim()].join()).sort()"""
GO_TO = """query => {
    history.replaceState(null, '', query);
    dispatchEvent(new Event('popstate'));
}"""


def watch(player, run):
    player.page.evaluate(f"location.hash = '#replay={run}'")
    player.click("Watch")


def seek(player, step):
    player.page.fill("#scrubber", str(step))


@pytest.mark.parametrize("half", [0, 1])
def test_pinned_runs_are_drawn_cell_for_cell_and_end_the_same(desktop, half):
    desktop.open()
    for pinned in pinned_runs()[half::2]:
        watch(desktop, pinned["run"])
        playback = Playback(decode(pinned["run"]))
        game = playback.game
        while not playback.finished:
            # Drawing every step is slow, so the middle of a long run is skipped.
            if 0 < game.steps < pinned["steps"] - 2 * STRIDE:
                seek(desktop, pinned["steps"] - 2 * STRIDE)
                desktop.page.click("#play-pause")
            desktop.take_steps(STRIDE)
            while game.steps < desktop.step:
                playback.step()
            for snake in game.snakes:
                body = snake.body if snake in game.remaining else []
                assert sorted(desktop.cells(f"[data-snake='{snake.index}']")) == sorted(body)
            assert sorted(desktop.cells(".food")) == sorted(game.foods)
            assert sorted(desktop.cells(".wall")) == sorted(game.walls)
        heads = [tuple(pinned["head"])] if game.snakes[0] in game.remaining else []
        assert (desktop.step, desktop.cells(".head[data-snake='0']")) == (pinned["steps"], heads)
        assert desktop.state == (pinned["outcome"] or "over")


def test_a_redraw_looks_the_same_as_the_steps_that_led_there(desktop):
    desktop.open()
    holes = next(pinned for pinned in pinned_runs() if pinned["rules"] == "twists=holes")
    for pinned, looks in (RUNS[-3], 12), (RUNS[-2], 12), (holes, 4):
        watch(desktop, pinned["run"])
        for _ in range(looks):
            desktop.take_steps(67)
            stepped, step = desktop.page.evaluate(PIECES), desktop.step
            seek(desktop, 0)
            seek(desktop, step)
            assert desktop.page.evaluate(PIECES) == stepped
            desktop.page.click("#play-pause")


def test_pinned_dailies_are_the_same_in_the_browser(desktop):
    desktop.open()
    for pinned in DAILIES:
        desktop.page.evaluate(GO_TO, f"?daily={pinned['day']}")
        assert sorted(map(list, desktop.cells(".food"))) == pinned["foods"]
        assert len(desktop.cells(".wall")) == pinned["walls"]


TOUCHED = """() => {
    const observer = new MutationObserver(() => {});
    observer.observe(board, {attributes: true, childList: true, subtree: true});
    clock.frame(1);
    const idle = observer.takeRecords().length;
    clock.runSteps(1);
    const pieces = observer.takeRecords().map(({target}) => target.closest('#board [style]'));
    return [idle, new Set(pieces.filter(Boolean)).size];
}"""
GLIDES = """() => (clock.runSteps(1), document.getAnimations())
    .filter(each => each.effect.target.matches('.slide'))
    .map(each => [each.seen = (each.seen ?? 0) + 1, each.effect.getKeyframes()[0].transform])"""


def test_a_step_updates_four_elements_plus_one_for_each_body_tone(desktop):
    watch(desktop.open(), RUNS[0]["run"])
    for step in (64, RUNS[0]["steps"] - 40):
        seek(desktop, step)
        desktop.page.click("#play-pause")
        tones = sum(desktop.page.locator(f".middle.tone-{n}").count() > 0 for n in range(1, 6))
        assert desktop.page.evaluate(TOUCHED) == [0, 4 + tones]


def test_head_neck_and_tail_reuse_their_animations_round_a_bend(desktop):
    straight, bend = "translateX(-100%)", "rotate(90deg)"
    desktop.open().press("Space")
    assert desktop.page.evaluate(GLIDES) == [[1, straight]] * 3
    desktop.press("ArrowUp")
    assert desktop.page.evaluate(GLIDES) == [[2, straight], [1, bend], [1, bend]]
    assert desktop.page.evaluate(GLIDES) == [[2, straight], [2, straight], [1, bend]]


def test_glides_stay_on_the_compositor_through_turns(new_player):
    player = new_player().open("?twists=wrap")
    browser = player.page.context.browser
    browser.start_tracing(page=player.page, categories=["blink.animations", "devtools.timeline"])
    for way in ("Up", "Up", "Right", "Right", "Down", "Right") * 2:
        player.press(f"Arrow{way}")
        player.take_steps()
        player.page.wait_for_timeout(50)
    trace = browser.stop_tracing()
    assert trace.count(b'"name":"Animation"') > 12
    assert b"compositeFailed" not in trace


def test_a_head_that_wraps_leaves_one_edge_as_it_comes_in_at_the_other(desktop):
    desktop.open("?twists=wrap&size=10&seed=1").press("Space")
    desktop.take_steps(9 - desktop.head[0])
    columns = desktop.page.evaluate("""() => {
        clock.runSteps(1);
        document.getAnimations().forEach(each => each.finish());
        const {x, width} = board.getBoundingClientRect();
        return [...board.querySelectorAll('.face .slide > svg')]
            .map(face => Math.round((face.getBoundingClientRect().x - x) / width * 10) + 0);
    }""")
    assert columns == [0, 10]


def test_nothing_glides_under_reduced_motion(new_player):
    player = new_player(reduced_motion="reduce").open("?twists=drift")
    player.press("Space")
    assert player.page.evaluate("clock.runSteps(2), document.getAnimations().length") == 0


def test_a_swallowed_apple_passes_from_neck_to_tail_and_is_gone(desktop):
    desktop.open("?twists=wrap").press("Space")
    desktop.eat()
    meal = desktop.head
    for part in (".neck", ".middle", ".tail"):
        desktop.take_steps()
        assert desktop.cells(f":has(> .fed{part})") == [meal]
    desktop.take_steps()
    assert meal not in desktop.cells(":has(> .fed)")


def test_a_turn_at_the_edge_shows_a_startled_face_for_three_steps(desktop):
    desktop.open("?size=10&seed=1").press("Space")
    desktop.follow(["up"])
    assert desktop.cells(":has(> .startled)") == []
    desktop.take_steps(desktop.head[1])
    desktop.follow(["right"] * 3)
    assert desktop.cells(":has(> .startled)") == [desktop.head]
    desktop.take_steps()
    assert desktop.cells(":has(> .startled)") == []


def test_new_food_is_drawn_in_the_frame_of_the_meal_and_the_eaten_apple_fades(desktop):
    desktop.open("?twists=poison,wrap&seed=1").eat()
    assert len(desktop.cells(".food[data-kind=apple]")) == 1
    assert len(desktop.cells(".food")) == len(desktop.cells(".food:has(svg)")) == 2
    assert desktop.cells(".eaten") == [desktop.head]
    desktop.take_steps(3)
    assert desktop.cells(".eaten") == []


def test_under_reduced_motion_an_apple_vanishes_as_it_is_eaten(new_player):
    player = new_player(reduced_motion="reduce")
    player.open("?twists=twin").eat()
    assert (
        player.page.evaluate("getComputedStyle(board.querySelector('.eaten > *')).display")
        == "none"
    )


def test_a_chosen_fruit_glides_with_its_apple(desktop):
    desktop.page.add_init_script(
        """if (location.host) localStorage['snake:settings:'] = '{"v":1,"data":{"fruit":"cherry"}}'"""
    )
    desktop.open("?twists=drift").press("ArrowRight")
    shown = desktop.page.evaluate("""() => {
        clock.runSteps(2);
        const art = board.querySelector('.food').firstElementChild;
        return [art.getAnimations().length, art.dataset.art];
    }""")
    assert shown == [1, "cherry"]


def test_a_long_snake_uses_extra_grid_layers_and_a_short_one_does_not(desktop):
    portal = next(pinned for pinned in pinned_runs() if pinned["rules"] == "twists=portal")
    watch(desktop.open(), portal["run"])
    seek(desktop, portal["steps"] - 1)
    assert desktop.page.locator("#board > :is(.food, :has(> .middle))").count() == 0
    seek(desktop, 0)
    assert desktop.page.locator(".grid-sheet").count() == 0
    assert desktop.page.locator("#board > .food").count() == 2


def test_the_tenth_apple_and_a_new_best_are_milestones_and_the_ninth_apple_is_not(desktop):
    desktop.open().press("Space")
    desktop.eat(9)
    assert desktop.page.locator(".milestone").count() == 0
    desktop.eat()
    assert desktop.page.get_attribute(".milestone:not(.big)", "data-label") == "10"
    desktop.crash()
    desktop.press("Space")
    desktop.eat(int(desktop.page.inner_text("#best")) + 1)
    assert desktop.page.get_attribute(".milestone.big", "data-label") == "New best!"


def test_ten_portal_pairs_each_have_their_own_colour_and_shape(desktop):
    desktop.open("?twists=portal&apples=10")
    ends = desktop.page.evaluate("""[...board.querySelectorAll('.portal .emblem path')].map(path =>
        [path.closest('.food').dataset.mark, getComputedStyle(path).fill, path.outerHTML])""")
    assert len(ends) == 20
    assert len(set(map(tuple, ends))) == 10
    assert [len(set(column)) for column in zip(*ends, strict=True)] == [10, 10, 10]
