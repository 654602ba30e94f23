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
def test_pinned_runs_are_drawn_cell_for_cell_and_end_the_same(booted, half):
    booted.open()
    for pinned in pinned_runs()[half::2]:
        watch(booted, pinned["run"])
        playback = Playback(decode(pinned["run"]))
        game = playback.game
        while not playback.finished:
            # Drawing every step is slow, so the middle of a long run is skipped.
            if 0 < game.steps < pinned["steps"] - 2 * STRIDE:
                seek(booted, pinned["steps"] - 2 * STRIDE)
                booted.page.click("#play-pause")
            booted.take_steps(STRIDE)
            while game.steps < booted.step:
                playback.step()
            for snake in game.snakes:
                body = snake.body if snake in game.remaining else []
                assert sorted(booted.cells(f"[data-snake='{snake.index}']")) == sorted(body)
            assert sorted(booted.cells(".food")) == sorted(game.foods)
            assert sorted(booted.cells(".wall")) == sorted(game.walls)
        heads = [tuple(pinned["head"])] if game.snakes[0] in game.remaining else []
        assert (booted.step, booted.cells(".head[data-snake='0']")) == (pinned["steps"], heads)
        assert booted.state == (pinned["outcome"] or "over")


def test_a_redraw_looks_the_same_as_the_steps_that_led_there(booted):
    booted.open()
    holes = next(pinned for pinned in pinned_runs() if pinned["rules"] == "twists=holes")
    for pinned, looks in (RUNS[-3], 12), (RUNS[-2], 12), (holes, 4):
        watch(booted, pinned["run"])
        for _ in range(looks):
            booted.take_steps(67)
            stepped, step = booted.page.evaluate(PIECES), booted.step
            seek(booted, 0)
            seek(booted, step)
            assert booted.page.evaluate(PIECES) == stepped
            booted.page.click("#play-pause")


def test_pinned_dailies_are_the_same_in_the_browser(booted):
    booted.open()
    for pinned in DAILIES:
        booted.page.evaluate(GO_TO, f"?daily={pinned['day']}")
        assert sorted(map(list, booted.cells(".food"))) == pinned["foods"]
        assert len(booted.cells(".wall")) == pinned["walls"]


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


def test_a_head_that_wraps_leaves_one_edge_as_it_comes_in_at_the_other(booted):
    booted.open("?twists=wrap&size=10&seed=1").press("Space")
    booted.take_steps(9 - booted.head[0])
    columns = booted.page.evaluate("""() => {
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


def test_a_swallowed_apple_passes_from_neck_to_tail_and_is_gone(booted):
    booted.open("?twists=wrap").press("Space")
    booted.eat()
    meal = booted.head
    for part in (".neck", ".middle", ".tail"):
        booted.take_steps()
        assert booted.cells(f":has(> .fed{part})") == [meal]
    booted.take_steps()
    assert meal not in booted.cells(":has(> .fed)")


def test_a_turn_at_the_edge_shows_a_startled_face_for_three_steps(booted):
    booted.open("?size=10&seed=1").press("Space")
    booted.follow(["up"])
    assert booted.cells(":has(> .startled)") == []
    booted.take_steps(booted.head[1])
    booted.follow(["right"] * 3)
    assert booted.cells(":has(> .startled)") == [booted.head]
    booted.take_steps()
    assert booted.cells(":has(> .startled)") == []


def test_new_food_is_drawn_in_the_frame_of_the_meal_and_the_eaten_apple_fades(booted):
    booted.open("?twists=poison,wrap&seed=1").eat()
    assert len(booted.cells(".food[data-kind=apple]")) == 1
    assert len(booted.cells(".food")) == len(booted.cells(".food:has(svg)")) == 2
    assert booted.cells(".eaten") == [booted.head]
    booted.take_steps(3)
    assert booted.cells(".eaten") == []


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


def test_the_tenth_apple_and_a_new_best_are_milestones_and_the_ninth_apple_is_not(booted):
    booted.open().press("Space")
    booted.eat(9)
    assert booted.page.locator(".milestone").count() == 0
    booted.eat()
    assert booted.page.get_attribute(".milestone:not(.big)", "data-label") == "10"
    booted.crash()
    booted.press("Space")
    booted.eat(int(booted.page.inner_text("#best")) + 1)
    assert booted.page.get_attribute(".milestone.big", "data-label") == "New best!"


def test_ten_portal_pairs_each_have_their_own_colour_and_shape(booted):
    booted.open("?twists=portal&apples=10")
    ends = booted.page.evaluate("""[...board.querySelectorAll('.portal .emblem path')].map(path =>
        [path.closest('.food').dataset.mark, getComputedStyle(path).fill, path.outerHTML])""")
    assert len(ends) == 20
    assert len(set(map(tuple, ends))) == 10
    assert [len(set(column)) for column in zip(*ends, strict=True)] == [10, 10, 10]
