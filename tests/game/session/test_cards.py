"""A pause or result card gets its buttons once nobody steers, and steering never presses one."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import DIRECTIONS, DOWN
from game.session.events import CardReady
from tests.drivers import Visit

GAMES = ["?seed=1", "?speed=step", "?journey=4", "?rivals=1", "?players=duo", "?players=four"]


def stopped(address, how):
    visit = Visit(address=address)
    visit.controller.start()
    visit.wait(1400)
    getattr(visit.controller, how)()
    return visit


@given(
    st.sampled_from(GAMES),
    st.sampled_from(["pause", "end_run"]),
    st.lists(st.tuples(st.integers(0, 3), st.sampled_from(DIRECTIONS), st.integers(1, 60))),
)
def test_steering_changes_nothing_and_only_delays_buttons_that_are_not_shown(address, how, stream):
    visit = stopped(address, how)
    controller, is_shown = visit.controller, False
    before = controller.state, controller.play.run
    for side, turn, frames in stream:
        controller.steer(side % len(visit.mode.snake_of_side), turn)
        visit.wait(20 * frames)
        assert (controller.state, controller.play.run) == before
        if frames not in (35, 36):  # The first frame after a stop counts for 16 ms.
            assert controller.is_card_delayed == (not is_shown and frames < 35)
        is_shown = not controller.is_card_delayed


@pytest.mark.parametrize("command", ["proceed", "restart"])
def test_a_key_that_stands_for_a_results_button_waits_with_it(command):
    visit, shown = stopped("?goal=25", "end_run"), []
    visit.bus.on(CardReady, shown.append)
    visit.wait(500)
    visit.controller.steer(0, DOWN)
    visit.wait(680)
    getattr(visit.controller, command)()
    assert (visit.state, shown) == ("over", [])
    visit.wait(20)
    getattr(visit.controller, command)()
    assert (visit.state, len(shown)) == ("playing", 1)


def test_a_reopened_game_has_its_buttons_at_once():
    visit = Visit(Visit().eat(1).storage).continued()
    assert (visit.state, visit.controller.is_card_delayed) == ("paused", False)
