"""What released versions wrote. Players hold such data: add to these files, never edit them."""

import json
from pathlib import Path

FOLDER = Path(__file__).parent
RUNS, DAILIES, STORAGE_V1 = (
    json.loads((FOLDER / f"{name}.json").read_bytes()) for name in ("runs", "dailies", "storage-v1")
)
LEAGUE_V1 = json.loads((FOLDER / "league-v1.json").read_bytes())
SOURCES_AND_PLACES_V1 = json.loads((FOLDER / "sources-and-places-v1.json").read_bytes())
