"""Defines every sound effect as data. `python -m tools.sounds` renders and measures them."""

from functools import cache
from typing import NamedTuple

from game.twists import TWISTS
from game.twists.looks import BERRY

PENTATONIC = (0, 2, 4, 7, 9)  # Semitones above C.
MIDDLE_C = 261.63


class Voice(NamedTuple):
    """One tone or band of noise that fades in and out. Times are in seconds."""

    wave: str
    hertz: float
    level: float
    seconds: float
    at: float = 0
    slide: float = 1  # The final pitch, as a multiple of the first.
    attack: float = 0.004  # How long it takes to fade in.


class Sound(NamedTuple):
    """A named sound effect, made of voices, with an optional vibration and echo."""

    name: str
    voices: list[Voice]
    # A vibration replaces the one in progress, so a result's must be longer than a crash's.
    vibration_ms: int = 0
    echoes: bool = False


def pitch(degree: int) -> float:
    """Return the frequency of a note of the pentatonic scale: 0 is middle C, and 5 the next C."""
    return MIDDLE_C * 2 ** (degree // 5 + PENTATONIC[degree % 5] / 12)


def _mallet(degree: int, level: float, at: float = 0, seconds: float = 0.4) -> list[Voice]:
    """Return the tones of a xylophone note: scale note `degree`, volume `level`, start `at`."""
    return [
        Voice("triangle", pitch(degree), level, seconds, at),
        Voice("sine", 4 * pitch(degree), level / 4, seconds / 4, at),
    ]


def _bell(degree: int, level: float, at: float = 0, seconds: float = 0.7) -> list[Voice]:
    return [
        Voice("sine", pitch(degree), level, seconds, at),
        Voice("sine", 3 * pitch(degree), level / 4, seconds / 2, at),
    ]


def _horn(degree: int, level: float, at: float, seconds: float) -> list[Voice]:
    return [Voice("sawtooth", pitch(degree), level, seconds, at, attack=0.02)]


def _tune(name: str, *notes: list[Voice], vibration_ms: int = 0) -> Sound:
    return Sound(name, [voice for note in notes for voice in note], vibration_ms, echoes=True)


def _crunch(variant: int, *cracks: tuple[float, int]) -> Sound:
    """Return a sound of biting an apple, with a crack at each (seconds, hertz) in `cracks`.

    `variant` only numbers the sound's name.
    """
    voices = [
        Voice("sine", 330, 0.3, 0.13, slide=0.35),
        Voice("sine", 190, 0.2, 0.14, 0.11, slide=2.4, attack=0.02),
        Voice("noise", 1700, 0.5, 0.2, slide=0.6, attack=0.012),
        *(Voice("noise", hertz, 0.68 - 2 * at, 0.05, at, attack=0.001) for at, hertz in cracks),
    ]
    return Sound(f"crunch {variant}", voices, vibration_ms=16)


def _medal(rank: int) -> Sound:
    chord = [_horn(degree, 0.105 + 0.01 * rank, 0, 0.9) for degree in (0, 3, 7)]
    peal = [_bell(d, 0.185 + 0.007 * rank, 0.11 * n) for n, d in enumerate(PEAL[: 2 + rank])]
    return _tune(f"medal {rank}", *chord, *peal, vibration_ms=140 + 20 * rank)


@cache
def jingle(hertz: tuple[int, ...], wave: str) -> Sound:
    """Return a short tune of these frequencies, each rounded to the nearest note of the scale."""
    level = {"sine": 0.17, "square": 0.13}.get(wave, 0.22)
    notes = [min(SCALE, key=lambda note: abs(note - each)) for each in hertz]
    voices = [Voice(wave, note, level, 0.2, 0.055 * n) for n, note in enumerate(notes)]
    return Sound(f"{wave} {'-'.join(map(str, hertz))}", voices)


SCALE = [pitch(degree) for degree in range(-10, 20)]
PEAL = (10, 8, 12, 13, 15)

CRUNCHES = (
    _crunch(1, (0, 3200), (0.028, 2200), (0.066, 3800)),
    _crunch(2, (0, 2500), (0.036, 3900), (0.06, 2000)),
    _crunch(3, (0, 3700), (0.021, 2700), (0.078, 3000)),
)
PIP = Sound("pip", _mallet(5, 0.28, 0.012, 0.32))  # Higher notes are this, played faster.
TURN = Sound("turn", [Voice("sine", pitch(3), 0.11, 0.07), Voice("noise", 1400, 0.1, 0.03)])
NEAR_MISS = Sound(
    "near miss",
    [
        Voice("noise", 2200, 0.26, 0.2, slide=2.5, attack=0.035),
        Voice("sine", pitch(8), 0.07, 0.18, slide=2, attack=0.03),
    ],
)
THUD = Sound(
    "thud",
    [
        Voice("sine", 140, 0.46, 0.45, slide=0.3),
        Voice("triangle", 390, 0.4, 0.24, slide=0.3),  # A phone's speaker has no bass.
        Voice("noise", 1100, 1.3, 0.18, slide=0.25, attack=0.002),
        Voice("triangle", 290, 0.2, 0.2, 0.15, slide=0.4),  # The recoil.
        Voice("noise", 700, 0.6, 0.1, 0.15),
    ],
    vibration_ms=120,
)
TICK = Sound("tick", [*_mallet(8, 0.34, seconds=0.13), Voice("noise", 2400, 0.25, 0.025)])
WHOOSH = Sound(
    "whoosh",
    [
        Voice("noise", 600, 0.62, 0.36, slide=9, attack=0.1),
        Voice("noise", 4200, 0.26, 0.4, 0.1, slide=0.2, attack=0.06),
    ],
)
LATCH = Sound(
    "latch",
    [
        Voice("noise", 4200, 0.6, 0.035, attack=0.001),
        Voice("sine", pitch(17), 0.1, 0.07),
        Voice("noise", 1700, 1.1, 0.07, 0.075, attack=0.001),
        Voice("triangle", 420, 0.34, 0.12, 0.075, slide=0.5),
    ],
    vibration_ms=18,
)
SPLUTTER = Sound(
    "splutter",
    [Voice("noise", 1500 - 250 * n, 1.0, 0.13, 0.06 * n, slide=0.5) for n in range(4)],
    vibration_ms=40,
)

MILESTONE = _tune(
    "milestone",
    *(_bell(degree, 0.12, 0.06 * n, 0.4) for n, degree in enumerate((10, 12, 13))),
    vibration_ms=30,
)
PASSED = _tune(
    "passed",
    _horn(3, 0.17, 0, 0.2),
    *(_horn(degree, 0.125, 0.11, 0.7) for degree in (5, 7, 8)),
    *(_bell(degree, 0.09, 0.11 + 0.07 * n, 0.5) for n, degree in enumerate((10, 13, 15))),
    vibration_ms=60,
)
STARS = (
    _tune("star 1", _bell(10, 0.18), _mallet(5, 0.12)),
    _tune("star 2", _bell(10, 0.1, 0, 0.3), _bell(12, 0.21, 0.04), _mallet(7, 0.15)),
    _tune(
        "star 3",
        *(_bell(degree, 0.15, 0.04 * n, 0.9) for n, degree in enumerate((12, 13, 15))),
        _mallet(8, 0.18),
    ),
)
BEST = _tune(
    "best",
    *(_mallet(degree, 0.22, 0.085 * n) for n, degree in enumerate((5, 7, 8))),
    _mallet(10, 0.23, 0.255, 0.8),
    vibration_ms=140,
)
MEDALS = (_medal(1), _medal(2), _medal(3))
UNLOCK = _tune(
    "unlock",
    *(_bell(7 + n, 0.11, 0.045 * n, 0.35) for n in range(7)),
    *(_bell(degree, 0.146, 0.36, 0.9) for degree in (5, 12, 15)),
)
WIN = _tune(
    "win",
    *(_horn(degree, 0.32, at, 0.3) for degree, at in ((3, 0), (5, 0.1), (7, 0.2), (8, 0.3))),
    _horn(7, 0.32, 0.5, 0.25),
    *(_horn(degree, 0.19, 0.6, 1.1) for degree in (0, 7, 8, 10)),
    _mallet(-5, 0.2, 0.6, 0.9),
    _bell(15, 0.1, 0.6, 1),
    vibration_ms=200,
)


def all_sounds() -> list[Sound]:
    """Return every sound, starting with those that a game needs soonest."""
    looks = [BERRY, *(look for twist in TWISTS.values() for look in twist.looks.values())]
    jingles = {each.name: each for each in (jingle(look.hertz, look.wave) for look in looks)}
    first = [CRUNCHES[0], PIP, TURN, THUD, TICK, *CRUNCHES[1:], NEAR_MISS, WHOOSH, LATCH, SPLUTTER]
    return [*first, *jingles.values(), MILESTONE, PASSED, *STARS, BEST, *MEDALS, UNLOCK, WIN]
