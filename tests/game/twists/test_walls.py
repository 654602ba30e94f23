from game.rules import Rules
from tests.drivers import played


def test_every_second_apple_leaves_a_block():
    game = played(Rules(twists=("walls",)), 2, 200).game
    assert len(game.walls) == game.apples_eaten // 2 > 3
