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
        first.keeper.notice_other_tab(key)
    assert (games(first), first.keeper.best) == ((2, 7), 5)


def test_an_erase_in_another_tab_is_respected():
    visit = Visit(address=BOOK).finish(5)
    visit.storage.clear()
    visit.keeper.notice_other_tab(None)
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
