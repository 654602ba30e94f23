import pytest

from ui.board.wall_shapes import outline

RING = {(x, y) for x in range(3) for y in range(3)} - {(1, 1)}


@pytest.mark.parametrize(
    ("cells", "corners"),
    [
        (set(), []),
        ({(0, 0), (1, 0), (2, 0)}, [4]),
        ({(0, 0), (0, 1), (1, 1)}, [6]),
        ({(0, 0), (1, 1)}, [4, 4]),
        (RING, [4, 4]),
        ({(x, y) for x in range(40) for y in range(40)}, [4]),
    ],
)
def test_neighbours_share_one_loop_with_a_point_for_each_corner(cells, corners):
    assert [loop.count("L") + 1 for loop in outline(cells).split("z")[:-1]] == corners


def test_the_outline_leaves_room_for_its_strokes_and_the_front_face():
    assert outline({(2, 3)}) == "M2.72 3.25L2.72 3.52L2.28 3.52L2.28 3.25z"
