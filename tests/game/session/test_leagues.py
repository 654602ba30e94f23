import json
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.journey import solution_of
from game.league.joining import enter_own_bests_steps
from game.league.link import EntryFault
from game.league.table import tables
from game.modes import mode_for
from game.notices import Topic
from game.rules import Rules
from game.runs.status import Verdict
from game.saves.leagues import LEAGUE, MAX_ROWS, LeagueRow, RowResult, StoredLeague
from game.session.states import State
from tests.drivers import DAY, NOON, LimitedStorage, Visit, follow, journey_run
from tests.game.modes.test_puzzle import LONGER, SHORTEST, YARD, pressing
from tests.leagues import Friend, entry, link_of, run_of
from tests.pinned import FOLDER, LEAGUE_V1, SOURCES_AND_PLACES_V1
from tools.league_runs import human_like_runs
from ui.text import leagues as words
from ui.text.phrases import say, say_all

LADDER = link_of(entry(1, run_of(6), "Top"), entry(2, run_of(4), "Mid"), entry(3, run_of(2), "Low"))


def founder(apples=3, name="Ana", address="?seed=1"):
    return Friend(address=address).finish(apples).found(name)


def again(friend):
    friend.proceed()
    return friend.settle()


def test_a_friend_plays_against_the_founder_and_sends_both_runs_on():
    bo = Friend(address=founder().link)
    assert (bo.state, bo.rows, bo.mine, len(bo.visits)) == ("ready", [("Ana", 3)], None, 1)
    bo.play(5, "Bo")
    assert (bo.status.verdict, bo.games("size=20")) == (Verdict.RACE_WON, (1, 5))
    assert say_all([bo.status.race.margin, *bo.result_notes()]) == (
        "2 points ahead of Ana. Place 1 of 2"
    )
    assert bo.message[0].splitlines() == [
        "Snake league: Classic",
        "🥇 Bo – 5 points",
        "🥈 Ana – 3 points",
        "Play the same board:",
    ]
    assert Friend(address=bo.link).rows == [("Bo", 5), ("Ana", 3)]


def test_forks_merge_in_any_order_with_each_players_best_and_newest_name():
    ana = founder()
    first, sam, other_sam = ana.link, Friend(address=ana.link), Friend(address=ana.link)
    early = sam.play(1, "Sam").link
    ana.table.rename("Anna")
    links = [first, early, sam.play(4).play(2).link, other_sam.play(4, "Sam").link, ana.link]
    for order in list(permutations(links))[::7]:
        friend = Friend().open(*order, *order)
        assert friend.rows == [("Sam", 4), ("Sam (2)", 4), ("Anna", 3)]
        assert [line.place for line in friend.table.lines()] == [1, 1, 3]


