"""Stars from Classic and the daily, and the one goal that each result names."""

from collections import Counter
from datetime import date, timedelta

from hypothesis import given
from hypothesis import strategies as st

from game.daily import MEDAL_SCORES, NEW_ROTATION_FROM, medal_for, rules_for
from game.saves.stars import total_stars
from tests.drivers import DAY, NOON, Visit, follow, journey_run
from ui.text import results

TODAY = date(2026, 12, 31)


def scoring(visit, points):
    """Finish a short run whose score is set to `points`."""
    visit.proceed()
    visit.step()
    visit.time += 1
    visit.game.snakes[0].score = visit.game.snakes[0].peak_score = points
    visit.mode.record_progress(visit.game, visit.records)
    return visit.finish(0)


def test_classic_earns_a_star_at_each_milestone_once_and_a_skin_at_fifteen():
    visit = Visit()
    assert [scoring(visit, points).notes for points in (4, 12, 12, 15)] == [
        "",
        "\u2066+2\u00a0★\u2069",
        "",
        "\u2066+1\u00a0★\u2069 Unlocked: Coral!",
    ]
    assert (visit.result_actions()[-1], total_stars(visit.store)) == ("wear", 3)
    slower = scoring(Visit(visit.storage, "speed=300"), 20)
    assert (slower.status.prize.stars, total_stars(slower.store)) == (1, 4)


def test_a_medal_is_the_headline_and_earns_a_star_for_each_level():
    visit = Visit(address=f"daily={TODAY}")
    assert results.title_and_detail(scoring(visit, 1000).status)[0] == "Silver medal!"
    assert (visit.status.prize.stars, scoring(visit, 1500).status.prize.stars) == (2, 1)
    assert [medal for _, medal in visit.mode.week(visit.records)] == [None] * 6 + [3]


def test_a_week_of_dailies_earns_a_skin_without_any_medal():
    storage, prizes = {}, []
    for day in range(7):
        visit = Visit(storage, f"daily={TODAY + timedelta(day)}", NOON + day * DAY)
        prizes.append([visit.finish(1).status.prize.stars for _ in range(2)])
    assert prizes == [[0, 0], [1, 0], [0, 0], [1, 0], [0, 0], [0, 0], [1, 0]]
    assert total_stars(visit.store) == 3


@given(st.lists(st.tuples(st.integers(0, 70), st.integers(1, 2000), st.booleans()), max_size=8))
def test_the_stored_sum_of_medals_always_matches_the_records(changes):
    visit, bests = Visit(), {}
    for ago, points, is_import in [(ago, 30, False) for ago in range(0, 68, 2)] + changes:
        day = TODAY - timedelta(ago)
        bests[day] = max(points, bests.get(day, 0))
        other = Visit() if is_import else visit
        other.records.raise_best(f"daily={day}", points)
        if is_import:
            visit.import_backup(other.export())
        if len(bests) > 32:
            expected = sum(medal_for(rules_for(day), best) for day, best in bests.items())
            assert total_stars(visit.store) == expected


def test_years_of_dailies_are_not_read_again_for_home():
    class Counting(dict):
        reads = Counter()

        def get(self, key, default=None):
            self.reads[key.split(":")[1]] += 1
            return super().get(key, default)

    visit = Visit(Counting())
    for ago in range(1000):
        visit.records.raise_best(f"daily={TODAY - timedelta(ago)}", 2000)
    total_stars(visit.store)
    Counting.reads.clear()
    assert total_stars(Visit(visit.storage).store) == 3000
    assert Counting.reads["best"] < 20


def test_the_new_rotation_is_simple_and_has_alike_medals():
    for day in range(60):
        rules = rules_for(NEW_ROTATION_FROM + timedelta(day))
        assert len(rules.twists) <= 2 and max(rules.dimensions) <= 20
        assert "arcade" not in rules.twists and 10 <= MEDAL_SCORES[rules][0] <= 40


def test_a_new_players_first_games_lead_to_the_daily_and_the_journey():
    visit = Visit()
    assert [scoring(visit, points).goal for points in (7, 9, 4, 12, 12)] == [
        "3 more apples for a star",
        "Today’s challenge is waiting",
        "6 more apples for a star",
        "Start the Journey",
        "3 more apples for a star",
    ]


def test_relaxed_is_offered_once_after_three_very_short_games():
    visit = Visit()
    goals = [scoring(visit, 1).goal for _ in range(40)]
    assert [n for n, goal in enumerate(goals, 1) if "Relaxed" in goal] == [3]


def test_an_invitation_that_is_passed_over_stops():
    storage, offers = {}, Counter()
    for day in range(40):
        visit = Visit(storage, time=NOON + day * DAY)
        offers.update(scoring(visit, 8).next_goal().action for _ in range(5))
    assert max(count for action, count in offers.items() if action) == 3


def test_a_streak_at_stake_is_mentioned_after_the_days_first_game():
    storage = Visit(address=f"daily={TODAY}").finish(1).storage
    visit = Visit(storage, time=NOON + DAY)
    assert [scoring(visit, 8).next_goal().action for _ in range(2)] == ["daily", None]


def test_a_level_and_a_match_name_their_own_next_step():
    assert Visit(address="journey=2").finish(2).goal == "6 more apples to finish"
    assert follow(Visit(address="journey=1"), journey_run(1)).goal == "4 more stars for Orange"
    visit = Visit(address="players=rival&level=easy")
    visit.storage["snake:wins:easy"] = '{"v":1,"data":{"a":{"games":1,"total":1}}}'
    assert visit.finish(0).goal == "Next: Medium"
