import json

import pytest

from game.saves import kinds
from game.saves.backup import LARGEST_FILE, BadBackupError, export_all, import_all
from game.saves.keeper import totals
from tests.drivers import Visit

SOURCE = Visit(address="seed=1").finish(4).finish(2).eat(1)
FILE = export_all(SOURCE.store)


@pytest.mark.parametrize(
    "file",
    [
        FILE.encode(),
        json.dumps(json.loads(FILE), indent=4, sort_keys=True).replace("\n", "\r\n").encode(),
        FILE.encode("utf-8-sig"),
        FILE.encode("utf-16"),
    ],
    ids=["as written", "re-indented", "BOM", "UTF-16"],
)
def test_everything_survives_export_and_import(file):
    visit = Visit()
    import_all(visit.store, file)
    assert json.loads(export_all(visit.store)) == json.loads(FILE)


def test_import_merges_never_lowers_and_changes_nothing_the_second_time():
    visit = Visit(address="seed=1").finish(6)
    assert import_all(visit.store, FILE.encode()) > 0
    once = dict(visit.storage)
    assert import_all(visit.store, FILE.encode()) == 0
    scores = visit.store.read(kinds.SCORES, "seed=1")
    assert visit.storage == once
    assert [result["score"] for result in scores["top"]] == [6, 4, 2]
    assert (totals(scores["tallies"]), visit.store.read(kinds.BEST, "seed=1")) == ((3, 12), 6)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("score,4", "not JSON"),
        ('{"name": "package"}', "not a Snake backup"),
        ("[1]", "not a Snake backup"),
        (FILE[:-40], "cut short"),
        (FILE.replace(",", ";", 1), "damaged"),
        (FILE.replace('"v":1', '"v":2'), "newer version"),
        (FILE.replace('"score":2', '"score":"2"'), "damaged at scores"),
        (FILE.replace('"days"', '"weeks"'), "weeks"),
        ("[" * 100_000, "12 levels"),
        (FILE + " " * LARGEST_FILE, "5 MB"),
    ],
    ids=range(11),
)
def test_a_bad_file_is_named_and_changes_nothing(text, message):
    visit = Visit()
    with pytest.raises(BadBackupError, match=message):
        import_all(visit.store, text.encode())
    assert visit.storage == {}


def test_import_does_not_bring_back_a_run_that_has_since_ended():
    visit = Visit(address="seed=1").eat(2)
    file = export_all(visit.store).encode()
    assert import_all(visit.finish(1).store, file) == 0
