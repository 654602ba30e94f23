"""The twists that are imported on first use."""

from collections import Counter
from random import Random

import pytest

from bench.fairness import CHECKED, faults, game_of
from engine import Flashed, Food, Outcome, Wall
from game.bots.rival import Rival
from game.levels.picture import read_level, rows_of
from game.rules import Rules
from game.twists.floor import mainland
from game.twists.keys import Keys
from game.twists.mirror import obstruction
from tests.drivers import played
from tests.pictures import game_from, play, rows_now
from tools.forager import Forager

EMPTY = "/......."


def feed(game):
    """An apple straight ahead, in place of any other, and the step that eats it."""
    snake = game.snakes[0]
    game.foods.clear()
    game.apples_due = -99
    game.place_food(Food(game.neighbour(snake.head, snake.heading)))
    return game.step()


@pytest.mark.parametrize(
    ("before", "moves", "after"),
    [
        ("..... / ..... / >>0..", ".", ".1<<. / ..... / .>>0."),
        ("...... / ...... / ...... / >>0...", "^.", "...v<. / ...1.. / ..0... / .>^..."),
        ("..... / ..... / >>0@.", ".", ".1<<< / ..... / >>>0."),
        (".@... / ..... / >>0..", ".", ".1<<< / ..... / >>>0."),
        (".@... / ..... / >>0@.", ".", ".1<<< / ..... / >>>0."),
    ],
    ids=["follows", "turns", "you eat", "it eats", "both eat"],
)
def test_the_image_moves_and_grows_with_the_snake(before, moves, after):
    game = game_from(before, "mirror")
    play(game, moves)
    assert rows_now(game) == rows_of(after)
    snake = game.snakes[0]
    assert snake.score == snake.peak_score == game.apples_eaten == before.count("@")


def test_the_image_crashing_is_foreseen_and_ends_the_run():
    game = game_from(".#... / ..... / >>0..", "mirror")
    assert game.is_about_to_crash(game.snakes[0])
    game.step()
    assert (game.outcome, game.snakes[1].crash) == (Outcome.OVER, "wall")


def test_a_level_with_no_room_for_the_image_says_where_and_plays_without_it():
    picture = "...#. / ..... / >>0.."
    assert obstruction(read_level(picture)) == (3, 0)
    assert len(game_from(picture, "mirror").snakes) == 1


def test_the_head_crosses_a_gap():
    game = game_from("..... / >>>>v / ...0< / .....", "holes")
    snake = game.snakes[0]
    events = play(game, "^..")
    assert (snake.head[1], snake.crash) == (0, None)
    assert snake.cells == Counter(snake.body)
    assert [event.kind for event in events if isinstance(event, Flashed)] == ["hoop"]


def test_a_gap_is_no_crash_and_the_cell_after_it_is():
    over_a_gap = game_from(">>>>>>v / ....0.v / ....^<<", "holes")
    assert not over_a_gap.is_about_to_crash(over_a_gap.snakes[0])
    game = game_from(">>>>>>v / ......v / ....0.v / ....^<<", "holes")
    game.step()
    assert game.is_about_to_crash(game.snakes[0])
    game.step()
    assert game.snakes[0].crash == "itself"


@pytest.mark.parametrize(("width", "height"), [(12, 7), (13, 8), (12, 8), (13, 7)])
def test_the_image_crosses_a_gap_when_the_player_does(width, height):
    rows = ["." * width] * (height - 3) + [row.ljust(width, ".") for row in (">>>>v", "...0<", "")]
    game = game_from(" / ".join(rows), "mirror", "holes")
    assert all(game.tiles[game.level.opposite(cell)] == kind for cell, kind in game.tiles.items())
    events = play(game, "^.")
    assert [snake.crash for snake in game.snakes] == [None, None]
    assert [event.kind for event in events if isinstance(event, Flashed)] == ["hoop", "hoop"]


def test_an_apple_drifts_every_second_step_and_bounces():
    game = game_from("@.......... / ........... / ........... / ########### / >>0........", "drift")
    cells = [next(iter(game.foods)) for _ in range(8) if game.step()]
    assert cells == [(0, 0), (1, 1), (1, 1), (2, 2), (2, 2), (3, 1), (3, 1), (4, 0)]


