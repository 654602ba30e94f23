import json
import sys
from dataclasses import fields
from itertools import permutations

import pytest

from game.rules import Rules
from game.runs.timeline import Timeline
from lab import words
from lab.course.benchmark import seed_result_of
from lab.course.challenges import DUEL, example
from lab.play import games
from lab.play.duel import duel
from lab.play.faults import FaultKind
from lab.play.games import Entrant
from lab.play.notes import ALWAYS_KEPT, BUDGET, Note, Notes
from lab.play.referee import LONGEST_PRINT, Setup
from lab.sandbox.view import View
from snake_site.builder import ROOT
from tests.lab.bots import local_entrant, play_bots, play_entrants, run_without_loop


def bot(*lines):
    return "def turn(view):\n" + "".join(f"    {line}\n" for line in lines)


def answering(answer):
    async def ask(_request):
        return answer if isinstance(answer, str) else json.dumps(answer)

    return Entrant("", ask)


def test_the_starter_eats_a_few_apples_and_dies_trying_to_turn_back():
    referee = play_bots(example("starter")).referee
    assert len(example("starter").splitlines()) == 5
    assert words.summary(referee) == "Seed 5: score 6 at step 61."
    assert words.ending(referee).startswith("The snake hit the edge. The bot asked to turn back.")
    timeline = Timeline(referee.play.run)
    list(timeline.check())
    assert timeline.end.game.snakes[0].score == 6


def test_the_view_is_plain_values_and_prints_and_marks_are_tied_to_their_step():
    shown = "view.head, view.body[-1], repr(view.heading), view.size, view.other"
    code = bot(
        f"if view.step == 2: print({shown}, view.is_safe('left')); view.mark((1, 2), (-1, 0))"
    )
    assert play_bots(code).notes.at == {
        2: Note("(8, 10) (6, 10) 'right' (20, 20) () False\n", (41,))
    }


def test_the_page_documents_all_of_the_view():
    names = {each.name for each in fields(View)} | {n for n in dir(View) if not n.startswith("_")}
    page = (ROOT / "lab/index.html").read_text("utf-8")
    assert [name for name in names if f"view.{name}" not in page] == []


@pytest.mark.parametrize(
    ("code", "line", "message"),
    [
        ("def turn(view)\n    pass", 1, "SyntaxError"),
        ("import nothing_at_all", 1, "ModuleNotFoundError"),
        (bot("input()"), 2, "EOFError"),
        (bot("pass", "view.head = 1, 1"), 3, "cannot assign"),
        (bot("import json", "json.loads('')"), 3, "JSONDecodeError"),
        (bot("raise SystemExit"), 2, "SystemExit"),
        (bot("print(\u201cup\u201d)", "if True print(1)"), 3, "if True print"),
    ],
)
def test_an_error_points_at_the_bots_line_and_at_no_other_file(code, line, message):
    fault = play_bots(code).fault
    assert (fault.kind, fault.line) == (FaultKind.ERROR, line)
    assert message in fault.text
    assert fault.text.count('File "') == fault.text.count('File "bot.py"')


@pytest.mark.parametrize(
    ("mistake", "message", "fix"),
    [
        ("view.is_free('up')", "'up' is not a cell.", 'view.is_safe("up")'),
        ("view.is_free('left')", "'left' is not a cell.", 'view.is_safe("left")'),
        ("view.is_free(3)", "such as (3, 4)", ""),
        ("view.mark(3, 4)", "such as (3, 4)", ""),
        ("view.neighbour('up', 'up')", "'up' is not a cell.", ""),
        ("view.is_safe('north')", "'north' is not a way.", ""),
        ("view.is_safe('UP')", "'UP' is not a way.", '"up"'),
        ("view.is_safe([3, 4])", "[3, 4] is not a way.", "view.is_free([3, 4])"),
        ("view.neighbour(view.head, 'up')", "is not a way.", 'view.neighbour("up", cell)'),
        ("view.is_free(view.head())", "an error", "view.head"),
        ("view.apple.y", "an error", "view.apple[1]"),
        ("view.neighbor('up')", "an error", "view.neighbour"),
        ("view.isSafe('up')", "an error", "view.is_safe"),
        ("view.direction", "an error", "view.heading"),
        ("view.nonsense", "an error", ""),
        ("is_safe('up')", "an error", "view.is_safe"),
        ("return up", "an error", '"up"'),
        ("return 'Up'", "returned 'Up'.", '"up"'),
        ("return view.apple", "It has to return", ""),
    ],
)
def test_a_common_mistake_gets_a_plain_message_its_line_and_a_likely_fix(mistake, message, fix):
    fault = play_bots(bot("if view.step < 2: return None", mistake, "return 'up'")).fault
    sentence = words.describe_fault(fault)
    assert message in sentence and "line 3." in sentence
    assert sentence.endswith(f"Did you mean {fix}?" if fix else "line 3.")


