from collections import Counter

import pytest

from engine import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Ate,
    Cause,
    Died,
    Ended,
    FoodPlaced,
    FoodRemoved,
    Game,
    Moved,
    Outcome,
)
from tests.pictures import game_from, picture_of, play, rows_of

OPEN = "..... / ..... / >>0.. / ..... / ....."


def test_classic_start():
    game = Game(seed=1)
    (snake,) = game.snakes
    assert list(snake.body) == [(6, 10), (5, 10), (4, 10)]
    assert (snake.heading, game.size, game.step_ms, len(game.foods)) == (RIGHT, 20, 120, 1)


@pytest.mark.parametrize(
    ("moves", "after"),
    [
        (".", "..... / ..... / .>>0. / ..... / ....."),
        ("^.", "..... / ..0.. / .>^.. / ..... / ....."),
        ("^<..", "..... / .0<.. / ..^.. / ..... / ....."),
        ("<.", "..... / ..... / .>>0. / ..... / ....."),
        (">^.", "..... / ..0.. / .>^.. / ..... / ....."),
        ("^v..", "..0.. / ..^.. / ..^.. / ..... / ....."),
        ("^^<..", "..... / .0<.. / ..^.. / ..... / ....."),
        ("^<v...", "..... / 0<<.. / ..... / ..... / ....."),
    ],
    ids=["on", "turn", "two turns", "back", "same", "opposite", "twice", "third turn"],
)
def test_turn_queue(moves, after):
    game = game_from(OPEN)
    play(game, moves)
    assert picture_of(game) == rows_of(after)


def test_an_apple_scores_and_grows_the_snake_on_that_step():
    game = game_from(".... / >>0@ / .... / ....")
    events = game.step()
    assert picture_of(game) == rows_of(".... / >>>0 / .... / ....")
    assert [type(event) for event in events] == [Moved, Ate, FoodRemoved, FoodPlaced]
    assert game.snakes[0].score == 1


def test_four_cells_circle_in_a_square_for_ever():
    square = ">v. / 0<. / ..."
    game = game_from(square)
    play(game, "^. >. v. <." * 25)
    assert (picture_of(game), game.outcome) == (rows_of(square), None)


@pytest.mark.parametrize(
    ("board", "moves", "cause", "heading"),
    [
        ("... / >>0 / ...", ".", Cause.EDGE, RIGHT),
        (">>0 / ... / ...", "^.", Cause.EDGE, UP),
        ("... / 0<< / #..", "v.", Cause.WALL, DOWN),
        (">>v / .0< / ...", "^.", Cause.ITSELF, UP),
    ],
)
def test_a_crash_leaves_the_snake_where_it_was(board, moves, cause, heading):
    game = game_from(board)
    assert play(game, moves)[-2:] == [Died(0, cause, heading), Ended(Outcome.OVER)]
    assert picture_of(game) == rows_of(board)
    assert game.step() == []


def test_the_last_apple_takes_the_last_cell_and_wins():
    game = game_from(">>v / v<< / 0@.")
    game.snakes[0].heading = RIGHT
    game.step()
    assert list(game.foods) == [(2, 2)]
    assert game.step()[-1] == Ended(Outcome.WON)


def test_food_is_chosen_evenly():
    counts = Counter(next(iter(Game(seed, size=10).foods)) for seed in range(9700))
    assert len(counts) == 97
    assert sum((count - 100) ** 2 / 100 for count in counts.values()) < 140  # Chi-squared.


def test_food_is_chosen_evenly_on_a_nearly_full_board():
    counts = Counter()
    for seed in range(600):
        game = Game(seed, size=10)
        game.foods.clear()
        game.walls = {(x, y) for x in range(10) for y in range(10)} - {(0, 0), (9, 4), (5, 9)}
        counts[next(game.free_cells("apple", 1))] += 1
    assert len(counts) == 3
    assert min(counts.values()) > 160


def test_two_routes_through_one_seed_meet_the_same_apples():
    def apples(first_turn):
        game = Game(seed=7)
        game.snakes[0].queue_turn(first_turn)
        game.step()
        game.step()
        return [next(game.free_cells("apple", number)) for number in range(1, 9)]

    assert apples(UP) == apples(DOWN)


@pytest.mark.parametrize(
    ("board", "crashes"),
    [
        ("....... / >>0.1<<", [Cause.HEAD, Cause.HEAD]),
        ("v...... / >>0.1<<", [None, Cause.HEAD]),
        ("v...... / >>01<<.", [Cause.SNAKE, Cause.SNAKE]),
        ("....... / ...1... / ...^... / >>0^...", [None, None]),
        ("....... / ...1... / >>0^... / ...^...", [Cause.SNAKE, None]),
        ("...1... / >>0^... / ...^...", [None, Cause.EDGE]),
        ("...@... / ...1... / ...^... / >>0^...", [Cause.SNAKE, None]),
    ],
    ids=["equal", "longer", "swap", "tail leaves", "flank", "off the board", "tail stays"],
)
def test_two_snakes_collide(board, crashes):
    game = game_from(board + "/ ......." * (7 - len(rows_of(board))))
    game.step()
    assert [snake.crash for snake in game.snakes] == crashes


def test_two_heads_on_one_apple_both_eat_it():
    game = game_from("v...... / >>0@1<<" + "/ ......." * 5)
    game.step()
    assert [(snake.score, snake.crash) for snake in game.snakes] == [(1, None), (1, Cause.HEAD)]


def test_two_snakes_start_opposite_each_other_on_different_rows():
    first, second = Game(seed=0, players=2).snakes
    assert (first.head, first.heading) == ((6, 10), RIGHT)
    assert (second.head, second.heading) == ((13, 9), LEFT)
