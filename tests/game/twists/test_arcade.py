import pytest

from engine import Food
from game.rules import Rules
from tests.pictures import game_from, play


@pytest.mark.parametrize(("size", "lifetime"), [(10, 20), (20, 20), (40, 40)])
def test_the_fifth_apple_brings_a_bonus_that_fades_and_leaves(size, lifetime):
    game = Rules(size=size, twists=("arcade", "peaceful")).new_game(3)
    play(game, "." * size)
    for eaten in range(1, 5):
        game.apples_eaten = eaten
        game.step()
        assert [food.kind for food in game.foods.values()] == ["apple"]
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
