"""Records a bot's run as a fixture in tests/pinned/runs/: `python -m tools.pin twists=wrap`."""

import json
import re
import sys
from typing import Any

from engine import Game
from game.modes import read_link
from game.runs.codec import encode
from game.runs.run import Play
from snake_site.builder import ROOT
from tools.forager import Forager
from ui.text.phrases import say

PINNED = ROOT / "tests/pinned"
MAX_STEPS = 600


def results_of(game: Game) -> dict[str, object]:
    """Return the values of a game that a replay of its pinned run must reproduce."""
    snake = game.snakes[0]
    return {
        "steps": game.steps,
        "ms": game.elapsed_ms,
        "score": snake.score,
        "length": len(snake.body),
        "head": list(snake.head),
        "outcome": game.outcome,
    }


def pinned_runs() -> list[dict[str, Any]]:
    later = [json.loads(path.read_bytes()) for path in sorted(PINNED.glob("runs/*.json"))]
    return [*json.loads((PINNED / "runs.json").read_bytes()), *later]


def main(query: str) -> None:
    """Play a bot's run with the rules in this query string, and save it as a new pinned run."""
    link, faults = read_link(query)
    if faults or not link:
        sys.exit(" ".join(map(say, faults)) or __doc__)
    path = PINNED / "runs" / f"{re.sub('[^a-z0-9]+', '-', link.query)}.json"
    if path.exists():
        sys.exit(f"{path} is pinned already, and must not change.")
    rules = link.rules.with_current_edition()
    play = Play(rules, link.seed or 1, dict.fromkeys(range(rules.player_count), Forager()))
    while not play.finished and play.game.steps < MAX_STEPS:
        play.step()
    path.parent.mkdir(exist_ok=True)
    facts = {"rules": link.query, **results_of(play.game), "run": encode(play.run)}
    path.write_text(json.dumps(facts) + "\n")
    print(f"Wrote {path.relative_to(ROOT)}")


if __name__ == "__main__":
    main("&".join(sys.argv[1:]))
