"""Helpers for league tests: a simulated player, and builders for league links."""

from functools import cache

from game.league import link as league_link
from game.league.joining import enter_result
from game.league.link import LeagueLink, LinkEntry
from game.league.table import own_line
from game.query import query_of
from game.rules import CLASSIC
from game.runs.run import Play
from game.session.leagues import LeagueVisited
from tests.drivers import NOON, Greedy, Visit
from ui.text import leagues as words

PAGE = "https://someone-with-a-long-name.github.io/snake/index.html"


class Friend(Visit):
    """A `Visit` with shortcuts to create, open, play and share leagues."""

    def __init__(self, storage=None, address="", time=NOON):
        self.visits = []
        super().__init__(storage, address, time)
        self.settle()

    def listen(self):
        super().listen()
        self.bus.on(LeagueVisited, self.visits.append)

    def settle(self):
        """Advance the clock until the game has finished loading."""
        while self.state == "loading":
            self.wait(20)
        return self

    def open(self, *links):
        for link in links:
            self.launcher.arrive(link)
            self.settle()
        return self

    def found(self, name, key=""):
        """Create a league from the run that has just ended, and open it."""
        table = enter_result(self.store, self.controller.play.run, self.status, name, key)
        self.leagues.visit(table.key)
        return self.settle()

    def play(self, apples, name=""):
        """Play a league run that eats this many apples, then set the player's name."""
        self.leagues.play(self.table)
        self.settle().finish(apples)
        self.table.rename(name)
        return self

    def ask(self, action):
        """Do what the button with this action does: "again", "leave", "race" or "watch"."""
        if action == "again":
            self.proceed()
        elif action == "leave":
            self.stop_watching()
        else:
            getattr(self, action)()
        return self.settle()

    @property
    def table(self):
        """The table of the open league, or None if no league with entries is open."""
        return self.leagues.table

    @property
    def rows(self):
        """The label and points of each row of the table."""
        return [(line.label, line.achieved.points) for line in self.table.lines()]

    @property
    def mine(self):
        """This player's row of the table."""
        return own_line(self.table.lines())

    @property
    def message(self):
        return words.share_message(self.table, PAGE, self.today())

    @property
    def link(self):
        """The fragment of the link that this player would share."""
        return "#" + self.message[1].partition("#")[2]


@cache
def run_of(apples, rules=CLASSIC, seed=1):
    """Return a run in which a bot eats this many apples."""
    play = Play(rules, seed, {0: Greedy()})
    while play.game.apples_eaten < apples:
        assert not play.finished
        play.step()
    return play.run


def entry(number, run, name="", renames=0):
    """Return a link entry whose player id and default name come from `number`."""
    return LinkEntry(f"{number:08x}", name or f"P{number}", renames, run)


def link_of(*entries, league="0123abcd"):
    """Return the fragment of a link to a league with these entries."""
    key = f"{league}&{query_of(*entries[0].run[:2])}"
    return "#league=" + league_link.write(LeagueLink(key, len(entries), entries))
