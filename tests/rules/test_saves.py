import json

import pytest

from game.codec import encode
from game.controller import State
from game.rules import CLASSIC, PRESETS
from game.saves import kinds, store
from game.saves.keeper import totals
from tests.drivers import NOON, Visit, played

BOOK = "seed=1"
DAY = 86_400_000


class Full(dict):
    def __setitem__(self, key, value):
        raise OSError


def games(visit, book=BOOK):
    return totals(visit.store.read(kinds.SCORES, book)["tallies"])


def test_the_best_is_saved_when_it_is_earned():
    visit = Visit(address=BOOK).eat(3)
    assert Visit(visit.storage, BOOK).keeper.best == 3


def test_records_keep_ten_runs_and_count_all():
    visit = Visit(address=BOOK)
    for apples in range(1, 13):
        visit.finish(apples)
    top = visit.store.read(kinds.SCORES, BOOK)["top"]
    assert [result["score"] for result in top] == list(range(12, 2, -1))
    assert games(visit) == (12, 78)
    assert visit.store.read(kinds.REPLAY, BOOK)["result"] == top[0]


def test_a_chosen_seed_has_its_own_best():
    visit = Visit(address=BOOK).finish(2)
    assert Visit(visit.storage, "size=20").keeper.best == 0


def test_sprints_rank_by_time_and_unfinished_ones_last():
    visit = Visit(address="goal=25&twists=peaceful")
    for apples in (25, 3, 25, 25):
        visit.finish(apples)
    top = visit.store.read(kinds.SCORES, "twists=peaceful&goal=25")["top"]
    assert [len(result["splits"]) for result in top] == [25, 25, 25, 0]
    assert top[0]["ms"] <= top[1]["ms"] <= top[2]["ms"]
    assert visit.keeper.fastest == top[0]


def test_a_killed_run_returns_at_its_last_apple_and_a_hidden_one_at_its_step():
    visit = Visit(address=BOOK).eat(2)
    at_apple = visit.game.snapshot()
    visit.step()
    killed = Visit(dict(visit.storage), BOOK)
    visit.controller.pause()
    hidden = Visit(visit.storage, BOOK)
    assert (killed.state, killed.game.snapshot()) == (State.PAUSED, at_apple)
    assert (hidden.state, hidden.game.snapshot()) == (State.PAUSED, visit.game.snapshot())


@pytest.mark.parametrize(
    ("address", "state"),
    [("", "paused"), ("size=20", "paused"), ("seed=2", "ready"), ("size=10&seed=1", "ready")],
)
def test_only_a_link_to_the_same_game_resumes_it_and_none_discards_it(address, state):
    storage = Visit(address=BOOK).eat(2).storage
    other = Visit(storage, address)
    assert other.state == state
    if state == "ready":
        other.finish(1)
    assert Visit(storage, BOOK).game.apples_eaten == 2


def test_a_resumed_run_is_counted_once_and_still_knows_that_it_is_a_best():
    storage = Visit(address=BOOK).eat(2).storage
    resumed = Visit(storage, BOOK).finish(0)
    assert (games(resumed), resumed.keeper.is_new_best) == ((1, 2), True)
    assert Visit(storage, BOOK).state is State.READY


def test_a_race_returns_with_its_ghost():
    address = f"#replay={encode(played(CLASSIC, 1).run)}"
    racing = Visit(address=address).eat(2)
    again = Visit(racing.storage, address)
    assert again.state is State.PAUSED
    assert again.controller.ghost.game.snapshot() == racing.controller.ghost.game.snapshot()


def test_a_match_returns_with_its_rounds():
    visit = Visit(address="players=rival&seed=1")
    visit.controller.start()
    visit.wait(6000)
    visit.controller.pause()
    again = Visit(visit.storage)
    assert again.game.winners == visit.game.winners != ()
    assert list(again.controller.play.bots) == [1]


