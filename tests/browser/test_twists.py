"""Tests of how the board draws drifting apples, keys, crates, mirror images and gaps."""

from game.rules import Rules
from game.runs.codec import encode
from tests.browser.test_board import watch
from tests.drivers import played
from tools.forager import Forager

GLIDES = """() => (clock.runSteps(2), document.getAnimations())
    .filter(each => each.effect.target.matches('.food-art') && !each.animationName)
    .map(each => each.effect.getTiming().duration)"""
KEYS = """() => [...board.querySelectorAll('.food[data-kind=key]')].map(key =>
    [key.dataset.mark, key.querySelector('.emblem path').getAttribute('d'),
        key.querySelector('[color]').getAttribute('color')])"""
CRATE = """async mark => {
    const art = board.querySelector(`.wall[data-mark="${mark}"] > *`), image = new Image();
    image.src = JSON.parse(getComputedStyle(art).backgroundImage.slice(4, -1));
    await image.decode();
    return image.src;
}"""


def run_of(steps, **rules):
    return played(Rules(size=14, **rules), 1, steps, bot=Forager())


def test_apples_glide_keys_match_crates_and_a_ghost_has_its_image_and_gaps(booted):
    watch(booted.open(), encode(run_of(9, twists=("drift",)).run))
    assert booted.page.evaluate(GLIDES) == [240]

    watch(booted, encode(run_of(9, twists=("keys",), apples=3).run))
    keys = booted.page.evaluate(KEYS)
    assert [len(set(column)) for column in zip(*keys, strict=True)] == [3, 3, 3]
    for mark, emblem, colour in keys:
        crate = booted.page.evaluate(CRATE, mark)
        assert emblem in crate
        assert colour in crate

    play = run_of(60, twists=("mirror", "holes"))
    watch(booted, encode(play.run))
    booted.take_steps(60)
    bodies = [cell for snake in play.game.snakes for cell in list(snake.body)[1:]]
    gaps = sorted(cell for cell in bodies if play.game.tiles[cell] == "gap")
    assert sorted(booted.cells(".body:has(> .gap)")) == gaps
    booted.wait(720)
    booted.click("Race")
    assert len(booted.cells(".head[data-snake=ghost]")) == 2