@pytest.mark.parametrize(
    ("code", "line"),
    [
        (bot("return turn(view)"), 2),
        ("def leaf(): pass\n" + bot("leaf()", "return turn(view)"), 4),
        ("class A:\n    def __str__(self):\n        return f'{self}'\n" + bot("print(A())"), 3),
        (
            "import sys\nsys.setrecursionlimit(10**6)\ndef dive(n):\n"
            "    if n > 9000: raise MemoryError\n    dive(n + 1)\n" + bot("dive(0)"),
            5,
        ),
    ],
)
def test_runaway_recursion_is_named_with_its_line(code, line):
    sentence = words.describe_fault(play_bots(code).fault)
    assert sentence.endswith(f"runaway recursion. See line {line}.")


@pytest.mark.parametrize(
    ("pasted", "printed"),
    [
        ("print(“up”, ‘down’, „left“)", "up down left"),
        ("""print(“up", "down”, "left”, 'x’)""", "up down left x"),
        ("print(‘don’t’, “it’s # 1”)  # it’s “odd", "don’t it’s # 1"),
        ("\u00a0\u200bprint(3\u00a0– 1, 2 ≤ 3, …)", "2 True Ellipsis"),
        ("print（'你好，世界'，［1］）", "你好，世界 [1]"),
        ("print(f“{3 − 1} – {len(‘ab’)}”)", "2 – 2"),
        ("print(“““a\nb”””, '''“c”\n–''')", "a\nb “c”\n–"),
        ("""print(−1, "“a” –\u00a0…", '‘b’')""", "-1 “a” –\u00a0… ‘b’"),
        ("""print("“a”"if 1 else'’')""", "“a”"),
    ],
)
def test_pasted_punctuation_is_repaired_except_inside_strings(pasted, printed):
    played = play_bots(bot(pasted))
    assert (played.fault, played.notes.at[0].text) == (None, printed + "\n")


@pytest.mark.parametrize("value", ["'UP'", "(1, 0)", "['up']", "False"])
def test_a_wrong_return_value_is_explained(value):
    sentence = words.describe_fault(play_bots(bot(f"return {value}")).fault)
    assert sentence.startswith(f"The bot returned {value}.") and '"up"' in sentence


@pytest.mark.parametrize(
    ("code", "line"), [("turn = 1", 0), ("\ndef turn(): pass", 2), ("def turn(a, b): pass", 1)]
)
def test_a_missing_or_misdeclared_function_is_explained(code, line):
    fault = play_bots(code).fault
    assert "def turn(view):" in words.describe_fault(fault) and fault.line == line


def test_a_collection_of_cells_can_be_marked():
    code = bot("view.mark(view.body[:2], {(1, 0)}, view.walls, [2, 0])")
    assert sorted(play_bots(code).notes.at[0].marks) == [1, 2, 205, 206]


def test_a_benchmarked_game_keeps_its_ending():
    assert "asked to turn back" in seed_result_of(play_bots(example("starter")).referee).ending


def test_a_bot_that_circles_is_stopped():
    referee = play_bots(bot("return ('up', 'left', 'down', 'right')[view.step % 4]")).referee
    assert referee.game.steps == 1200 and "no apple" in words.ending(referee)


def test_a_slow_game_is_stopped(monkeypatch):
    monkeypatch.setattr(games, "GAME_SECONDS", 0)
    played = play_bots(example("tour"), setup=Setup(Rules(size=10), 1))
    assert "too long" in words.describe_fault(played.fault) and played.referee.game.steps


def test_floods_of_output_are_cut():
    assert len(play_bots(bot("print('x' * 10**6)")).notes.at[0].text) == LONGEST_PRINT
    notes = Notes()
    for step in range(3000):
        notes.add(step, Note("x" * LONGEST_PRINT))
    assert sum(note.cost for note in notes.at.values()) <= BUDGET
    assert {ALWAYS_KEPT - 1, 2999} <= notes.at.keys()


def test_random_numbers_and_globals_are_reset_in_each_game():
    code = "import random\nseen = []\n" + bot("seen.append(random.random())", "print(seen[-2:])")
    assert play_bots(code).notes.at == play_bots(code).notes.at


