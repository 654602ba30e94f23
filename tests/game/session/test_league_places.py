"""A league numbers only the places that it knows."""

from hypothesis import given, settings
from hypothesis import strategies as st

from game.league import link as league_link
from game.league.link import LeagueLink
from tests.leagues import Friend, entry, link_of, run_of

PLAYERS = 6


def trimmed(friend, count):
    link = friend.table.link(lambda link: len(link.entries) <= count)
    return f"#league={league_link.write(link)}"


def places(friend):
    return [line.place for line in friend.table.lines()]


player = st.integers(0, PLAYERS - 1)
moves = st.lists(st.tuples(player, st.integers(1, 9), player, st.integers(1, PLAYERS)), max_size=12)


@settings(max_examples=40)
@given(moves)
def test_no_place_is_better_than_in_any_table_that_was_sent(moves):
    first = link_of(entry(99, run_of(5)))
    friends = [Friend(address=first) for _ in range(PLAYERS)]
    # The best rank of each player that a friend would have, if no link had been trimmed.
    whole = [{} for _ in friends]
    for sender, apples, receiver, room in moves:
        friends[sender].play(apples)
        whole[sender] |= {
            line.entry.player: min(line.rank, whole[sender].get(line.entry.player, line.rank))
            for line in friends[sender].table.lines()
        }
        friends[receiver].open(trimmed(friends[sender], room))
        for name, rank in list(whole[sender].items()):
            whole[receiver][name] = min(rank, whole[receiver].get(name, rank))
        for line in friends[receiver].table.lines():
            ahead = sum(rank < line.rank for rank in whole[receiver].values())
            assert line.place is None or line.place == ahead + 1


def test_improvements_that_a_link_leaves_out_remove_the_places_below_it():
    old = [entry(n, run_of(apples)) for n, apples in enumerate((9, 8, 1, 1, 3))]
    new = [entry(2, run_of(5)), entry(3, run_of(4))]
    sender = Friend().open(link_of(*old), link_of(*new))
    receiver = Friend().open(link_of(*old), trimmed(sender, 2))
    assert places(receiver) == [1, 2, None, None, None]
    assert places(Friend(address=receiver.link)) == [1, 2, None, None, None]


def test_opening_your_own_trimmed_link_keeps_your_places():
    friend = Friend(address=link_of(*(entry(n, run_of(n + 2)) for n in range(4)))).play(1)
    assert places(friend.open(trimmed(friend, 2))) == [1, 2, 3, 4, 5]


def test_a_link_that_an_earlier_release_trimmed_numbers_only_its_leaders():
    entries = [entry(n, run_of(apples)) for n, apples in enumerate((1, 9, 8))]
    key = Friend(address=link_of(*entries)).table.key
    link = league_link.write(LeagueLink(key, 20, entries))
    assert places(Friend(address=f"#league={link}")) == [1, 2, None]
