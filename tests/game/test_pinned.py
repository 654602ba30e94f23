import json
from datetime import date

import pytest

from game.daily import board_of
from game.modes import mode_for
from game.runs.codec import decode
from game.runs.timeline import Timeline
from game.saves.backup import export_all
from game.saves.kinds import EMPTY_BOT
from game.settings import Settings
from game.twists import TWISTS
from tests.drivers import Visit
from tests.pinned import DAILIES, FOLDER, STORAGE_V1
from tests.pinned.archived import ARCHIVED_BACKUP, ARCHIVED_STORAGE
from tools.pin import pinned_runs, results_of

RUNS = pinned_runs()


def with_later_fields(backup):
    """Return the backup with the defaults of the fields that paused runs have gained since."""
    for paused in backup["entries"]["unfinished"].values():
        paused |= {"tally": "", "league": "", "is_outdated": False} | paused
    return backup


@pytest.mark.parametrize("pinned", RUNS, ids=lambda pinned: pinned["rules"])
def test_a_shared_run_still_gives_its_result(pinned):
    timeline = Timeline(decode(pinned["run"]))
    list(timeline.check())
    assert pinned == pinned | results_of(timeline.end.game)


def test_every_twist_has_a_pinned_run():
    assert {name for pinned in RUNS for name in decode(pinned["run"]).rules.twists} == set(TWISTS)


@pytest.mark.parametrize("pinned", DAILIES, ids=lambda pinned: pinned["day"])
def test_a_day_still_has_its_board(pinned):
    rules, seed = board_of(date.fromisoformat(pinned["day"]))
    game = rules.new_game(seed)
    assert mode_for(rules, seed).query == pinned["link"]
    assert (sorted(map(list, game.foods)), len(game.walls)) == (pinned["foods"], pinned["walls"])


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_version_1_data_opens_whole(source):
    storage = dict(STORAGE_V1) if source == "storage" else {}
    if source == "backup":
        Visit(storage).import_backup((FOLDER / "backup-v1.json").read_bytes())
    visit = Visit(storage).continued()
    backup = with_later_fields(json.loads((FOLDER / "backup-v1.json").read_bytes()))
    settings = backup["entries"]["settings"]
    settings[""] = Settings()._asdict() | settings[""]
    assert json.loads(export_all(visit.store))["entries"] == backup["entries"]
    assert (visit.state, visit.game.apples_eaten, visit.best) == ("paused", 3, 4)
    assert visit.notices == []


@pytest.mark.parametrize("source", ["storage", "backup", "both"])
def test_data_with_archives_opens_whole_and_each_game_counts_once(source):
    storage = {} if source == "backup" else dict(ARCHIVED_STORAGE)
    if source != "storage":
        Visit(storage).import_backup(ARCHIVED_BACKUP)
    visit = Visit(storage).continued()
    records = visit.records
    backup = with_later_fields(json.loads(ARCHIVED_BACKUP))
    bots = backup["entries"]["bot"]
    bots |= {key: EMPTY_BOT | bot for key, bot in bots.items()}
    assert json.loads(export_all(visit.store)) == backup
    assert (visit.games(), records.matches("hard")["games"], records.stars(1)) == ((26, 51), 23, 3)
    assert (visit.state, visit.game.apples_eaten, visit.notices) == ("paused", 2, [])
