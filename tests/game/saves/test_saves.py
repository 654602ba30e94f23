import json

import pytest

from game.modes import mode_for
from game.modes.daily import Daily
from game.modes.journey import Journey
from game.notices import Topic
from game.rules import CLASSIC, PRESETS
from game.runs.codec import encode
from game.saves import kinds
from game.settings import Settings
from tests.drivers import DAY, NOON, LimitedStorage, Visit, played
from tests.pinned.archived import ARCHIVED_STORAGE

SEEDED = "seed=1"


class Full(dict):
    def __setitem__(self, key, value):
        raise OSError


def test_the_best_is_saved_when_it_is_earned():
    visit = Visit(address=SEEDED).eat(3)
    assert Visit(visit.storage, SEEDED).best == 3


def test_records_keep_ten_runs_and_count_all():
    visit = Visit(address=SEEDED)
    for apples in range(1, 13):
        visit.finish(apples)
    top = visit.store.read(kinds.SCORES, SEEDED)["top"]
    assert [result["score"] for result in top] == list(range(12, 2, -1))
    assert visit.games() == (12, 78)
    assert visit.store.read(kinds.REPLAY, SEEDED)["result"] == top[0]


def test_a_chosen_seed_has_its_own_best():
    visit = Visit(address=SEEDED).finish(2)
    bests = [Visit(visit.storage, link).best for link in (SEEDED, "seed=2", "size=20")]
    assert bests == [2, 0, 0]


def test_sprints_rank_by_time_and_unfinished_ones_last():
    visit = Visit(address="goal=25&twists=peaceful")
    for apples in (25, 3, 25, 25):
        visit.finish(apples)
    top = visit.store.read(kinds.SCORES, "twists=peaceful&goal=25")["top"]
    assert [len(result["splits"]) for result in top] == [25, 25, 25, 0]
    assert top[0]["ms"] <= top[1]["ms"] <= top[2]["ms"]
    assert visit.status.record.bests.splits == top[0]["splits"]


@pytest.mark.parametrize(
    ("request_name", "is_kept"), [("pause", True), ("end_run", False), ("restart", False)]
)
def test_a_run_saved_at_a_meal_is_kept_until_it_ends(request_name, is_kept):
    visit = Visit(address="goal=25&seed=1").eat(1)
    assert len(visit.store.names(kinds.UNFINISHED)) == 1
    getattr(visit.controller, request_name)()
    assert len(visit.store.names(kinds.UNFINISHED)) == is_kept


def test_a_run_resumes_at_its_last_apple_if_the_tab_was_killed_or_at_its_step_if_hidden():
    visit = Visit(address=SEEDED).eat(2)
    at_apple = visit.game.snapshot()
    visit.step()
    killed = Visit(dict(visit.storage), SEEDED)
    visit.controller.pause()
    hidden = Visit(visit.storage, SEEDED)
    assert (killed.state, killed.game.snapshot()) == ("paused", at_apple)
    assert (hidden.state, hidden.game.snapshot()) == ("paused", visit.game.snapshot())


@pytest.mark.parametrize(
    ("address", "state"),
    [("", "ready"), ("size=20", "paused"), ("seed=2", "ready"), ("size=10&seed=1", "ready")],
)
def test_only_a_link_to_the_same_game_resumes_it_and_none_discards_it(address, state):
    storage = Visit(address=SEEDED).eat(2).storage
    other = Visit(storage, address)
    assert other.state == state
    if state == "ready":
        other.finish(1)
    assert Visit(storage, SEEDED).game.apples_eaten == 2


def test_a_resumed_run_is_counted_once_and_is_still_a_new_best():
    storage = Visit(address=SEEDED).eat(2).storage
    resumed = Visit(storage, SEEDED).finish(0)
    assert (resumed.games(), resumed.status.is_new_best) == ((1, 2), True)
    assert Visit(storage, SEEDED).state == "ready"


def test_a_race_returns_with_its_ghost():
    address = f"#replay={encode(played(CLASSIC, 1).run)}"
    racing = Visit(address=address).eat(2)
    again = Visit(racing.storage, address)
    assert again.state == "paused"
    assert again.controller.ghost.game.snapshot() == racing.controller.ghost.game.snapshot()


