import pytest

from engine import Flashed, Outcome
from game.levels.picture import read_level, rows_of
from game.twists.mirror import obstruction
from tests.pictures import game_from, play, rows_now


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


@pytest.mark.parametrize(("width", "height"), [(12, 7), (13, 8), (12, 8), (13, 7)])
def test_the_image_crosses_a_gap_when_the_player_does(width, height):
    rows = ["." * width] * (height - 3) + [row.ljust(width, ".") for row in (">>>>v", "...0<", "")]
    game = game_from(" / ".join(rows), "mirror", "holes")
    assert all(game.tiles[game.level.opposite(cell)] == kind for cell, kind in game.tiles.items())
    events = play(game, "^.")
    assert [snake.crash for snake in game.snakes] == [None, None]
    assert [event.kind for event in events if isinstance(event, Flashed)] == ["hoop", "hoop"]
