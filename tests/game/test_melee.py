"""The rules of three and four snakes. `python -m bench.melee` checks many more rounds."""

import pytest

from bench.melee import Circler, check_match, check_round
from engine import DIRECTIONS, OFFSET, Cause
from game.bots.rival import LEVELS, Rival
from game.levels.picture import read_level
from game.match.sudden_death import ROUND_STEPS, SuddenDeathTick
from game.rules import CHOICES, Rules
from game.runs.run import Play
from game.twists.maze import LAYOUTS

FOUR = Rules(people=4)
SIZES = [size for size in CHOICES["size"] if size != 10]


def after_a_step(picture):
    level = read_level(picture)
    game = Rules(apples=0, people=2, rivals=len(level.starts) - 2).new_game(0, level)
    game.step()
    return game


def crashes(game):
    return [snake.crash for snake in game.snakes]


def test_a_crash_eliminates_one_snake_frees_its_cells_and_the_round_goes_on():
    game = after_a_step("...>>0 / >>1... / >>2... / >>3...")
    assert (crashes(game), game.winners) == ([Cause.EDGE, None, None, None], ())
    assert all(game.is_open((x, 0)) for x in range(6))
    assert not game.snakes[0].queue_turn(DIRECTIONS[2])


def test_of_three_heads_in_one_cell_only_the_longest_lives():
    game = after_a_step("""
        . . . . v . . .
        . . . . v . . .
        . . . . 1 . . .
        > > > 0 . 2 < <
    """)
    assert (crashes(game), game.winners) == ([None, Cause.HEAD, Cause.HEAD], (0,))


def test_two_equal_heads_and_a_shorter_third_all_crash_and_the_round_is_drawn():
    game = after_a_step("""
        . . . . v . . . .
        . . . . v . . . .
        . . . . 1 . . . .
        > > > 0 . 2 < < <
    """)
    assert (crashes(game), game.winners) == ([Cause.HEAD] * 3, (None,))


def test_a_crashing_snake_still_blocks_others_in_that_step_except_with_its_tail():
    game = after_a_step("""
        v . . . v . .
        v . . . v . .
        3 . . . 1 . .
        . . . > > 0 #
        . . . 2 . . .
        . . . ^ . . .
        . . . ^ . . .
    """)
    assert crashes(game) == [Cause.WALL, Cause.SNAKE, None, None]


def test_two_heads_that_meet_on_a_third_body_both_hit_that_body():
    game = after_a_step("""
        . v . .
        . v . .
        . 0 . .
        > > 2 .
        . 1 . .
        . ^ . .
        . ^ . .
    """)
    assert (crashes(game), game.winners) == ([Cause.SNAKE, Cause.SNAKE, None], (2,))


@pytest.mark.parametrize("maze", [None, *LAYOUTS])
@pytest.mark.parametrize("size", SIZES)
def test_a_symmetry_of_the_board_takes_each_start_to_the_first(size, maze):
    game = FOUR._replace(size=size, twists=("maze",) if maze else (), maze=maze).new_game(0)

    def seen_by(snake, hand):
        """Return everything on the board, positioned relative to the snake's head and heading."""
        (x, y), (dx, dy) = snake.head, OFFSET[snake.heading]
        corners = [(0, 0), (0, game.height - 1), (game.width - 1, 0), game.level.opposite((0, 0))]
        return [
            {((a - x) * dx + (b - y) * dy, hand * ((b - y) * dx - (a - x) * dy)) for a, b in cells}
            for cells in (corners, game.walls, [cell for s in game.snakes for cell in s.body])
        ]

    for snake in game.snakes:
        assert seen_by(game.snakes[0], 1) in (seen_by(snake, 1), seen_by(snake, -1))
    for _ in range(4):
        game.step()
    assert crashes(game) == [None] * 4


def test_three_snakes_take_turns_at_the_three_starts():
    game, starts = Rules(people=3).new_game(0), []
    while len(starts) < 3:
        starts.append([snake.head for snake in game.snakes])
        while not game.between_rounds:
            game.step()
        game.step()
    assert [len(set(heads)) for heads in zip(*starts, strict=True)] == [3, 3, 3]


def test_snakes_that_only_circle_are_warned_and_then_meet_their_own_tails():
    play, tolls = Play(FOUR, 1, dict.fromkeys(range(4), Circler())), []
    while not play.game.winners:
        tolls += [(play.game.steps, e.beat) for e in play.step() if isinstance(e, SuddenDeathTick)]
    assert tolls == [(ROUND_STEPS - 8 * beat, beat) for beat in (3, 2, 1, 0)]
    assert (play.game.steps, crashes(play.game)) == (ROUND_STEPS + 2, [Cause.ITSELF] * 4)


@pytest.mark.parametrize("level", LEVELS)
def test_rivals_outlast_a_circling_snake_and_their_round_ends_before_the_board_is_full(level):
    rules = Rules(size=14, rivals=3)
    play = Play(rules, 1, {0: Circler()} | {index: Rival(level) for index in (1, 2, 3)})
    while not play.game.winners:
        play.step()
    assert play.game.winners[0] != 0
    assert play.game.steps < ROUND_STEPS + 14 * 14 // 2


@pytest.mark.parametrize("level", LEVELS)
def test_a_rival_keeps_clear_of_a_longer_head_that_is_not_the_first_snake(level):
    picture = ">>0........ / ........... / ..>>1@2<<<. / ........... / ..........."
    game = Rules(apples=1, people=3).new_game(0, read_level(picture))
    assert Rival(level).turn(game, game.snakes[1]) != game.snakes[1].heading


@pytest.mark.parametrize("first", [0, 100, 200])
def test_no_bodies_overlap_numbering_does_not_matter_and_replays_agree(first):
    assert all(check_round(seed).winners for seed in range(first, first + 100))


@pytest.mark.parametrize("seed", range(3))
def test_the_invariants_hold_through_a_whole_match_of_careful_snakes(seed):
    assert len(check_match(seed).winners) >= 3