def test_a_match_returns_with_its_rounds():
    visit = Visit(address="players=rival&seed=1")
    visit.controller.start()
    visit.wait(6000)
    visit.controller.pause()
    again = Visit(visit.storage).continued()
    assert again.game.winners == visit.game.winners != ()
    assert list(again.controller.play.bots) == [1]


def test_the_last_choice_is_remembered_but_no_address_opens_it():
    visit = Visit().eat(1)
    visit.launcher.choose(PRESETS["rush"])
    assert Visit(visit.storage).launcher.last_choice().rules == PRESETS["rush"]
    assert Visit(visit.storage).mode.rules == CLASSIC
    assert Visit(visit.storage, "seed=77").mode.rules == CLASSIC


def test_two_tabs_keep_each_others_records():
    first = Visit(address=SEEDED)
    second = Visit(first.storage, SEEDED)
    first.finish(5), second.finish(2), first.finish(1)
    assert (second.games(), second.store.read(kinds.BEST, SEEDED)) == ((3, 8), 5)


def test_an_erase_in_another_tab_is_respected():
    visit = Visit(address=SEEDED).finish(5)
    visit.storage.clear()
    visit.launcher.notice_other_tab()
    assert (visit.storage, visit.best) == ({}, 0)


def test_full_storage_is_reported_once_and_records_last_for_the_visit():
    visit = Visit(Full(), SEEDED).finish(3).finish(1)
    assert (visit.notices, visit.best, visit.games()) == ([Topic.CANNOT_SAVE], 3, (2, 4))


@pytest.mark.parametrize(
    "damage",
    ["", "NaN", '{"v":1', '{"v":1,"data":"7"}', '{"v":1,"data":-1}', "[" * 99_999],
    ids=range(6),
)
def test_a_damaged_entry_is_set_aside_and_costs_only_itself(damage):
    storage = Visit(address=SEEDED).finish(4).storage
    storage[f"snake:history:{SEEDED}"] = storage[f"snake:best:{SEEDED}"] = damage
    visit = Visit(storage, SEEDED).finish(1)
    assert (visit.notices, visit.games(), visit.best) == ([Topic.DATA_DAMAGED], (2, 5), 4)
    assert [text for key, text in storage.items() if ":damaged:" in key] == [damage] * 2


def test_an_unfinished_run_that_does_not_play_back_is_set_aside():
    storage = Visit(address=SEEDED).eat(1).storage
    key = next(key for key in storage if ":unfinished:" in key)
    storage[key] = storage[key].replace('"run":"1x', '"run":"1x9')
    visit = Visit(storage).continued()
    assert (visit.state, visit.notices) == ("ready", [Topic.DATA_DAMAGED])


def test_newer_data_is_left_alone():
    newer = {f"snake:best:{SEEDED}": '{"v":2,"points":1}'}
    visit = Visit(dict(newer), SEEDED).finish(3)
    assert newer.items() <= visit.storage.items()
    assert visit.notices == [Topic.DATA_NEWER]


def test_no_amount_of_best_runs_makes_the_game_delete_one():
    storage, kept, notices = LimitedStorage(), {}, []
    storage.quota = 10_000
    for seed in range(30):
        notices += Visit(storage, f"seed={seed}", NOON + seed * 100 * DAY).finish(2).notices
        assert kept.items() <= storage.items()
        kept = {key: text for key, text in storage.items() if key.startswith("snake:replay:")}
    assert Topic.CANNOT_SAVE in notices
    assert 10 < len(kept) < 30


OTHER_GAMES = {
    "blog:draft": "hello",
    "snake:highscore": "12",
    "snake:settings": '{"muted":true}',
    "snake:best:easy": "17",
    "snake:level:3": "done",
    "snake:save:slot1": '{"score":4}',
}


def test_other_games_keys_are_never_exported_erased_or_set_aside():
    visit = Visit(dict(OTHER_GAMES), SEEDED).finish(1)
    assert (visit.records.names(), visit.notices) == ({SEEDED}, [])
    backup = json.loads(visit.export())
    assert (backup["unread"], set(backup["entries"])) == (
        {},
        {"best", "scores", "history", "replay"},
    )
    visit.launcher.erase()
    assert visit.storage == OTHER_GAMES


