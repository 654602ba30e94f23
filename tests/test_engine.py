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
    FoodMoved,
    FoodPlaced,
    FoodRemoved,
    Game,
    Moved,
    Outcome,
    WallRemoved,
    all_cells,
)
from game.levels.picture import picture_of, read_level, rows_of
from game.rules import CLASSIC, Rules
from game.runs.run import Play
from tests.drivers import Greedy
from tests.pictures import game_from, play, rows_now

OPEN = "..... / ..... / >>0.. / ..... / ....."


def test_a_classic_game_starts_with_three_cells_heading_right_and_one_apple():
    game = CLASSIC.new_game(1)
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
def test_queued_turns_give_the_pictured_board(moves, after):
    game = game_from(OPEN)
    play(game, moves)
    assert rows_now(game) == rows_of(after)


def test_an_apple_scores_and_grows_the_snake_on_that_step():
    game = game_from(".... / >>0@ / .... / ....")
    events = game.step()
    assert rows_now(game) == rows_of(".... / >>>0 / .... / ....")
    assert [type(event) for event in events] == [Moved, Ate, FoodRemoved, FoodPlaced]
    assert game.snakes[0].score == 1


def test_a_snake_of_four_cells_can_circle_in_a_square():
    square = ">v. / 0<. / ..."
    game = game_from(square)
    play(game, "^. >. v. <." * 25)
    assert (rows_now(game), game.outcome) == (rows_of(square), None)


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
    assert rows_now(game) == rows_of(board)
    assert game.step() == []


def test_the_last_apple_takes_the_last_cell_and_wins():
    game = game_from(">>v / v<< / 0@.")
    game.snakes[0].heading = RIGHT
    game.step()
    assert list(game.foods) == [(2, 2)]
    assert game.step()[-1] == Ended(Outcome.WON)


def test_food_is_chosen_evenly():
    counts = Counter(next(iter(Rules(size=10).new_game(seed).foods)) for seed in range(9700))
    assert len(counts) == 97
    # A chi-squared test.
    assert sum((count - 100) ** 2 / 100 for count in counts.values()) < 140


def test_food_is_chosen_evenly_on_a_nearly_full_board():
    counts = Counter()
    for seed in range(600):
        game = Rules(size=10).new_game(seed)
        game.foods.clear()
        game.walls = dict.fromkeys(all_cells(10, 10) - {(0, 0), (9, 4), (5, 9)}, "wall")
        counts[next(game.free_cells("apple", 1))] += 1
    assert len(counts) == 3
    assert min(counts.values()) > 160


def test_two_routes_through_one_seed_meet_the_same_apples():
    def meals(bot):
        play = Play(CLASSIC, 7, {0: bot})
        eaten = []
        while len(eaten) < 8:
            eaten += [event.food.cell for event in play.step() if isinstance(event, Ate)]
        return eaten, play.run.turns

    (direct, one_route), (wandering, another) = meals(Greedy()), meals(Greedy(3, randomness=0.1))
    assert (direct == wandering, one_route == another) == (True, False)


def test_a_picture_reads_as_a_level_and_is_drawn_back_the_same():
    picture = "#.....@\n.>v..1.\n..0..^<\n!......"
    level = read_level(picture)
    assert (level.width, level.height, level.walls) == (7, 4, {(0, 0)})
    assert [start.body[-1] for start in level.starts] == [(1, 1), (6, 2)]
    assert picture_of(level) == picture


def test_random_apples_wait_until_the_fixed_ones_run_low():
    game = Game(0, read_level(">>0@@... / ........"))
    game.step()
    assert list(game.foods) == [(4, 0)]
    game.step()
    assert (len(game.foods), game.apples_placed) == (1, 3)


def test_a_twist_can_move_food_and_remove_a_wall():
    game = game_from(">>0# / ...@")
    game.events.clear()
    game.remove_wall((3, 0))
    game.move_food((3, 1), (3, 0))
    assert game.events == [WallRemoved((3, 0)), FoodMoved((3, 1), (3, 0))]
    game.step()
    assert game.snakes[0].score == 1


def test_an_eliminated_snake_stays_in_the_way_while_the_game_goes_on():
    class Endless(Game):
        def end(self, outcome):
            pass

    game = Endless(0, read_level(">>0# / .... / 1... / ^... / ^..."), apples=0)
    deaths = [event for _ in range(3) for event in game.step() if isinstance(event, Died)]
    assert [(death.snake, death.cause) for death in deaths] == [(0, Cause.WALL), (1, Cause.SNAKE)]
    assert rows_now(game) == rows_of(">>0# / 1... / ^... / ^... / ....")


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
    first, second = Rules(people=2).new_game(0).snakes
    assert (first.head, first.heading) == ((6, 10), RIGHT)
    assert (second.head, second.heading) == ((13, 9), LEFT)
