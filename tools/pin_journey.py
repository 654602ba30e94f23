"""Pins a three-star run of each level that has none: `python -m tools.pin_journey`."""

import json
import sys

from bench.journey import stars_for
from bench.person import attempt
from game.journey import NUMBERS, journey_level, number_of
from game.runs.codec import encode, run_of
from snake_site.builder import ROOT

PINNED = ROOT / "tests/pinned/journey.json"
ATTEMPTS = 500


def three_star_run(number: int) -> str:
    rules, seed, _ = journey_level(number)
    for person in range(ATTEMPTS):
        play = attempt(rules, seed, person)
        if stars_for(number, play.game) == 3:
            return encode(play.run)
    sys.exit(f"None of {ATTEMPTS} runs earned three stars on level {number}.")


def main() -> None:
    pinned: dict[str, str] = json.loads(PINNED.read_bytes()) if PINNED.exists() else {}
    for number in NUMBERS:
        run = run_of(pinned.get(str(number), ""))
        if not run or number_of(run.rules, run.seed) != number:
            pinned[str(number)] = three_star_run(number)
    PINNED.write_text(json.dumps(pinned, indent=2) + "\n")


if __name__ == "__main__":
    main()
