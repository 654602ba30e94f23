"""Friends who pass a league round, and links that no browser wrote."""

from functools import cache

from game.query import query_of
from game.rules import CLASSIC
from game.runs import league_link
from game.runs.league_link import Entry, Link
from game.runs.run import Play
from game.saves.leagues import own_line
from game.session.events import Asked, State
from game.session.leagues import Leagues, Visited
from tests.drivers import NOON, Greedy, Visit
from ui.text import leagues as words

PAGE = "https://someone-with-a-long-name.github.io/snake/index.html"


class Friend(Visit):
    """A tab in which the leagues' code arrives after the address has been read."""

    def __init__(self, storage=None, address="", time=NOON):
        super().__init__(storage, address, time)
        self.leagues, self.visits = Leagues(self), []
        self.bus.on(Visited, self.visits.append)
        self.settle()

    def settle(self):
        while self.state is State.LOADING:
            self.wait(20)
        return self

    def open(self, *links):
        for link in links:
            self.lobby.arrive(link)
            self.settle()
        return self

    def found(self, name):
        self.leagues.enter(name)
        return self.settle()

    def play(self, apples, name=""):
        self.leagues.play(self.table)
        self.settle().finish(apples)
        self.table.rename(name)
        return self

    def ask(self, action):
        self.bus.emit(asked := Asked(action))
        assert asked.is_taken
        return self.settle()

    @property
    def table(self):
        return self.leagues.table

    @property
    def rows(self):
        return [(line.label, line.achieved.points) for line in self.table.lines()]

    @property
    def mine(self):
        return own_line(self.table.lines())

    @property
    def message(self):
        return words.message(self.table, PAGE, self.today())

    @property
    def link(self):
        return "#" + self.message[1].partition("#")[2]


@cache
def run_of(apples, rules=CLASSIC, seed=1):
    play = Play(rules, seed, {0: Greedy()})
    while play.game.apples_eaten < apples:
        assert not play.finished
        play.step()
    return play.run


def entry(number, run, name="", renames=0):
    return Entry(f"{number:08x}", name or f"P{number}", renames, run)


def link_of(*entries, league="0123abcd"):
    key = f"{league}&{query_of(*entries[0].run[:2])}"
    return "#league=" + league_link.write(Link(key, len(entries), entries))
