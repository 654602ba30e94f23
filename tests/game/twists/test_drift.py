from tests.pictures import game_from, play

EMPTY = "/......."


def test_an_apple_drifts_every_second_step_and_bounces():
    game = game_from("@.......... / ........... / ........... / ########### / >>0........", "drift")
    cells = [next(iter(game.foods)) for _ in range(8) if game.step()]
    assert cells == [(0, 0), (1, 1), (1, 1), (2, 2), (2, 2), (3, 1), (3, 1), (4, 0)]


def test_a_drifting_apple_waits_to_be_eaten():
    game = game_from(EMPTY[1:] + "/#######/>>0..@." + EMPTY, "drift")
    play(game, "...")
    assert game.apples_eaten == 1