def test_another_games_key_in_an_old_backup_is_not_written():
    visit, backup = Visit(), json.loads(Visit().export())
    visit.import_backup(json.dumps(backup | {"unread": {"snake:highscore": "12"}}).encode())
    assert visit.storage == {}


def test_a_daily_counts_only_on_its_day():
    storage = Visit(address="daily=2026-12-30", time=NOON - DAY).finish(1).storage
    Visit(storage, "daily=2026-12-29").finish(1)
    today = Visit(storage, "daily=2026-12-31").eat(1)
    assert today.store.read(kinds.DAYS) == ["2026-12-30", "2026-12-31"]
    assert today.store.read(kinds.BEST, "daily=2026-12-29") > 0


def shared_run():
    first = Visit(address=SEEDED).eat(2)
    first.controller.pause()
    second = Visit(first.storage).continued()
    first.eat(5).controller.pause()
    return first, second


def test_a_tab_drops_a_run_that_was_continued_in_another():
    _, second = shared_run()
    second.launcher.notice_other_tab()
    assert (second.state, len(second.notices)) == ("ready", 1)
    assert Visit(second.storage).continued().game.apples_eaten == 7


def test_a_tab_that_missed_a_storage_event_neither_rolls_the_run_back_nor_deletes_it():
    _, second = shared_run()
    second.finish(1)
    assert Visit(second.storage).continued().game.apples_eaten == 7


def test_a_write_that_failed_never_lowers_a_record_later():
    storage = LimitedStorage()
    storage.quota = 0
    first = Visit(storage, SEEDED).finish(1)
    storage.quota = 10**9
    Visit(storage, SEEDED).finish(10)
    first.finish(2)
    assert (Visit(storage, SEEDED).best, Visit(storage).games()) == (10, (3, 13))


def full_after_dailies(*days_ago):
    storage = LimitedStorage()
    for ago in days_ago:
        visit = Visit(storage, time=NOON - ago * DAY)
        visit.launcher.open(Daily(visit.today()))
        visit.finish(1)
    Visit(storage, "seed=2").finish(1).eat(1).pause()
    storage.quota = storage.used
    return storage


def test_full_storage_deletes_only_the_replays_and_history_of_old_dailies():
    storage = full_after_dailies(200, 91, 90)
    before = set(storage)
    visit = Visit(storage, SEEDED).finish(8).finish(9).eat(3)
    days = "2026-06-14", "2026-10-01"
    assert before - set(storage) == {
        f"snake:{kind}:daily={day}" for kind in ("replay", "history") for day in days
    }
    assert visit.notices == [Topic.CANNOT_SAVE]
    assert Visit(storage, SEEDED).best == 9


def test_full_storage_with_nothing_expendable_deletes_nothing_and_export_is_complete():
    storage = full_after_dailies(1)
    before = dict(storage)
    visit, elsewhere = Visit(storage, SEEDED).finish(3), Visit(address=SEEDED)
    # The browser has started a new tally, so only this entry changes.
    before["snake:browser:"] = storage["snake:browser:"]
    assert (storage, visit.notices) == (before, [Topic.CANNOT_SAVE])
    elsewhere.import_backup(visit.export())
    assert (elsewhere.games(), elsewhere.games("seed=2")) == ((1, 3), (1, 1))


def test_an_import_that_does_not_fit_deletes_nothing():
    storage = full_after_dailies(1)
    before, visit = set(storage), Visit(storage)
    visit.import_backup(Visit(address=SEEDED).finish(3).eat(1).export())
    assert before <= set(storage)
    assert not visit.store.is_all_saved


def test_storage_that_refuses_everything_loses_nothing():
    before = Visit(address=SEEDED).finish(1).storage
    assert Visit(Full(before), SEEDED).finish(3).storage == before


def test_a_worse_run_does_not_replace_a_best_run_that_was_dropped():
    visit = Visit(address=SEEDED).finish(5)
    visit.store.remove(kinds.REPLAY, SEEDED)
    assert visit.finish(1).store.read(kinds.REPLAY, SEEDED) is None


