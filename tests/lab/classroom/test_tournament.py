import asyncio
from collections import Counter

from lab.classroom.roster import Entry
from lab.classroom.scheduler import MAX_CONCURRENT_GAMES, BotHost, run_concurrently
from lab.classroom.sheets import table_sheet
from lab.classroom.tournament import IDLE_MEGABYTES, Tournament
from lab.course.challenges import example
from lab.play.faults import MAX_TIMEOUTS, FaultKind
from tests.lab.bots import local_entrant, run_in_thread

STRAIGHT = "def turn(view): pass"
CODES = [example("starter"), example("one_apple"), STRAIGHT]
CODES += [f"def turn(view): return {way!r}" for way in ("up", "down")]


class CountingHosts:
    """Opens and counts each bot's hosts. A step of the `slow` bot takes 0.9 s on its clock."""

    def __init__(self, slow=None, megabytes=0):
        self.open, self.peak, self.peak_total = Counter(), Counter(), 0
        self._slow, self._megabytes = slow, megabytes

    def __call__(self, code):
        entrant, asks = local_entrant(code), []

        async def ask(request):
            asks.append(code == self._slow)
            for _ in range(20 if asks[-1] else 1):
                await asyncio.sleep(0)
            return await entrant.ask(request)

        self.open[code] += 1
        self.peak |= self.open
        self.peak_total = max(self.peak_total, self.open.total())
        timed = entrant._replace(ask=ask, clock=lambda: 0.9 * sum(asks))
        return BotHost(timed, lambda: self.open.subtract([code]), lambda: self._megabytes)


def play_tournament(codes, host=None):
    tournament = Tournament({f"Bot {n}": code for n, code in enumerate(codes)}, 1)
    run_in_thread(asyncio.run, tournament.run(host or CountingHosts(), lambda: None))
    return tournament


def test_names_order_and_comments_do_not_affect_the_results():
    def results(codes):
        tournament = play_tournament(codes)
        bots = {key: code.partition("\n# By ")[0] for key, code in tournament.codes.items()}
        table = [(bots[line.bot], line.points, line.apples) for line in tournament.table()]
        return (
            table,
            bots[tournament.champion],
            sorted(result.replay for result in tournament.rounds),
        )

    signed = [f"{code}\n# By pupil {number}" for number, code in enumerate(CODES)]
    assert results(CODES) == results(CODES[::-1]) == results(signed[2:] + signed[:2])


def test_a_slow_item_holds_up_only_those_that_need_its_bots():
    order, pairs = [], [(0, 1), (2, 3), (0, 2), (4, 5), (4, 6), (2, 7)]

    async def work(pair):
        for _ in range(100 if pair == (0, 1) else 1):
            await asyncio.sleep(0)
        order.append(pair)

    run_in_thread(asyncio.run, run_concurrently(work, pairs, needs=set))
    assert order == [(2, 3), (4, 5), (4, 6), (0, 1), (0, 2), (2, 7)]


def test_a_slow_bot_plays_rounds_concurrently_with_the_same_results():
    codes = [*CODES, *(f"{STRAIGHT}\nn = {n}" for n in range(3))]
    tournament = play_tournament(codes, host := CountingHosts(slow=codes[0]))
    assert (
        host.peak == dict.fromkeys(codes, 1) | {codes[0]: MAX_CONCURRENT_GAMES}
        and not host.open.total()
    )
    roster = {key: Entry(key, "", code) for key, code in tournament.codes.items()}
    assert table_sheet(tournament, roster) == table_sheet(play_tournament(codes), roster)


def test_a_bot_that_keeps_hanging_forfeits_the_rest():
    hangs = "def turn(view):\n    if view.step: raise KeyboardInterrupt"
    line = play_tournament([hangs, *CODES]).table()[-1]
    kinds = Counter(fault.kind for fault in line.forfeits)
    assert kinds == {
        FaultKind.SLOW_TURN: MAX_TIMEOUTS,
        FaultKind.KEPT_HANGING: 10 - MAX_TIMEOUTS,
    }


def test_waiting_bots_share_one_memory_limit():
    codes = [f"{STRAIGHT}\nn = {n}" for n in range(9)]
    play_tournament(codes, host := CountingHosts(megabytes=IDLE_MEGABYTES / 2))
    assert host.peak_total <= 2 * MAX_CONCURRENT_GAMES + 2 and not host.open.total()
