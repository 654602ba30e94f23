import pytest

from engine import Cause
from game.rules import Rules
from game.runs.status import Achievement, Awards, Comparison, Prize, Role, RunStatus
from ui.sound.result_tunes import result_tunes
from ui.sound.sounds import jingle

CRASH = {"crashes": ((Role.YOU, Cause.EDGE),)}
BEST = CRASH | {"record": Comparison(had_best=True, is_better=True)}
STARS = {"is_won": True, "awards": Awards(stars=3)}
LEVEL_WON = {"star 1": 0.1, "star 2": 0.35, "star 3": 0.6, "win": 0.85}


@pytest.mark.parametrize(
    ("result", "delays"),
    [
        (CRASH, {}),
        (BEST | {"record": Comparison(is_better=True)}, {}),
        (BEST, {"best": 0.55}),
        (BEST | {"awards": Awards(medal=2)}, {"best": 0.55}),
        (BEST | {"awards": Awards(medal=2, is_new_medal=True)}, {"medal 2": 0.55}),
        ({"is_won": True}, {"win": 0.1}),
        (STARS, LEVEL_WON),
        (STARS | {"prize": Prize(3, ["coral"])}, LEVEL_WON | {"unlock": 1.85}),
    ],
)
def test_a_result_plays_what_it_has_earned_in_time_with_its_card(result, delays):
    status = RunStatus(Rules(), (Role.YOU,), Achievement(), **result)
    assert {tune.name: round(at, 2) for tune, at in result_tunes(status)} == delays


def test_a_jingles_notes_are_moved_into_the_musical_key():
    notes = [voice.hertz for voice in jingle((440, 660, 698, 1000), "sine").voices]
    assert list(map(round, notes)) == [440, 659, 659, 1047]
