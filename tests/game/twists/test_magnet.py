import pytest

from tests.pictures import game_from

EMPTY = "/......."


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