def test_choosing_rules_leaves_a_race():
    visit = Visit(address=f"#replay={encode(played(CLASSIC, 1).run)}").eat(1)
    visit.launcher.choose(CLASSIC)
    assert (visit.state, visit.mode.query) == ("ready", "size=20")


def test_leaving_a_replay_goes_home_where_the_paused_run_can_be_continued():
    visit = Visit(address="size=14&seed=1").eat(2)
    visit.replays.watch(played(CLASSIC, 1).run)
    visit.stop_watching()
    assert visit.controller.is_home
    visit.continued()
    assert (visit.state, visit.game.size, visit.game.apples_eaten) == ("paused", 14, 2)


@pytest.mark.parametrize("change", [('"run":"1x', '"run":"2x'), ('"seed=1"', '"twists=fly"')])
def test_an_unfinished_run_from_a_newer_version_is_left_alone(change):
    storage = {k: text.replace(*change) for k, text in Visit(address=SEEDED).eat(1).storage.items()}
    visit = Visit(dict(storage)).continued()
    assert (visit.state, visit.storage) == ("ready", storage)


def test_racing_a_friends_daily_counts_as_the_daily():
    run = Visit(address="daily=2026-12-31").finish(2).controller.play.run
    visit = Visit(address=f"#replay={encode(run)}").eat(1)
    assert visit.mode.query == "daily=2026-12-31"
    assert visit.store.read(kinds.DAYS) == ["2026-12-31"]


def test_a_restarted_sprint_records_nothing():
    visit = Visit(address="goal=25").eat(2)
    visit.controller.restart()
    assert (visit.best, list(visit.storage)) == (0, ["snake:browser:"])


def test_tomorrows_daily_sets_no_record():
    visit = Visit(address="daily=2027-01-01").finish(2)
    assert (list(visit.storage), visit.status.is_celebrated) == (["snake:browser:"], False)


def test_a_daily_left_unstarted_overnight_is_replaced_by_the_new_one():
    visit = Visit(address="daily=2026-12-31")
    visit.time += DAY
    visit.launcher.check_date()
    assert visit.mode.query == "daily=2027-01-01"


def test_a_daily_under_way_is_kept_overnight_and_on_a_reload():
    visit = Visit(address="daily=2026-12-31").eat(1).pause()
    visit.time += DAY
    visit.launcher.check_date()
    visit.launcher.arrive("?daily=2026-12-31", meant_today=True)
    assert (visit.state, visit.mode.query) == ("paused", "daily=2026-12-31")


def test_missing_fields_take_defaults_and_unknown_ones_are_kept():
    storage = Visit(address=SEEDED).finish(2).eat(1).pause().storage
    for key, text in storage.items():
        if isinstance(data := json.loads(text)["data"], dict):
            storage[key] = json.dumps({"v": 1, "data": data | {"colour": "é"}})
    storage["snake:settings:"] = '{"v":1,"data":{"sound":false,"skin":"adder"}}'
    visit = Visit(storage, SEEDED).eat(1)
    assert visit.launcher.paused_runs()[0].entry["colour"] == "é"
    visit.finish(1)
    settings = Settings()._asdict() | {"sound": False, "skin": "adder"}
    assert (visit.store.read(kinds.SETTINGS), visit.notices) == (settings, [])
    assert visit.store.read(kinds.SCORES, SEEDED)["colour"] == "é"
    assert visit.store.read(kinds.HISTORY, SEEDED)["colour"] == "é"


def test_older_data_passes_through_each_upgrade_in_turn(monkeypatch):
    monkeypatch.setattr(kinds, "VERSION", 3)
    monkeypatch.setattr(kinds, "UPGRADES", {2: lambda _, n: n + 1, 3: lambda _, n: n * 10})
    assert [kinds.BEST.read(4, version) for version in (1, 2, 3)] == [50, 40, 4]


