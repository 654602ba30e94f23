import asyncio
import csv
import quopri
import textwrap
from itertools import combinations
from urllib.parse import quote

import pytest

from game.runs.codec import decode
from game.runs.timeline import Timeline
from lab.challenges import CHALLENGES, example
from lab.classroom import results
from lab.classroom.inbox import LONGEST_PASTE, bots_in
from lab.classroom.lanes import Room
from lab.classroom.marking import Marking
from lab.classroom.roster import MOST_BOTS, Roster
from lab.classroom.sheets import as_csv, marks_sheet, table_sheet
from lab.classroom.tournament import Tournament
from lab.faults import FaultError, Trouble
from lab.links import Bot, BotError, fragment_of
from tests.drivers import Visit
from tests.lab.bots import apart, local_entrant
from tests.pinned import FOLDER

CAREFUL, STARTER = example("careful"), example("starter")
LESSON = f"# Lesson 2\n{STARTER}"


def link(code, name=""):
    return f"https://example.org/snake/lab/{fragment_of(code, name)}"


def test_a_chat_gives_each_bot_a_name_and_says_whose_link_was_cut():
    chat = f"""
[01/02/2027, 10:02:11] Ms Teacher: Send them: now
[01/02/2027, 10:02:15] Ana María: mine! {link(STARTER)}
1/2/27, 10:03 AM - Ben: look
{link(CAREFUL, "Viper")}
1/2/27, 10:04 AM - Cy: {link(CAREFUL)[:-20]}
李: {link(LESSON)}
Dee: ({link(LESSON)}).
"""
    bots, faults = bots_in(chat)
    assert [bot.name for bot in bots] == ["Ana María", "Viper", "李", "Dee"]
    assert faults == ["Cy: This link holds no whole bot. Ask for it again."]


@pytest.mark.parametrize(
    "shape",
    [
        "{name}  9:01 AM\n{link}",
        "{name} — Today at 9:01 AM\n{link}",
        "[9:01 AM] {name}\n{link}",
        "{name}\n9:01 AM\nMy bot: {link}",
        "{name}, [03.10.2026 09:01]\n{link}",
        "09:01:22 From {name} to Everyone:\n\t{link}",
        "{name} <a@example.org>\n9:01 AM (2 hours ago)\nto me\n\nHere it is: {link}",
        "Von: {name} <a@example.org>\nAn: Miss <b@example.org>\nBetreff: Bot\n\n{link}",
        "{name} - {link}",
        "{name}\t{link}",
        "{name}:\n{link}",
    ],
)
def test_senders_are_found_in_the_usual_shapes_even_with_the_same_code_or_no_bot(shape):
    sent = {"Ana López": link(CAREFUL), "Ben": link(CAREFUL), "Cy": link("# Viper")}
    sent |= {"Di": "https://example.org/lab/?challenge=2", "Ed": link(STARTER)[:-20]}
    bots, faults = bots_in("\n".join(shape.format(name=n, link=text) for n, text in sent.items()))
    assert [bot.name for bot in bots] == ["Ana López", "Ben", "Cy · Viper"]
    assert [fault.partition(":")[0] for fault in faults] == ["Ed", "Di"]


@pytest.mark.parametrize(
    "sent",
    [
        lambda text: "\r\n".join(
            textwrap.wrap(text, 33, initial_indent="> ", subsequent_indent="> ")
        ),
        lambda text: quopri.encodestring(text.encode()).decode(),
        lambda text: f"https://safe.example/?url={quote(text, safe='')}&data=05",
        lambda text: f'<a href="{text}?utm_source=mail">{text}</a>',
    ],
    ids=["wrapped and quoted", "raw mail", "through a scanner", "as HTML"],
)
def test_a_link_in_a_mail_reads_like_a_clean_one(sent):
    mail = f'From: "Ben Smith" <ben@example.org>\nSubject: my bot\n\n{sent(link(CAREFUL))}\nBen'
    bots, faults = bots_in(mail)
    assert (bots[0], {bot.code for bot in bots}, faults) == (("Ben Smith", CAREFUL), {CAREFUL}, [])


@pytest.mark.parametrize(
    ("text", "told"),
    [("hello", "no link"), ("#bot=" * 401, "400 links"), ("x" * (LONGEST_PASTE + 1), "2,000,000")],
    ids=["none", "many", "long"],
)
def test_a_paste_that_cannot_be_used_says_why(text, told):
    with pytest.raises(BotError, match=told):
        bots_in(text)


def names(visit):
    return [bot.name for bot in Roster(visit.store).bots().values()]


def test_a_roster_keeps_its_names_through_removal_a_second_paste_and_a_backup():
    visit, other = Visit(), Visit()
    roster = Roster(visit.store)
    bots = [Bot("", "1"), Bot("", "2"), Bot("Sam", "3"), Bot("Sam", "4"), Bot("Ana", "4")]
    assert roster.add(bots) == 5
    ana, first, *_ = roster.bots()
    roster.rename(ana, "Zoe")
    assert roster.add(bots) == 0
    roster.remove(first)
    other.take_in(visit.export())
    assert names(other) == names(visit) == ["Bot 2", "Sam", "Sam (2)", "Zoe"]
    assert not other.take_in(visit.export())
    with pytest.raises(BotError, match=f"at most {MOST_BOTS}"):
        roster.add(Bot(str(number), "pass") for number in range(MOST_BOTS))
    assert len(names(visit)) == 4


def test_a_released_roster_still_opens():
    visit = Visit()
    visit.take_in((FOLDER / "backup-v1-roster.json").read_bytes())
    assert list(Roster(visit.store).bots().values()) == [("Ana", "pass\n"), ("李", "# 蛇\n")]