@pytest.mark.parametrize(
    "change",
    [
        {"moves": []},
        {"moves": ["north"]},
        {"moves": [["up"]]},
        {"moves": ["up"] * 501},
        {"notes": [[0, "", [400]]]},
        {"notes": [[-1, "", []]]},
        {"notes": [[0, "", []]] * 3},
        {"fault": ["error", "1", "", ""]},
        {"fault": ["other", 1, "", ""]},
        "",
        "[" * 100_000,
        "null",
    ],
    ids=lambda change: str(change)[:30],
)
def test_an_invalid_answer_ends_the_game(change):
    valid = {"moves": ["up"], "notes": [], "fault": None}
    answer = change if isinstance(change, str) else valid | change
    assert play_entrants(answering(answer)).fault.kind is FaultKind.BROKEN


def test_a_bot_that_rewrites_its_own_engine_gains_nothing():
    code = bot("view.mark.__self__._game.snakes[0].score = 99")
    assert play_bots(code).referee.game.snakes[0].score == 0


@pytest.mark.parametrize("rules", [DUEL, Rules(size=10, rivals=1, skill="easy")])
def test_a_bot_cannot_steer_the_other_snake(rules):
    others = [example("careful")] if rules is DUEL else []
    meddler = bot("import engine", "view.mark.__self__._game.snakes[1].queue_turn(engine.UP)")
    fair, foul = (play_bots(c, *others, setup=Setup(rules, 1)) for c in (bot("pass"), meddler))
    steps = foul.referee.game.steps
    assert steps > 1 and fair.referee.play.run.continues(foul.referee.play.run)


def test_a_match_names_the_bot_at_fault():
    played = play_bots(example("careful"), bot("1 / (3 - view.step)"), setup=Setup(DUEL, 1))
    assert (list(played.faults), played.fault.line, played.referee.game.steps) == ([1], 2, 3)


def test_two_bots_that_fail_on_one_step_both_forfeit_and_both_are_named():
    first, second = bot("1 / 0"), bot("pass", "return 'Up'")
    played = play_bots(first, second, setup=Setup(DUEL, 1))
    message = words.outcome(played, ("Ana", "Ben"))
    assert (played.winner, message.startswith("Both forfeit. Ana: There is an error")) == (
        None,
        True,
    )
    result = run_without_loop(duel(Setup(DUEL, 1), local_entrant(first), local_entrant(second)))
    verdict = words.duel_verdict(result, ("Ana", "Ben"))
    assert (result.wins, verdict) == ((0, 0), message)
    assert "Ben: The bot returned 'Up'" in message


def test_a_duel_is_the_same_whichever_bot_is_named_first():
    careful, roomy = (local_entrant(example(name)) for name in ("careful", "roomy"))
    for seed in range(3):
        one, other = (
            run_without_loop(duel(Setup(DUEL, seed), *pair))
            for pair in permutations((careful, roomy))
        )
        assert (one.wins, one.rounds) == (other.wins[::-1], other.rounds[::-1])
        assert sum(one.wins) == 2


def test_a_stalled_match_goes_to_the_longer_snake_or_is_drawn():
    circling = "return ('up', 'left', 'down', 'right')[(view.step + 2 * (view.head[0] > 7)) % 4]"
    level = play_bots(bot(circling), bot(circling), setup=Setup(DUEL, 1))
    assert (level.referee.is_stalled, level.winner) == (True, None)
    level.referee.game.snakes[1].body.append((0, 0))
    assert level.winner == 1


def test_a_bots_recursion_limit_lasts_for_its_game_and_no_longer():
    limit, code = sys.getrecursionlimit(), "import sys\nsys.setrecursionlimit(4321)\n"
    played = play_bots(
        code + bot("print(sys.getrecursionlimit())"), example("careful"), setup=Setup(DUEL, 1)
    )
    assert (played.notes.at[3].text, sys.getrecursionlimit()) == ("4321\n", limit)


def test_verdicts_call_bots_by_name():
    good, bad, names = example("careful"), bot("pass"), ("Bad", "Good")
    assert words.outcome(play_bots(bad), ["Bad"]) == "Bad hit the edge."
    played = play_bots(bad, good, setup=Setup(DUEL, 1))
    assert words.outcome(played, names) == "Good wins the match."
    played = play_bots(bot("1 / 0"), good, setup=Setup(DUEL, 1))
    assert words.outcome(played, names).startswith("Bad forfeits, so Good wins. There is an error")
    for code, ending in (
        (bad, "rounds 6\u2060–\u20600."),
        (bot("1 / 0"), "Bad: There is an error on line 2."),
    ):
        result = run_without_loop(duel(Setup(DUEL, 1), local_entrant(code), local_entrant(good)))
        verdict = words.duel_verdict(result, names)
        assert verdict.startswith("Good wins. From both sides: matches 2\u2060–\u20600,")
        assert verdict.endswith(ending)
