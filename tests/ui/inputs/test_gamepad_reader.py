from types import SimpleNamespace

import pytest

from engine import DOWN, LEFT, RIGHT, UP
from tests.ui.inputs.no_page import no_page

with no_page():
    from ui.inputs.gamepad_reader import FIRST_PRESS_POLLS, GamepadReader


def pad(*held, axes=(0, 0), mapping="standard", count=17):
    buttons = [SimpleNamespace(pressed=index in held) for index in range(count)]
    return SimpleNamespace(mapping=mapping, axes=axes, buttons=buttons)


def presses(first, *later):
    reader = GamepadReader(first)
    return [press for state in later for press in reader.presses(state)]


@pytest.mark.parametrize(
    ("button", "press"), [(0, "A"), (9, "Start"), (12, UP), (13, DOWN), (14, LEFT), (15, RIGHT)]
)
def test_a_button_counts_once_until_it_is_released(button, press):
    assert presses(pad(), pad(button), pad(button), pad(), pad(button)) == [press, press]


@pytest.mark.parametrize(
    ("axes", "turns"), [((0.2, -0.9), [UP]), ((1, 0), [RIGHT]), ((0.4, 0), []), ((0.7, 0.7), [])]
)
def test_a_stick_turns_only_when_pushed_far_and_clearly(axes, turns):
    assert presses(pad(), pad(axes=axes)) == turns


def test_an_unknown_layout_has_a_and_start_but_no_dpad():
    assert presses(pad(mapping=""), pad(0, 9, 12, mapping="")) == ["A", "Start"]


@pytest.mark.parametrize(
    "device",
    [
        pad(axes=(), mapping="", count=0),
        pad(*range(17), axes=(-1, 0), mapping=""),
        pad(axes=(0, 1)),
    ],
    ids=["empty", "all stuck", "a pedal"],
)
def test_a_device_that_is_not_a_gamepad_presses_nothing(device):
    assert presses(device, device, device) == []


def test_a_tilt_sensor_does_not_steer():
    assert presses(pad(count=0), pad(axes=(1, 0), count=0)) == []


@pytest.mark.parametrize(("polls", "turns"), [(2, [UP]), (FIRST_PRESS_POLLS, [])])
def test_the_press_that_connects_a_gamepad_counts_if_it_is_soon_released(polls, turns):
    assert presses(*[pad(12)] * polls, pad()) == turns


def test_a_button_pressed_while_the_window_lacked_focus_is_ignored():
    reader = GamepadReader(pad())
    reader.ignore_held_buttons()
    assert [reader.presses(state) for state in (pad(12), pad(), pad(12))] == [[], [], [UP]]


def hat(value):
    return pad(axes=(0,) * 9 + (value,), mapping="")


@pytest.mark.parametrize(
    ("eighths", "turns"),
    [([0], [UP]), ([2], [RIGHT]), ([4], [DOWN]), ([6], [LEFT]), ([0, 7, 6], [UP, LEFT])],
)
def test_a_hat_switch_is_a_dpad(eighths, turns):
    assert presses(hat(9 / 7), *(hat(-1 + 2 * each / 7) for each in eighths), hat(9 / 7)) == turns


def test_a_trigger_on_the_hats_axis_does_not_steer():
    assert presses(hat(0), hat(-1), hat(1), hat(-1)) == []