class Rooms:
    """Bots that answer at their own pace, as sandboxes do."""

    def __init__(self, slowness=0, stop_after=None):
        self.open, self.asks, self._slowness, self._stop_after = set(), 0, slowness, stop_after

    def __call__(self, code):
        entrant = local_entrant(code)

        async def ask(request):
            self.asks += 1
            if self._stop_after and self.asks > self._stop_after:
                raise FaultError(Trouble.STOPPED)
            for _ in range(len(code) * self._slowness % 5):
                await asyncio.sleep(0)
            return await entrant.ask(request)

        self.open.add(ask)
        return Room(entrant._replace(ask=ask), lambda: self.open.remove(ask))


def ran(work, rooms=None):
    apart(asyncio.run, work.run(rooms or Rooms(), lambda: None))
    return work


CLASS = [
    Bot("=1+1", CAREFUL),
    Bot("Floods", "def turn(view):\n    while True: print('x' * 999)"),
    Bot("Raises", "def turn(view):\n    1 / (3 - view.step)"),
    Bot("Starter", STARTER),
    Bot("Стрела", "def turn(view): pass"),
]


def test_a_tournament_has_every_pair_from_both_sides_and_a_fault_forfeits_only_its_game():
    tournament = ran(Tournament(CLASS, 1), rooms := Rooms())
    pairs = [side for pair in combinations(range(5), 2) for side in (pair, pair[::-1])]
    assert [bout.bots for bout in tournament.bouts] == pairs
    lines = {CLASS[line.bot].name: line for line in tournament.table()}
    assert {fault.trouble for fault in lines["Floods"].forfeits} == {Trouble.FLOOD}
    assert (lines["Raises"].won, [fault.line for fault in lines["Raises"].forfeits]) == (2, [2] * 6)
    assert (tournament.champion, list(map(len, tournament.bracket))) == (0, [2, 1])
    assert (tournament.progress, rooms.open) == ((38, 38), set())
    for bout in tournament.bouts:
        list(Timeline(decode(bout.replay)).check())


def test_the_same_seed_gives_the_same_table_however_quickly_each_bot_answers():
    first, second = (ran(Tournament(CLASS, 7), Rooms(slowness)) for slowness in (0, 3))
    assert (table_sheet(first), first.champion) == (table_sheet(second), second.champion)
    assert [bout.replay for bout in first.bouts] == [bout.replay for bout in second.bouts]


@pytest.mark.parametrize("work", [Tournament(CLASS, 1), Marking(CLASS, CHALLENGES[:2])])
def test_stop_closes_every_room_and_costs_no_bot_a_game(work):
    with pytest.raises(FaultError):
        ran(work, rooms := Rooms(stop_after=3))
    done, total = work.progress
    assert (done < total, rooms.open) == (True, set())
    assert "Stopped" not in str(
        (table_sheet if isinstance(work, Tournament) else marks_sheet)(work)
    )


def test_both_tables_are_csv_that_a_spreadsheet_takes_as_text_in_any_script():
    marking = ran(Marking([CLASS[0], *CLASS[2:]], CHALLENGES[:2]))
    for sheet in (table_sheet(ran(Tournament(CLASS, 1))), marks_sheet(marking)):
        file = as_csv(sheet)
        rows = list(csv.reader(file.decode("utf-8-sig").splitlines()))
        assert file.startswith(b"\xef\xbb\xbf") and {"'=1+1", "Стрела"} < {row[0] for row in rows}
    assert rows[1] == ["'=1+1", "1", "1", "2", ""]
    assert rows[2][4].startswith("1: There is an error on line 2. ZeroDivisionError")


def test_a_broken_bot_wins_nothing_from_another_broken_one():
    broken = [Bot(name, f"def turn(view): {name}") for name in ("ana", "ben", "cy")]
    lines = ran(Tournament([*broken, CLASS[-1]], 1)).table()
    rows = [(line.bot, line.points, line.lost, len(line.forfeits)) for line in lines]
    assert rows == [(3, 18, 0, 0), (0, 0, 6, 6), (1, 0, 6, 6), (2, 0, 6, 6)]


def test_results_come_back_from_text_as_they_were():
    tournament, marking = ran(Tournament(CLASS, 1)), ran(Marking(CLASS[2:], CHALLENGES[:2]))
    again = results.read_tournament(results.write_tournament(tournament))
    assert (again.bouts, again.bracket) == (tournament.bouts, tournament.bracket)
    assert (table_sheet(again), again.places) == (table_sheet(tournament), tournament.places)
    marked = results.read_marking(results.write_marking(marking))
    assert (marked.marks, marks_sheet(marked)) == (marking.marks, marks_sheet(marking))


@pytest.mark.parametrize(
    "shape",
    ["{0}<{0}>", "[{0}]({0})", "{0}\n\nFrom: Teacher <t@example.org>\n\nThanks!\n> Mine:\n> {0}"],
    ids=["plain text", "markdown", "a reply"],
)
def test_a_link_that_a_mail_repeats_is_one_pupil(shape):
    sent = {"Ann": link(CAREFUL), "Bo": link(STARTER, "Viper"), "Cy": link(CAREFUL)}
    mails = (f"From: {name} <a@example.org>\n\n{shape.format(it)}\n" for name, it in sent.items())
    bots, faults = bots_in("\n".join(mails))
    assert ([bot.name for bot in bots], faults) == (["Ann", "Viper", "Cy"], [])


def test_a_cut_link_that_a_mail_repeats_is_named_once():
    cut = link(CAREFUL)[:-20]
    assert len(bots_in(f"From: Ann <a@example.org>\n\n{cut}<{cut}>")[1]) == 1
