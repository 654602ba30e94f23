import pytest

from game.rules import Rules
from tests.drivers import played
from tests.pictures import game_from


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
    assert len(apples_placed["apple"]) == 3
    assert apples_placed["toadstool"] == apples_placed["apple"]
