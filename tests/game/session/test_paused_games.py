"""Which paused games are kept, and what full storage refused is saved later."""

from hypothesis import given
from hypothesis import strategies as st

from game.editor.drafts import DraftEditor
from game.editor.tries import old_tries
from game.modes import mode_named
from game.modes.custom_level import CustomLevel
from game.saves.kinds import DRAFT, DatedText
from tests.drivers import LimitedStorage, Visit

BOARDS = ["size=20", "size=14", "goal=25", "players=duo"]


def leave_after(visit, mode, apples):
    visit.launcher.open_new(mode)
    visit.proceed()
    visit.step()
    visit.eat(apples).launcher.go_home()


def listed(visit):
    return sorted((run.entry["link"], run.entry["tally"]) for run in visit.launcher.paused_runs())


@given(st.lists(st.tuples(st.sampled_from(BOARDS), st.booleans()), max_size=6))
def test_every_scored_game_is_kept_and_only_the_last_scoreless_one_on_each_board(games):
    visit, kept = Visit(), []
    for link, wants_to_score in games:
        scores = wants_to_score and link != "players=duo"
        leave_after(visit, mode_named(link), int(scores))
        kept = [game for game in kept if game != (link, False)] + [(link, scores)]
    paused = visit.launcher.paused_runs()
    assert sorted((run.entry["link"], run.has_scored) for run in paused) == sorted(kept)


def test_a_discarded_game_leaves_the_board_and_does_not_count_as_played():
    visit = Visit(address="?seed=1").eat(2).pause()
    visit.launcher.discard(visit.launcher.run_to_continue())
    assert (visit.state, listed(visit), visit.games(), visit.best) == ("ready", [], (0, 0), 2)
    assert visit.notices == []


def test_a_changed_draft_drops_its_scoreless_try_and_stops_offering_a_scored_one():
    visit = Visit()
    editor = DraftEditor(visit.store, lambda: visit.launcher.retire(old_tries(visit.store)))
    editor.change(editor.draft._replace(goal=9, symbols={}))
    for apples, seed in ((1, 5), (0, 6)):
        editor.save()
        leave_after(visit, CustomLevel(editor.draft.rules, editor.draft.seed), apples)
        editor.save()
        assert old_tries(visit.store) == [] and visit.launcher.run_to_continue()
        editor.change(editor.draft._replace(seed=seed))
        assert visit.launcher.run_to_continue() is None
        assert [tally.split("/")[0] for _, tally in listed(visit)] == ["1"]


@given(st.integers(0, 900), st.integers(1, 3))
def test_what_full_storage_refused_is_saved_with_the_next_save_that_fits(quota, apples):
    storage = LimitedStorage()
    storage.quota = quota
    visit = Visit(storage, "?seed=1").finish(apples)
    storage.quota = 10**9
    Visit(storage, "?seed=1").finish(1)
    visit.preferences.change(sound=False)
    later = Visit(storage, "?seed=1")
    assert visit.store.is_all_saved
    assert (later.best, later.games()) == (apples, (2, apples + 1))


def test_a_retried_draft_does_not_replace_what_another_tab_saved_meanwhile():
    storage = LimitedStorage()
    ours, theirs = Visit(storage), Visit(storage)
    storage.quota = 0
    ours.store.write(DRAFT, "0123456789", DatedText(at=2, text="ours"))
    storage.quota = 10**9
    theirs.store.write(DRAFT, "0123456789", DatedText(at=1, text="theirs"))
    ours.launcher.notice_other_tab()
    store = Visit(storage).store
    assert {store.read(DRAFT, name)["text"] for name in store.names(DRAFT)} == {"ours", "theirs"}