def test_the_last_choice_is_for_a_bare_address_only():
    visit = Visit().eat(1)
    visit.lobby.choose(PRESETS["Rush"])
    assert Visit(visit.storage).controller.mode.link.rules == PRESETS["Rush"]
    assert Visit(visit.storage, "seed=77").controller.mode.link.rules == CLASSIC


def test_two_tabs_keep_each_others_records():
    first = Visit(address=BOOK)
    second = Visit(first.storage, BOOK)
    first.finish(5), second.finish(2), first.finish(1)
    assert (games(second), second.store.read(kinds.BEST, BOOK)) == ((3, 8), 5)


def test_a_tab_puts_back_what_a_simultaneous_write_overwrote():
    first, second = Visit(address=BOOK).finish(5), Visit(address=BOOK).finish(2)
    first.storage.update(second.storage)
    for key in second.storage:
        first.lobby.notice_other_tab(key)
    assert (games(first), first.keeper.best) == ((2, 7), 5)


def test_an_erase_in_another_tab_is_respected():
    visit = Visit(address=BOOK).finish(5)
    visit.storage.clear()
    visit.lobby.notice_other_tab(None)
    assert (visit.storage, visit.keeper.best) == ({}, 0)


def test_full_storage_is_reported_once_and_records_last_for_the_visit():
    visit = Visit(Full(), BOOK).finish(3).finish(1)
    assert (visit.notices, visit.keeper.best, games(visit)) == ([store.CANNOT_SAVE], 3, (2, 4))


@pytest.mark.parametrize(
    "damage",
    ["", "NaN", '{"v":1', '{"v":1,"data":"7"}', '{"v":1,"data":-1}', "[" * 99_999],
    ids=range(6),
)
def test_a_damaged_entry_is_set_aside_and_costs_only_itself(damage):
    storage = Visit(address=BOOK).finish(4).storage
    storage[f"snake:history:{BOOK}"] = storage[f"snake:best:{BOOK}"] = damage
    visit = Visit(storage, BOOK).finish(1)
    assert (visit.notices, games(visit), visit.keeper.best) == ([store.DAMAGED], (2, 5), 4)
    assert [text for key, text in storage.items() if ":damaged:" in key] == [damage] * 2


def test_an_unfinished_run_that_does_not_play_back_is_set_aside():
    storage = Visit(address=BOOK).eat(1).storage
    key = next(key for key in storage if ":unfinished:" in key)
    storage[key] = storage[key].replace('"run":"1x', '"run":"1x9')
    visit = Visit(storage)
    assert (visit.state, visit.notices) == (State.READY, [store.DAMAGED])


def test_newer_data_is_left_alone():
    newer = {f"snake:best:{BOOK}": '{"v":2,"points":1}'}
    visit = Visit(dict(newer), BOOK).finish(3)
    assert newer.items() <= visit.storage.items()
    assert visit.notices == [store.NEWER]


def test_old_runs_make_way_and_scores_stay():
    visit = Visit(address=BOOK).finish(2)
    replay = visit.store.read(kinds.REPLAY, BOOK)
    for age in range(1, 13):
        visit.store.write(kinds.REPLAY, f"old{age}", replay | {"at": age, "run": "x" * 100_000})
    visit.finish(1)
    kept = dict(visit.store.entries(kinds.REPLAY))
    assert kept.keys() == {BOOK, *(f"old{age}" for age in range(4, 13))}
    assert len(json.dumps(kept)) < store.CAPPED_SPACE
    assert games(visit) == (2, 3)


def test_erasing_leaves_other_sites_keys():
    visit = Visit({"blog:draft": "hello"}, BOOK).finish(1)
    visit.store.erase()
    assert visit.storage == {"blog:draft": "hello"}


def test_a_daily_counts_only_on_its_day():
    storage = Visit(address="daily=2026-12-30", time=NOON - DAY).finish(1).storage
    Visit(storage, "daily=2026-12-29").finish(1)
    today = Visit(storage, "daily=2026-12-31").eat(1)
    assert today.store.read(kinds.DAYS) == ["2026-12-30", "2026-12-31"]
    assert today.store.read(kinds.BEST, "daily=2026-12-29") > 0


