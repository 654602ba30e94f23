"""A share text agrees with the card that its link opens, and with what was saved."""

import re

import pytest

from game.runs.codec import encode
from game.saves.kinds import REPLAY
from tests.drivers import DAY, NOON, Greedy, Visit
from tests.game.modes.test_answers import share_text
from ui.text import results
from ui.text.phrases import say


def opened(visit):
    return Visit(address=f"#replay={encode(visit.controller.play.run)}", time=visit.time)


def test_a_poisoned_daily_shows_both_its_score_and_its_peak():
    visit = Visit(address="?daily=2027-01-16", time=NOON + 16 * DAY).eat(1)
    snake = visit.game.snakes[0]
    while snake.score == snake.peak_score:
        visit.controller.steer(0, Greedy().turn(visit.game, snake))
        visit.step()
        assert visit.controller.moving
    visit.controller.end_run()
    card = results.summary(opened(visit).style.shown)
    saved = visit.store.read(REPLAY, visit.mode.query)
    assert card.startswith(f"{saved['result']['score']} point")
    assert card.endswith(f"(peak {visit.best})")
    assert visit.records.best_run_peak(visit.mode.query, saved) == visit.best
    points = card.partition(" in ")[0]
    assert share_text(visit).endswith(f" {points} (peak {visit.best})")


@pytest.mark.parametrize(
    ("address", "apples", "heading"),
    [
        ("?seed=1", 6, r"Can you beat 6\?"),
        ("?goal=25&twists=peaceful&seed=1", 25, r"Can you beat \d+\.\d+\ss\?"),
        ("?seed=1", 0, "0 points in 0:00"),
        ("?players=duo&seed=1", 0, "Match stopped at 0–0"),
    ],
)
def test_a_link_opens_as_a_challenge_if_it_has_a_score_to_beat(address, apples, heading):
    visit = Visit(address=address).eat(0)
    visit.step()
    assert re.fullmatch(heading, results.challenge(opened(visit.finish(apples)).style.shown))


def test_an_autopilots_run_says_so_and_a_race_against_it_does_not():
    visit = Visit(address="?players=autopilot&size=10&seed=1")
    visit.controller.start()
    visit.wait(5000)
    visit.controller.end_run()
    friend = opened(visit)
    card = results.summary(friend.style.shown)
    assert card.endswith(" by the autopilot")
    assert share_text(visit).startswith(f"Snake, {say(friend.mode.name)}: {card}.")
    assert "autopilot" not in share_text(friend.finish(1)).lower()