def row(player, turns, renames, name):
    result = {"points": turns // 2, "ms": turns, "goal_reached": turns == 5, "is_full": turns == 3}
    return LeagueRow(
        player=player, name=name, renames=renames, steps=9, turns=f"0{turns}", **result
    )


CROWD = [row(f"crowd{number}", 2, 0, "") for number in range(MAX_ROWS - 1)]
players = st.sampled_from("abyz")
rows = st.builds(row, players, st.integers(0, 5), st.integers(0, 1), st.sampled_from("AB"))
copies = st.builds(
    StoredLeague,
    at=st.integers(0, 2),
    rows=st.builds(list.__add__, st.lists(rows, max_size=5), st.sampled_from([[], CROWD])),
    players=st.integers(0, 2),
    mine=st.lists(players, max_size=2),
    known_to=st.lists(
        st.builds(
            RowResult,
            points=st.integers(0, 2),
            ms=st.just(0),
            goal_reached=st.just(0),
            is_full=st.just(False),
        ),
        max_size=1,
    ),
).map(lambda league: LEAGUE.merge(league, league))


@given(copies, copies, copies)
def test_merging_is_commutative_associative_and_idempotent_even_in_a_full_league(a, b, c):
    merge = LEAGUE.merge
    assert merge(a, b) == merge(b, a)
    assert merge(merge(a, b), c) == merge(a, merge(b, c))
    assert (merge(a, a), merge(merge(a, b), b)) == (a, merge(a, b))


def test_a_bad_run_is_named_and_neither_it_nor_a_worse_one_displaces_a_good_one():
    impossible = run_of(9)._replace(steps=5000)
    forgery = link_of(
        entry(1, impossible, "Cheat", 9), entry(2, run_of(1), "Mid", 9), entry(4, run_of(3), "New")
    )
    for friend in (Friend().open(LADDER, forgery), Friend().open(forgery, LADDER)):
        assert friend.rows == [("Top", 6), ("Mid", 4), ("New", 3), ("Low", 2)]
        faults = [say(fault) for visit in friend.visits for fault in visit.faults]
        assert faults == ["These scores could not be verified and were left out: Cheat."]
    friend = Friend().open(link_of(entry(1, impossible)))
    assert (friend.notices, tables(friend.store)) == ([EntryFault.ALTERED], [])


def test_leagues_are_separate_unless_both_id_and_board_agree():
    elsewhere, others = entry(1, run_of(9, seed=2)), entry(1, run_of(8))
    friend = Friend().open(link_of(elsewhere), link_of(others, league="ffffffff"), LADDER).play(3)
    listed = {words.other_players(table): words.own_place(table) for table in tables(friend.store)}
    assert listed == {"Top, Mid, Low": "Place 3 of 4", "P1": "Not played"}
    assert len(tables(friend.store)) == 3


def test_play_again_races_the_next_better_player_and_the_leader_races_their_own_best():
    friend, ghosts = Friend(address=LADDER), []
    for apples in (1, 3, 4, 7):
        ghosts.append(friend.style.opponent)
        again(friend.finish(apples))
        assert friend.controller.state is State.COUNTDOWN
    assert ghosts == ["Low", "Low", "Mid", "Top"]
    assert friend.style.replay.run == friend.mine.entry.run
    assert Friend(address=friend.address).rows == friend.rows


def test_a_best_run_from_before_the_link_came_joins_the_table():
    link = founder(2, address="?daily=2026-12-31").link
    bo = Friend(Friend(address="?daily=2026-12-31").finish(4).storage, link)
    assert (bo.mine.place, bo.mine.achieved.points) == (1, bo.best)
    assert Friend(Friend(address="?seed=2").finish(4).storage, founder().link).mine is None


def test_the_first_of_two_namesakes_keeps_the_name_and_a_returning_player_keeps_their_row():
    for _ in range(8):
        second = Friend(address=founder(3, "Sam").link).play(1, "Sam")
        assert second.rows == [("Sam", 3), ("Sam (2)", 1)]
    link = second.link
    second.table.delete()
    second.launcher.refresh()
    assert tables(second.store) == []
    assert Friend(second.storage, link).play(2).rows == [("Sam", 3), ("Sam (2)", 2)]


def test_a_row_that_was_picked_stays_the_ghost_and_watching_leads_back_to_the_table():
    friend = Friend(address=LADDER)
    friend.leagues.watch(run_of(6), friend.table)
    friend.settle().wait(60_000)
    assert (friend.state, friend.mine, friend.games()) == ("over", None, (0, 0))
    assert again(friend.ask("race").finish(1)).style.opponent == "Top"
    assert (friend.ask("watch").ask("leave").style.opponent, len(friend.visits)) == ("Low", 2)


def test_a_sprint_ranks_finishers_by_time_and_the_rest_by_points_as_its_race_does():
    rules = Rules(goal=25)
    runs = [*human_like_runs(2, 25, rules=rules, seed=1), run_of(24, rules), run_of(3, rules)]
    lines = Friend(address=link_of(*map(entry, range(4), runs))).table.lines()
    assert [line.entry.run for line in lines] == sorted(runs[:2], key=lambda r: r.steps) + runs[2:]
    assert [words.figure(line).split()[1] for line in lines] == ["s", "s", "points", "points"]
    for line, verdict in ((lines[0], Verdict.RACE_LOST), (lines[2], Verdict.RACE_WON)):
        visit = Friend(address=link_of(line.entry))
        visit.controller.start()
        visit.wait(1200)
        assert follow(visit, lines[1].entry.run).status.verdict is verdict


@pytest.mark.parametrize("is_bare", [False, True])
def test_a_reload_in_the_middle_of_a_run_goes_on_with_it_in_the_league(is_bare):
    ana = founder().eat(4).pause()
    back = Friend(ana.storage, "" if is_bare else ana.address)
    if is_bare:
        back.continued().settle()
    assert (back.state, back.game.apples_eaten, back.visits) == ("paused", 4, [])
    assert back.play(1).rows == [("Ana", 5)]


def test_a_run_with_no_name_yet_survives_a_reload_and_the_name_is_remembered():
    friend = Friend(address=LADDER).play(3)
    back = Friend(friend.storage, friend.address)
    back.table.rename("Bo")
    assert (back.mine.label, back.mine.place) == ("Bo", 3)
    assert back.open(founder().link).play(1).mine.label == "Bo"


def test_checking_is_spread_over_frames_saves_nothing_until_done_and_is_done_once():
    link = link_of(*map(entry, range(8), human_like_runs(8, 40)))
    friend = Friend()
    friend.launcher.arrive(link)
    friend.wait(40)
    assert (friend.state, tables(friend.store)) == ("loading", [])
    friend.settle().launcher.arrive(link)
    assert friend.state == "ready"


def test_two_tabs_share_one_row_and_keep_each_others_entries():
    storage = {}
    one, two = Friend(storage, LADDER), Friend(storage, link_of(entry(7, run_of(7))))
    one.eat(5)
    two.play(3, "Me")
    one.finish(0)
    assert one.rows == two.rows == [("P7", 7), ("Top", 6), ("Me", 5), ("Mid", 4), ("Low", 2)]


def test_a_backup_brings_the_league_and_the_players_own_row():
    backup = Friend(address=LADDER).play(3, "Me").export()
    friend = Friend(address=link_of(entry(7, run_of(7))))
    assert (friend.import_backup(backup), friend.import_backup(backup)) == (True, False)
    assert [name for name, _ in friend.play(5).rows] == ["P7", "Top", "Me", "Mid", "Low"]


def test_an_edited_backup_cannot_stop_a_league_from_opening():
    backup = json.loads(Friend(address=LADDER).export())
    ((key, league),) = backup["entries"]["league"].items()
    league["rows"][1]["turns"], league["rows"][2]["steps"] = "no hex", 5000
    friend = Friend()
    friend.import_backup(json.dumps(backup).encode())
    friend.leagues.visit(key)
    assert (friend.settle().rows, friend.notices) == ([("Top", 6)], [EntryFault.BAD_RUNS])


def test_erasing_takes_the_league_off_the_board_and_a_run_in_another_tab_does_not_restore_it():
    one = Friend(address=LADDER).play(1, "Me")
    two = Friend(one.storage, LADDER).eat(1)
    one.launcher.erase()
    two.launcher.notice_other_tab()
    two.finish(1)
    assert (one.address, tables(two.store)) == ("?size=20", [])
    assert again(two).controller.state is State.COUNTDOWN


def test_a_damaged_league_is_set_aside_and_its_link_brings_it_back():
    storage = Friend(address=LADDER).storage
    (key,) = (key for key in storage if key.startswith("snake:league:"))
    friend = Friend(storage | {key: "{broken"})
    assert (tables(friend.store), friend.notices) == ([], [Topic.DATA_DAMAGED])
    assert len(friend.open(LADDER).rows) == 3


def test_a_paused_run_of_a_deleted_league_goes_on_as_a_race():
    friend = Friend(address=LADDER).eat(1).pause()
    friend.table.delete()
    friend.launcher.refresh()
    back = Friend(friend.storage).continued().settle()
    assert (back.state, back.table, back.style.ghost.run) == ("paused", None, run_of(2))


def test_in_full_storage_a_league_lasts_for_the_visit_and_can_be_sent_on():
    storage = LimitedStorage()
    storage.quota = 0
    friend = Friend(storage, LADDER).play(3, "Me")
    assert (friend.notices, len(Friend(address=friend.link).rows)) == ([Topic.CANNOT_SAVE], 4)


def test_a_long_link_carries_the_leaders_and_the_sender_and_both_ends_are_told():
    runs = human_like_runs(20, 30, 0.2)
    sender = Friend(address=link_of(*map(entry, range(20), runs))).play(1, "Last")
    text, address, (notice,) = sender.message
    receiver = Friend(address=sender.link)
    count = len(receiver.rows)
    assert receiver.rows == [*sender.rows[: count - 1], ("Last", 1)]
    assert (1800 < len(f"{text} {address}") <= 2000, receiver.table.players()) == (True, 21)
    assert say(notice) in text and f"{count} of 21" in text and "…\n21. Last" in text


def test_a_chain_of_trimmed_links_counts_every_player_and_says_that_places_are_incomplete():
    link = link_of(*map(entry, range(20), human_like_runs(20, 30, 0.2)))
    for number in range(5):
        friend = Friend(address=link).play(1 + number, "🐍" * 20)
        text, address, _ = friend.message
        assert len(f"{text} {address}".encode("utf-16-le")) // 2 <= 2000
        link = friend.link
    assert (len(friend.rows) < 25, friend.table.players()) == (True, 25)
    assert (friend.mine.place, words.own_place(friend.table)) == (None, "Place not known")
    assert "\n🥇 " in text and "…\n• \u2068🐍" in text
    assert words.missing_scores_warning(friend.table) in text


def test_if_only_the_senders_run_fits_in_a_message_it_goes_alone():
    friend = Friend(address=link_of(entry(1, human_like_runs(1, 40, 0.2)[0]))).play(1, "Me")
    text, address, notices = words.share_message(friend.table, "x" * 1700, friend.today())
    assert len(f"{text} {address}") <= 2000
    assert [notice.topic for notice in notices] == [EntryFault.SOME_LEFT_OUT]
    assert Friend(address=address).rows == [("Me", 1)]
    _, address, notices = words.share_message(friend.table, "x" * 2000, friend.today())
    assert ([each.topic for each in notices], len(Friend(address=address).rows)) == (
        [EntryFault.STILL_LONG],
        2,
    )


def test_a_founders_run_on_a_random_seed_is_their_best_in_the_league(monkeypatch):
    monkeypatch.setattr("game.modes.base.friendly_seed", lambda *_: 1)
    ana = founder(8, address="?size=20")
    assert (ana.best, ana.records.names()) == (8, {"size=20"})
    ana.open(Friend(address=ana.link).play(2, "Bo").link)
    for apples, is_new_best in ((6, False), (9, True)):
        ana.leagues.race(run_of(2), ana.table)
        status = ana.settle().finish(apples).status
        assert (status.is_victory, status.is_new_best) == (True, is_new_best)


def test_a_founders_sprint_on_a_random_seed_is_their_time_to_beat(monkeypatch):
    rules = Rules(goal=25)
    fast, slow = sorted(human_like_runs(2, 25, rules=rules, seed=1), key=lambda run: run.steps)
    monkeypatch.setattr("game.modes.base.friendly_seed", lambda *_: 1)
    ana = follow(Friend(address="?goal=25"), fast).found("Ana")
    ana.open(link_of(entry(9, run_of(3, rules)), league=ana.table.key[:8]))
    ana.leagues.race(run_of(3, rules), ana.table)
    ana.settle().wait(1200)
    status = follow(ana, slow).status
    assert (status.is_victory, status.is_new_best) == (True, False)
    assert status.record.bests.splits[-1] == ana.mine.achieved.ms == fast.steps * 120


def test_a_better_run_played_outside_the_league_changes_the_listed_place():
    friend = Friend(address=LADDER).play(1, "Me").open("?seed=1").finish(5)
    list(enter_own_bests_steps(friend.store, leagues := tables(friend.store)))
    assert words.own_place(leagues[0]) == "Place 2 of 4"


def test_a_leagues_results_lead_back_to_its_table():
    friend = Friend(address=LADDER).play(3, "Me")
    assert friend.result_actions() == ["proceed", "league", "share", "watch"]
    friend.leagues.watch(run_of(6), friend.table)
    assert friend.settle().result_actions() == ["race", "watch", "league"]


def test_a_restart_from_a_pause_enters_the_run_in_the_table():
    friend = Friend(address=LADDER).eat(3).pause()
    friend.controller.restart()
    assert (friend.settle().mine.achieved.points, friend.game.steps) == (3, 0)


def test_a_watched_run_says_whose_it_is():
    friend = Friend(address=LADDER).play(3, "Me")
    for run, owner in ((run_of(6), "Top"), (friend.mine.entry.run, "You")):
        friend.leagues.watch(run, friend.table)
        assert say(friend.settle().title) == f"League: Classic ({owner})"
        assert friend.notes == f"Played by {owner.replace('You', 'you')}"


def test_importing_a_friends_backup_does_not_change_who_this_browser_plays_as():
    ana = founder(3)
    bo = Friend(address=ana.link, time=NOON + DAY).play(5, "Bo")
    ana.import_backup(bo.export())
    assert ana.open(bo.link).rows == [("Bo", 5), ("Ana", 3)]
    assert ana.play(7).rows == [("Ana", 7), ("Bo", 5)]
    assert ana.open(LADDER).mine.label == "Ana"


def test_a_new_name_survives_a_better_run_from_a_second_device():
    phone, laptop = founder(3), Friend()
    laptop.import_backup(phone.export())
    laptop.open(phone.link).play(5)
    phone.table.rename("Anna")
    links = phone.link, laptop.link
    for each in (phone, laptop, Friend(), Friend().open(links[1])):
        assert each.open(*links).rows == [("Anna", 5)]


def test_labels_are_visible_and_no_two_look_alike():
    names = "Sam", "Sam", "Sam (2)", "S\u200dam", "\u3164", "\u2800\u200c", "?"
    link = link_of(*(entry(n, run_of(9 - n), name) for n, name in enumerate(names)))
    assert [label for label, _ in Friend(address=link).rows] == [
        *("Sam", "Sam (2)", "Sam (2) (2)", "S\u200dam (3)"),
        *("?", "? (2)", "? (3)"),
    ]


def test_a_full_league_keeps_its_best_runs_and_tells_a_player_who_does_not_qualify():
    friend = Friend(address=link_of(*(entry(n, run_of(2)) for n in range(MAX_ROWS)))).play(1)
    assert "top 50" in friend.notes
    assert (friend.play(3).mine.place, len(friend.rows)) == (1, MAX_ROWS)


def test_a_run_played_outside_can_join_a_league_on_its_board():
    friend = Friend().open(LADDER, "?seed=1").finish(5)
    (table,) = tables(friend.store)
    friend.found("Me", table.key)
    assert friend.settle().rows[:2] == [("Top", 6), ("Me", 5)]


@pytest.mark.parametrize(("days_later", "streak"), [(0, 1), (3, 0)])
def test_a_dailys_league_counts_for_that_day(days_later, streak):
    link = founder(1, address="?daily=2026-12-31").link
    friend = Friend(address=link, time=NOON + days_later * DAY).play(2)
    assert (friend.games("daily=2026-12-31")[0], friend.records.streak()) == (1, streak)


@pytest.mark.parametrize("speed", [None, 300])
def test_a_levels_league_earns_its_stars_at_the_founders_speed(speed):
    run = journey_run(3)._replace(rules=journey_run(3).rules.at_speed(speed))
    friend = Friend(address=link_of(entry(1, run)))
    friend.controller.start()
    friend.wait(1200)
    follow(friend, run)
    assert (friend.records.stars(3), friend.mine.place, friend.mine.entry.run) == (3, 1, run)


def test_a_puzzles_league_shows_no_ghost_before_it_is_solved():
    ana = pressing(Friend(address="?journey=31"), solution_of(31)).found("Ana")
    friend = Friend(address=ana.link)
    assert (bool(ana.controller.ghost), friend.controller.ghost) == (True, None)
    assert pressing(friend, solution_of(31)).mine.place == 1


def test_a_custom_level_is_included_in_the_league_link():
    ana = Friend()
    ana.launcher.open(mode_for(YARD.rules, YARD.seed))
    friend = Friend(address=pressing(ana, LONGER).found("Ana").link)
    lines = pressing(friend, SHORTEST).table.lines()
    assert list(map(words.figure, lines)) == ["4 steps", "6 steps"]
    assert [key for key in friend.storage if key.startswith("snake:level:")]


@pytest.mark.parametrize("address", ["?players=duo", "?players=rival", "?journey=6"])
def test_a_match_offers_no_league(address):
    visit = Visit(address=address)
    visit.controller.start()
    visit.wait(120_000)
    visit.controller.end_run()
    assert "league" not in visit.result_actions()


@pytest.mark.parametrize("source", ["link", "storage", "backup"])
def test_a_released_league_still_opens(source):
    friend = Friend(dict(LEAGUE_V1["storage"]) if source == "storage" else {})
    if source == "link":
        friend.open(LEAGUE_V1["link"])
    else:
        if source == "backup":
            friend.import_backup((FOLDER / "backup-v1-league.json").read_bytes())
        friend.leagues.visit(tables(friend.store)[0].key)
        assert friend.settle().mine.label == "Me"
    assert (list(map(list, friend.rows)), friend.notices) == (LEAGUE_V1["rows"], [])


def opponent(friend):
    return friend.settle().style.opponent.strip("\u2068\u2069")


def test_restart_keeps_the_opponent_even_after_passing_their_score():
    friend = Friend(address=LADDER).eat(3).pause()
    friend.controller.restart()
    assert (opponent(friend), friend.game.steps) == ("Low", 0)


def test_the_tables_button_resumes_the_race_on_the_board_or_else_starts_the_next_one():
    friend = Friend(address=LADDER).eat(1).pause()
    friend.leagues.race(run_of(6), friend.table)
    friend.settle().pause().leagues.play(friend.table)
    assert (opponent(friend), friend.controller.moving) == ("Top", True)
    friend.finish(3).leagues.play(friend.table)
    assert (opponent(friend), friend.game.steps) == ("Mid", 0)


def test_a_released_trimmed_league_keeps_its_known_places_and_its_paused_race():
    link, storage = SOURCES_AND_PLACES_V1["link"], SOURCES_AND_PLACES_V1["storage"]
    stored = Friend(dict(storage))
    (paused,) = stored.launcher.paused_runs()
    stored.leagues.visit(paused.league)
    for friend in Friend(address=link), stored.settle():
        assert friend.rows == [("Ana", 4), ("Bo", 3), ("Cy", 1)]
        assert [line.place for line in friend.table.lines()] == [1, 2, None]
