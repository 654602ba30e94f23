"""A store and its backup with archived tallies, stars, a draft and a bot, as b4558b8 wrote them."""

import json

from tests.pinned import FOLDER

ARCHIVED_STORAGE = json.loads((FOLDER / "storage-v1-archived.json").read_bytes())
ARCHIVED_BACKUP = (FOLDER / "backup-v1-archived.json").read_bytes()
