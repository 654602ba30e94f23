"""Pins a three-star run of each board that has none: `python -m tools.pin_journey`.

They go in a new file, because what has been pinned never changes.
"""

import json
import sys
from itertools import count

from game.journey import PUZZLES, TIMED, journey_level, solution_of
from game.runs.codec import decode, encode
from game.runs.puzzle import PuzzlePlay
from game.runs.run import Run
from snake_site.builder import ROOT
from tools.person import attempt, stars_for

FOLDER = ROOT / "tests/pinned"
KINDS = {"journey": TIMED, "puzzles": PUZZLES}  # The keys are file name prefixes.
ATTEMPTS = 500


def pinned_runs(number: int) -> list[Run]:
    files = sorted(file for kind in KINDS for file in FOLDER.glob(f"{kind}*.json"))
    texts = (json.loads(file.read_bytes()).get(str(number)) for file in files)
    return [decode(text) for text in texts if text]


def is_pinned(number: int) -> bool:
    return any((run.rules, run.seed) == journey_level(number)[:2] for run in pinned_runs(number))


def three_star_run(number: int) -> Run:
    """Return a run that earns three stars on the level, or exit if the bot finds none."""
    rules, seed, _ = journey_level(number)
    if rules.is_puzzle:
        puzzle = PuzzlePlay(rules, seed)
        puzzle.make_moves(solution_of(number))
        return puzzle.run
    for person in range(ATTEMPTS):
        play = attempt(rules, seed, person)
        if stars_for(number, play.game) == 3:
            return play.run
    sys.exit(f"None of {ATTEMPTS} runs earned three stars on level {number}.")


def main() -> None:
    """Write a three-star run to a new file for each level that has no pinned run."""
    for kind, numbers in KINDS.items():
        if runs := {n: encode(three_star_run(n)) for n in numbers if not is_pinned(n)}:
            files = (FOLDER / (f"{kind}-{n}.json" if n > 1 else f"{kind}.json") for n in count(1))
            new = next(file for file in files if not file.exists())
            new.write_text(json.dumps(runs, indent=2) + "\n")
            print(f"Pinned {', '.join(map(str, runs))} in {new.name}")


if __name__ == "__main__":
    main()
