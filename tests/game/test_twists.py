import pytest

from engine import DIRECTIONS, LEFT, Food, Outcome, all_cells
from game.levels.picture import rows_of
from game.rules import CHOICES, Rules
from game.twists import TWISTS
from game.twists.looks import look_of
from game.twists.maze import LAYOUTS
from game.twists.walls import exits
from tests.drivers import played, reachable
from tests.pictures import game_from, play, rows_now


@pytest.mark.parametrize(
    ("twists", "before", "moves", "after"),
    [
        ("wrap", "... / >>0 / ...", "^..", "..^ / ..^ / ..0"),
        ("twin", "..... / .>>0@" + "/....." * 3, ".", "..... / .0<<<" + "/....." * 3),
        ("twin", "#.... / >>0@. / #.... / ..... / .....", ".", "#..../>>>0./#..../...../....."),
        ("poison", "v<<<. / >>0!." + "/....." * 3, ".", "..... / >>>0." + "/....." * 3),
        ("poison", "v.... / >>0!." + "/....." * 3, ".", "..... / .>>0." + "/....." * 3),
        ("peaceful", "... / >>0 / ...", ".....", "... / >>0 / ..."),
        ("peaceful", ">>0 / ... / ...", "^.. v.", ".>v / ..0 / ..."),
        ("peaceful", ">>0 / ... / ...", "^<.. v.", ".>v / ..0 / ..."),
        ("peaceful", "0<.. / >^.. / ^<<. / ....", ".", "0<.. / >^.. / ^<.. / ...."),
        ("peaceful", "0<.. / >^.. / ^<<. / ....", ".....", "0<.. / >^.. / .... / ...."),
    ],
    ids=[
        "through the edge",
        "swap",
        "no swap into a dead end",
        "three cells",
        "not below three",
        "wait",
        "any way out of a corner",
        "never into the neck",
        "shed",
        "shed until there is a way",
    ],
)
def test_by_picture(twists, before, moves, after):
    game = game_from(before, twists)
    play(game, moves)
    assert (rows_now(game), game.outcome) == (rows_of(after), None)
    assert game.steps == moves.count(".")


@pytest.mark.parametrize(("before", "after"), [(7, 4), (2, 0)])
def test_a_toadstool_costs_three_points_down_to_zero(before, after):
    game = game_from(".... / >>0! / .... / ....", "poison")
    game.snakes[0].score = before
    game.step()
    assert game.snakes[0].score == after


def test_each_apple_has_a_toadstool_that_goes_with_it():
    game = played(Rules(apples=3, twists=("poison",)), 1, 150).game
    apples_placed = {
        kind: sorted(food.apple_number for food in game.foods.values() if food.kind == kind)
        for kind in ("apple", "toadstool")
    }
    assert game.apples_eaten > 5
    assert set(apples_placed["toadstool"]) <= set(apples_placed["apple"])
    assert apples_placed["toadstool"][-1] == apples_placed["apple"][-1]


@pytest.mark.parametrize(("walls", "head"), [([], (5, 0)), ([(4, 0), (6, 0), (5, 1)], (3, 1))])
def test_a_portal_leads_to_its_pair_unless_that_is_shut_in(walls, head):
    game = game_from("........ / >>0....." + "/........" * 6, "portal")
    game.walls |= dict.fromkeys(walls, "wall")
    game.foods = {cell: Food(cell, apple_number=99, mark=1) for cell in [(3, 1), (5, 0)]}
    game.step()
    assert (game.snakes[0].head, game.snakes[0].score) == (head, 1)
    assert all(food.apple_number != 99 for food in game.foods.values())


def test_portal_pairs_have_marks_of_their_own():
    game = Rules(apples=3, twists=("portal",)).new_game(1)
    assert sorted(food.mark for food in game.foods.values()) == [1, 1, 2, 2, 3, 3]


def test_every_second_apple_leaves_a_block():
    game = played(Rules(twists=("walls",)), 2, 200).game
    assert len(game.walls) == game.apples_eaten // 2 > 3


@pytest.mark.parametrize(("size", "lifetime"), [(10, 20), (20, 20), (40, 40)])
def test_the_fifth_apple_brings_a_bonus_that_fades_and_leaves(size, lifetime):
    game = Rules(size=size, twists=("arcade", "peaceful")).new_game(3)
    play(game, "." * size)
    game.apples_eaten = 5
    worth = []
    for _ in range(60):
        game.step()
        worth += [food.points for food in game.foods.values() if food.kind == "bonus"]
    assert len(worth) == lifetime
    assert worth[0] == 100
    assert worth == sorted(set(worth), reverse=True)


def test_arcade_scores_ten_an_apple_and_a_bonus_does_not_grow_the_snake():
    game = game_from("..... / >>0@." + "/....." * 3, "arcade")
    game.foods[4, 1] = Food((4, 1), "bonus", 64, 0)
    play(game, "..")
    assert (game.snakes[0].score, len(game.snakes[0].body)) == (74, 4)


@pytest.mark.parametrize(("apples", "step_ms"), [(0, 120), (1, 115), (18, 30), (50, 30)])
def test_rising_speed(apples, step_ms):
    game = Rules(speed="rising").new_game(0)
    game.apples_eaten = apples
    game.step()
    assert (game.elapsed_ms, game.step_ms) == (120, step_ms)


def test_a_sprint_is_won_at_its_goal():
    game = played(Rules(goal=25), 1).game
    assert (game.outcome, game.apples_eaten) == (Outcome.WON, 25)


@pytest.mark.parametrize("size", CHOICES["size"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_maze_is_connected_with_no_dead_end_and_a_clear_start(layout, size):
    game = Rules(size=size, twists=("maze",), maze=layout, players="duo").new_game(0)
    floor = all_cells(game.width, game.height) - set(game.walls)
    assert reachable(game) == floor
    assert all(exits(game, cell) >= 2 for cell in floor)
    assert not {y for _, y in game.walls} & {snake.head[1] for snake in game.snakes}
    assert 0 < len(game.walls) < game.width * game.height / 2


def test_the_seed_picks_among_ten_mazes():
    mazes = {frozenset(Rules(twists=("maze",)).new_game(seed).walls) for seed in range(100)}
    assert len(mazes) == 10


def test_a_match_goes_to_three_rounds_and_a_draw_counts_for_nobody():
    game = Rules(players="duo").new_game(0)
    while not game.outcome:
        if game.winners and game.snakes[1].heading == LEFT:
            game.snakes[1].queue_turn(DIRECTIONS[0])
        game.step()
    assert (game.winners, game.rounds_won) == ((None, 0, 0, 0), [3, 0])


def test_each_kind_of_food_has_art_and_a_sound_of_its_own_and_a_new_kind_has_both():
    kinds = ["apple", "unheard-of", *(kind for twist in TWISTS.values() for kind in twist.looks)]
    assert len({look_of(kind).art for kind in kinds}) == len(kinds)
    assert len({look_of(kind).hertz for kind in ("apple", "toadstool", "bonus", "unheard-of")}) == 4