def shared_run():
    first = Visit(address=BOOK).eat(2)
    first.controller.pause()
    second = Visit(first.storage)
    first.eat(5).controller.pause()
    return first, second


def test_a_tab_lets_go_of_a_run_that_went_on_in_another():
    _, second = shared_run()
    second.lobby.notice_other_tab("snake:unfinished:")
    assert (second.state, len(second.notices)) == (State.READY, 1)
    assert Visit(second.storage).game.apples_eaten == 7


def test_a_tab_that_missed_the_news_neither_rolls_the_run_back_nor_deletes_it():
    _, second = shared_run()
    second.finish(1)
    assert Visit(second.storage).game.apples_eaten == 7


class Limited(dict):
    quota = 10**9

    def __setitem__(self, key, value):
        if sum(len(k) + len(v) for k, v in (dict(self) | {key: value}).items()) > self.quota:
            raise OSError
        super().__setitem__(key, value)


def test_a_write_that_failed_never_lowers_a_record_later():
    storage = Limited()
    storage.quota = 0
    first = Visit(storage, BOOK).finish(1)
    storage.quota = 10**9
    Visit(storage, BOOK).finish(10)
    first.finish(2)
    assert (Visit(storage, BOOK).keeper.best, games(Visit(storage))) == (10, (3, 13))


def test_in_full_storage_a_score_takes_the_place_of_an_old_run():
    visit = Visit(Limited(), "seed=2").finish(1)
    old = visit.store.read(kinds.REPLAY, "seed=2") | {"at": 1, "run": "x" * 5000}
    visit.store.write(kinds.REPLAY, "seed=2", old)
    visit.storage.quota = sum(len(key) + len(text) for key, text in visit.storage.items())
    Visit(visit.storage, BOOK).finish(8)
    assert Visit(visit.storage, BOOK).keeper.best == 8


def test_storage_that_refuses_everything_loses_nothing():
    before = Visit(address=BOOK).finish(1).storage
    assert Visit(Full(before), BOOK).finish(3).storage == before


def test_a_worse_run_does_not_stand_in_for_a_best_run_that_was_dropped():
    visit = Visit(address=BOOK).finish(5)
    visit.store.remove(kinds.REPLAY, BOOK)
    assert visit.finish(1).store.read(kinds.REPLAY, BOOK) is None


def test_the_menu_leads_out_of_a_race():
    visit = Visit(address=f"#replay={encode(played(CLASSIC, 1).run)}").eat(1)
    visit.lobby.choose(CLASSIC)
    assert (visit.state, visit.controller.mode.book) == (State.READY, "size=20")


def test_leaving_a_replay_returns_to_the_paused_run():
    visit = Visit(address="size=14&seed=1").eat(2)
    visit.lobby.watch(encode(played(CLASSIC, 1).run))
    visit.lobby.go_back()
    assert (visit.state, visit.game.size, visit.game.apples_eaten) == (State.PAUSED, 14, 2)


@pytest.mark.parametrize("change", [('"run":"1x', '"run":"2x'), ('"seed=1"', '"twists=fly"')])
def test_an_unfinished_run_from_a_newer_version_is_left_alone(change):
    storage = {k: text.replace(*change) for k, text in Visit(address=BOOK).eat(1).storage.items()}
    visit = Visit(dict(storage))
    assert (visit.state, visit.storage) == (State.READY, storage)


def test_racing_a_friends_daily_counts_as_the_daily():
    run = Visit(address="daily=2026-12-31").finish(2).controller.play.run
    visit = Visit(address=f"#replay={encode(run)}").eat(1)
    assert visit.controller.mode.book == "daily=2026-12-31"
    assert visit.store.read(kinds.DAYS) == ["2026-12-31"]


def test_a_restart_is_not_a_game():
    visit = Visit(address="goal=25").eat(2)
    visit.controller.restart(visit.time)
    assert (visit.lobby.unfinished(), list(visit.store.entries(kinds.SCORES))) == ([], [])