def test_any_number_of_visits_and_pauses_count_in_one_tally():
    storage = {}
    for _ in range(30):
        Visit(storage, SEEDED).eat(1).pause().finish(0)
    early = Visit(storage, SEEDED).export()
    for _ in range(30):
        Visit(storage, SEEDED).finish(2)
    visit, elsewhere = Visit(storage, SEEDED), Visit(address=SEEDED).finish(5)
    assert len(visit.store.read(kinds.SCORES, SEEDED)["tallies"]) == 1
    assert (visit.import_backup(early), visit.games()) == (False, (60, 90))
    for file in (early, visit.export(), early):
        elsewhere.import_backup(file)
    assert elsewhere.games() == (61, 95)
    visit.finish(1).import_backup(elsewhere.finish(1).export())
    assert visit.games() == (63, 97)


def test_a_tab_that_wakes_after_many_others_counts_nothing_twice():
    first = Visit(address=SEEDED).finish(1)
    for _ in range(25):
        Visit(first.storage, SEEDED).finish(1)
    first.launcher.notice_other_tab()
    assert first.finish(1).games() == (27, 27)


def test_a_tally_that_is_both_archived_and_not_counts_once():
    storage = dict(ARCHIVED_STORAGE)
    scores, archive = (
        json.loads(storage[f"snake:{kind}:seed=1"]) for kind in ("scores", "archive")
    )
    scores["data"]["tallies"] |= archive["data"]
    storage["snake:scores:seed=1"] = json.dumps(scores)
    assert Visit(storage).games() == (26, 51)


def test_the_stored_sum_of_an_archive_is_used_if_the_archive_is_lost():
    storage = {key: text for key, text in ARCHIVED_STORAGE.items() if ":archive:" not in key}
    assert Visit(storage, SEEDED).finish(1).games() == (27, 52)


@pytest.mark.parametrize("games_before", [0, 3])
@pytest.mark.parametrize("address", ["size=20", SEEDED, "goal=25&seed=1"])
def test_a_run_that_ends_in_full_storage_counts_once_and_stays_ended(address, games_before):
    visit = Visit(LimitedStorage(), address)
    for _ in range(games_before):
        visit.finish(1)
    visit.eat(2)
    visit.storage.quota = visit.storage.used
    visit.wait(5000)
    again = Visit(visit.storage, address)
    assert (visit.state, again.state, again.launcher.paused_runs()) == ("over", "ready", [])
    assert again.games(address)[0] == games_before + 1


def test_a_count_that_storage_refused_comes_back_from_a_backup():
    visit = Visit(LimitedStorage(), SEEDED).finish(1)
    visit.storage.quota = visit.storage.used
    visit.proceed()
    visit.step()
    file = visit.finish(0).export()
    visit.storage.quota = 10**9
    again = Visit(visit.storage, SEEDED).finish(5)
    again.import_backup(file)
    assert again.games() == (3, 6)


def test_a_paused_run_that_another_tab_erases_is_removed_from_the_board():
    visit = Visit(address=SEEDED).eat(2).pause()
    Visit(visit.storage).launcher.erase()
    visit.launcher.notice_other_tab()
    assert (visit.state, visit.best, visit.storage) == ("ready", 0, {})


def test_a_rule_link_never_opens_a_paused_race():
    storage = Visit(address=f"#replay={encode(played(CLASSIC, 1).run)}").eat(1).storage
    assert Visit(storage, "?size=20").state == "ready"


def test_a_bare_address_does_not_open_on_yesterdays_paused_daily():
    visit = Visit(Visit(address="daily=2026-12-31").eat(1).storage, time=NOON + DAY)
    assert (visit.mode.day, len(visit.launcher.paused_runs())) == (None, 1)


def test_tomorrows_daily_counts_once_its_day_has_come():
    visit = Visit(address="daily=2027-01-01").eat(1).pause()
    visit.time += DAY
    assert visit.finish(1).games("daily=2027-01-01")[0] == 1


def test_a_level_stored_as_the_last_choice_opens_as_its_plain_rules():
    link = mode_for(Journey(2).rules._replace(size=30)).query
    visit = Visit({"snake:choice:": json.dumps({"v": 1, "data": {"at": 1, "link": link}})})
    visit.launcher.open(visit.launcher.last_choice())
    assert (visit.mode.query, visit.game.width) == ("size=30&speed=200", 30)