def test_a_drifting_apple_waits_to_be_eaten():
    game = game_from(EMPTY[1:] + "/#######/>>0..@." + EMPTY, "drift")
    play(game, "...")
    assert game.apples_eaten == 1


@pytest.mark.parametrize(
    ("picture", "cell"),
    [
        (".....@. / ....... / >>0....", (5, 1)),
        ("......@ / ....... / >>0....", (6, 0)),
        ("....... / ....... / >>0..@.", (4, 2)),
        ("....#@. / ....##. / >>0....", (5, 0)),
    ],
    ids=["into the path", "too far", "head on", "not through a wall"],
)
def test_a_magnet_pulls(picture, cell):
    game = game_from(picture + EMPTY, "magnet")
    game.step()
    assert list(game.foods) == [cell]


def test_the_body_at_a_meal_turns_to_stone_behind_the_tail():
    blank = "/..........." * 2
    game = game_from(blank[1:] + "/.>>0......." + blank, "statue")
    feed(game)
    play(game, "..")
    assert rows_now(game)[2] == ".##>>>0...."
    play(game, "...")
    assert rows_now(game)[2] == ".####.>>>0."


def test_stone_cracks_and_is_gone_at_the_third_meal():
    game = Rules(twists=("statue",)).new_game(0)
    feed(game)
    game.step()
    kinds = [game.walls[4, 10]] + [game.walls.get((4, 10)) for _ in range(3) if feed(game)]
    assert kinds == [Wall("stone"), Wall("cracked"), Wall("crumbling"), None]


def test_stone_leaves_a_door():
    row = "/..#........."
    game = game_from(row[1:] + row + "/.>>0........" + row * 2, "statue")
    feed(game)
    play(game, "....")
    assert rows_now(game)[2] == "....#>>>0..."


def test_no_end_of_a_portal_falls_in_a_dead_end_of_stone():
    assert not list(faults(game_of("statue", 320), 20))


def test_a_crate_is_solid_until_its_key_is_taken():
    picture = ">>0.@.." + EMPTY * 4
    shut = game_from(picture, "keys")
    play(shut, "..")
    assert shut.snakes[0].crash == "wall"

    game = game_from(picture, "keys")
    (key,) = game.foods.values()
    assert (key.kind, game.snapshot().walls) == ("key", {(4, 0): ("crate", key.mark)})
    game.move_food(key.cell, (3, 0))
    game.step()
    assert (game.walls, game.snakes[0].score, len(game.snakes[0].body)) == ({}, 0, 3)
    game.step()
    assert game.apples_eaten == 1


def test_the_mainland_has_no_dead_end_and_no_room_with_one_door():
    game = game_from(">>0#.. / ...... / ...### / .#####")
    assert mainland(game, (5, 0)) == {(x, y) for x in range(3) for y in range(3)}


@pytest.mark.parametrize("name", CHECKED)
def test_nothing_unfair_happens(name):
    for seed in (0, 1, 2):
        assert not list(faults(game_of(name, seed), 100))


@pytest.mark.parametrize("name", CHECKED)
def test_the_forager_finishes_a_sprint_on_an_oblong_board(name):
    game = played(Rules(size="12x20", twists=(name,), goal=8), 1, 500, bot=Forager()).game
    assert game.outcome == Outcome.WON


@pytest.mark.parametrize("name", ["drift", "magnet", "keys"])
def test_the_rival_eats(name):
    rules = Rules(size=14, twists=(name,), players="rival")
    game = played(rules, 1, 120, bot=Rival("medium")).game
    assert game.apples_placed > 3


@pytest.mark.parametrize("share", [0.1, 0.25, 0.45])
def test_many_crates_get_the_keys_that_a_search_for_each_would_give(share, monkeypatch):
    random = Random(1)
    rows = ["".join(".@"[random.random() < share] for _ in range(18)) for _ in range(17)]
    picture = "/".join([*rows, ">>0".ljust(18, ".")])
    quick = game_from(picture, "keys").snapshot()
    monkeypatch.setattr(Keys, "_sure_area", lambda *_: set())
    assert quick == game_from(picture, "keys").snapshot()
    assert len(quick.walls) > 20
